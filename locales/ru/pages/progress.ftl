### The Progress page.

progress-best-streak = Рекорд: { $count }
progress-best-run = Рекорд: { $score }
progress-level = Сложность
progress-difficulty = { CAPITAL(under-way-difficulty) }
progress-flawless = Чисто
progress-some-of = { $some } из { $all }
progress-in-a-row = Подряд
progress-best-time = Рекорд
progress-last-ten = Посл. 10
progress-stars = Звёзды: { $stars }
progress-flawless-means = «Чисто» — без намёков и неверных попыток.
progress-techniques = Знакомые приёмы: { $some } из { $all }
progress-name = Имя
progress-score = Счёт
progress-locks = Замки
progress-tier = Ур.
progress-streak = Серия
progress-you = Ты
progress-remove-friend = Убрать: { $name }
progress-friend-removed = { $name } больше не в таблице.
calendar-game =
    { $page ->
        [lock] Замок
       *[breach] Матрица
    }
calendar-unplayed = ждёт игры
calendar-begun = в процессе
calendar-missed = не решено, { count-points }
calendar-solved = решено, { count-points }
calendar-late = решено позже, { count-points }
calendar-earlier = Прошлый месяц
calendar-later = Следующий месяц
calendar-rule = Реши замок (●) или матрицу (■), чтобы продлить серию. В прошлые дни тоже можно играть, но в серию идёт только задача, начатая в свой день.
backup-copy-all = Скопируй всё это
backup-copied = Скопировано. На другом устройстве вставь это в «Импорт».
backup-export = Экспорт
backup-holds = Твои результаты, игры, квесты, друзья и всё, что создано тобой.
backup-save-file = В файл
backup-copy = Копировать текст
backup-import = Импорт
backup-adds = Он дополняет то, что уже есть, и ничего не удаляет.
backup-choose = Выбрать файл
backup-paste = Или вставь скопированное сохранение
backup-keep = Оставить
backup-reset = Сбросить успехи?
backup-reset-means = С этого устройства исчезнут все открытые замки, рекорды, серии, квесты и начатые игры. Друзья, настройки и созданное тобой останутся.
backup-export-first = Сначала экспорт
backup-erase = Стереть всё
backup-too-large = файл «{ $name }» слишком велик для сохранения Picklock
backup-file = Файл «{ $name }»
backup-pasted = Этот текст
backup-newer = { $what } из более новой версии Picklock: обнови приложение и повтори импорт. Ничего не изменилось
backup-damaged = { $what } обрезан, изменён или вовсе не сохранение Picklock. Ничего не изменилось
