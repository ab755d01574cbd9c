save-unreadable = Не удаётся прочитать { $file } ({ $cause }). Файл останется как есть, а новые результаты добавятся в него позже.
save-unwritable = Не удаётся сохранить прогресс ({ $cause }). Можно играть дальше: мы попробуем сохранить его снова.
save-newer = Файл { $file } из более новой версии Blastbox. Он останется как есть.
save-damaged-with-copy = Повреждённое сохранение отложено в файл { $copy }. Загружено последнее исправное.
save-damaged = Повреждённое сохранение отложено в файл { $copy }. Эта часть игры начнётся с нуля.
save-restored = Файл { $file } пропал и был восстановлен из запасной копии.
save-displaced = Прежнее сохранение, которое тогда не удалось прочитать, отложено в файл { $copy }.
save-retired = Сохранённая партия не воспроизводится. Она отложена в файл { $copy }, а её уровень начнётся заново.
save-invalid-level = Не удаётся открыть { $file }: { $cause }.
cause-unreadable = не удаётся прочитать { $file } ({ $cause })
cause-newer = файл { $file } из более новой версии Blastbox

backup = Резервная копия
backup-help = В резервной копии — весь твой прогресс и твои уровни. При импорте из двух результатов остаётся лучший.
backup-export = Экспорт в файл
backup-import = Импорт из файла
backup-copy = Копировать
backup-copied = Резервная копия в буфере обмена. На другом устройстве скопируй её и нажми на этом экране «Вставить».
backup-exporting = Записываем резервную копию.
backup-exported = Экспорт завершён
backup-exported-to = Резервная копия здесь: { $place }.
backup-not-exported = Экспорт не удался
backup-choose-file = Выбери файл резервной копии.
backup-no-file = Файл не выбран. Можно также скопировать его текст и нажать «Вставить».
backup-imported = Импорт завершён
backup-merged = Данные из резервной копии добавлены к твоим.
backup-nothing-new = Всё из этой резервной копии у тебя уже есть.
backup-results = Улучшено рекордов
backup-own-levels = Новых уровней
backup-dailies = Задачи дня
backup-dailies-added = Добавлены
backup-not-imported = Импорт не удался
backup-refused = { $reason } Ничего не изменилось.
backup-import-interrupted = Импорт прерван: { $cause }. Ничего не потеряно, его можно повторить.
backup-not-a-backup = Это не резервная копия Blastbox.
backup-damaged = Резервная копия повреждена или обрезана.
backup-newer = Эта резервная копия из более новой версии Blastbox.
backup-too-large =
    Резервная копия слишком большая: предел — { $megabytes } МБ и { $levels ->
        [one] { $levels } свой уровень
        [few] { $levels } своих уровня
       *[many] { $levels } своих уровней
    } на каждую игру.

scene-not-opened = Не удаётся открыть сцену { $file }: { $cause }.
scene-undrawable-node = Игра не может показать узел «{ $name }» типа { $kind }. Она рисует только прямоугольники.
scene-picture-without-rectangle = У узла «{ $name }» есть картинка, но он не прямоугольник.
scene-missing-picture = Узел «{ $name }» ссылается на картинку «{ $picture }», но нет ни такого спрайта, ни PNG в папке data.
