blast = Blast
blast-keys = 用方向键和回车键操作，M键拿锤子

blast-rule-tap = 点击两个或更多相连的同色方块。完成所有目标即可过关。
blast-rule-rocket = 消除四个或更多可生成火箭。点击火箭，清除一整行或一整列。
blast-rule-combo = 相邻的道具会发光。点击其中一个，威力大增。
blast-rule-box = 在木箱旁消除或炸到它，都能拆掉一层。
blast-rule-stone = 石头只能炸碎。
blast-rule-vase = 花瓶会下落，击中两次才会碎。
blast-rule-tnt = 在部分关卡中，消除一大片可生成TNT，能炸掉5×5的范围。
blast-rule-prism = 在部分关卡中，消除九个或更多可生成棱镜，能清除所有同色方块。
blast-rule-prism-combo = 棱镜能把同色方块都变成它旁边的道具。
blast-rule-balloon = 在气球旁消除即可戳破它。带标记的气球只认对应的颜色。
blast-rule-duck = 把每只小鸭送到所在列的底部。
blast-rule-ice = 冰块会冻住方块。在旁边消除即可解冻。
blast-rule-grass = 在草地上消除即可割草。茂密的草地要割两次。
blast-rule-slime = 只要有一步没消掉史莱姆，它就会吞掉一个方块。
blast-rule-hive = 每在蜂巢旁消除一次，就能得到一罐蜂蜜。
blast-rule-chalice = 击中一次可打开金杯柜，继续击中可取出里面的十个金杯。
blast-rule-key = 用任何方式击中钥匙即可收集。最后一把钥匙会打开所有大门。
blast-rule-firework = 在烟花旁消除同色方块。击中三次即可点燃。
blast-rule-boss = 每在首领旁消除一个方块，它就会失去一点体力。
blast-rule-mark = 首领会朝带标记的方块扔东西。抢先消除即可躲开。
blast-rule-belt = 每走一步，传送带就把上面的东西移动一格。
blast-rule-spout = 投放口会把自己的物品混入所在列的新方块中。
blast-rule-chambers = 完成一个棋盘即可进入下一个，道具也会一起带过去。
blast-rule-hammer = 消除方块可攒出锤子。锤子能敲一个格子，不消耗步数。
blast-tip-box = 点击木箱旁的同色方块，把它打破！
blast-tip-stone = 石头只能炸碎，快用道具吧！
blast-tip-vase = 花瓶会下落，击中两次才会碎！
blast-tip-combo = 点击相邻的道具，触发超强组合！
blast-tip-prism-combo = 棱镜能把同色方块都变成旁边的道具！
blast-tip-rocket = 点击火箭，清除一整排！
blast-tip-badge = 四个或更多方块能生成火箭！
blast-tip-tnt-badge = 这么大一片能生成TNT！
blast-tip-prism-badge = 九个或更多方块能生成棱镜！
blast-tip-tnt = 点击TNT，炸掉周围一片！
blast-tip-prism = 点击棱镜，清除所有同色方块！
blast-tip-layers = 绑着带子的木箱要多打几次！
blast-tip-balloon = 在气球旁消除，把它戳破！
blast-tip-coloured-balloon = 这个气球要用同色方块才能戳破！
blast-tip-duck = 清出一条路，把小鸭送到底部！
blast-tip-ice = 在冰块旁消除，给方块解冻！
blast-tip-grass = 在草地上消除就能割草！
blast-tip-slime = 快打史莱姆，不然它会蔓延！
blast-tip-hive = 在蜂巢旁消除，收集蜂蜜！
blast-tip-chalice = 先打开柜子，再敲出金杯！
blast-tip-colour = 收集目标里显示的方块！
blast-tip-key = 在钥匙旁消除，把它收集起来！
blast-tip-gate = 集齐所有钥匙，打开大门！
blast-tip-firework = 在烟花旁消除三次同色方块！
blast-tip-boss = 在首领旁消除，削减它的体力！
blast-tip-mark = 快消除带标记的方块，别让首领砸中！
blast-tip-belt = 每走一步，传送带都会移动！
blast-tip-spout = 消除投放口下的方块，物品就会掉落！
blast-tip-chambers = 后面还有棋盘，剩余道具会带过去！
blast-tip-hammer = 锤子能敲任意一格，不耗步数！
blast-hint = 点这里试试！
blast-hint-hammer = 用锤子敲这里试试！
blast-hammer = 锤子
blast-hammer-away = 收起锤子
blast-hammer-aim = 选一个格子来敲！
blast-hammer-last = 没有步数了，但还有锤子！
blast-give-up = 放弃
blast-chamber = 棋盘{ $number }/{ $count }
blast-won = 过关啦
blast-stamp = 过关！
blast-stamp-last-move = 好险！
blast-stamp-boss = 胜利！
blast-encore = 奖励时间！点击跳过
blast-stuck = 无路可走
blast-stuck-reason = 没有相邻的方块，也没有道具了。
blast-shuffling = 无法消除，正在重排！

