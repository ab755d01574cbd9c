daily-title = Задача дня, { $date }
hard-title = { $level } • Сложный
mark-unaided = Без помощи
next-star-gauge = След. звезда
test-play = Пробная игра
thinking = Думаю…
gauge-moves = Ходы
gauge-goals = Цели
gauge-time = Время
pause = Пауза
undo = Отменить
redo = Вернуть
hint = Подсказка
restart = Заново
game-not-opened = Не удалось открыть игру: { $cause }.

ready = Начинаем?
ready-help = Время пойдёт, когда ты начнёшь.
ready-help-first =
    { $rule }
    Время пойдёт, когда ты начнёшь.
start = Старт
paused = Пауза
resume = Продолжить
main-screen = Меню игры
back-to-designer = Назад в редактор
restart-question = Начать заново?
restart-help = Сделанные ходы пропадут.
keep-playing = Играть дальше
no-hint = Подсказки нет
no-hint-help = Отсюда не удалось найти путь к победе.
no-hint-offer = Отсюда не удалось найти путь к победе. Вернуться к последней позиции, где он точно был?
way-back-is-help = Возврат считается помощью.
undo-moves = Отменить { $moves }
keep-trying = Попробую ещё
help-question = Нужна помощь?
help-costs = Попытка с помощью даёт не больше двух звёзд, а её результат учитывается отдельно. Следующий уровень она всё равно открывает.
help-accept = Принять помощь
skip-question = Пропустить?
skip-help = Твоя партия пропадёт. Откроется следующий уровень, а к этому можно будет вернуться.
skip-later =
    { $count ->
        [one] Уровень можно будет пропустить ещё через { $count } поражение или перезапуск.
        [few] Уровень можно будет пропустить ещё через { $count } поражения или перезапуска.
       *[many] Уровень можно будет пропустить ещё через { $count } поражений или перезапусков.
    }

new-best = Новый рекорд!
new-star = Новая звезда!
tap-to-continue = Нажми, чтобы продолжить
perfect = Идеально! Короче не бывает.
out-of-moves = Ходы кончились
you-scored = Твой результат: { $score }.
you-scored-below = Твой результат: { $score }. { $name }: { $mark }.
round-rating = Это { $share }% от счёта компьютера ({ $solver }).
last-rounds = Твои последние раунды, в % от счёта компьютера
next-level = Следующий уровень
play-again = Сыграть снова
try-again = Ещё раз
show-me = Показать
skip = Пропуск
skip-level = Пропустить уровень
back-to-game = Назад к моей игре
solver-searching-win = Компьютер ищет путь к победе на этом самом поле.
solver-no-win = Компьютер не нашёл пути к победе на этом поле.
solver-searching = Компьютер ищет, как набрать на этом поле побольше очков.
solver-no-score = На этом поле нельзя набрать очки.

the-end = Конец
pack-ending = Набор «{ $pack }» пройден! Любой уровень можно переиграть, чтобы собрать больше звёзд.
pack-ending-endless = Набор «{ $pack }» пройден! Дальше — режим «Без конца»: каждый уровень новый и один на всех.
levels-won = Пройдено уровней
hooray = Ура!

replay = Повтор
replay-shared = Партия друга
replay-of-solver = Партия компьютера
replay-solver-won = Вот так побеждает компьютер.
replay-won = Показанная партия закончилась победой.
replay-lost = Показанная партия закончилась поражением.
replay-ended = На этом показанная партия заканчивается.
hold = Стоп
go-on = Дальше
step = Шаг
try-it = Сыграть
try-this-board = Сыграть на этом поле
watch-again = Смотреть снова
