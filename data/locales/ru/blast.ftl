blast = Бласт
blast-keys = стрелки — выбор, Enter — ход, M — молоток

blast-rule-tap = Нажимай на группы от двух одинаковых кубиков. Выполни все цели, чтобы победить.
blast-rule-rocket = Четыре кубика и больше дают ракету. Нажми на неё — она снесёт ряд или столбец.
blast-rule-combo = Соседние бонусы светятся. Нажми на любой — и взрыв будет куда мощнее.
blast-rule-box = Ящик теряет слой от взрыва или когда рядом лопаются кубики.
blast-rule-stone = Камень можно разбить только взрывом.
blast-rule-vase = Ваза падает, а разбивается с двух ударов.
blast-rule-tnt = На некоторых уровнях большая группа даёт TNT: он сносит квадрат 5 на 5.
blast-rule-prism = А кое-где девять кубиков и больше дают призму. Она убирает все кубики своего цвета.
blast-rule-prism-combo = Призма превращает кубики своего цвета в соседний бонус.
blast-rule-balloon = Лопай кубики рядом с шариком. Шарику со значком нужен его цвет.
blast-rule-duck = Спусти каждую утку в самый низ её столбца.
blast-rule-ice = Лёд сковывает кубик. Лопни кубики рядом, чтобы освободить его.
blast-rule-grass = Лопай кубики на траве, чтобы скосить её. Густую траву косят дважды.
blast-rule-slime = Если за ход не убрать ни капли слизи, она съест кубик.
blast-rule-hive = Каждая группа, лопнувшая рядом с ульем, даёт банку мёда.
blast-rule-chalice = Первый удар открывает сундук. Следующие достают из него кубки, всего их десять.
blast-rule-key = Ключ собирается любым ударом. Последний ключ открывает все ворота.
blast-rule-firework = Лопай у фейерверка кубики его цвета. Третий удар запускает его.
blast-rule-boss = Босс теряет очко за каждый кубик группы, лопнувший рядом с ним.
blast-rule-mark = Босс целится в отмеченные кубики. Убери их до броска, чтобы увернуться.
blast-rule-belt = После каждого хода конвейер сдвигает всё, что на нём лежит, на одну клетку.
blast-rule-spout = Дозатор подмешивает свои предметы к новым кубикам в своём столбце.
blast-rule-chambers = Пройди поле, чтобы попасть на следующее. Бонусы перейдут с тобой.
blast-rule-hammer = За убранные кубики дают молоток. Он бьёт по одной клетке и не тратит ход.
blast-tip-box = Лопни одинаковые кубики у ящика, чтобы разбить его!
blast-tip-stone = Камни берёт только взрыв: используй бонусы!
blast-tip-vase = Вазы падают и разбиваются с двух ударов!
blast-tip-combo = Нажми на соседние бонусы — будет мощное комбо!
blast-tip-prism-combo = Призма превращает свой цвет в соседний бонус!
blast-tip-rocket = Нажми на ракету, и она снесёт всю линию!
blast-tip-badge = Четыре кубика и больше дают ракету!
blast-tip-tnt-badge = Такая большая группа даёт TNT!
blast-tip-prism-badge = Девять кубиков и больше дают призму!
blast-tip-tnt = Нажми на TNT, чтобы взорвать всё вокруг!
blast-tip-prism = Нажми на призму — она уберёт все кубики своего цвета!
blast-tip-layers = Ящик с ремнями одним ударом не разбить!
blast-tip-balloon = Убери кубики рядом с шариком, и он лопнет!
blast-tip-coloured-balloon = Этот шарик лопается только от своего цвета!
blast-tip-duck = Расчисти путь и спусти утку вниз!
blast-tip-ice = Лопни группу у льда, чтобы освободить кубик!
blast-tip-grass = Лопай кубики на траве, чтобы скосить её!
blast-tip-slime = Бей по слизи, а то она расползётся!
blast-tip-hive = Лопай кубики рядом с ульем и собирай мёд!
blast-tip-chalice = Открой сундук и выбивай из него кубки!
blast-tip-colour = Собирай кубики, указанные в цели!
blast-tip-key = Лопни кубики рядом с ключом, чтобы забрать его!
blast-tip-gate = Собери все ключи, чтобы открыть ворота!
blast-tip-firework = Трижды лопни у фейерверка кубики его цвета!
blast-tip-boss = Лопай кубики рядом с боссом, чтобы ослабить его!
blast-tip-mark = Убери отмеченные кубики, а то босс попадёт в них!
blast-tip-belt = Конвейер движется после каждого хода!
blast-tip-spout = Убирай кубики под дозатором — выпадут предметы!
blast-tip-chambers = Впереди ещё поле. Бонусы перейдут с тобой!
blast-tip-hammer = Молоток бьёт по любой клетке и не тратит ход!
blast-hint = Попробуй нажать сюда!
blast-hint-hammer = Попробуй ударить молотком сюда!
blast-hammer = Молоток
blast-hammer-away = Убрать молоток
blast-hammer-aim = Выбери клетку для удара!
blast-hammer-last = Ходов нет, зато есть молоток!
blast-give-up = Сдаться
blast-chamber = Поле { $number } из { $count }
blast-won = Уровень пройден
blast-stamp = Готово!
blast-stamp-last-move = В последний миг!
blast-stamp-boss = Победа!
blast-encore = Бонус! Нажми, чтобы пропустить
blast-stuck = Тупик
blast-stuck-reason = Не осталось ни соседних кубиков, ни бонусов.
blast-shuffling = Нет пар — перемешиваем!

