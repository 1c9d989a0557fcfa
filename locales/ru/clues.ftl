### Locks and their clues. What is printed must read back, so a new wording needs a new row in
### src/read/riddle/printed.txt. The English file says what each argument is.

## Nouns and numbers

clue-noun =
    { $noun ->
        [digit] цифра
        [letter] буква
        [colour] цвет
       *[symbol] символ
    }
clue-nouns =
    { $noun ->
        [digit] цифры
        [letter] буквы
        [colour] цвета
       *[symbol] символы
    }
clue-nouns-few =
    { $noun ->
        [digit] цифры
        [letter] буквы
        [colour] цвета
       *[symbol] символа
    }
clue-nouns-many =
    { $noun ->
        [digit] цифр
        [letter] букв
        [colour] цветов
       *[symbol] символов
    }
clue-gender =
    { $noun ->
        [digit] feminine
        [letter] feminine
        [colour] masculine
       *[symbol] masculine
    }
clue-number =
    { $count ->
        [0] ноль
        [1]
            { $gender ->
                [feminine] одна
               *[masculine] один
            }
        [2]
            { $gender ->
                [feminine] две
               *[masculine] два
            }
        [3] три
        [4] четыре
        [5] пять
        [6] шесть
        [7] семь
        [8] восемь
        [9] девять
        [10] десять
       *[other] { $count }
    }
clue-ordinal =
    { $wheel ->
        [1] первом
        [2] втором
        [3] третьем
        [4] четвёртом
        [5] пятом
        [6] шестом
        [7] седьмом
       *[8] восьмом
    }

## The lock

puzzle-heading =
    { $wheels ->
        [few] Замок: { $wheels } диска, на них { $symbols } (повторы возможны)
       *[many] Замок: { $wheels } дисков, на них { $symbols } (повторы возможны)
    }
puzzle-summary =
    { $repeats ->
        [no]
            { $wheels ->
                [few] { $wheels } { clue-nouns-few }, { $symbols }, без повторов
               *[many] { $wheels } { clue-nouns-many }, { $symbols }, без повторов
            }
       *[yes]
            { $wheels ->
                [few] { $wheels } { clue-nouns-few }, { $symbols }, повторы возможны
               *[many] { $wheels } { clue-nouns-many }, { $symbols }, повторы возможны
            }
    }
puzzle-own-symbols = на каждом диске свои
puzzle-as-typed = { puzzle-heading }
puzzle-tier =
    { $side }×{ $side }, { $daemons ->
        [one] { $daemons } цепочка
        [few] { $daemons } цепочки
       *[many] { $daemons } цепочек
    }, буфер { $buffer }

## A clue as it is shown

clue-sentence = { CAPITAL($claim) }.
clue-sentence-of-guess = { $guess }: { $claim }.
clue-label = { CAPITAL($claim) }

## Guesses
## These keep their capitals: a row shows them as they are, and no explanation repeats them.

clue-untold =
    { $form ->
        [brief] { $count } на месте, остальное неизвестно
       *[claim]
            { $count ->
                [0]
                    { $gender ->
                        [feminine] Ни одна { clue-noun } не стоит на своём месте, но верные на чужих местах возможны
                       *[masculine] Ни один { clue-noun } не стоит на своём месте, но верные на чужих местах возможны
                    }
                [one] Ровно { $count_in_words } { clue-noun } стоит на своём месте, и возможны верные на чужих местах
                [few] Ровно { $count_in_words } { clue-nouns-few } стоят на своих местах, и возможны верные на чужих местах
               *[many] Ровно { $count_in_words } { clue-nouns-many } стоят на своих местах, и возможны верные на чужих местах
            }
    }
clue-placed =
    { $form ->
        [brief]
            { $count ->
                [0] ничего не верно
               *[other] { $count } на месте
            }
       *[claim]
            { $count ->
                [0] Верных { clue-nouns-many } нет
                [one]
                    { $gender ->
                        [feminine] Ровно { $count_in_words } { clue-noun } верна и стоит на своём месте
                       *[masculine] Ровно { $count_in_words } { clue-noun } верен и стоит на своём месте
                    }
                [few] Ровно { $count_in_words } { clue-nouns-few } верны и стоят на своих местах
               *[many] Ровно { $count_in_words } { clue-nouns-many } верны и стоят на своих местах
            }
    }
clue-misplaced =
    { $form ->
        [brief] { $count } не на месте
       *[claim]
            { $count ->
                [one]
                    { $gender ->
                        [feminine] Ровно { $count_in_words } { clue-noun } верна, но стоит не на своём месте
                       *[masculine] Ровно { $count_in_words } { clue-noun } верен, но стоит не на своём месте
                    }
                [few] Ровно { $count_in_words } { clue-nouns-few } верны, но стоят не на своих местах
               *[many] Ровно { $count_in_words } { clue-nouns-many } верны, но стоят не на своих местах
            }
    }
