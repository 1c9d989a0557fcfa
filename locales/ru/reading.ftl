### Reading riddles and boards.

riddle-guess-example = «682: две цифры верны, одна на своём месте и одна не на своём месте»
riddle-no-clues = подсказки не найдены; запиши их по образцу { riddle-guess-example }
riddle-no-length = не указана длина кода; добавь строку вроде «В коде 4 цифры»
riddle-no-symbols = добавь строку со знаками, например «Буквы A-F» или «Замок: 4 диска, на них RGBY (повторы возможны)»
riddle-numbered-rows = первая цифра каждой попытки может быть номером строки; запиши попытки без пробелов
riddle-bad-guess = попытка «{ $guess }»: { $cause }
riddle-unread = не удаётся прочитать «{ $text }»: { $cause }
riddle-unread-advice = { riddle-unread }. { $advice }
riddle-advice-guess = Запиши по образцу { riddle-guess-example }
riddle-advice-rule = Запиши по образцу «Сумма цифр равна 14» или «Первая цифра в два раза больше третьей»
riddle-no-one-code = нет единственного кода, который можно отправить
riddle-code-fits = { $code } подходит ко всем подсказкам.
riddle-not-understood = это не удалось понять
riddle-unknown-word = непонятно, что здесь значит «{ $word }»
riddle-no-such-kind = ни один вид подсказок не передаёт «{ $word }»
riddle-unclear-verdict = ответ на попытку неясен
riddle-not-one-meaning = это не подходит к замку или понимается по-разному
riddle-after-reply = это идёт после ответа или реплики и может не быть подсказкой
riddle-contested = это можно понять двояко, и другие подсказки не помогают выбрать. Напиши «ровно», «не меньше», «от … до» или сколько знаков на месте
riddle-why =
    { $why ->
        [struck-out] это зачёркнуто и, возможно, отменено
        [takes-back] здесь что-то отменяется
        [changes-a-clue] это может менять одну из прежних подсказок
        [may-be-false] подсказки, которые могут быть ложными, не читаются
        [counts-are-exact] числа считаются точными, если не выбрано прочтение «at-least»
        [other-pegs] у значков здесь не обычный смысл
        [cut-short] текст обрывается
        [odd-verdict] ответ на попытку непонятен
        [no-verdict] к этому нет ответа
        [no-guess] это ответ, но к нему нет попытки
        [listed-as-clue] это стоит в списке подсказок, но непонятно
        [of-the-digits] речь о цифрах, но смысл непонятен
        [of-the-code] речь о коде, но смысл непонятен
        [number-without-verdict] к этому числу нет ответа
        [like-a-clue] похоже на подсказку, но непонятно
        [odd-signs] не все знаки и числа здесь понятны
        [has-a-number] здесь есть число, но смысл непонятен
        [counts-right-digits] здесь считают верные цифры, но непонятно как
        [follows-a-clue] это идёт после подсказки, но непонятно
        [other-language] это написано на незнакомом языке
        [colour-a-wheel] ответ в виде цвета для каждого диска не поддерживается
        [needs-headings] числам нужны заголовки, например «Попытка, Быки, Коровы»
       *[other] { riddle-not-understood }
    }
mend-no-clue = в этих словах не удалось распознать подсказку
mend-unfinished = утверждение не закончено
keypad-wheel = { $wheel }-я
keypad-sign =
    { $sign ->
        [Sum] сумма
        [Product] произв.
        [Code] код
        [Reversed] наоборот
        [Largest] наиб.
        [Smallest] наим.
        [Plus] +
        [Minus] −
        [Times] ×
        [Over] ÷
        [Difference] разница с
        [Squared] в квадрате
        [Open] (
        [Close] )
        [Equal] =
        [Unequal] ≠
        [Less] <
        [Greater] >
        [AtMost] ≤
        [AtLeast] ≥
        [Not] не
        [Odd] нечёт
        [Even] чёт
        [Prime] простое
        [Square] квадрат
        [MultipleOf] кратно
        [EveryDigit] каждая цифра
        [DigitsAre] из цифр
        [Or] или
        [If] если
        [Then] то
        [Contains] есть
        [Lacks] нет
        [AllDifferent] без повторов
        [Rising] растут
       *[Falling] убывают
    }
