### The lock page.

padlock-tries-left = Ещё { count-tries }
padlock-heist = налёт
padlock-live = угадайка
padlock-lost = { $said } −{ $count } очк.
padlock-code-is = Код — { $code }.
padlock-new-locks = Есть новые замки
padlock-tried = Уже было
padlock-review = Разбор
padlock-explain = Решение
padlock-change = Сменить
padlock-replay = Заново
padlock-debrief = Итоги
padlock-new-game = Новая игра
padlock-next = Дальше
padlock-shown = Показан
padlock-stars = Звёзд: { $count } из 3
padlock-done = Готово
padlock-keypad = Клавиатура для диска { $wheel }
padlock-wheel-shows = Диск { $wheel }: { $symbol }
padlock-clock = Время
padlock-ideas = Главные приёмы
padlock-daily-waits = Замок дня ждёт
padlock-show-time = Показать время
padlock-time = Время { $time }
padlock-next-daily =
    { $hours ->
        [0] Новый через { $minutes } мин
       *[other] Новый через { $hours } ч { $minutes } мин
    }
padlock-number = №
padlock-timer = Твоё время
padlock-timer-shown = Показывать
padlock-timer-hidden = Скрывать
shape-colours = Цвета
shape-arrows = Стрелки
shape-wheels = Диски
shape-symbols = Знаки
endless-difficulty = Сложность
endless-make = Создать замок
endless-title = Марафон: новый замок на твой вкус
shape-classic = Цифры
shape-about-classic = Четыре разные цифры, как в «Быках и коровах».
shape-about-colours = Четыре фишки шести цветов, повторы возможны — как в «Мастермайнде».
shape-allowed = Можно
shape-not-allowed = Нельзя
shape-repeats = Повторы
shape-game = Игра
shape-own = Своя
shape-some-colours =
    { $count ->
        [one] { $count } цвет
        [few] { $count } цвета
       *[many] { $count } цветов
    }
legend-title = Правила
legend-vault-points = У сейфа намёков нет. Чем раньше он откроется, тем больше добыча.
legend-live-points = В угадайке считают попытки, а не очки. Намёки бесплатны, но игра с ними не идёт в рекорды.
legend-live-scored = Первые попытки бесплатны, следующие стоят очков. Цена намёка видна заранее.
legend-notes = Заметки
legend-tap-again = Нажми ещё раз: он есть в коде.
legend-pencil = Карандашом: это только допущение.
legend-keys = Нажми на текст подсказки, чтобы отметить её галочкой. С клавиатуры набери код и нажми Enter.
legend-what-if = А если
legend-about-what-if = Проверь идею бесплатно. Новые пометки ставятся карандашом, и каждая подсказка показывает: сходится (✓), не сходится (✕) или пока неясно (?). Потом оставь их или сбрось.
legend-guide = Справочник приёмов
legend-points = Очки
legend-in-full = Подсказка { $number } целиком: { $clue }
legend-lock = Этот замок: { $summary }. Ко всем подсказкам подходит ровно один код, и гадать не придётся.
legend-live-lock = Этот замок: { $summary }. Каждая попытка становится подсказкой.
legend-in-place = На месте: { clue-noun } из попытки есть в коде и стоит на том же диске.
legend-misplaced = Не на месте: { clue-noun } из попытки есть в коде, но на другом диске.
legend-wrong = Мимо: { clue-noun } из попытки не подходит ни под один из этих случаев.
legend-exact = Все числа точные, но по значкам не видно, какой знак угадан. Каждый знак кода даёт не больше одного значка, и каждый знак попытки тоже: если код — { $code }, то в попытке { $guess } один знак на месте и ни одного не на месте.
legend-tap-once = Нажми на знак один раз: его нет в коде.
grid-code = Код
grid-overall =
    { $mark ->
        [out] нет в коде
        [in] есть в коде
       *[blank] нет заметки
    }
grid-on-wheel =
    { $mark ->
        [out] не здесь
        [in] здесь
       *[blank] нет заметки
    }
grid-in-pencil = { $note }, карандашом
walk-again = С начала
walk-back = Назад
walk-opens-guide = Откроет справочник
walk-next = Далее
walk-step = Шаг { $step } из { $all }
walk-all-techniques = Все приёмы
walk-techniques = Приёмы
walk-your-code = Твой код
walk-show = Покажи
walk-task = Попробуй на этом замке: { $summary }.