clue-mixed =
    { $form ->
        [brief] { $bulls } на месте, { $cows } не на месте
       *[claim]
            { $count ->
                [few]
                    { $bulls ->
                        [one]
                            { $cows ->
                                [one] Ровно { $count_in_words } { clue-nouns-few } верны: { $bulls_in_words } на своём месте и { $cows_in_words } не на своём месте
                               *[other] Ровно { $count_in_words } { clue-nouns-few } верны: { $bulls_in_words } на своём месте и { $cows_in_words } не на своих местах
                            }
                       *[other]
                            { $cows ->
                                [one] Ровно { $count_in_words } { clue-nouns-few } верны: { $bulls_in_words } на своих местах и { $cows_in_words } не на своём месте
                               *[other] Ровно { $count_in_words } { clue-nouns-few } верны: { $bulls_in_words } на своих местах и { $cows_in_words } не на своих местах
                            }
                    }
               *[many]
                    { $bulls ->
                        [one]
                            { $cows ->
                                [one] Ровно { $count_in_words } { clue-nouns-many } верны: { $bulls_in_words } на своём месте и { $cows_in_words } не на своём месте
                               *[other] Ровно { $count_in_words } { clue-nouns-many } верны: { $bulls_in_words } на своём месте и { $cows_in_words } не на своих местах
                            }
                       *[other]
                            { $cows ->
                                [one] Ровно { $count_in_words } { clue-nouns-many } верны: { $bulls_in_words } на своих местах и { $cows_in_words } не на своём месте
                               *[other] Ровно { $count_in_words } { clue-nouns-many } верны: { $bulls_in_words } на своих местах и { $cows_in_words } не на своих местах
                            }
                    }
            }
    }

## Other clues

clue-has = в коде хотя бы один раз встречается { $symbol }
clue-lacks = в коде не встречается { $symbol }
clue-distinct =
    { $count ->
        [1] все { clue-nouns } одинаковые
        [few]
            { $gender ->
                [feminine] в коде ровно { $count_in_words } разные { clue-nouns-few }
               *[masculine] в коде ровно { $count_in_words } разных { clue-nouns-few }
            }
       *[many] в коде ровно { $count_in_words } разных { clue-nouns-many }
    }
clue-all-distinct =
    { $gender ->
        [feminine] ни одна { clue-noun } не повторяется
       *[masculine] ни один { clue-noun } не повторяется
    }
clue-order =
    { $turn ->
        [down] слева направо { clue-nouns } ни разу не убывают
        [up] слева направо { clue-nouns } ни разу не возрастают
        [back] слева направо { clue-nouns } ни разу не идут назад по порядку { $symbols }
       *[forward] слева направо { clue-nouns } ни разу не идут вперёд по порядку { $symbols }
    }
clue-disorder =
    { $turn ->
        [down] слева направо { clue-nouns } хотя бы раз убывают
        [up] слева направо { clue-nouns } хотя бы раз возрастают
        [back] слева направо { clue-nouns } хотя бы раз идут назад по порядку { $symbols }
       *[forward] слева направо { clue-nouns } хотя бы раз идут вперёд по порядку { $symbols }
    }
clue-more-odd =
    { $form ->
        [gist] нечётных цифр больше, чем чётных
       *[claim] нечётных цифр больше, чем чётных (0 — чётная)
    }
clue-more-even =
    { $form ->
        [gist] чётных цифр больше, чем нечётных
       *[claim] чётных цифр больше, чем нечётных (0 — чётная)
    }
clue-as-many =
    { $form ->
        [gist] чётных и нечётных цифр поровну
       *[claim] чётных и нечётных цифр поровну (0 — чётная)
    }
clue-turns =
    { $count ->
        [0] путь по стрелкам ни разу не меняет направление
        [1] путь по стрелкам меняет направление ровно один раз
        [few] путь по стрелкам меняет направление ровно { $count } раза
       *[other] путь по стрелкам меняет направление ровно { $count } раз
    }
clue-ends = путь по стрелкам заканчивается { $place }
clue-place-start = там же, где начался
clue-place-in-line = в { $steps } от старта
clue-place-aslant = в { $one } и { $other } от старта
clue-steps =
    { $count ->
        [one] { $count } шаге { $arrow }
       *[other] { $count } шагах { $arrow }
    }
clue-sum = сумма цифр равна { $total }
clue-sum-is =
    { $form ->
        [gist]
            { $sort ->
                [odd] сумма цифр — нечётное число
                [even] сумма цифр — чётное число
                [prime] сумма цифр — простое число
               *[square] сумма цифр — точный квадрат
            }
       *[claim]
            { $sort ->
                [odd] сумма цифр — нечётное число
                [even] сумма цифр — чётное число
                [prime] сумма цифр — простое число (2, 3, 5, 7, 11…)
               *[square] сумма цифр — точный квадрат (0, 1, 4, 9, 16…)
            }
    }
