blast = ブラスト
blast-keys = 矢印キーとEnterで操作、Mでハンマー

blast-rule-tap = 2個以上つながった同じ色のキューブをタップ。目標をすべて達成すればクリア。
blast-rule-rocket = 4個以上消すとロケットに。タップすると縦か横の1列を消せます。
blast-rule-combo = アイテム同士がとなり合うと光ります。どちらかをタップすると大爆発。
blast-rule-box = 木箱は、となりでキューブを消すか爆発を当てると、1段階ずつ壊れます。
blast-rule-stone = 石は爆発でしか壊せません。
blast-rule-vase = つぼは下に落ちます。2回当てると割れます。
blast-rule-tnt = ステージによっては、たくさん消すとTNTに。5×5マスを吹き飛ばします。
blast-rule-prism = ステージによっては、9個以上消すとプリズムに。同じ色をすべて消します。
blast-rule-prism-combo = プリズムは、同じ色のキューブをとなりのアイテムに変えます。
blast-rule-balloon = 風船は、となりで消すと割れます。マークつきの風船には、その色が必要です。
blast-rule-duck = アヒルは、列のいちばん下まで降ろしましょう。
blast-rule-ice = 氷の中のキューブは動きません。となりで消すと氷がとけます。
blast-rule-grass = 草は、その上でキューブを消すと刈れます。深い草は2回必要です。
blast-rule-slime = スライムを1つも消せなかった手のあとは、キューブが1個食べられます。
blast-rule-hive = ハチの巣のとなりで消すたびに、ハチミツが1個とれます。
blast-rule-chalice = 聖杯の箱は1回当てると開きます。さらに当てて、中の聖杯10個を集めましょう。
blast-rule-key = カギは何を当てても取れます。最後のカギで、すべての門が開きます。
blast-rule-firework = 花火のとなりで同じ色を消しましょう。3回当てると打ち上がります。
blast-rule-boss = ボスのとなりで消したキューブ1個につき、ボスの体力が1減ります。
blast-rule-mark = ボスは印のキューブをねらって投げます。先に消せばかわせます。
blast-rule-belt = コンベアは1手ごとに、上にあるものを1マス動かします。
blast-rule-spout = 投入口は、その列の新しいキューブに中身をまぜて落とします。
blast-rule-chambers = 盤面をクリアすると次の盤面へ。アイテムは持ちこせます。
blast-rule-hammer = キューブを消していくとハンマーを獲得。手数を使わずに1マスたたけます。
blast-tip-box = となりのキューブを消して木箱を壊そう！
blast-tip-stone = 石は爆発で壊れるよ。アイテムを使おう！
blast-tip-vase = つぼは下に落ちるよ。2回当てて割ろう！
blast-tip-combo = となり合うアイテムをタップして特大コンボ！
blast-tip-prism-combo = プリズムと同じ色が、となりのアイテムに変身！
blast-tip-rocket = ロケットをタップして1列まるごと消そう！
blast-tip-badge = 4個以上消すとロケットができるよ！
blast-tip-tnt-badge = これだけまとめて消すとTNTができるよ！
blast-tip-prism-badge = 9個以上消すとプリズムができるよ！
blast-tip-tnt = TNTをタップしてまわりを吹き飛ばそう！
blast-tip-prism = プリズムをタップして同じ色を全部消そう！
blast-tip-layers = ベルトつきの木箱は1回では壊れないよ！
blast-tip-balloon = となりのキューブを消して風船を割ろう！
blast-tip-coloured-balloon = この風船は同じ色でないと割れないよ！
blast-tip-duck = 道をあけて、アヒルを下まで降ろそう！
blast-tip-ice = 氷のとなりで消して、キューブを出そう！
blast-tip-grass = 草の上でキューブを消して草を刈ろう！
blast-tip-slime = スライムは放っておくと広がるよ！
blast-tip-hive = ハチの巣のとなりで消してハチミツを集めよう！
blast-tip-chalice = 箱を開けたら、さらに当てて聖杯を集めよう！
blast-tip-colour = 目標と同じ色のキューブを集めよう！
blast-tip-key = となりのキューブを消してカギを取ろう！
blast-tip-gate = カギを全部集めて門を開けよう！
blast-tip-firework = 花火のとなりで同じ色を3回消そう！
blast-tip-boss = ボスのとなりで消して体力をけずろう！
blast-tip-mark = ボスに当てられる前に印のキューブを消そう！
blast-tip-belt = コンベアは1手ごとに動くよ！
blast-tip-spout = 投入口の下を消すと中身が出てくるよ！
blast-tip-chambers = 次の盤面があるよ。アイテムは持ちこせるよ！
blast-tip-hammer = ハンマーは手数なしで好きな1マスをたたくよ！
blast-hint = ここをタップしてみよう！
blast-hint-hammer = ここをハンマーでたたいてみよう！
blast-hammer = ハンマー
blast-hammer-away = ハンマーをしまう
blast-hammer-aim = たたくマスを選ぼう！
blast-hammer-last = もう手はないけど、ハンマーがあるよ！
blast-give-up = 降参
blast-chamber = 盤面 { $number }/{ $count }
blast-won = ステージクリア
blast-stamp = クリア！
blast-stamp-last-move = ぎりぎり！
blast-stamp-boss = 勝利！
blast-encore = ボーナス！タップでスキップ
blast-stuck = 手づまり
blast-stuck-reason = となり合うキューブも、アイテムもありません。
blast-shuffling = 消せないのでシャッフル！

