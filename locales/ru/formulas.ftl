### Arithmetic in words. The English file says how the parts nest.

## Values. A compared value cannot see its relation, so it stays in the nominative, after «чем» or "=".
## In the slot "of", a group of digits is genitive and any other value accusative, for «делится на».

formula-in-signs =
    { $slot ->
        [between] величинами { $signs }
       *[other] { $signs }
    }
formula-ordinal =
    { $slot ->
        [of] { ru-ordinal-oblique }
        [between] { ru-ordinal-oblique }
       *[other]
            { $wheel ->
                [1] первая
                [2] вторая
                [3] третья
                [4] четвёртая
                [5] пятая
                [6] шестая
                [7] седьмая
               *[8] восьмая
            }
    }
ru-ordinal-oblique =
    { $wheel ->
        [1] первой
        [2] второй
        [3] третьей
        [4] четвёртой
        [5] пятой
        [6] шестой
        [7] седьмой
       *[8] восьмой
    }
formula-digit =
    { $slot ->
        [of] значение { $place } цифры
       *[other] { $place } цифра
    }
formula-digits =
    { $slot ->
        [of] { $places } цифр
        [between] { $places } цифрами
       *[other] { $places } цифры
    }
formula-all-digits =
    { $slot ->
        [between] цифрами
       *[other] всех цифр
    }
formula-code = код
formula-code-reversed = код задом наперёд
formula-number =
    { $slot ->
        [of] (число из { $of })
       *[other] число из { $of }
    }
formula-largest = максимум из { $of }
formula-smallest = минимум из { $of }
formula-sum =
    { $slot ->
        [of] сумму { $of }
       *[other] сумма { $of }
    }
formula-product = произведение { $of }
formula-difference =
    { $slot ->
        [of] разницу между { $of }
       *[other] разница между { $of }
    }
formula-square = { $of } в квадрате
formula-times = { $times } × { $of }
formula-more = { $of } + { $more }
formula-over = { $above } ÷ { $below }
formula-power = { $left } в степени { $right }
formula-sign = { $left } { $sign } { $right }
formula-negative = −{ $of }
formula-unsigned = { $of } без учёта знака
formula-brackets = ({ $inner })
formula-count-of-digits = количество цифр (тех, что { $said })
formula-count-of-claims = количество верных утверждений ({ $claims })

## What is said, with its verb. Several subjects are always digits.

formula-sort =
    { $subjects ->
        [one]
            — { $holds ->
                [no] { "не " }
               *[yes] { "" }
            }{ $sort ->
                [odd] нечётное число
                [even] чётное число
                [prime] простое число
                [square] точный квадрат
               *[cube] точный куб
            }
       *[other]
            { $holds ->
                [no] не являются
               *[yes] являются
            } { $sort ->
                [odd] нечётными
                [even] чётными
                [prime] простыми числами
                [square] точными квадратами
               *[cube] точными кубами
            }
    }
formula-multiple =
    { $holds ->
        [no] { "не " }
       *[yes] { "" }
    }{ $subjects ->
        [one] делится
       *[other] делятся
    } на { $of }
formula-related =
    { $relation ->
        [unequal]
            { $subjects ->
                [one] — это не { $value }
               *[other] не равны { $value }
            }
        [less] меньше, чем { $value }
        [at-most] не больше, чем { $value }
        [greater] больше, чем { $value }
        [at-least] не меньше, чем { $value }
       *[equal]
            { $subjects ->
                [one] = { $value }
               *[other] равны { $value }
            }
    }

## Claims. Numbers in words are feminine, so claims are counted as «фразы».

formula-is = { $subject } { $said }
formula-if = если { $condition }, то { $outcome }
formula-and = { $start }, и { $end }
formula-or = { $start }, или { $end }
formula-not-so = неверно, что «{ $claim }»
formula-every-digit = каждая цифра { $said }
formula-no-digit = нет ни одной цифры, которая { $said }
formula-some-digits =
    { $count ->
        [one] { $so_many } цифра { $said }
        [few] { $so_many } цифры { $said }
       *[many] { $so_many } цифр { $said }
    }
formula-some-claims =
    { $count ->
        [one] из этих фраз верна { $so_many }: { $claims }
       *[other] из этих фраз верны { $so_many }: { $claims }
    }
formula-so-many =
    { $relation ->
        [less] менее чем { $count_in_words }
        [at-most] не более чем { $count_in_words }
        [greater] более чем { $count_in_words }
        [at-least] хотя бы { $count_in_words }
       *[equal] ровно { $count_in_words }
    }
formula-two-claims = { $start }; { $end }
formula-as-typed = если цифры — это { $letters }, то { $formula }

## Comparing digits

linear-same = { $one } такая же, как { $other }
linear-more = { $one } на { $gap } больше, чем { $other }
linear-less = { $one } на { $gap } меньше, чем { $other }
linear-add-up = { $digits } в сумме — это { $total }
linear-plus = { $start } + { $end }
linear-times =
    { $times ->
        [2] удвоенная { $digit }
        [3] утроенная { $digit }
       *[other] { $times } × { $digit }
    }
linear-times-in-a-sum = { $times } × { $digit }