clue-sum-is-not =
    { $form ->
        [gist]
            { $sort ->
                [odd] сумма цифр — не нечётное число
                [even] сумма цифр — не чётное число
                [prime] сумма цифр — не простое число
               *[square] сумма цифр — не точный квадрат
            }
       *[claim]
            { $sort ->
                [odd] сумма цифр — не нечётное число
                [even] сумма цифр — не чётное число
                [prime] сумма цифр — не простое число (2, 3, 5, 7, 11…)
               *[square] сумма цифр — не точный квадрат (0, 1, 4, 9, 16…)
            }
    }
clue-neighbours =
    { $count ->
        [0] ни одна цифра не стоит рядом с цифрой, которая на 1 больше или меньше
        [one] ровно { $count_in_words } цифра стоит рядом с цифрой, которая на 1 больше или меньше
        [few] ровно { $count_in_words } цифры стоят рядом с цифрой, которая на 1 больше или меньше
       *[many] ровно { $count_in_words } цифр стоят рядом с цифрой, которая на 1 больше или меньше
    }
clue-all-neighbours = каждая цифра стоит рядом с цифрой, которая на 1 больше или меньше

## Arithmetic

clue-arithmetic = { $signs }
signs-place =
    { $wheel ->
        [1] первая цифра
        [2] вторая цифра
        [3] третья цифра
        [4] четвёртая цифра
        [5] пятая цифра
        [6] шестая цифра
        [7] седьмая цифра
       *[8] восьмая цифра
    }
signs-digit-is =
    { $sort ->
        [odd] { $place } — нечётное число
        [even] { $place } — чётное число
        [prime] { $place } — простое число
       *[square] { $place } — точный квадрат
    }
signs-multiple = код делится на { $factor }
signs-with-letters = если цифры — это { $letters }: { $formula }
signs-word =
    { $word ->
        [odd] нечётное
        [even] чётное
        [prime] простое
        [square] квадрат
        [cube] куб
        [multiple] кратно
        [count] сколько
        [not] не
        [and] и
        [or] или
        [if] если
        [then] то
       *[other] { $word }
    }
signs-joined = { $start }{ $end }

## Choosing a kind of clue

clue-kind =
    { $kind ->
        [guess] Попытка
        [has] Есть в коде
        [distinct] Повторы
        [order] Порядок
        [parity] Чёт и нечет
        [sum] Сумма
        [sum_is] Сумма: простое, квадрат
        [neighbours] Соседи
        [linear] Сравнение цифр
        [turns] Повороты
        [ends] Конец пути
       *[formula] Арифметика
    }

## Other ways to read a riddle

condition-no-repeats = знаки в коде не повторяются
condition-at-least = числа в подсказках означают «не меньше»
condition-per-guess = верным считается каждый знак попытки, который есть в коде
condition-per-code = знак попытки засчитывается столько раз, сколько он встречается в коде

## How a code breaks a clue

objection = Подсказка { $clue } это исключает: { $how }.
observed-none = ни одной
observed-placed = код { $code } дал бы ответ «на месте — { $placed }»
observed-nothing-right = код { $code } дал бы ответ «ничего не верно»
observed-score = код { $code } дал бы ответ «на месте — { $placed }, не на месте — { $misplaced }»
observed-other-score = код { $code } дал бы другой ответ
observed-symbol =
    { $has ->
        [yes] в коде { $code } есть { $symbol }
       *[no] в коде { $code } нет { $symbol }
    }
ru-different =
    { $count ->
        [1] один знак
        [2] два разных знака
        [few] { $count_in_words } разных знака
       *[many] { $count_in_words } разных знаков
    }
observed-distinct =
    { $count ->
        [1] в коде { $code } все { clue-nouns } одинаковые
       *[other] в коде { $code } { ru-different }
    }
observed-order =
    { $turn ->
        [down] в коде { $code } знаки ни разу не убывают
        [up] в коде { $code } знаки ни разу не возрастают
        [back] в коде { $code } знаки ни разу не идут назад по порядку { $symbols }
       *[forward] в коде { $code } знаки ни разу не идут вперёд по порядку { $symbols }
    }
observed-disorder =
    { $turn ->
        [down] в коде { $code } есть убывание
        [up] в коде { $code } есть возрастание
        [back] в коде { $code } есть шаг назад по порядку { $symbols }
       *[forward] в коде { $code } есть шаг вперёд по порядку { $symbols }
    }
observed-parity = в коде { $code } нечётных цифр — { $odd }, а чётных — { $even }
observed-sum = в коде { $code } сумма цифр равна { $total }
observed-neighbours = в коде { $code } цифр с таким соседом — { $count }
observed-turns =
    { $count ->
        [0] путь { $code } ни разу не меняет направление
        [1] путь { $code } меняет направление один раз
        [few] путь { $code } меняет направление { $count } раза
       *[other] путь { $code } меняет направление { $count } раз
    }
observed-ends = путь { $code } заканчивается { $place }
observed-untrue = для кода { $code } это неверно
observed-digits = в коде { $code } стоит { $digits }
observed-digit = { $digit } на { $place } месте
