reader-board = 棋盘，共{ $rows }行，{ $columns }列。
reader-place = 第{ $row }行，第{ $column }列
reader-value = { $name }：{ $value }
reader-hinted = 提示位置
reader-hint-at = 提示：{ $places }。
reader-undone = 已撤销。
reader-moves-left = 还剩{ $count }步。
reader-scroll-up = 向上滚动
reader-scroll-down = 向下滚动

reader-blast-how = 选择连成片的方块，或选择道具。
reader-blast-group = { $count }个相连
reader-blast-makes-rocket = 可生成火箭
reader-blast-makes-tnt = 可生成TNT
reader-blast-makes-prism = 可生成棱镜
reader-blast-combo = 与另一个道具相邻
reader-blast-blasted = 已消除：{ $cubes }。
reader-blast-set-off = 已引爆：{ $pieces }。
reader-blast-made = 新生成：{ $piece }，{ $place }。
reader-blast-cleared = 计入目标：{ $goals }。
reader-blast-spread = 史莱姆蔓延了。
reader-blast-hits-left = 还需击中{ $count }次
reader-blast-marked = 已被首领瞄准
reader-blast-spout = 在投放口下方：{ $piece }，还有{ $count }个
reader-blast-hammers = 锤子：{ $count }把。
reader-blast-hammered = 罗茜挥动了锤子。
reader-blast-new-hammer = 你获得了一把锤子。
reader-blast-no-hit = 锤子敲那里没有效果。
reader-blast-firework = 烟花绽放了。
reader-blast-unlocked = 大门打开了。
reader-blast-carried = 传送带移动了。
reader-blast-poured = 投放口掉出：{ $piece }。
reader-blast-aims = 首领瞄准了{ $place }。
reader-blast-thrown = 首领扔出了：{ $piece }，{ $place }。
reader-blast-goals = 还需要：{ $goals }。
reader-blast-refused = 那里无法消除。

reader-rows-how = 先选一个方块，再选一个相邻的方块与它交换。
reader-rows-picked = 已选中。请选择相邻的方块。
reader-rows-swapped = 已交换。
reader-rows-completed = 第{ $row }行完成：{ $points }。
reader-rows-refused = 这两个无法交换。

reader-ten-how = 先选框的一个角，再选它的对角。
reader-ten-corner = 已选好一个角。请选择对角。
reader-ten-removed = 凑成十了！已消除：{ $numbers }。
reader-ten-refused = 框内数字的和是{ $sum }。

reader-bubbles-loaded = 炮台里：{ $colour }。下一个：{ $next }。
reader-bubbles-shot = 消除：{ $popped }。掉落：{ $dropped }。
reader-bubbles-left = 还剩{ $count }个泡泡。

reader-rosie-height = 高度{ $height }
