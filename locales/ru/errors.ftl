### What can go wrong.

id-damaged = этот ID обрезан или набран с ошибкой: скопируй его ещё раз целиком
id-other-game = этот ID от другой игры: у замка он начинается с L, у матрицы Breach — с B
id-newer = этот ID из более новой версии Picklock: обнови приложение, чтобы открыть
save-is-damaged = сохранение повреждено
save-is-newer = сохранение из более новой версии Picklock
deal-mistyped = в коде раздачи ошибка: в нём девять знаков, например 3-4B2M-9QXA
deal-newer = этот код раздачи из более новой версии Picklock: обнови приложение, чтобы открыть
link-is-none = это не ID и не ссылка. ID замка начинается с L, а матрицы — с B или номера уровня
link-bad-heist = в коде налёта ошибка: в нём десять знаков, например H2-4000-7812
link-bad-date = дата в ссылке обрезана или набрана с ошибкой
link-bad-time = время в ссылке — не число секунд, поэтому таймер будет обычным
link-card-damaged = карточка в ссылке обрезана или изменена. Попроси друга прислать её снова
link-card-newer = эта карточка из более новой версии Picklock. Обнови приложение и открой ссылку снова
link-hunt-damaged = ссылка на квест обрезана или изменена. Попроси её ещё раз и скопируй целиком
link-hunt-newer = этот квест из более новой версии Picklock. Обнови приложение и открой ссылку снова
link-result-damaged = результат друга в ссылке обрезан или изменён. Сама задача цела
link-result-newer = результат друга из более новой версии Picklock. Обнови приложение, чтобы сравнить
link-not-out-yet = задача этого дня ещё не вышла
link-is-no-hunt = это ссылка не на квест: открой её с главной страницы
link-is-no-puzzle = это ссылка на { $what }: открой её с главной страницы
link-to-lock = замок
link-to-live-game = угадайку
link-to-board = матрицу Breach
link-to-heist = налёт
link-to-card = карточку игрока
link-to-hunt = квест
address-malformed = это не веб-адрес: запиши его по образцу https://example.org/picklock/
address-local = на чужом устройстве этот адрес ничего не откроет
terms-long-title = в названии слишком много знаков: { $found }, а можно не больше { $most }
terms-long-name = в имени цепочки слишком много знаков: { $found }, а можно не больше { $most }
terms-long-time = на матрицу даётся не больше { $most } с, а не { $found }
text-on-line = строка { $line }: { $cause }
text-too-long = текст одной задачи не может быть больше 1 МБ
json-bad-at = ошибка JSON в столбце { $column }: { $cause }
unknown-name = «{ $name }» нет в списке: { $known }
pack-size = замков в сборнике должно быть от 1 до { $most }, а не { $found }
pack-name-length = знаков в названии сборника должно быть от 1 до { $most }
pack-newer = этот сборник из более новой версии Picklock: обнови приложение, чтобы открыть
pack-bad-lock = замок { $number }, «{ $name }»: { $cause }
lock-wheel-count = у замка бывает от 2 до 8 дисков, а не { $found }
lock-wheels-listed = дисков у замка { $wheels }, а знаки указаны для { $listed }
lock-edition = у генератора замков нет версии { $number }: последняя — { $newest }
alphabet-size = в алфавите бывает от 2 до 36 знаков, а не { $found }
alphabet-repeats = знак { $symbol } встречается в алфавите дважды
alphabet-invisible = в алфавите есть знак U+{ $number }, которого не будет видно на диске
alphabet-compound = знак — это один символ, а флаг, эмодзи-клавиша, составное эмодзи или эмодзи с цветом кожи состоят из нескольких
limit-arithmetic = формулы слишком трудоёмки: сократи их число или число дисков в каждой
limit-clues = подсказок в задаче может быть не больше { $most }, а не { $found }
limit-solving = число кодов у этого замка — { $codes }, а предел для решения — { $most }
limit-reasoning = число кодов у этого замка — { $codes }, а предел для создания и объяснения — { $most }
unplayable-no-code = этот замок не годится для игры: к подсказкам не подходит ни один код
unplayable-several-codes = этот замок не годится для игры: к подсказкам подходит несколько кодов
unplayable-ungraded = этот замок не годится для игры: слабых подсказок так много, что сложность не оценить
unplayable-few-symbols = без повторов знаков должно быть не меньше, чем дисков
unplayable-secret-repeats = это игра без повторов, поэтому в загаданном коде их быть не может
code-unknown-symbol = «{ $symbol }» нет среди знаков замка: { $alphabet }
code-length =
    здесь { $found ->
        [one] { $found } знак
        [few] { $found } знака
       *[many] { $found } знаков
    }, а у замка { ru-wheels }
ru-wheels =
    { $wheels ->
        [one] { $wheels } диск
        [few] { $wheels } диска
       *[many] { $wheels } дисков
    }
