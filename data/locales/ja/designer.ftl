board = 盤面
designer-enter-board = Enterで盤面に移動します
designer-on-board = Enterで配置、Escで盤面から出ます
brush-empty = 空きマス
clear = 全消去
mirror = 左右対称
test = テスト
layer = { $number }段目
layer-up = 上の段へ
layer-down = 下の段へ
zoom = ズーム
more-brushes = ほかのパーツ
size = サイズ
size-width = 横
size-height = 縦
size-layers = 段数
size-chambers = 盤面の数
size-hammers = ハンマー
size-descent = ミス回数
size-pearl = 真珠に必要な落下数
size-tall = 縦長の盤面
arcade-numbers-help = 決めた回数ミスするたびに天井が下がり、決めた数を落とすたびに真珠ができます。0なら起こりません。
tall-help = 「縦長の盤面」をオフにすると、上の{ $count }段だけが残ります。
variant-name =
    { $variant ->
        [arcade] アーケード
       *[puzzle] パズル
    }
variant-help =
    { $variant ->
        [arcade] アーケードは弾数制限あり、時間制限なし。
       *[puzzle] パズルは時間制限なし。すべて消すとクリアです。
    }
size-less = { $name }：減らす
size-more = { $name }：増やす

load = 開く
save = 保存
save-as = 別名保存
rename = 名前を変更
level-name-help = 「マイステージ」に表示される名前です。
level-needs-name = ステージに名前をつけてください。
spare-level-name = マイステージ{ $number }
saved = 保存しました
saved-help = 「{ $name }」をマイステージに保存しました。
keep-designing = 編集を続ける
not-saved = 保存できません
level-not-saved = ステージを保存できません：{ $cause }。
delete = 削除
delete-question = 削除しますか？
delete-help = 「{ $name }」をマイステージから削除します。一覧の「履歴」から復元できます。
delete-keeps-draft = 保存していない変更は、下書きとしてここに残ります。
keep-it = 残しておく
not-deleted = 削除できません
level-not-deleted = ステージを削除できません：{ $cause }。
unsaved-draft = 未保存の下書き
unsaved-draft-help = 前回の下書きに、保存していない変更があります。
discard-draft = 破棄する

verdict-trying = ボットがお試し中…
verdict-wins = { $moves }でクリアできます。初級ボットは{ $games }回中{ $wins }回クリア。
verdict-fewest = 最短{ $moves }でクリアできます。
verdict-scores = ボットのスコアは{ $score }です。
verdict-no-score = この盤面では得点できません。
verdict-impossible = ボットがすべての手を試しましたが、クリアできません。
verdict-unknown = ボットはクリア方法を見つけられませんでした。

fault-unknown-piece = 印のマスに、このゲームでは使えないものがあります。上から置き直してください。
fault-nothing-to-clear =
    { $game ->
        [bubbles] 割れるバブルを置いてください。鉄球は数に入りません。
        [ten] 数字を置いてください。
       *[blast] 木箱などの壊すものを置くか、「ルール」で目標を決めてください。
    }
fault-no-move = 最初の1手がありません。キューブを2個並べるか、ロケットを置いてください。
fault-mixed-deal = ランダムな数字は、全マスに使うか、まったく使わないかのどちらかです。印のマスを置き直してください。
fault-floating = 印のバブルが浮いています。天井までつなげるか、消してください。
fault-not-one-rosie = ロージーを1人だけ置いてください。
fault-not-one-goal = ゴールを1つだけ置いてください。
fault-split-block = 印のブロックが分かれています。つなげるか、片方を置き直してください。
fault-unsupported = 印のものが落ちてしまいます。下に何か置いてください。
fault-would-join = 印のブロック同士がすぐにくっついてしまいます。離して置いてください。
fault-split-box = 聖杯の箱が一部欠けています。印のマスを置き直してください。
fault-not-in-ruleset = クラシックではTNTとプリズムは使えません。「ルール」で変更してください。
fault-not-in-tens = パズルの数字の合計は、10、20、30など10の倍数にしてください。
fault-needs-adventure = これらがすべて使えるのは「大冒険」だけです。「ルール」で選んでください。
fault-needs-arcade = 友だちを置くには、アーケードのルールが必要です。
fault-no-key = 門には、同じ盤面か投入口にカギが必要です。
fault-open-space = 空きマスの上には、門などの動かないものが必要です。
fault-not-one-boss = ボスは1つの盤面に1体だけ、欠けずに置けます。印のマスを置き直してください。
fault-misplaced-spout = 投入口の下にマスがありません。個数を0にしてください。
fault-in-chamber = 盤面{ $number }はまだ遊べません。その盤面で理由を確認してください。
fault-on-layer = { $fault }場所は{ $number }段目です。
fault-other = まだ遊べません：{ $cause }。