blast-left = あと{ $what }！
blast-left-two = あと{ $first }と{ $second }！
blast-left-more = あと{ $first }、{ $second }、ほか{ $count }個！
blast-boxes = 木箱{ $count }個
blast-stones = 石{ $count }個
blast-vases = つぼ{ $count }個
blast-balloons = 風船{ $count }個
blast-ducks = アヒル{ $count }羽
blast-ice = 氷{ $count }個
blast-grass = 草{ $count }マス
blast-slime = スライム{ $count }個
blast-honey = ハチミツ{ $count }個
blast-chalices = 聖杯{ $count }個
blast-gate-keys = カギ{ $count }個
blast-fireworks = 花火{ $count }個
blast-boss-points = ボスの体力{ $count }
blast-red-cubes = 赤キューブ{ $count }個
blast-green-cubes = 緑キューブ{ $count }個
blast-blue-cubes = 青キューブ{ $count }個
blast-yellow-cubes = 黄キューブ{ $count }個
blast-purple-cubes = 紫キューブ{ $count }個

blast-brush-any-cube = ランダム色のキューブ
blast-brush-red-cube = 赤キューブ
blast-brush-green-cube = 緑キューブ
blast-brush-blue-cube = 青キューブ
blast-brush-yellow-cube = 黄キューブ
blast-brush-row-rocket = 横ロケット
blast-brush-column-rocket = 縦ロケット
blast-brush-box = 木箱
blast-brush-stone = 石
blast-brush-vase = つぼ
blast-brush-cracked-vase = ひび入りのつぼ
blast-brush-purple-cube = 紫キューブ
blast-brush-tnt = TNT
blast-brush-red-prism = 赤プリズム
blast-brush-green-prism = 緑プリズム
blast-brush-blue-prism = 青プリズム
blast-brush-yellow-prism = 黄プリズム
blast-brush-purple-prism = 紫プリズム
blast-brush-red-balloon = 赤の風船
blast-brush-green-balloon = 緑の風船
blast-brush-blue-balloon = 青の風船
blast-brush-yellow-balloon = 黄色の風船
blast-brush-purple-balloon = 紫の風船
blast-brush-balloon = 風船
blast-brush-double-box = 2重の木箱
blast-brush-triple-box = 3重の木箱
blast-brush-duck = アヒル
blast-brush-slime = スライム
blast-brush-hive = ハチの巣
blast-brush-chalice-box = 聖杯の箱
blast-brush-ice = 氷
blast-brush-grass = 草
blast-brush-thick-grass = 深い草
blast-brush-gap = マスなし
blast-brush-key = カギ
blast-brush-gate = 門
blast-brush-red-firework = 赤の花火
blast-brush-green-firework = 緑の花火
blast-brush-blue-firework = 青の花火
blast-brush-yellow-firework = 黄色の花火
blast-brush-purple-firework = 紫の花火
blast-brush-boss = ボス
blast-brush-belt-left = 左向きコンベア
blast-brush-belt-right = 右向きコンベア
blast-brush-spout = 投入口
blast-brush-empty-cell = 空きマス

rules = ルール
ruleset-name =
    { $ruleset ->
        [tnt] TNT
        [mixed] ミックス
        [journey] 冒険の旅
        [adventure] 大冒険
       *[classic] クラシック
    }
ruleset-help =
    { $ruleset ->
        [tnt] 5個でTNTができます。
        [mixed] 4個でロケット、6個でTNTができます。
        [journey] 4個でロケット、7個でTNT、9個でプリズムができます。
        [adventure] 「冒険の旅」にハンマー、門、コンベア、ボスを追加。
       *[classic] 4個でロケットができます。
    }
colours-help = 出てくる色にチェックを入れ、色ごとに集める数を決めてください。
honey = ハチミツ
boss-settings = ボスの設定
boss-look = キャラクター
boss-points = 体力
boss-throws = 投げるもの
boss-count = 1回に投げる数
boss-every = 何手ごとに投げるか
spout-settings = 投入口の設定
spout-column = 列
spout-piece = 出すもの
spout-count = 個数
spout-every = 何個に1個出すか
