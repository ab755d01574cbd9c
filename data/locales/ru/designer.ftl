board = Поле
designer-enter-board = Нажми Enter, чтобы перейти на поле
designer-on-board = Enter — рисовать, Escape — уйти с поля
brush-empty = Пусто
clear = Очистить
mirror = Зеркало
test = Тест
layer = Слой { $number }
layer-up = Слой выше
layer-down = Слой ниже
zoom = Масштаб
more-brushes = Ещё элементы
size = Размер
size-width = Ширина
size-height = Высота
size-layers = Слои
size-chambers = Поля
size-hammers = Молотки
size-descent = Промахи
size-pearl = Сбросов на жемчужину
size-tall = Высокое поле
arcade-numbers-help = Потолок опускается после заданного числа промахов, а жемчужина вырастает после заданного числа сброшенных пузырей. 0 — никогда.
tall-help = Без «Высокого поля» останутся только верхние ряды: { $count }.
variant-name =
    { $variant ->
        [arcade] Аркада
       *[puzzle] Головоломка
    }
variant-help =
    { $variant ->
        [arcade] В аркаде нет таймера, но выстрелы ограничены.
       *[puzzle] В головоломке нет таймера, а поле нужно очистить целиком.
    }
size-less = { $name }: меньше
size-more = { $name }: больше

load = Загрузить
save = Сохранить
save-as = Сохранить как
rename = Переименовать
level-name-help = Так уровень будет называться в «Моих уровнях».
level-needs-name = Уровню нужно название.
spare-level-name = Мой уровень { $number }
saved = Сохранено
saved-help = Уровень «{ $name }» теперь в «Моих уровнях».
keep-designing = Редактировать дальше
not-saved = Не сохранено
level-not-saved = Не удалось сохранить уровень: { $cause }.
delete = Удалить
delete-question = Удалить?
delete-help = Уровень «{ $name }» исчезнет из «Моих уровней». Его можно будет вернуть там же, из «Архива».
delete-keeps-draft = Несохранённые изменения останутся здесь как черновик.
keep-it = Оставить
not-deleted = Не удалено
level-not-deleted = Не удалось удалить уровень: { $cause }.
unsaved-draft = Черновик не сохранён
unsaved-draft-help = В последнем черновике есть несохранённые изменения.
discard-draft = Не сохранять

verdict-trying = Бот пробует пройти…
verdict-wins =
    Можно пройти за { $moves }. Бот-любитель выигрывает { $wins } из { $games ->
        [one] { $games } партии
        [few] { $games } партий
       *[many] { $games } партий
    }.
verdict-fewest = Можно пройти, минимум за { $moves }.
verdict-scores = Результат бота: { $score }.
verdict-no-score = Здесь нельзя набрать очки.
verdict-impossible = Бот перебрал все варианты: выиграть нельзя.
verdict-unknown = Бот не нашёл пути к победе.

fault-unknown-piece = В отмеченной клетке то, чего нет в этой игре. Закрась её.
fault-nothing-to-clear =
    { $game ->
        [bubbles] Нарисуй пузыри, которые можно лопнуть. Сталь не в счёт.
        [ten] Расставь числа.
       *[blast] Нарисуй то, что нужно убрать, например ящик, или задай цель в «Правилах».
    }
fault-no-move = Нет первого хода. Поставь два кубика рядом или добавь ракету.
fault-mixed-deal = Случайными могут быть либо все числа, либо ни одно. Закрась отмеченные клетки.
fault-floating = Отмеченный пузырь висит в воздухе. Соедини его с потолком или сотри.
fault-not-one-rosie = В комнате должна быть ровно одна Рози.
fault-not-one-goal = В комнате должна быть ровно одна цель.
fault-split-block = Отмеченный блок разбит на части. Соедини их или нарисуй одну заново.
fault-unsupported = То, что отмечено, упадёт. Подставь опору.
fault-would-join = Отмеченные блоки сразу слипнутся. Раздвинь их.
fault-split-box = У сундука с кубками не хватает части. Закрась отмеченные клетки.
fault-not-in-ruleset = В классике нет ни TNT, ни призм. Выбери другой режим в «Правилах».
fault-not-in-tens = Сумма всех чисел головоломки должна быть равна 10, 20, 30 и так далее.
fault-needs-adventure = Всё это есть только в режиме «Приключение». Выбери его в «Правилах».
fault-needs-arcade = Друзья бывают только в режиме «Аркада».
fault-no-key = Воротам нужен ключ на том же поле или в дозаторе.
fault-open-space = Над пустой клеткой нужен неподвижный предмет, например ворота.
fault-not-one-boss = На поле может быть один босс, и только целый. Закрась отмеченные клетки.
fault-misplaced-spout = Под дозатором нет клетки. Задай ему количество 0.
fault-in-chamber = Поле { $number } не готово. Открой его и узнай почему.
fault-on-layer = { $fault } Смотри слой { $number }.
fault-other = Не готово: { $cause }.
