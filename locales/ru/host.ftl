### Making puzzles and handing them out.

verdict-one-code = Подходит один код: { $code }. Задача { make-level }.
make-level =
    { $level ->
        [gentle] начальная
        [easy] лёгкая
        [medium] средняя
       *[hard] трудная
    }
verdict-no-code = Ни один код не подходит: { $cause }.
verdict-conflict =
    { $count ->
        [1] подсказка { $numbers } невыполнима
       *[other] подсказки { $numbers } противоречат друг другу
    }
verdict-ungraded = Подходит только { $codes }, но для игры слишком много слабых подсказок.
verdict-several-codes = { heist-codes-fit }: { $codes }.
verdict-many-codes = { heist-codes-fit }: { $codes }…
verdict-same-code = Разных задач: { $count }, код у всех { $code }.
verdict-own-codes = Разных задач: { $count }. Их коды — в ответах.
verdict-one-padlock = Разных кодов: { $count }, и все ведут к { $code }.
verdict-can-be-won = Победить можно. Цель по ходам: { $par }.
verdict-no-upload = Ни одну цепочку загрузить нельзя.
verdict-partly-won = Загрузить все цепочки нельзя.
verdict-boards = Разных матриц: { $count }. Победить можно в каждой.
verdict-search-cut-short = Поиск дошёл до предела: возможно, есть путь лучше.
make-own-code-misfit = Твой код не подходит. { $why }
make-line-ignored = Строка { $line } — не подсказка, она пропущена.
make-needless =
    { $count ->
        [1] Подсказка { $numbers } лишняя.
       *[other] Можно убрать любую одну из подсказок { $numbers }.
    }
make-next-clue =
    { $left ->
        [1] Эта подсказка оставит один код: «{ $clue }»
       *[other] Эта подсказка оставит из них { $left }: «{ $clue }»
    }
make-add-clue = Добавить её
make-drop-needless = Убрать лишние
make-all-codes = Все коды
make-in-grid = Сетка, строка { $line }: { $cause }
make-in-daemons = Цепочки, строка { $line }: { $cause }
make-no-buffer = укажи число ячеек буфера
make-left-out =
    { $count ->
        [1] В лучший путь не входит цепочка { $numbers }.
       *[other] В лучший путь не входят цепочки { $numbers }.
    }