keypad-so-far = { CAPITAL($said) }…
keypad-then = { $start } { $end }
keypad-then-figure = { $start }{ $end }
keypad-then-wheel = { $start }, за ней { $end }
keypad-wheel-said = { $wheel }-я цифра
keypad-said =
    { $sign ->
        [Sum] сумма цифр
        [Product] произведение цифр
        [Code] код
        [Reversed] код наоборот
        [Largest] наибольшая цифра
        [Smallest] наименьшая цифра
        [Plus] плюс
        [Minus] минус
        [Times] умножить на
        [Over] разделить на
        [Difference] отличается от
        [Squared] в квадрате
        [Open] (
        [Close] )
        [Equal] равняется
        [Unequal] не равняется
        [Less] меньше, чем
        [Greater] больше, чем
        [AtMost] не больше, чем
        [AtLeast] не меньше, чем
        [Not] — не
        [Odd] — нечётное число
        [Even] — чётное число
        [Prime] — простое число
        [Square] — точный квадрат
        [MultipleOf] делится на
        [EveryDigit] каждая цифра
        [DigitsAre] из цифр —
        [Or] или
        [If] если
        [Then] то
        [Contains] в коде есть
        [Lacks] в коде нет
        [AllDifferent] повторов нет
        [Rising] цифры возрастают
       *[Falling] цифры убывают
    }
keypad-said-without-verb =
    { $sign ->
        [Unequal] не
        [Not] не
        [Odd] нечётное число
        [Even] чётное число
        [Prime] простое число
        [Square] точный квадрат
        [MultipleOf] кратное числа
       *[other] { keypad-said }
    }
board-no-grid = матрица не найдена: введи сетку построчно, например «1C 55 BD»
board-no-daemons = цепочки не найдены: перечисли их после сетки и пустой строки
board-no-buffer = не указан размер буфера: добавь строку вроде «Буфер: 7» или параметр --buffer
board-bad-buffer = укажи буфер одним целым числом, например «Буфер: 7»
board-not-whole = размеры и награды должны быть целыми числами
board-some-rewards = укажи по одной награде для каждой цепочки или не указывай совсем
board-stray-number =
    { $number } не совпадает ни с одним размером: сетка { $size }, { $daemons ->
        [one] { $daemons } цепочка
        [few] { $daemons } цепочки
       *[many] { $daemons } цепочек
    }
board-too-much = для одной матрицы это слишком много
board-line-twice = «{ $text }» встречается второй раз; раздели матрицы строкой «---»
board-line-ignored = пропущено: «{ $text }»
board-took-for-daemon = это принято за первую цепочку; пустая строка перед ней снимет сомнения
board-second-grid = похоже на вторую сетку; раздели матрицы строкой «---»
board-slip = { $code } встречается только раз: может быть, это { $meant }?
board-lone-code = { $code } встречается только раз
board-code-not-in-grid = кода { $code } нет в сетке
json-bad = ошибка JSON: { $cause }
json-empty = ошибка JSON: в нём ничего нет
json-field-twice = «{ $name }» встречается дважды
board-json-fields = матрице в JSON нужны поля "grid" и "daemons"
board-json-flat-daemons = каждая цепочка должна быть отдельным списком
board-json-no-square = из такого числа кодов ({ $count }) не выходит квадрат: задай сетку по строкам
board-outside-json = текст «{ $text }» стоит вне JSON и пропущен
picture-too-large = в картинке может быть не больше 65 мегапикселей, а размер этой — { $size }
picture-lacks-pixels = пикселей не хватает на всю картинку
picture-no-board = на этой картинке не найдена матрица Breach
picture-cut-off = матрица кодов обрезана или закрыта: видно строк — { $rows }, столбцов — { $columns }
picture-board-begun = матрица уже начата, и выбранных кодов не видно: сделай снимок до первого хода
picture-doubtful-cell = строка { $row }, столбец { $place } читается плохо: проверь, что там { $code }
picture-doubtful-daemon = в цепочке { $daemon } код { $place } читается плохо: проверь, что это { $code }
picture-more-codes = в цепочке { $daemon } могут быть ещё коды, закрытые или обрезанные
picture-unread-daemon = что-то похожее на цепочку не удалось прочитать: проверь, все ли на месте
picture-other-codes = коды рядом с цепочками пропущены: проверь, все ли на месте
