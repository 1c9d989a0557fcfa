### The page that makes puzzles.

make-game = Что создать
make-game-lock = Замок
make-game-hunt = Квест
make-game-board = Breach
make-optional = по желанию
make-not-whole = в поле «{ $field }» нужно небольшое целое число
make-deal-again = Пересоздать
make-by-hand = Править вручную
make-count = Сколько задач
make-your-lock = Твой замок
make-number-lock = Цифры
make-directional-lock = Стрелки
make-colour-lock = Цвета
make-word-lock = Буквы
make-code = Его код
make-code-example =
    { $kind ->
        [number] 4071; пусто — любой
        [directional] вверх вверх влево; пусто — любой
        [colour] красный синий; пусто — любой
        [word] SHED; пусто — любой
       *[other] пусто — любой
    }
make-rub-out = Стереть последний
make-lock-replaced = Знаки и слова прежнего замка удалены.
make-difficulty = Сложность
make-gentle = Азы
make-easy = Лёгкая
make-medium = Средняя
make-hard = Трудная
make-own-lock = Что на дисках
make-wheels = Диски
make-wheels-usual = Как обычно или по длине слов
make-symbols = Знаки на всех дисках, если они необычные
make-wheels-letters = Или буквы каждого диска, по строке на диск
make-wheels-example =
    BCDFHLMPST
    AEHILNORUY
    ACELNORSTU
    DEGKLMNST_  (_ — пробел)
make-words = Свои слова для попыток, например словарные слова недели
make-words-note = Если твоих слов не хватит, добавятся простые слова на языке листа. Для русского и китайского таких списков нет.
make-words-credit = Откуда взяты слова
make-clues = Выбрать или написать подсказки
make-kinds = Виды подсказок
make-making = Как создавалась задача
make-making-needless = В итоге оказалась лишней.
make-editor-note = Нажми на вид подсказки — появится верный пример. Потом измени его.
make-editor = По подсказке в строке
make-undo = Назад
make-clear = Стереть
make-use-dealt-clues = Взять готовые подсказки
make-class = Набор для класса
make-mixed = Разная сложность
make-sheets =
    { $level ->
        [gentle] Начальных листов
        [easy] Лёгких листов
        [medium] Средних листов
       *[hard] Трудных листов
    }
make-sharing = Их коды
make-sharing-same = Код один, подсказки разные
make-sharing-add = Свой код и пример на сложение
make-sharing-separate = Несвязанные задачи
make-sharing-note =
    { $sharing ->
        [same] Для команд, которые наперегонки открывают один замок.
        [add] На каждом листе сказано, что прибавить к его коду, чтобы получить твой. Выкрикнутый ответ ничего не испортит.
       *[separate] У каждой задачи случайный код, а твой не используется.
    }
make-hunt-note = Открой этап, чтобы задать ему свой код и историю.
make-part = Этап { $number }
make-team-part = Команда { $team }, этап { $number }
make-on-part = { $label }: этап { $number }
make-part-id = Его ID или ссылка
make-story = История перед этапом
make-story-example = Пираты оставили в прихожей сундук.
make-message = Послание после открытия
make-message-example = Теперь загляни в сарай.
make-move-up = Выше
make-remove = Удалить
make-part-removed = Этап { $number } удалён.
make-add-lock = Ещё замок
make-add-board = Ещё матрица
make-teams = Команды
make-minutes = Таймер в минутах
make-staggered = Команды начинают с разных этапов
make-staggered-note = Последний этап у всех общий. Истории и послания до него должны быть понятны в любом порядке.
make-hunt-empty = Добавь замок или матрицу.
make-hunt-flawed = Этап { $number } нужно исправить.
make-hunt-ready =
    { $teams ->
        [1] Квест готов.
       *[other] Квест готов. Команд: { $teams }, у каждой свои подсказки.
    }
