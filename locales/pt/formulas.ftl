### Arithmetic in words. The English file says how the parts nest.

## Values. In the slot "of", a value brings its own "de".

formula-de =
    { $slot ->
        [of] { "de " }
       *[other] { "" }
    }
formula-o =
    { $slot ->
        [of] do
       *[other] o
    }
formula-a =
    { $slot ->
        [of] da
       *[other] a
    }
formula-in-signs = { formula-de }{ $signs }
# Masculine, unlike clue-ordinal.
formula-ordinal =
    { formula-o } { $wheel ->
        [1] primeiro
        [2] segundo
        [3] terceiro
        [4] quarto
        [5] quinto
        [6] sexto
        [7] sétimo
       *[8] oitavo
    }
formula-digit = { $place } algarismo
formula-digits = { $places } algarismo
formula-all-digits = { formula-o }s algarismos
formula-code = { formula-o } código
formula-code-reversed = { formula-o } código lido ao contrário
formula-number = { formula-o } número que se compõe { $of }
formula-largest = { formula-o } maior { $of }
formula-smallest = { formula-o } menor { $of }
formula-sum = { formula-a } soma { $of }
formula-product = { formula-o } produto { $of }
formula-difference = { formula-a } diferença entre { $of }
formula-square = { formula-o } quadrado { $of }
formula-times =
    { $slot ->
        [of] de ({ $times } vezes { $of })
       *[other] { $times } vezes { $of }
    }
formula-more =
    { $slot ->
        [of] de ({ $of } mais { $more })
       *[other] { $of } mais { $more }
    }
formula-over =
    { $slot ->
        [of] de ({ $above } ÷ { $below })
       *[other] { $above } ÷ { $below }
    }
formula-power = { $left } elevado à potência { $right }
formula-sign = { $left } { $sign } { $right }
formula-negative = −{ $of }
formula-unsigned = { formula-de }{ $of } sem o sinal
formula-brackets = ({ $inner })
formula-count-of-digits = { formula-a } quantidade de algarismos que { $said }
formula-count-of-claims = { formula-a } quantidade de afirmações verdadeiras entre estas ({ $claims })

## What is said, with its verb.

formula-ser =
    { $subjects ->
        [1] é
       *[other] são
    }
formula-nao =
    { $holds ->
        [no] { "não " }
       *[yes] { "" }
    }
formula-sort =
    { formula-nao }{ $subjects ->
        [1]
            { $sort ->
                [odd] é ímpar
                [even] é par
                [prime] é um número primo
                [square] é um quadrado perfeito
               *[cube] é um cubo perfeito
            }
       *[other]
            { $sort ->
                [odd] são ímpares
                [even] são pares
                [prime] são números primos
                [square] são quadrados perfeitos
               *[cube] são cubos perfeitos
            }
    }
formula-multiple =
    { formula-nao }{ $subjects ->
        [1] é um múltiplo { $of }
       *[other] são múltiplos { $of }
    }
formula-related =
    { $relation ->
        [unequal] não { formula-ser } { $value }
        [less]
            { $subjects ->
                [1] é menor que { $value }
               *[other] são menores que { $value }
            }
        [at-most] { formula-ser } no máximo { $value }
        [greater]
            { $subjects ->
                [1] é maior que { $value }
               *[other] são maiores que { $value }
            }
        [at-least] { formula-ser } no mínimo { $value }
       *[equal] { formula-ser } { $value }
    }

## Claims

formula-is = { $subject } { $said }
formula-if = se { $condition }, então { $outcome }
formula-and = { $start }, e { $end }
formula-or = { $start }, ou { $end }
formula-not-so = não é verdade que “{ $claim }”
formula-every-digit = cada um dos algarismos { $said }
formula-no-digit = nenhum algarismo { $said }
formula-some-digits =
    { $count ->
        [1] { $so_many } algarismo { $said }
       *[other] { $so_many } algarismos { $said }
    }
# A masculine noun, as the count in words is.
formula-some-claims =
    { $count ->
        [1] { $so_many } destes itens é verdadeiro: { $claims }
       *[other] { $so_many } destes itens são verdadeiros: { $claims }
    }
formula-so-many =
    { $relation ->
        [less] menos de { $count_in_words }
        [at-most] no máximo { $count_in_words }
        [greater] mais de { $count_in_words }
        [at-least] pelo menos { $count_in_words }
       *[equal] exatamente { $count_in_words }
    }
formula-two-claims = { $start }; { $end }
formula-as-typed = se os algarismos forem { $letters }: { $formula }

## Comparing digits

linear-same = { $one } e { $other } são iguais
linear-more = { $one } vale { $gap } a mais que { $other }
linear-less = { $one } vale { $gap } a menos que { $other }
linear-add-up = { $digits }, somados, dão { $total }
linear-plus = { $start } mais { $end }
linear-times =
    { $times ->
        [2] duas vezes { $digit }
       *[other] { $times_in_words } vezes { $digit }
    }
linear-times-in-a-sum = ({ $times } vezes { $digit })
