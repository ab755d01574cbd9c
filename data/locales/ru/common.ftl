ok = ОК
cancel = Отмена
done = Готово
close = Закрыть
back = Назад
home = Все игры
on = Вкл
off = Выкл
paste = Вставить
dismiss = Скрыть
one-moment = Секундочку
red = Красный
green = Зелёный
blue = Синий
yellow = Жёлтый

moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
moves-to-spare =
    { $count ->
        [one] { $count } ход в запасе
        [few] { $count } хода в запасе
       *[many] { $count } ходов в запасе
    }
shots =
    { $count ->
        [one] { $count } выстрел
        [few] { $count } выстрела
       *[many] { $count } выстрелов
    }
points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }
per-cent = { $share }%
no-value = –
day-and-month =
    { $day } { $month ->
        [1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    }

score = Счёт
best = Рекорд
best-assisted = С помощью
fewest = Минимум
streak = Серия
no-score = Рекорда пока нет
new-board = Новое поле: рекорда нет
skipped = Пропущен
assisted-score = С помощью: { $score }
score-assisted = { $score } (с помощью)
best-score = Рекорд: { $score }
best-scores = Рекорд: { $score } • с помощью: { $assisted }
score-unaided = { $score }, без помощи

stars = Звёзды
stars-of-three = { $count } из 3 звёзд
two-stars = Две звезды
three-stars = Три звезды
next-star = { $name }: { $mark }
part-of-whole = { $part } / { $whole }
