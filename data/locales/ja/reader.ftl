reader-board = 盤面。{ $rows }行、{ $columns }列。
reader-place = { $row }行目、{ $column }列目
reader-value = { $name }：{ $value }
reader-hinted = ヒントの場所
reader-hint-at = ヒント：{ $places }。
reader-undone = 取り消しました。
reader-moves-left = 残り{ $count }手。
reader-scroll-up = 上にスクロール
reader-scroll-down = 下にスクロール

reader-blast-how = 同じ色がつながったキューブか、アイテムを選んでください。
reader-blast-group = { $count }個のかたまり
reader-blast-makes-rocket = ロケットができます
reader-blast-makes-tnt = TNTができます
reader-blast-makes-prism = プリズムができます
reader-blast-combo = となりに別のアイテムがあります
reader-blast-blasted = 消したもの：{ $cubes }。
reader-blast-set-off = 発動：{ $pieces }。
reader-blast-made = できたアイテム：{ $piece }、{ $place }。
reader-blast-cleared = 目標の達成分：{ $goals }。
reader-blast-spread = スライムが広がりました。
reader-blast-hits-left = あと{ $count }回当てる必要があります
reader-blast-marked = ボスがねらっています
reader-blast-spout = 投入口の下：{ $piece }、あと{ $count }個
reader-blast-hammers = ハンマー：{ $count }本。
reader-blast-hammered = ロージーがハンマーを振りました。
reader-blast-new-hammer = ハンマーを手に入れました。
reader-blast-no-hit = そこはハンマーでたたいても何も起きません。
reader-blast-firework = 花火が打ち上がりました。
reader-blast-unlocked = 門が開きました。
reader-blast-carried = コンベアが動きました。
reader-blast-poured = 投入口から：{ $piece }。
reader-blast-aims = ボスが{ $place }をねらっています。
reader-blast-thrown = ボスが投げたもの：{ $piece }、{ $place }。
reader-blast-goals = 残りの目標：{ $goals }。
reader-blast-refused = そこは消せません。

reader-rows-how = キューブを選び、次に入れかえるとなりのキューブを選んでください。
reader-rows-picked = 選びました。となりのキューブを選んでください。
reader-rows-swapped = 入れかえました。
reader-rows-completed = { $row }行目がそろいました：{ $points }。
reader-rows-refused = その2つは入れかえられません。

reader-ten-how = 囲む範囲のかどを1つ選び、次に対角のかどを選んでください。
reader-ten-corner = かどを決めました。対角のかどを選んでください。
reader-ten-removed = ぴったり10！消した数字：{ $numbers }。
reader-ten-refused = その範囲の合計は{ $sum }です。

reader-bubbles-loaded = 大砲の弾：{ $colour }。次の弾：{ $next }。
reader-bubbles-shot = 割った数：{ $popped }。落とした数：{ $dropped }。
reader-bubbles-left = 残りのバブル：{ $count }個。

reader-rosie-height = 高さ{ $height }
