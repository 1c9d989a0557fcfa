### Arithmetic in words. The verb is in what is said, so that nothing agrees with a subject's gender.

## Values

formula-in-signs = { $signs }
# "de" would contract with "le", so a masculine value in that slot is "la valeur du".
formula-le =
    { $slot ->
        [of] la valeur du
       *[other] le
    }
formula-ordinal =
    { $slot ->
        [of] du
       *[other] le
    } { $wheel ->
        [1] premier
       *[other] { clue-ordinal }
    }
formula-digit =
    { $slot ->
        [of] la valeur { $place } chiffre
       *[other] { $place } chiffre
    }
formula-digits = { $places } chiffre
# The bare word lets a message tell all the digits from a list.
formula-all-digits =
    { $slot ->
        [of] chiffres
       *[other] les chiffres
    }
formula-of-digits =
    { $of ->
        [chiffres] des chiffres
       *[other] { $of }
    }
formula-code = { formula-le } code
formula-code-reversed = { formula-le } code lu à l’envers
formula-number = { formula-le } nombre formé { $of }
formula-largest =
    { $of ->
        [chiffres] { formula-le } plus grand chiffre
       *[other] la plus grande valeur parmi { $of }
    }
formula-smallest =
    { $of ->
        [chiffres] { formula-le } plus petit chiffre
       *[other] la plus petite valeur parmi { $of }
    }
formula-sum = la somme { formula-of-digits }
formula-product = { formula-le } produit { formula-of-digits }
formula-difference = l’écart entre { $of }
formula-square = { formula-le } carré de { $of }
formula-times = { $times } fois { $of }
formula-more =
    { $slot ->
        [of] ({ $of } plus { $more })
       *[other] { $of } plus { $more }
    }
formula-over =
    { $slot ->
        [of] ({ $above } divisé par { $below })
       *[other] { $above } divisé par { $below }
    }
formula-power = { $left } puissance { $right }
formula-sign = { $left } { $sign } { $right }
formula-negative = −{ $of }
formula-unsigned = { $of } sans son signe
formula-brackets = ({ $inner })
formula-count-of-digits = { formula-le } nombre de chiffres qui { $said }
formula-count-of-claims = { formula-le } nombre d’énoncés vrais parmi ceux-ci ({ $claims })

## What is said

formula-verb =
    { $subjects ->
        [one]
            { $holds ->
                [no] n’est pas un
               *[yes] est un
            }
       *[other]
            { $holds ->
                [no] ne sont pas des
               *[yes] sont des
            }
    }
formula-s =
    { $subjects ->
        [one] { "" }
       *[other] s
    }
formula-sort =
    { formula-verb } { $sort ->
        [odd] nombre{ formula-s } impair{ formula-s }
        [even] nombre{ formula-s } pair{ formula-s }
        [prime] nombre{ formula-s } premier{ formula-s }
        [square] carré{ formula-s } parfait{ formula-s }
       *[cube] cube{ formula-s } parfait{ formula-s }
    }
formula-multiple = { formula-verb } multiple{ formula-s } de { $of }
formula-worth =
    { $subjects ->
        [one] vaut
       *[other] valent
    }
formula-related =
    { $relation ->
        [unequal] ne { formula-worth } pas { $value }
        [less] { formula-worth } moins que { $value }
        [at-most] { formula-worth } au plus { $value }
        [greater] { formula-worth } plus que { $value }
        [at-least] { formula-worth } au moins { $value }
       *[equal] { formula-worth } { $value }
    }

## Claims

formula-is = { $subject } { $said }
formula-if = si { $condition }, alors { $outcome }
formula-and = { $start }, et { $end }
formula-or = { $start }, ou { $end }
formula-not-so = l’énoncé « { $claim } » est faux
# "Chaque chiffre n’est pas pair" alone would mean that some are not.
formula-every-digit = chaque chiffre, sans exception, { $said }
formula-no-digit = le code n’a aucun chiffre qui { $said }
formula-some-digits =
    { $count ->
        [one] { $so_many } chiffre { $said }
       *[other] { $so_many } chiffres { $said }
    }
formula-some-claims =
    { $count ->
        [one] { $so_many } de ces énoncés est vrai : { $claims }
       *[other] { $so_many } de ces énoncés sont vrais : { $claims }
    }
formula-how-many =
    { $count ->
        [1] un
       *[other] { $count_in_words }
    }
formula-than =
    { $count ->
        [1] d’un
       *[other] de { $count_in_words }
    }
formula-so-many =
    { $relation ->
        [less] moins { formula-than }
        [at-most] au plus { formula-how-many }
        [greater] plus { formula-than }
        [at-least] au moins { formula-how-many }
       *[equal] exactement { formula-how-many }
    }
formula-two-claims = { $start } ; { $end }
formula-as-typed = si les chiffres sont { $letters } : { $formula }

## Comparing digits

linear-same = { $one } est le même que { $other }
linear-more = { $one } vaut { $gap } de plus que { $other }
linear-less = { $one } vaut { $gap } de moins que { $other }
linear-add-up = { $digits } ont pour somme { $total }
linear-plus = { $start } plus { $end }
linear-times = { $times_in_words } fois { $digit }
linear-times-in-a-sum = ({ $times } fois { $digit })
