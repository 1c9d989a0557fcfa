### Arithmetic in words. Every claim is a main clause, so one that another speaks of is quoted.

## Values. They are in the dative after "von" and "zwischen", and otherwise in the nominative.

# The parts of a list are in the nominative, so no preposition can govern them.
formula-in-signs =
    { $slot ->
        [between] zwei Werten ({ $signs })
       *[other] { $signs }
    }
formula-der =
    { $slot ->
        [of] dem
       *[other] der
    }
formula-die =
    { $slot ->
        [of] der
        [between] der
       *[other] die
    }
formula-das =
    { $slot ->
        [of] dem
       *[other] das
    }
formula-e =
    { $slot ->
        [of] en
        [between] en
       *[other] e
    }
formula-ordinal =
    { formula-die } { $wheel ->
        [1] erst
        [2] zweit
        [3] dritt
        [4] viert
        [5] fünft
        [6] sechst
        [7] siebt
       *[8] acht
    }{ formula-e }
formula-digit = { $place } Ziffer
formula-digits = { $places } Ziffer
# The bare word lets a message tell all the digits from a list.
formula-all-digits =
    { $slot ->
        [of] Ziffern
        [between] den Ziffern
       *[other] die Ziffern
    }
formula-of-digits =
    { $of ->
        [Ziffern] der Ziffern
       *[other] aus { $of }
    }
formula-code = { formula-der } Code
formula-code-reversed = { formula-der } rückwärts gelesen{ formula-e } Code
formula-number = { formula-die } Zahl aus { $of }
formula-largest =
    { formula-die } größt{ formula-e } { $of ->
        [Ziffern] Ziffer
       *[other] dieser Zahlen ({ $of })
    }
formula-smallest =
    { formula-die } kleinst{ formula-e } { $of ->
        [Ziffern] Ziffer
       *[other] dieser Zahlen ({ $of })
    }
formula-sum = { formula-die } Summe { formula-of-digits }
formula-product = { formula-das } Produkt { formula-of-digits }
formula-difference = { formula-der } Unterschied zwischen { $of }
formula-square = { formula-das } Quadrat von { $of }
formula-times = { $times } mal { $of }
formula-more =
    { $slot ->
        [of] ({ $of } plus { $more })
       *[other] { $of } plus { $more }
    }
formula-over =
    { $slot ->
        [of] ({ $above } ÷ { $below })
       *[other] { $above } ÷ { $below }
    }
formula-power = { $left } hoch { $right }
formula-sign = { $left } { $sign } { $right }
formula-negative = −{ $of }
formula-unsigned = { $of } ohne Vorzeichen
formula-brackets = ({ $inner })
formula-count-of-digits = { formula-die } Anzahl der Ziffern (nur solche, die { $said } sind)
formula-count-of-claims = { formula-die } Anzahl der wahren unter diesen Aussagen ({ $claims })

## What is said

formula-not =
    { $holds ->
        [no] { "nicht " }
       *[yes] { "" }
    }
formula-number-of-a-sort =
    { $sort ->
        [prime] Primzahl
        [square] Quadratzahl
       *[cube] Kubikzahl
    }
formula-sort =
    { $sort ->
        [odd] { formula-not }ungerade
        [even] { formula-not }gerade
       *[other]
            { $subjects ->
                [one]
                    { $holds ->
                        [no] keine { formula-number-of-a-sort }
                       *[yes] eine { formula-number-of-a-sort }
                    }
               *[other]
                    { $holds ->
                        [no] keine { formula-number-of-a-sort }en
                       *[yes] { formula-number-of-a-sort }en
                    }
            }
    }
formula-multiple =
    { $subjects ->
        [one]
            { $holds ->
                [no] kein Vielfaches von { $of }
               *[yes] ein Vielfaches von { $of }
            }
       *[other]
            { $holds ->
                [no] keine Vielfachen von { $of }
               *[yes] Vielfache von { $of }
            }
    }
formula-related =
    { $relation ->
        [unequal] nicht { $value }
        [less] kleiner als { $value }
        [at-most] höchstens { $value }
        [greater] größer als { $value }
        [at-least] mindestens { $value }
       *[equal] { $value }
    }

## Claims

formula-is = { $subject } ist { $said }
formula-if = wenn „{ $condition }“ stimmt, dann stimmt auch „{ $outcome }“
formula-and = { $start }, und { $end }
formula-or = { $start }, oder { $end }
formula-not-so = die Aussage „{ $claim }“ ist falsch
formula-every-digit = jede Ziffer ist { $said }
formula-no-digit = keine Ziffer ist { $said }
formula-some-digits =
    { $count ->
        [one] { $so_many } Ziffer ist { $said }
       *[other] { $so_many } Ziffern sind { $said }
    }
formula-some-claims =
    { $count ->
        [one] { $so_many } dieser Aussagen stimmt: { $claims }
       *[other] { $so_many } dieser Aussagen stimmen: { $claims }
    }
formula-so-many =
    { $relation ->
        [less] weniger als
        [at-most] höchstens
        [greater] mehr als
        [at-least] mindestens
       *[equal] genau
    } { $count ->
        [1] eine
       *[other] { $count_in_words }
    }
formula-two-claims = { $start }; { $end }
formula-as-typed = mit den Ziffern { $letters } gilt: { $formula }

## Comparing digits

linear-same = { $one } ist genauso groß wie { $other }
linear-more = { $one } ist um { $gap } größer als { $other }
linear-less = { $one } ist um { $gap } kleiner als { $other }
linear-add-up = { $digits } ergeben zusammen { $total }
linear-plus = { $start } plus { $end }
linear-times =
    { $times ->
        [2] zweimal { $digit }
        [3] dreimal { $digit }
       *[other] { $times } mal { $digit }
    }
linear-times-in-a-sum = ({ $times } mal { $digit })
