board = 棋盘
designer-enter-board = 按回车键进入棋盘
designer-on-board = 按回车键绘制，按Esc键离开棋盘
brush-empty = 空白
clear = 清空
mirror = 镜像
test = 试玩
layer = 第{ $number }层
layer-up = 上一层
layer-down = 下一层
zoom = 缩放
more-brushes = 更多元素
size = 尺寸
size-width = 宽度
size-height = 高度
size-layers = 层数
size-chambers = 棋盘数
size-hammers = 锤子数
size-descent = 失误次数
size-pearl = 珍珠所需掉落数
size-tall = 高棋盘
arcade-numbers-help = 每失误到设定的次数，顶板就下降一次；每掉落设定数量的泡泡，就养出一颗珍珠。设为0则不触发。
tall-help = 关闭“高棋盘”后，只保留最上面的{ $count }行。
variant-name =
    { $variant ->
        [arcade] 街机
       *[puzzle] 解谜
    }
variant-help =
    { $variant ->
        [arcade] 街机关卡不计时，但发射次数有限。
       *[puzzle] 解谜关卡不计时，必须全部清除。
    }
size-less = { $name }：减少
size-more = { $name }：增加

load = 载入
save = 保存
save-as = 另存为
rename = 重命名
level-name-help = 关卡在“我的关卡”中显示的名称。
level-needs-name = 请给关卡起个名字。
spare-level-name = 我的关卡{ $number }
saved = 已保存
saved-help = “{ $name }”已存入“我的关卡”。
keep-designing = 继续设计
not-saved = 保存失败
level-not-saved = 无法保存关卡：{ $cause }。
delete = 删除
delete-question = 要删除吗？
delete-help = “{ $name }”将从“我的关卡”中移除，之后可在列表的“回收站”里找回。
delete-keeps-draft = 未保存的修改会作为草稿留在这里。
keep-it = 保留
not-deleted = 删除失败
level-not-deleted = 无法删除关卡：{ $cause }。
unsaved-draft = 草稿未保存
unsaved-draft-help = 上次的草稿还有修改没有保存。
discard-draft = 放弃草稿

verdict-trying = 机器人正在试玩……
verdict-wins = { $moves }可以过关。休闲水平的机器人玩了{ $games }局，赢了{ $wins }局。
verdict-fewest = 可以过关，最少需要{ $moves }。
verdict-scores = 机器人的成绩是{ $score }。
verdict-no-score = 这一关无法得分。
verdict-impossible = 机器人试遍了所有走法，都无法过关。
verdict-unknown = 机器人没找到过关的办法。

fault-unknown-piece = 标出的格子里有本游戏不支持的元素，请涂改掉。
fault-nothing-to-clear =
    { $game ->
        [bubbles] 请画一些可消除的泡泡，钢球不算。
        [ten] 请画一些数字。
       *[blast] 请画一些要清除的东西，比如木箱，或在“规则”中设定目标。
    }
fault-no-move = 第一步就无处可点。请放两个相邻的方块，或加一枚火箭。
fault-mixed-deal = 数字要么全部随机，要么全部固定。请涂改标出的格子。
fault-floating = 标出的泡泡悬空了。请把它连到顶板上，或擦掉它。
fault-not-one-rosie = 房间里必须有且只有一个罗茜。
fault-not-one-goal = 房间里必须有且只有一个终点。
fault-split-block = 标出的方块断开了。请把它连起来，或重新画一块。
fault-unsupported = 标出的东西会掉下去。请在下面垫点什么。
fault-would-join = 标出的方块一开局就会合并。请把它们分开。
fault-split-box = 金杯柜缺了一部分。请涂改标出的格子。
fault-not-in-ruleset = 经典规则没有TNT和棱镜。请在“规则”中改选其他规则。
fault-not-in-tens = 解谜关卡的数字总和必须是10、20、30这样的整十数。
fault-needs-adventure = 只有冒险规则才包含所有这些元素。请在“规则”中选择它。
fault-needs-arcade = 只有街机规则才能放伙伴。
fault-no-key = 大门所在的棋盘上或投放口里必须有钥匙。
fault-open-space = 空格子上方必须有固定的元素，比如大门。
fault-not-one-boss = 一个棋盘只能放一个完整的首领。请涂改标出的格子。
fault-misplaced-spout = 有个投放口下方没有格子。请把它的数量设为0。
fault-in-chamber = 棋盘{ $number }尚未完成。请前往查看原因。
fault-on-layer = { $fault }问题在第{ $number }层。
fault-other = 尚未完成：{ $cause }。