code-of-other-lock = это код для замка, у которого больше знаков
code-not-on-wheel = такое не набрать: на диске { $wheel } есть { $symbols }, но нет «{ $symbol }»
bad-clue = подсказка { $number }: { $cause }
bad-clue-count = верных знаков в ней { $counted }, а у замка { ru-wheels }
bad-clue-needs-digits = для подсказки вида { $kind } нужен алфавит из цифр
bad-clue-weights = ей нужны веса для всех дисков ({ $wheels }), от -{ $most } до { $most }, и не все нулевые
bad-formula = ошибка в формуле: { $cause }
bad-formula-wheel = в ней упомянут диск { $wheel }, а их всего { $wheels }
bad-formula-no-wheel = в ней не упомянут ни один диск
bad-formula-size = частей может быть не больше { $parts }, а уровней вложенности — не больше { $depth }
bad-formula-place =
    { $ended ->
        [yes] в конце
       *[no] перед «{ $rest }»
    }
bad-formula-needs-end = она должна закончиться { bad-formula-place }
bad-formula-needs-sign = { bad-formula-place } не хватает «{ $sign }»
bad-formula-needs-comparison = { bad-formula-place } не хватает сравнения
bad-formula-needs-value = { bad-formula-place } нужно значение, а не утверждение
bad-formula-needs-operand = { bad-formula-place } нужно число, диск от A до H или функция
bad-formula-needs-values = значений в скобках { bad-formula-place } должно быть { $count }
recipe-no-kinds = не разрешён ни один вид подсказок
recipe-edition-1-mix = в версии 1 нельзя задать отсев, состав или приём: выбери версию 2
recipe-edition-1-words = в версии 1 нельзя задать слова: выбери версию 2
recipe-edition-1-formulas = в версии 1 нет формул: выбери версию 2
recipe-gentle-mix = для начальной задачи нельзя задать отсев, состав или приём
recipe-bad-cut = отсев задаётся от 1 до 99 процентов, сначала меньшая доля
recipe-only-guesses = запрошены подсказки-факты, но разрешены только попытки
recipe-few-symbols = для кода без повторов знаков нужно не меньше, чем дисков
recipe-code-repeats = в коде повторяется знак, а повторы запрещены
recipe-gentle-is-easy = начальная задача всегда лёгкая
recipe-gentle-needs-guesses = для начальной задачи нужны подсказки-попытки
recipe-try-wider = расширь отсев или выбери другой состав, приём или сложность
recipe-try-more-kinds = разреши больше видов подсказок, например попытки (guess)
recipe-try-harder = убавь число дисков или повысь сложность
recipe-try-easier = кодов так мало, что рассуждать не о чем; добавь диск или снизь сложность
recipe-try-other-lock = попробуй другое число дисков или знаков
recipe-found-none =
    не нашлось { $wanted ->
        [gentle] начальной
        [easy] честной лёгкой
        [medium] честной средней
        [hard] честной трудной
       *[any] честной
    } задачи ({ ru-wheels }, знаки { $symbols }): { $advice }
set-runs-out = разных задач с такими настройками выходит лишь около { $made }, а не { $wanted }
set-unknown-sharing = набор для класса бывает separate, same или add
board-not-a-code = «{ $text }» — не код из двух букв или цифр
board-grid-size = строк и столбцов в сетке бывает от 1 до { $most }, а не { $size }
board-uneven-row =
    в строке { $row } — { $found ->
        [one] { $found } код
        [few] { $found } кода
       *[many] { $found } кодов
    }, а в первой — { $columns }
board-daemon-count = цепочек бывает от 1 до { $most }, а не { $found }
board-daemon-length = кодов в цепочке { $daemon } — { $found }, а должно быть от 1 до { $most }
board-buffer-size = ячеек в буфере бывает от 1 до { $most }, а не { $found }
board-reward-count =
    { $found ->
        [one] { $found } награда
        [few] { $found } награды
       *[many] { $found } наград
    } на { $daemons ->
        [one] { $daemons } цепочку
        [few] { $daemons } цепочки
       *[many] { $daemons } цепочек
    }
board-no-tier = уровни бывают от 1 до 6, а не { $found }
board-edition = у генератора матриц нет версии { $number }: последняя — { $newest }
deal-small-grid = ходов для этих цепочек нужно { $needed }, а сетка { $rows }×{ $columns } позволяет только { $allowed }
deal-small-buffer = для этих цепочек нужен буфер не меньше { $needed }, а не { $found }
deal-many-daemons = цепочки должны начинаться по-разному, поэтому из шести кодов их выйдет не больше 6, а не { $found }
deal-found-none = с такими настройками честной матрицы не нашлось: сделай цепочки длиннее или убавь их число
pick-after-end = игра на этой матрице окончена
pick-outside-grid = эта клетка за пределами сетки
pick-used = эта клетка уже использована
pick-off-row =
    { $row ->
        [1] выбирай в верхней строке
       *[other] выбирай в строке { $row }
    }
pick-off-column = выбирай в столбце { $column }
terms-unknown-theme = тема — plain, chest, tomb, lighthouse или vault
terms-bad-countdown = минут на таймере бывает от 1 до { $most }, а не { $found }
bad-clue-needs-arrows = для подсказки вида «{ $kind }» нужен алфавит из стрелок: ↑→↓←
recipe-no-walks = подсказки о пути есть только в версии 3 и новее, а в режиме «Штифт за штифтом» их не бывает
