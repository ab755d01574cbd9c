ten = Десятки
ten-keys = Enter — угол рамки, стрелки и Enter — второй угол

ten-rule-box = Обводи рамкой числа, которые в сумме дают десять.
ten-rule-gold = Когда сумма равна десяти, числа становятся золотыми. Отпусти: каждое принесёт очко.
ten-rule-red = Красный цвет — перебор. За неверную рамку штрафа нет.
ten-rule-gaps = Числа не падают, так что рамку можно тянуть через пустые клетки.
ten-rule-time = Набери как можно больше очков, пока не вышло время.
ten-rule-puzzle = В головоломке нет таймера: убери все числа. Порядок важен.
ten-hint = Вместе они дают десять!
ten-tip-box = Обведи числа, которые в сумме дают десять!
ten-tip-puzzle = Таймера нет. Убери все числа!
ten-numbers-left = Числа
ten-tens-left = Десятки
ten-cleared = Чисто!
ten-cleared-reason = Все числа убраны!
ten-dead-end = Тупик
ten-dead-end-reason =
    Осталось { $count ->
        [one] { $count } число
        [few] { $count } числа
       *[many] { $count } чисел
    }, а десятку уже не собрать.
ten-time-up = Время вышло
ten-time-up-reason = Таймер дошёл до нуля.
ten-no-tens = Десяток больше нет
ten-no-tens-reason = Ни одна рамка больше не даёт в сумме десять.

ten-seconds = Секунды
ten-brush-dealt = Случайное число: во всех клетках или нигде
ten-brush-one = Один
ten-brush-two = Два
ten-brush-three = Три
ten-brush-four = Четыре
ten-brush-five = Пять
ten-brush-six = Шесть
ten-brush-seven = Семь
ten-brush-eight = Восемь
ten-brush-nine = Девять
