ok = OK
cancel = キャンセル
done = 完了
close = 閉じる
back = 戻る
home = ホーム
on = オン
off = オフ
paste = 貼り付け
dismiss = 通知を閉じる
one-moment = お待ちください
red = 赤
green = 緑
blue = 青
yellow = 黄

moves = { $count }手
moves-to-spare = 残り{ $count }手
shots = { $count }発
points = { $count }点
days = { $count }日
per-cent = { $share }%
no-value = -
day-and-month =
    { $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }{ $day }日

score = スコア
best = ベスト
best-assisted = アシスト記録
fewest = 最少手数
streak = 連続記録
no-score = まだ記録なし
new-board = 新しい盤面：記録なし
skipped = スキップ済み
assisted-score = アシストあり：{ $score }
score-assisted = { $score }（アシストあり）
best-score = ベスト：{ $score }
best-scores = ベスト：{ $score }／アシストあり：{ $assisted }
score-unaided = 自力で{ $score }

stars = 星
stars-of-three = 星3個中{ $count }個
two-stars = 星2つ
three-stars = 星3つ
next-star = { $name }：{ $mark }
part-of-whole = { $part } / { $whole }