blast-left = Осталось: { $what }!
blast-left-two = Осталось: { $first } и { $second }!
blast-left-more = Осталось: { $first }, { $second } и ещё { $count }!
blast-boxes =
    { $count ->
        [one] { $count } ящик
        [few] { $count } ящика
       *[many] { $count } ящиков
    }
blast-stones =
    { $count ->
        [one] { $count } камень
        [few] { $count } камня
       *[many] { $count } камней
    }
blast-vases =
    { $count ->
        [one] { $count } ваза
        [few] { $count } вазы
       *[many] { $count } ваз
    }
blast-balloons =
    { $count ->
        [one] { $count } шарик
        [few] { $count } шарика
       *[many] { $count } шариков
    }
blast-ducks =
    { $count ->
        [one] { $count } утка
        [few] { $count } утки
       *[many] { $count } уток
    }
blast-ice =
    { $count ->
        [one] { $count } льдинка
        [few] { $count } льдинки
       *[many] { $count } льдинок
    }
blast-grass =
    { $count ->
        [one] { $count } клетка травы
        [few] { $count } клетки травы
       *[many] { $count } клеток травы
    }
blast-slime =
    { $count ->
        [one] { $count } капля слизи
        [few] { $count } капли слизи
       *[many] { $count } капель слизи
    }
blast-honey =
    { $count ->
        [one] { $count } банка мёда
        [few] { $count } банки мёда
       *[many] { $count } банок мёда
    }
blast-chalices =
    { $count ->
        [one] { $count } кубок
        [few] { $count } кубка
       *[many] { $count } кубков
    }
blast-gate-keys =
    { $count ->
        [one] { $count } ключ
        [few] { $count } ключа
       *[many] { $count } ключей
    }
blast-fireworks =
    { $count ->
        [one] { $count } фейерверк
        [few] { $count } фейерверка
       *[many] { $count } фейерверков
    }
blast-boss-points =
    { $count ->
        [one] { $count } очко босса
        [few] { $count } очка босса
       *[many] { $count } очков босса
    }
blast-red-cubes =
    { $count ->
        [one] { $count } красный кубик
        [few] { $count } красных кубика
       *[many] { $count } красных кубиков
    }
