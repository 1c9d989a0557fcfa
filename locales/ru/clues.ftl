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

## A clue as it is shown

clue-sentence = { $claim }.
clue-sentence-of-guess = { $guess }: { $claim }.
clue-label = { $claim }

## Guesses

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
                [0]
                    { $gender ->
                        [feminine] Ни одна { clue-noun } не верна
                       *[masculine] Ни один { clue-noun } не верен
                    }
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

clue-has = В коде хотя бы один раз встречается { $symbol }
clue-lacks = В коде не встречается { $symbol }
clue-distinct =
    { $count ->
        [1] Все { clue-nouns } одинаковые
        [5] В коде ровно пять разных { clue-nouns-many }
        [6] В коде ровно шесть разных { clue-nouns-many }
        [7] В коде ровно семь разных { clue-nouns-many }
        [few]
            { $gender ->
                [feminine] В коде ровно { $count_in_words } разные { clue-nouns-few }
               *[masculine] В коде ровно { $count_in_words } разных { clue-nouns-few }
            }
       *[many]
            { $gender ->
                [feminine] В коде ровно { $count_in_words } разные { clue-nouns-many }
               *[masculine] В коде ровно { $count_in_words } разных { clue-nouns-many }
            }
    }
clue-all-distinct =
    { $gender ->
        [feminine] Ни одна { clue-noun } не повторяется
       *[masculine] Ни один { clue-noun } не повторяется
    }
clue-order =
    { $turn ->
        [down] Слева направо { clue-nouns } ни разу не убывают
        [up] Слева направо { clue-nouns } ни разу не возрастают
        [back] Слева направо { clue-nouns } ни разу не идут назад по порядку { $symbols }
       *[forward] Слева направо { clue-nouns } ни разу не идут вперёд по порядку { $symbols }
    }
clue-disorder =
    { $turn ->
        [down] Слева направо { clue-nouns } хотя бы раз убывают
        [up] Слева направо { clue-nouns } хотя бы раз возрастают
        [back] Слева направо { clue-nouns } хотя бы раз идут назад по порядку { $symbols }
       *[forward] Слева направо { clue-nouns } хотя бы раз идут вперёд по порядку { $symbols }
    }
clue-more-odd = Нечётных цифр больше, чем чётных (0 — чётная)
clue-more-even = Чётных цифр больше, чем нечётных (0 — чётная)
clue-as-many = Чётных и нечётных цифр поровну (0 — чётная)
clue-turns =
    { $count ->
        [0] Путь по стрелкам ни разу не меняет направление
        [1] Путь по стрелкам меняет направление ровно один раз
        [few] Путь по стрелкам меняет направление ровно { $count } раза
       *[other] Путь по стрелкам меняет направление ровно { $count } раз
    }
clue-ends = Путь по стрелкам заканчивается { $place }
clue-place-start = там же, где начался
clue-place-in-line = в { $steps } от старта
clue-place-aslant = в { $one } и { $other } от старта
clue-steps =
    { $count ->
        [one] { $count } шаге { $arrow }
       *[other] { $count } шагах { $arrow }
    }
clue-sum = Сумма цифр равна { $total }
clue-sum-is =
    { $sort ->
        [odd] Сумма цифр — нечётное число
        [even] Сумма цифр — чётное число
        [prime] Сумма цифр — простое число (2, 3, 5, 7, 11…)
       *[square] Сумма цифр — точный квадрат (0, 1, 4, 9, 16…)
    }
clue-sum-is-not =
    { $sort ->
        [odd] Сумма цифр — не нечётное число
        [even] Сумма цифр — не чётное число
        [prime] Сумма цифр — не простое число (2, 3, 5, 7, 11…)
       *[square] Сумма цифр — не точный квадрат (0, 1, 4, 9, 16…)
    }
clue-neighbours =
    { $count ->
        [0] Ни одна цифра не стоит рядом с цифрой, которая на 1 больше или меньше
        [one] Ровно { $count_in_words } цифра стоит рядом с цифрой, которая на 1 больше или меньше
        [few] Ровно { $count_in_words } цифры стоят рядом с цифрой, которая на 1 больше или меньше
       *[many] Ровно { $count_in_words } цифр стоят рядом с цифрой, которая на 1 больше или меньше
    }
clue-all-neighbours = Каждая цифра стоит рядом с цифрой, которая на 1 больше или меньше

## Arithmetic

clue-arithmetic = { $signs }
signs-place = { $wheel }-я цифра
signs-digit-is =
    { $sort ->
        [odd] { $place } — нечётное число
        [even] { $place } — чётное число
        [prime] { $place } — простое число
       *[square] { $place } — точный квадрат
    }
signs-multiple = Код делится на { $factor }
signs-with-letters = Если цифры — это { $letters }: { $formula }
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