plan-is-none = это не план: план — это файл JSON, сохранённый в Picklock
plan-newer = этот план из более новой версии Picklock: обнови приложение, чтобы открыть
plan-set-or-chain = в плане должно быть либо "set", либо "chain"
plan-bad-row = запиши «{ $text }» по образцу «8 gentle, 16 easy»
plan-part-of-two-kinds = укажи что-то одно: "lock", "tier" или "id"
plan-part-is-no-puzzle = квест состоит из замков и матриц, а в этой ссылке нет ни того, ни другого
plan-unwinnable-board = в этой матрице нельзя загрузить все цепочки
plan-part-note = Этап { $number }: { $note }
plan-code-unused = Задачи не связаны между собой, поэтому твой код { $code } не используется.
plan-code-misfit = код не подходит к замку: { $cause }
plan-code-length = знаков в коде бывает от 2 до { $most }
plan-in-wheel = диск { $wheel }: { $cause }
plan-alphabet-and-wheels = укажи либо общий алфавит, либо знаки каждого диска, но не всё сразу
plan-fewer-letters = { ru-wheels } с буквами от A до Z — это слишком много кодов, поэтому на дисках будут { $symbols }. Если у твоего замка свои буквы, укажи их.
plan-many-words = слов в списке может быть не больше { $most }, а не { $found }
plan-words-taken = Из твоего списка взято { ru-words }: { $words }.
ru-words =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    }
plan-words-misfit = Пропущено { ru-words }, потому что у замка { ru-wheels }: { $words }.
plan-words-unspelled = Пропущено { ru-words }, потому что на дисках нет нужных букв: { $words }.
plan-quoted-word = «{ $word }»
plan-more-words = другие
handout-needs-ids = для раздаточных листов нужны ID
handout-set-size = задач в наборе бывает от 1 до { $most }, а не { $found }
handout-chain-size = задач в квесте бывает от 1 до { $most }, а не { $found }
handout-in-part = этап { $number }: { $cause }
handout-long-story = в истории слишком много знаков: { $found }, а можно не больше { $most }
handout-long-message = в послании слишком много знаков: { $found }, а можно не больше { $most }
handout-many-names = имён ({ $names }) больше, чем цепочек ({ $daemons })
handout-board-cards = карточки бывают только для замков: у матрицы нет подсказок
handout-small-print = Шрифт мелкий. Он станет крупнее, если убавить задач на странице или подсказок.
handout-needless-clues = Для лишних подсказок карточек не будет, и задача может стать труднее.
handout-no-qr = Ссылка слишком длинна для QR-кода. Сократи название и другие тексты.
handout-message-cards = Послания напечатаны на карточках: вырежи их и спрячь под замок.
handout-unknown-paper = формат бумаги — a4 или letter
handout-unknown-layout = раскладка — 1, 2, 4 или cards
handout-unknown-key = вид ответов — none, answers, hints или worked
handout-unknown-level = сложность — gentle, easy, medium или hard
answer-key = Ответы: { $title } · { $set }
answer-key-to-cards = Ответы к карточкам: { $title } · { $set }
answer-code = Код — { $code }.
answer-code-and-turns = { answer-code } Прибавь { $turns }.
answer-shared-code = Код на всех листах — { $code }.
answer-unsettled = не определён
answer-padlock = Замок открывается кодом { $code }.
answer-level-of-one = № { $number }: { make-level } задача
answer-level-of-several = № { $first }–{ $last }: каждая задача { make-level }
answer-number-column = №
answer-code-column = Код
answer-add-column = Прибавь
answer-buffer = Буфер: { $codes }
answer-daemon-starts = { $name } ({ $codes }): начало на ходу { $pick }.
answer-daemon-left-out = { $name } ({ $codes }): не входит в путь.
answer-clue = Подсказка { $number }. { $clue }
answer-credit = Решено в Picklock
link-long = Знаков в ссылке: { $length }, для QR-кода это слишком много. Отправь саму ссылку.
link-too-long = Знаков в ссылке: { $length }. Для QR-кода это слишком много, а некоторые чаты её обрежут. Отправь её по почте или пошли картинку.
link-hunt-long = Знаков в ссылке: { $length }, для QR-кода это слишком много. Поэтому QR-код на каждом листе открывает только свой этап.
link-hunt-too-long = Знаков в ссылке: { $length }. Для QR-кода это слишком много, а некоторые чаты её обрежут. Поэтому у каждого этапа своя ссылка и свой QR-код. По почте ссылка дойдёт целиком.
plan-team-count = команд в квесте бывает от 1 до { $most }, а не { $found }
plan-teams-of-a-set = команды, старт с разных этапов и таймер бывают только в квесте
plan-same-for-teams = Эта задача уже готова, поэтому подсказки у всех команд одинаковые.
plan-unknown-lock = вид замка — number, directional, colour или word
plan-kind-and-symbols = у замка этого вида не бывает таких знаков
typed-no-direction = «{ $word }» — не направление: пиши «вверх», «вниз», «влево» и «вправо»
typed-no-colour = цвета «{ $word }» нет, есть красный, оранжевый, жёлтый, зелёный, синий, фиолетовый, коричневый, чёрный и белый
setup-title = Подготовка: { $title } · { $set }
setup-boxes = Пронумеруй ящики, по одному на этап. Спрячь их там, куда ведёт твоя история.
setup-start = Для начала выдай этап 1.
setup-start-teams = Для начала выдай каждой команде её этап 1. Команда берёт из ящика только свои листы и снова его запирает.
setup-estimate = Отведи около { $minutes } мин. Время оценено по объёму рассуждений на каждом этапе, так что игроки могут справиться быстрее или медленнее.
setup-minutes = около { $minutes } мин
setup-set = { $lock }: установи код { $code }
setup-board = Открой ящик, когда будет пройден { $sheet }. { $path }
setup-part = этап { $number }
setup-teams-part = этап { $number } ({ $team })
setup-sheets = Положи внутрь: { $sheets }.
setup-hide = Где спрятать: { $blank }
setup-prize = Положи приз: этот ящик последний.
setup-cards =
    { $count ->
        [1] Положи карточку: { $text }
       *[other] Положи по карточке для каждой команды: { $text }
    }