blast-left = 还差{ $what }！
blast-left-two = 还差{ $first }和{ $second }！
blast-left-more = 还差{ $first }、{ $second }和另外{ $count }个！
blast-boxes = { $count }个木箱
blast-stones = { $count }块石头
blast-vases = { $count }个花瓶
blast-balloons = { $count }个气球
blast-ducks = { $count }只小鸭
blast-ice = { $count }块冰
blast-grass = { $count }块草地
blast-slime = { $count }团史莱姆
blast-honey = { $count }罐蜂蜜
blast-chalices = { $count }个金杯
blast-gate-keys = { $count }把钥匙
blast-fireworks = { $count }箱烟花
blast-boss-points = { $count }点首领体力
blast-red-cubes = { $count }个红色方块
blast-green-cubes = { $count }个绿色方块
blast-blue-cubes = { $count }个蓝色方块
blast-yellow-cubes = { $count }个黄色方块
blast-purple-cubes = { $count }个紫色方块

blast-brush-any-cube = 随机颜色方块
blast-brush-red-cube = 红色方块
blast-brush-green-cube = 绿色方块
blast-brush-blue-cube = 蓝色方块
blast-brush-yellow-cube = 黄色方块
blast-brush-row-rocket = 横向火箭
blast-brush-column-rocket = 纵向火箭
blast-brush-box = 木箱
blast-brush-stone = 石头
blast-brush-vase = 花瓶
blast-brush-cracked-vase = 开裂的花瓶
blast-brush-purple-cube = 紫色方块
blast-brush-tnt = TNT
blast-brush-red-prism = 红色棱镜
blast-brush-green-prism = 绿色棱镜
blast-brush-blue-prism = 蓝色棱镜
blast-brush-yellow-prism = 黄色棱镜
blast-brush-purple-prism = 紫色棱镜
blast-brush-red-balloon = 红色气球
blast-brush-green-balloon = 绿色气球
blast-brush-blue-balloon = 蓝色气球
blast-brush-yellow-balloon = 黄色气球
blast-brush-purple-balloon = 紫色气球
blast-brush-balloon = 气球
blast-brush-double-box = 双层木箱
blast-brush-triple-box = 三层木箱
blast-brush-duck = 小鸭
blast-brush-slime = 史莱姆
blast-brush-hive = 蜂巢
blast-brush-chalice-box = 金杯柜
blast-brush-ice = 冰块
blast-brush-grass = 草地
blast-brush-thick-grass = 茂密草地
blast-brush-gap = 无格子
blast-brush-key = 钥匙
blast-brush-gate = 大门
blast-brush-red-firework = 红色烟花
blast-brush-green-firework = 绿色烟花
blast-brush-blue-firework = 蓝色烟花
blast-brush-yellow-firework = 黄色烟花
blast-brush-purple-firework = 紫色烟花
blast-brush-boss = 首领
blast-brush-belt-left = 向左传送带
blast-brush-belt-right = 向右传送带
blast-brush-spout = 投放口
blast-brush-empty-cell = 空格子

rules = 规则
ruleset-name =
    { $ruleset ->
        [tnt] TNT
        [mixed] 混合
        [journey] 旅程
        [adventure] 冒险
       *[classic] 经典
    }
ruleset-help =
    { $ruleset ->
        [tnt] 五个方块生成TNT。
        [mixed] 四个方块生成火箭，六个生成TNT。
        [journey] 四个生成火箭，七个生成TNT，九个生成棱镜。
        [adventure] 在“旅程”基础上加入锤子、大门、传送带和首领。
       *[classic] 四个方块生成火箭。
    }
colours-help = 勾选会出现的颜色，并设定每种颜色要收集多少个。
honey = 蜂蜜
boss-settings = 设置首领
boss-look = 角色
boss-points = 体力
boss-throws = 投掷物
boss-count = 每次投掷数量
boss-every = 投掷间隔步数
spout-settings = 设置投放口
spout-column = 所在列
spout-piece = 投放物
spout-count = 数量
spout-every = 每几个出一个
