play = Играть
open-code = Открыть код
daily-puzzles = Задачи дня, { $date }
daily-of-game = Задача дня: { $game }
no-streak = Серии пока нет
daily-unfinished = Задача одного из прошлых дней не закончена. Её ещё можно засчитать за тот день.
daily-finish = Доиграть
daily-start = Начать сегодняшнюю
next-up = { $verb }: { $game }, { $level }
no-such-level = Уровня { $number } нет.

level-title = Уровень { $number }
finished = Пройдено
all-levels-won = Все уровни пройдены! Выбери любой и сыграй снова.
continue = Продолжить
continue-level = Продолжить: { $level }
continue-shared = Доиграть поле друга
start-level = Начать: { $level }
still-playing = Игра не окончена
still-playing-help = Если начать другой уровень, ходы в текущем ({ $level }) пропадут.
notes = Замечания
notes-counted = Замечаний к папке: { $count }
how-to-play = Как играть
help-keys = Клавиши: { $keys }.
help-shared-keys = Z — отменить, Y — вернуть, H — подсказка, R — заново, Escape — пауза.
got-it = Понятно

classic = Классика
in-pack = { $pack }: { $what }
map = Карта
hard = Сложный
hard-level = Сложный уровень!
side-path-locked = Эта тропинка откроется после победы: { $level }
endless = Без конца
level-being-made = Готовим уровень.

levels = Уровни
locked = Под замком
play-level = Играть: { $level }
level-details = { $moves } • { $name }
fewest-moves = Минимум: { $count }
my-levels = Мои уровни
my-level = Мой уровень
my-levels-empty = Здесь появятся созданные тобой уровни.
untitled = Без названия
edit-level = Изменить: { $level }
new-level = Новый уровень
continue-draft = Открыть черновик
earlier = Архив
earlier-levels = Архив уровней
earlier-help = Заменённые и удалённые уровни. При восстановлении ничего не заменяется.
level-replaced = Заменён
level-deleted = Удалён
earlier-dated = { $fate } { $date }
restore = Восстановить
restore-level = Восстановить: { $level }
level-restored = Уровень восстановлен.

download-no-server = Хочешь больше уровней? Укажи адрес сервера уровней в настройках.
download-looking = Ищем новые уровни…
download-progress =
    { $count ->
        [one] Загружаем ещё { $count } уровень…
        [few] Загружаем ещё { $count } уровня…
       *[many] Загружаем ещё { $count } уровней…
    }
download-no-index = Не удалось проверить, есть ли новые уровни: { $cause }.
download-bad-line = Строка { $number } в списке на сервере недопустима и пропущена: { $line }
download-failed = Загрузка не удалась ({ $level }: { $cause }). Попробуем позже.
download-failures = Не загружено уровней: { $count }.

download-impossible = на этом устройстве загрузка недоступна
download-too-large = файл слишком большой
download-web-page = сервер прислал веб-страницу
download-not-playable = уровень непригоден для игры
download-unmeasured = возможно, ответ оборвался
download-index-too-long =
    в списке больше { $count ->
        [one] { $count } уровня
        [few] { $count } уровней
       *[many] { $count } уровней
    }
download-index-cut = список обрывается
download-not-an-index = на сервере нет списка уровней

settings = Настройки
language = Язык
language-of-device = Как на устройстве
settings-sound = Звук
settings-music = Музыка
settings-vibration = Вибрация
settings-motion = Меньше анимации
level-server = Сервер уровней
level-server-help = Веб-адрес папки с уровнями. Если сервер не нужен, оставь поле пустым.
level-server-refused = Адрес не подходит: он должен вести к папке и начинаться с http:// или https://
offline-ready = Игра сохранена в этом браузере и работает без интернета.
offline-not-ready = Игра пока не работает без интернета.
key-shift = Shift
key-system = Клавиатура
key-space = Пробел
key-erase = Стереть

share = Поделиться
share-help = По коду друг сможет сыграть тот же уровень или посмотреть твою партию.
share-this-level = Этот уровень
share-this-game = Эта партия
share-last-game = Последняя партия
copying = Копируем.
copied = Скопировано
not-copied = Не скопировано
share-link-copied = Ссылка в буфере обмена. Вставь её в любое сообщение.
share-code-copied = Код в буфере обмена. Пусть друг скопирует его и нажмёт «Открыть код».
shared-level = Уровень от друга
level-adopted = Уровень «{ $name }» теперь среди твоих уровней игры «{ $game }».
code-not-opened = Не удалось открыть
code-not-a-code = Это не код Blastbox: он должен начинаться с «BB1-».
code-newer = Этот код из более новой версии Blastbox.
code-too-large = Код слишком большой: предел — 16{"\u00A0"}000 символов и 5000 ходов.
code-damaged = Код повреждён или обрезан. Попроси прислать его ещё раз.
code-unplayable = Не удалось запустить содержимое кода: { $cause }.