blast-green-cubes =
    { $count ->
        [one] { $count } зелёный кубик
        [few] { $count } зелёных кубика
       *[many] { $count } зелёных кубиков
    }
blast-blue-cubes =
    { $count ->
        [one] { $count } синий кубик
        [few] { $count } синих кубика
       *[many] { $count } синих кубиков
    }
blast-yellow-cubes =
    { $count ->
        [one] { $count } жёлтый кубик
        [few] { $count } жёлтых кубика
       *[many] { $count } жёлтых кубиков
    }
blast-purple-cubes =
    { $count ->
        [one] { $count } фиолетовый кубик
        [few] { $count } фиолетовых кубика
       *[many] { $count } фиолетовых кубиков
    }

blast-brush-any-cube = Кубик любого цвета
blast-brush-red-cube = Красный кубик
blast-brush-green-cube = Зелёный кубик
blast-brush-blue-cube = Синий кубик
blast-brush-yellow-cube = Жёлтый кубик
blast-brush-row-rocket = Ракета по ряду
blast-brush-column-rocket = Ракета по столбцу
blast-brush-box = Ящик
blast-brush-stone = Камень
blast-brush-vase = Ваза
blast-brush-cracked-vase = Треснувшая ваза
blast-brush-purple-cube = Фиолетовый кубик
blast-brush-tnt = TNT
blast-brush-red-prism = Красная призма
blast-brush-green-prism = Зелёная призма
blast-brush-blue-prism = Синяя призма
blast-brush-yellow-prism = Жёлтая призма
blast-brush-purple-prism = Фиолетовая призма
blast-brush-red-balloon = Красный шарик
blast-brush-green-balloon = Зелёный шарик
blast-brush-blue-balloon = Синий шарик
blast-brush-yellow-balloon = Жёлтый шарик
blast-brush-purple-balloon = Фиолетовый шарик
blast-brush-balloon = Шарик
blast-brush-double-box = Двухслойный ящик
blast-brush-triple-box = Трёхслойный ящик
blast-brush-duck = Утка
blast-brush-slime = Слизь
blast-brush-hive = Улей
blast-brush-chalice-box = Сундук с кубками
blast-brush-ice = Лёд
blast-brush-grass = Трава
blast-brush-thick-grass = Густая трава
blast-brush-gap = Нет клетки
blast-brush-key = Ключ
blast-brush-gate = Ворота
blast-brush-red-firework = Красный фейерверк
blast-brush-green-firework = Зелёный фейерверк
blast-brush-blue-firework = Синий фейерверк
blast-brush-yellow-firework = Жёлтый фейерверк
blast-brush-purple-firework = Фиолетовый фейерверк
blast-brush-boss = Босс
blast-brush-belt-left = Конвейер влево
blast-brush-belt-right = Конвейер вправо
blast-brush-spout = Дозатор
blast-brush-empty-cell = Пустая клетка

rules = Правила
ruleset-name =
    { $ruleset ->
        [tnt] TNT
        [mixed] Микс
        [journey] Путешествие
        [adventure] Приключение
       *[classic] Классика
    }
ruleset-help =
    { $ruleset ->
        [tnt] Пять кубиков дают TNT.
        [mixed] Четыре кубика дают ракету, шесть — TNT.
        [journey] Четыре дают ракету, семь — TNT, девять — призму.
        [adventure] Путешествие плюс молотки, ворота, конвейеры и боссы.
       *[classic] Четыре кубика дают ракету.
    }
colours-help = Отметь, какие цвета выпадают, и задай, сколько кубиков каждого нужно собрать.
honey = Мёд
boss-settings = Настроить босса
boss-look = Кто это
boss-points = Очки
boss-throws = Что бросает
boss-count = Штук за бросок
boss-every = Ходов до броска
spout-settings = Настроить дозаторы
spout-column = Столбец
spout-piece = Что выдаёт
spout-count = Количество
spout-every = Один предмет из
