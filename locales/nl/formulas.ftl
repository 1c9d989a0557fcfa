### Arithmetic in words. Every claim is a main clause, so one that another speaks of is quoted.

## Values

formula-in-signs = { $signs }
formula-ordinal = het { clue-ordinal }
formula-digit = { $place } cijfer
formula-digits = { $places } cijfer
formula-all-digits = de cijfers
formula-code = de code
formula-code-reversed = de omgekeerde code
formula-number = het getal gevormd door { $of }
formula-largest = het grootste van { $of }
formula-smallest = het kleinste van { $of }
formula-sum = de som van { $of }
formula-product = het product van { $of }
formula-difference = het verschil tussen { $of }
formula-square = het kwadraat van { $of }
formula-times = { $times } keer { $of }
formula-more =
    { $slot ->
        [of] ({ $of } plus { $more })
       *[other] { $of } plus { $more }
    }
formula-over =
    { $slot ->
        [of] ({ $above } gedeeld door { $below })
       *[other] { $above } gedeeld door { $below }
    }
formula-power = { $left } tot de macht { $right }
formula-sign = { $left } { $sign } { $right }
formula-negative = −{ $of }
formula-unsigned = { $of } zonder minteken
formula-brackets = ({ $inner })
formula-count-of-digits = het aantal cijfers (alleen de cijfers die { $said } zijn)
formula-count-of-claims = het aantal van deze uitspraken dat klopt ({ $claims })

## What is said

formula-not =
    { $holds ->
        [no] { "niet " }
       *[yes] { "" }
    }
formula-a =
    { $holds ->
        [no] { "geen " }
       *[yes]
            { $subjects ->
                [one] { "een " }
               *[other] { "" }
            }
    }
formula-sort =
    { $sort ->
        [odd] { formula-not }oneven
        [even] { formula-not }even
        [prime]
            { formula-a }{ $subjects ->
                [one] priemgetal
               *[other] priemgetallen
            }
        [square]
            { formula-a }{ $subjects ->
                [one] kwadraat
               *[other] kwadraten
            }
       *[cube]
            { formula-a }{ $subjects ->
                [one] derdemacht
               *[other] derdemachten
            }
    }
formula-multiple =
    { formula-a }{ $subjects ->
        [one] veelvoud
       *[other] veelvouden
    } van { $of }
formula-related =
    { $relation ->
        [unequal] niet gelijk aan { $value }
        [less] kleiner dan { $value }
        [at-most] hoogstens { $value }
        [greater] groter dan { $value }
        [at-least] minstens { $value }
       *[equal] gelijk aan { $value }
    }

## Claims

formula-is = { $subject } is { $said }
formula-if = als ‘{ $condition }’ klopt, dan klopt ook ‘{ $outcome }’
formula-and = { $start }, en { $end }
formula-or = { $start }, of { $end }
formula-not-so = de uitspraak ‘{ $claim }’ klopt niet
formula-every-digit = elk cijfer is { $said }
formula-no-digit = geen enkel cijfer is { $said }
formula-some-digits =
    { $count ->
        [one] { $so_many } cijfer is { $said }
       *[other] { $so_many } cijfers zijn { $said }
    }
formula-some-claims =
    { $count ->
        [one] { $so_many } van deze uitspraken klopt: { $claims }
       *[other] { $so_many } van deze uitspraken kloppen: { $claims }
    }
formula-so-many =
    { $relation ->
        [less] minder dan
        [at-most] hoogstens
        [greater] meer dan
        [at-least] minstens
       *[equal] precies
    } { $count_in_words }
formula-two-claims = { $start }; { $end }
formula-as-typed = met de cijfers { $letters } geldt: { $formula }

## Comparing digits

linear-same = { $one } is gelijk aan { $other }
linear-more = { $one } is { $gap } meer dan { $other }
linear-less = { $one } is { $gap } minder dan { $other }
linear-add-up = { $digits } zijn samen { $total }
linear-plus = { $start } plus { $end }
linear-times = { $times_in_words } keer { $digit }
linear-times-in-a-sum = ({ $times } keer { $digit })
