reader-board = Поле. Рядов: { $rows }. Столбцов: { $columns }.
reader-place = ряд { $row }, столбец { $column }
reader-value = { $name }: { $value }
reader-hinted = отмечено подсказкой
reader-hint-at = Подсказка: { $places }.
reader-undone = Ход отменён.
reader-moves-left = Осталось ходов: { $count }.
reader-scroll-up = Прокрутить вверх
reader-scroll-down = Прокрутить вниз

reader-blast-how = Выбери кубик в группе или бонус.
reader-blast-group =
    группа из { $count ->
        [one] { $count } кубика
        [few] { $count } кубиков
       *[many] { $count } кубиков
    }
reader-blast-makes-rocket = даёт ракету
reader-blast-makes-tnt = даёт TNT
reader-blast-makes-prism = даёт призму
reader-blast-combo = рядом с другим бонусом
reader-blast-blasted = Убрано: { $cubes }.
reader-blast-set-off = Сработало: { $pieces }.
reader-blast-made = Новый бонус: { $piece }, { $place }.
reader-blast-cleared = В счёт целей: { $goals }.
reader-blast-spread = Слизь расползлась.
reader-blast-hits-left = нужно ударов: { $count }
reader-blast-marked = под прицелом босса
reader-blast-spout = под дозатором: { $piece }, ещё { $count }
reader-blast-hammers = Молотков: { $count }.
reader-blast-hammered = Рози ударила молотком.
reader-blast-new-hammer = Получен молоток.
reader-blast-no-hit = Здесь молоток ничего не даст.
reader-blast-firework = Фейерверк сработал.
reader-blast-unlocked = Ворота открыты.
reader-blast-carried = Конвейеры сдвинулись.
reader-blast-poured = Из дозатора: { $piece }.
reader-blast-aims = Босс целится: { $place }.
reader-blast-thrown = Бросок босса: { $piece }, { $place }.
reader-blast-goals = Осталось: { $goals }.
reader-blast-refused = Здесь нечего лопать.

reader-rows-how = Выбери кубик, а затем соседний, чтобы поменять их местами.
reader-rows-picked = Выбрано. Теперь выбери соседний кубик.
reader-rows-swapped = Кубики поменялись местами.
reader-rows-completed = Ряд { $row } собран: { $points }.
reader-rows-refused = Эти кубики нельзя поменять местами.

reader-ten-how = Выбери один угол рамки, а затем противоположный.
reader-ten-corner = Угол задан. Теперь выбери противоположный.
reader-ten-removed = Десять! Убрано: { $numbers }.
reader-ten-refused = Сумма в этой рамке: { $sum }.

reader-bubbles-loaded = В пушке: { $colour }. Следующий: { $next }.
reader-bubbles-shot = Лопнуло: { $popped }. Упало: { $dropped }.
reader-bubbles-left = Осталось пузырей: { $count }.

reader-rosie-height = высота { $height }
