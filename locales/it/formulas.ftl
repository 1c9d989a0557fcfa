### Arithmetic in words. The English file says how the parts nest.

## Values. In the slot "of", a value brings its own "di".

formula-di =
    { $slot ->
        [of] { "di " }
       *[other] { "" }
    }
formula-il =
    { $slot ->
        [of] del
       *[other] il
    }
formula-la =
    { $slot ->
        [of] della
       *[other] la
    }
formula-in-signs = { formula-di }{ $signs }
formula-ordinal =
    { $wheel ->
        [8]
            { $slot ->
                [of] dell’ottava
               *[other] l’ottava
            }
       *[other] { formula-la } { clue-ordinal }
    }
formula-digit = { $place } cifra
formula-digits = { $places } cifra
formula-all-digits =
    { $slot ->
        [of] delle cifre
       *[other] le cifre
    }
formula-code = { formula-il } codice
formula-code-reversed = { formula-il } codice letto al contrario
formula-number = { formula-il } numero che si compone { $of }
formula-largest = { formula-la } più grande { $of }
formula-smallest = { formula-la } più piccola { $of }
formula-sum = { formula-la } somma { $of }
formula-product = { formula-il } prodotto { $of }
formula-difference = { formula-la } differenza tra { $of }
formula-square = { formula-il } quadrato { $of }
formula-times =
    { $slot ->
        [of] di ({ $times } volte { $of })
       *[other] { $times } volte { $of }
    }
formula-more =
    { $slot ->
        [of] di ({ $of } più { $more })
       *[other] { $of } più { $more }
    }
formula-over =
    { $slot ->
        [of] di ({ $above } diviso { $below })
       *[other] { $above } diviso { $below }
    }
formula-power = { $left } alla potenza { $right }
formula-sign = { $left } { $sign } { $right }
formula-negative = −{ $of }
formula-unsigned = { formula-di }{ $of } senza il segno
formula-brackets = ({ $inner })
formula-count-of-digits = { formula-il } numero di cifre che { $said }
formula-count-of-claims = { formula-il } numero di affermazioni vere tra queste ({ $claims })

## What is said, with its verb.

formula-essere =
    { $subjects ->
        [1] è
       *[other] sono
    }
formula-non =
    { $holds ->
        [no] { "non " }
       *[yes] { "" }
    }
formula-sort =
    { formula-non }{ $subjects ->
        [1]
            { $sort ->
                [odd] è dispari
                [even] è pari
                [prime] è un numero primo
                [square] è un quadrato perfetto
               *[cube] è un cubo perfetto
            }
       *[other]
            { $sort ->
                [odd] sono dispari
                [even] sono pari
                [prime] sono numeri primi
                [square] sono quadrati perfetti
               *[cube] sono cubi perfetti
            }
    }
formula-multiple =
    { formula-non }{ $subjects ->
        [1] è un multiplo { $of }
       *[other] sono multipli { $of }
    }
# No "minore di": $value may be a sum that opens with "la", which "di" could not join.
formula-related =
    { $relation ->
        [unequal] non { formula-essere } { $value }
        [less]
            { $subjects ->
                [1] resta sotto { $value }
               *[other] restano sotto { $value }
            }
        [at-most] { formula-essere } al massimo { $value }
        [greater]
            { $subjects ->
                [1] supera { $value }
               *[other] superano { $value }
            }
        [at-least] { formula-essere } almeno { $value }
       *[equal] { formula-essere } { $value }
    }

## Claims

formula-is = { $subject } { $said }
formula-if = se { $condition }, allora { $outcome }
formula-and = { $start }, e { $end }
formula-or = { $start }, oppure { $end }
formula-not-so = non è vero che «{ $claim }»
formula-every-digit = ciascuna cifra { $said }
formula-no-digit = nessuna cifra { $said }
formula-some-digits =
    { $count ->
        [1] { $so_many } cifra { $said }
       *[other] { $so_many } cifre { $said }
    }
formula-some-claims =
    { $count ->
        [1] { $so_many } di queste affermazioni è vera: { $claims }
       *[other] { $so_many } di queste affermazioni sono vere: { $claims }
    }
formula-so-many =
    { $relation ->
        [less] meno di { $count_in_words }
        [at-most] al massimo { $count_in_words }
        [greater] più di { $count_in_words }
        [at-least] almeno { $count_in_words }
       *[equal] esattamente { $count_in_words }
    }
formula-two-claims = { $start }; { $end }
formula-as-typed = se le cifre sono { $letters }: { $formula }

## Comparing digits

linear-same = { $one } e { $other } sono uguali
linear-more = { $one } supera di { $gap } { $other }
linear-less = { $other } supera di { $gap } { $one }
linear-add-up = { $digits }, sommate, danno { $total }
linear-plus = { $start } più { $end }
linear-times = { $times_in_words } volte { $digit }
linear-times-in-a-sum = ({ $times } volte { $digit })
