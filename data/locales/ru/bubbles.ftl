bubbles = Пузыри
bubbles-keys = влево и вправо — прицел, вверх и вниз — точная наводка, Enter — выстрел, S — сменить, P — зарядить жемчужину

bubbles-rule-aim = Веди пальцем, чтобы целиться, и отпусти для выстрела. Для отмены вернись к пушке.
bubbles-rule-pop = Три пузыря одного цвета лопаются, а всё, что на них висело, падает.
bubbles-rule-friend = Лопни пузырь рядом с другом или сбрось его.
bubbles-rule-climb = На высоком поле дойди до верха.
bubbles-rule-pearl = Сброшенные пузыри растят жемчужину. Нажми на неё и стреляй: она взорвёт всё вокруг.
bubbles-rule-steel = Сталь не лопается. Оставь её или сбрось.
bubbles-rule-specials = Молния сносит свой ряд, а бомба — соседние пузыри.
bubbles-rule-star = Звезда лопает все пузыри того цвета, которым в неё попали.
bubbles-rule-line = Если пузырь останется ниже черты, игра проиграна.
bubbles-rule-arcade = В «Классике» важна скорость. В «Аркаде» выстрелы на счету, а промахи опускают потолок.
bubbles-too-close = Слишком близко!
bubbles-hint-swap-and-pop = Смени пузырь и стреляй сюда!
bubbles-hint-pop = Попробуй выстрелить сюда!
bubbles-hint-swap-and-build = Лопать нечего. Смени пузырь и собирай группу тут.
bubbles-hint-build = Лопать нечего. Собирай группу тут.
bubbles-hint-pearl = Попробуй пустить жемчужину сюда!
bubbles-tip-aim = Потяни, прицелься и отпусти. Собирай по три!
bubbles-tip-friend = Лопай или сбрасывай то, что держит друзей!
bubbles-tip-climb = Наверх! Лопни пузырь в самом верхнем ряду.
bubbles-tip-pots = Сбивай пузыри в горшки — получишь жемчужину!
bubbles-tip-pearl = Нажми на жемчужину: у неё мощный взрыв!
bubbles-tip-steel = Сталь не лопается. Оставь её или сбрось!
bubbles-tip-lightning = Попади рядом с молнией — она снесёт свой ряд!
bubbles-tip-bomb = Попади рядом с бомбой — она взорвёт всё вокруг!
bubbles-tip-star = Звезда лопает все пузыри твоего цвета!
bubbles-tip-shots = Береги выстрелы. За упавшие пузыри очков втрое больше!
bubbles-tip-descent = Выстрелы впустую опускают потолок!
bubbles-shots = Выстрелы
bubbles-misses = До спуска
bubbles-gauge-bubbles = Осталось
bubbles-gauge-friends = Друзья
bubbles-gauge-rows = Ещё рядов
bubbles-pearl = Жемчуг
bubbles-friends =
    { $count ->
        [one] { $count } друг
        [few] { $count } друга
       *[many] { $count } друзей
    }
bubbles-friends-left =
    В плену ещё { $count ->
        [one] { $count } друг
        [few] { $count } друга
       *[many] { $count } друзей
    }!
bubbles-rows-left =
    До верха ещё { $count ->
        [one] { $count } ряд
        [few] { $count } ряда
       *[many] { $count } рядов
    }!
bubbles-rescued = Спасены!
bubbles-rescued-reason = Все друзья на свободе!
bubbles-climbed = На вершине
bubbles-climbed-reason = Путь наверх пробит!
bubbles-out-of-shots = Выстрелы кончились
bubbles-out-of-shots-reason =
    { $count ->
        [one] Остался { $count } пузырь
        [few] Осталось { $count } пузыря
       *[many] Осталось { $count } пузырей
    }!
bubbles-lost = Слишком низко
bubbles-lost-reason = Пузырь остался ниже черты.
bubbles-won = Чисто!
bubbles-won-reason = На потолке ни пузыря!
bubbles-won-steel-reason = Осталась только сталь!
bubbles-best-combo = Лучший выстрел
bubbles-lucky-colour = Счастливый цвет
bubbles-best-chain = Лучшая цепочка
bubbles-best-streak = Лучшая серия
bubbles-accuracy = Меткость
bubbles-winning-score = За победу
bubbles-swap = Сменить

bubbles-brush-steel = Сталь: не лопается
bubbles-brush-lightning = Молния: сносит свой ряд
bubbles-brush-star = Звезда: лопает цвет выстрела
bubbles-brush-bomb = Бомба: взрывает соседей
bubbles-brush-friend = Друг: освободи всех для победы
