rows = 同色成行
rows-keys = 回车键选中方块，方向键交换

rows-rule-swap = 滑动交换两个相邻的方块。每交换一次算一步。
rows-rule-row = 用同一种颜色排满一整行即可得分。
rows-rule-points = 每个方块的分值：红色100，绿色150，蓝色200，黄色250。
rows-rule-lock = 排满的行会锁定，方块无法穿过。先从两头排起吧！
rows-rule-end = 剩余步数不够再排满一行时，游戏结束。
rows-hint = 交换这两个试试！
rows-tip-swap = 滑动方块，用同一种颜色排满一行！
rows-tip-lock = 排满的行会锁定，方块无法穿过！
rows-all-done = 全部完成
rows-all-done-reason = 每一行都排满了！
rows-finished = 玩得不错
rows-finished-reason = 已经没有能排满的行了。
rows-out-of-moves-reason = 你的步数已经全部用完。
rows-no-row = 无行可排
rows-no-row-reason = 同一区域里，哪种颜色都不够排满一行了。
rows-too-few = 步数不够
rows-too-few-reason = 再排满一行至少要{ $needed }步，但只剩{ $left }步。

rows-brush-red = 红色，100分
rows-brush-green = 绿色，150分
rows-brush-blue = 蓝色，200分
rows-brush-yellow = 黄色，250分
