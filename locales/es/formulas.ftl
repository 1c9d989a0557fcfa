### Arithmetic in words. The English file says how the parts nest.

## Values. In the slot "of", a value brings its own "de".

formula-de =
    { $slot ->
        [of] { "de " }
       *[other] { "" }
    }
formula-el =
    { $slot ->
        [of] del
       *[other] el
    }
formula-in-signs = { formula-de }{ $signs }
formula-ordinal = la { clue-ordinal }
formula-digit = { formula-de }{ $place } cifra
formula-digits = { formula-de }{ $places } cifra
formula-all-digits = { formula-de }las cifras
formula-code = { formula-el } código
formula-code-reversed = { formula-el } código leído al revés
formula-number = { formula-el } número que consta { $of }
formula-largest = { formula-de }la mayor { $of }
formula-smallest = { formula-de }la menor { $of }
formula-sum = { formula-de }la suma { $of }
formula-product = { formula-el } producto { $of }
formula-difference = { formula-de }la diferencia entre { $of }
formula-square = { formula-el } cuadrado { $of }
formula-times =
    { $slot ->
        [of] de ({ $times } veces { $of })
       *[other] { $times } veces { $of }
    }
formula-more =
    { $slot ->
        [of] de ({ $of } más { $more })
       *[other] { $of } más { $more }
    }
formula-over =
    { $slot ->
        [of] de ({ $above } ÷ { $below })
       *[other] { $above } ÷ { $below }
    }
formula-power = { $left } a la potencia { $right }
formula-sign = { $left } { $sign } { $right }
formula-negative = −{ $of }
formula-unsigned = { formula-de }{ $of } sin su signo
formula-brackets = ({ $inner })
formula-count-of-digits = { formula-de }la cantidad de cifras que { $said }
formula-count-of-claims = { formula-de }la cantidad de afirmaciones ciertas entre estas ({ $claims })

## What is said, with its verb.

formula-es =
    { $subjects ->
        [1] es
       *[other] son
    }
formula-no =
    { $holds ->
        [no] { "no " }
       *[yes] { "" }
    }
formula-sort =
    { formula-no }{ $subjects ->
        [1]
            { $sort ->
                [odd] es impar
                [even] es par
                [prime] es un número primo
                [square] es un cuadrado perfecto
               *[cube] es un cubo perfecto
            }
       *[other]
            { $sort ->
                [odd] son impares
                [even] son pares
                [prime] son números primos
                [square] son cuadrados perfectos
               *[cube] son cubos perfectos
            }
    }
formula-multiple =
    { formula-no }{ $subjects ->
        [1] es múltiplo { $of }
       *[other] son múltiplos { $of }
    }
formula-related =
    { $relation ->
        [unequal] no { formula-es } { $value }
        [less]
            { $subjects ->
                [1] es menor que { $value }
               *[other] son menores que { $value }
            }
        [at-most] { formula-es } como máximo { $value }
        [greater]
            { $subjects ->
                [1] es mayor que { $value }
               *[other] son mayores que { $value }
            }
        [at-least] { formula-es } como mínimo { $value }
       *[equal] { formula-es } { $value }
    }

## Claims

formula-is = { $subject } { $said }
formula-if = si { $condition }, entonces { $outcome }
formula-and = { $start }, y { $end }
formula-or = { $start }, o { $end }
formula-not-so = no se cumple «{ $claim }»
formula-every-digit = cada una de las cifras { $said }
formula-no-digit = ninguna cifra { $said }
formula-some-digits =
    { $count ->
        [1] { $so_many } cifra { $said }
       *[other] { $so_many } cifras { $said }
    }
formula-some-claims =
    { $count ->
        [1] { $so_many } de estas afirmaciones es cierta: { $claims }
       *[other] { $so_many } de estas afirmaciones son ciertas: { $claims }
    }
formula-so-many =
    { $relation ->
        [less] menos de { $count_in_words }
        [at-most] como máximo { $count_in_words }
        [greater] más de { $count_in_words }
        [at-least] al menos { $count_in_words }
       *[equal] exactamente { $count_in_words }
    }
formula-two-claims = { $start }; { $end }
formula-as-typed = si las cifras son { $letters }: { $formula }

## Comparing digits

linear-same = { $one } es igual a { $other }
linear-more = { $one } vale { $gap } más que { $other }
linear-less = { $one } vale { $gap } menos que { $other }
linear-add-up = la suma de { $digits } es { $total }
linear-plus = { $start } más { $end }
linear-times =
    { $times ->
        [2] el doble de { $digit }
        [3] el triple de { $digit }
       *[other] { $times_in_words } veces { $digit }
    }
linear-times-in-a-sum = ({ $times } veces { $digit })