make-tier = Уровень
make-grid = Сетка, строка за строкой
make-daemons = Цепочки, по одной в строке
make-buffer = Буфер
make-use-dealt-board = Взять готовую матрицу
make-board-replaced = Твоя матрица заменена готовой.
make-names-and-time = Названия и время
make-daemon-name = Название цепочки { $number }
make-seconds = Секунды (0 — без таймера)
make-board-shape = Настроить или ввести матрицу
make-side = Клеток в ряду
make-slots = Ячеек буфера
make-by-tier = по уровню
make-lengths = Длина каждой цепочки
make-lengths-example = например, 2 3 4
make-boards = Набор матриц
make-paper-fold = Название, тема и бумага
make-title = Название
make-language = Язык листов
make-theme = Тема
make-theme-plain = Простая
make-theme-chest = Пиратский сундук
make-theme-tomb = Гробница
make-theme-lighthouse = Маяк
make-theme-vault = Сейф в банке
make-example = Добавить пример с решением для младших
make-layout = На странице
make-layout-puzzles =
    { $count ->
        [one] { $count } задача
        [few] { $count } задачи
       *[many] { $count } задач
    }
make-layout-cards = Карточки
make-paper = Бумага
make-paper-letter = Letter
make-key = Ответы
make-key-hints = Намёки
make-key-worked = Решения
make-key-answers = Кратко
make-key-none = Нет
make-print = Печать
make-print-pages = Печать: { $count } стр.
make-preparing = Готовим…
make-not-ready = Листы ещё не готовы. Вернись к форме и запусти печать снова.
make-key-alone = Только ответы
make-key-progress = Готовим ответы: { $number } из { $count }…
make-previous-page = Предыдущая страница
make-next-page = Следующая страница
make-page = Стр. { $number } из { $count }
make-page-of-key = Стр. { $number } из { $count }: ответы
make-preview = Предпросмотр. { $page }
make-send = Отправить ссылкой, текстом или картинкой
make-which = Какая задача
make-numbered = № { $number }
make-link = Ссылка. Ответа в ней не видно.
make-copy-link = Копировать
make-part-link = Ссылка на этот этап
make-copy-part-link = Копировать
make-qr = QR-код ссылки
make-qr-on-sheets = QR-код на листах
make-hints = Намёки и решение в игре
make-copy-text = Копировать текст
make-try = Сыграть
make-as-text = Текстом
make-for-chat = Для чата
make-copied = Скопировано.
make-selected = Выделено — осталось скопировать.
make-no-address = Для ссылки нужен Picklock в интернете, доступный твоим игрокам. Для бумаги ничего не нужно.
make-address = Куда ведут ссылки
make-plans = Сохранить или открыть план
make-plans-note = План — это небольшой файл, по которому те же задачи получатся на любом устройстве.
make-open-plan = Открыть план
make-save-plan = Сохранить план
make-plan-too-large = файл «{ $name }» слишком велик для плана
make-plan-opened = Форма заполнена из файла «{ $name }».
make-printed = Распечатки
make-printed-cards = { $mark }, карточки
make-printed-count =
    { $game ->
        [lock]
            { $count ->
                [one] { $count } замок
                [few] { $count } замка
               *[many] { $count } замков
            }
        [breach]
            { $count ->
                [one] { $count } матрица
                [few] { $count } матрицы
               *[many] { $count } матриц
            }
       *[chain]
            { $count ->
                [one] { $count } этап
                [few] { $count } этапа
               *[many] { $count } этапов
            }
    }
make-print-key = Печать ответов
make-print-cards = Печать карточек
make-print-sheets = Печать листов
make-forget = Удалить
make-set-forgotten = Удалено: { $name }.
make-cannot-save = Этот браузер не даёт Picklock сохранять данные. Распечатай ответы, прежде чем уйти со страницы.
make-other-forms = Другие черновики
make-untitled = Без названия
make-swap-in = Открыть
make-form-forgotten = Черновик «{ $name }» удалён.
