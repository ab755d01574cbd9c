ok = 确定
cancel = 取消
done = 完成
close = 关闭
back = 返回
home = 首页
on = 开
off = 关
paste = 粘贴
dismiss = 忽略
one-moment = 请稍候
red = 红色
green = 绿色
blue = 蓝色
yellow = 黄色

moves = { $count }步
moves-to-spare = 剩余{ $count }步
shots = { $count }发
points = { $count }分
days = { $count }天
per-cent = { $share }%
no-value = –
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

score = 得分
best = 最佳
best-assisted = 辅助最佳
fewest = 最少步数
streak = 连续打卡
no-score = 暂无成绩
new-board = 新棋盘：暂无成绩
skipped = 已跳过
assisted-score = 有辅助：{ $score }
score-assisted = { $score }（有辅助）
best-score = 最佳：{ $score }
best-scores = 最佳：{ $score } • 有辅助：{ $assisted }
score-unaided = { $score }，且无辅助

stars = 星星
stars-of-three = { $count }星（满分3星）
two-stars = 二星
three-stars = 三星
next-star = { $name }：{ $mark }
part-of-whole = { $part } / { $whole }
