rows = ラインそろえ
rows-keys = Enterでキューブを選び、矢印キーで入れかえ

rows-rule-swap = スワイプで、となり同士を入れかえます。入れかえ1回で1手です。
rows-rule-row = 横1列を同じ色でそろえると得点になります。
rows-rule-points = キューブ1個につき、赤100点、緑150点、青200点、黄250点。
rows-rule-lock = そろった列は固定され、キューブは通れなくなります。はしの列からそろえましょう！
rows-rule-end = 残りの手数でそろえられる列がなくなると終了です。
rows-hint = この2つを入れかえてみよう！
rows-tip-swap = スワイプして、横1列を同じ色にそろえよう！
rows-tip-lock = そろった列は固定されて、通れなくなるよ！
rows-all-done = コンプリート
rows-all-done-reason = すべての列がそろいました！
rows-finished = おみごと
rows-finished-reason = そろえられる列はもうありません。
rows-out-of-moves-reason = 手数を使い切りました。
rows-no-row = そろう列なし
rows-no-row-reason = どの色も、1列そろえるだけのキューブを集められません。
rows-too-few = 手数不足
rows-too-few-reason = 次の列をそろえるには最短で{ $needed }手必要ですが、残りは{ $left }手です。

rows-brush-red = 赤：100点
rows-brush-green = 緑：150点
rows-brush-blue = 青：200点
rows-brush-yellow = 黄：250点
