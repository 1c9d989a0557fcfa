### Locks and their clues. What is printed must read back, so a new wording needs a new row in
### src/read/riddle/printed.txt. The English file says what each argument is.

## Nouns and numbers

clue-noun =
    { $noun ->
        [digit] cijfer
        [letter] letter
        [colour] kleur
       *[symbol] symbool
    }
clue-nouns =
    { $noun ->
        [digit] cijfers
        [letter] letters
        [colour] kleuren
       *[symbol] symbolen
    }
clue-number =
    { $count ->
        [0] nul
        [1] één
        [2] twee
        [3] drie
        [4] vier
        [5] vijf
        [6] zes
        [7] zeven
        [8] acht
        [9] negen
        [10] tien
       *[other] { $count }
    }

## The lock

puzzle-heading = Slot: { $wheels } wieltjes met { $symbols } (herhalen mag)
puzzle-summary =
    { $repeats ->
        [no] { $wheels } { clue-nouns }, { $symbols }, zonder herhaling
       *[yes] { $wheels } { clue-nouns }, { $symbols }, herhalen mag
    }
puzzle-own-symbols = elk wieltje heeft een eigen reeks

## A clue as it is shown

clue-sentence = { $claim }.
clue-sentence-of-guess = { $guess }: { $claim }.
clue-label = { $claim }

## Guesses

clue-untold =
    { $form ->
        [brief] { $count } op de goede plek, rest onbekend
       *[claim]
            { $count ->
                [0] Geen { clue-noun } staat op de goede plek, maar er kunnen er wel op de verkeerde plek staan
                [one] Precies { $count_in_words } { clue-noun } staat op de goede plek, en er kunnen er nog op de verkeerde plek staan
               *[other] Precies { $count_in_words } { clue-nouns } staan op de goede plek, en er kunnen er nog op de verkeerde plek staan
            }
    }
clue-placed =
    { $form ->
        [brief]
            { $count ->
                [0] niets goed
               *[other] { $count } op de plek
            }
       *[claim]
            { $count ->
                [0] Geen { clue-noun } is goed
                [one] Precies { $count_in_words } { clue-noun } is goed en staat op de goede plek
               *[other] Precies { $count_in_words } { clue-nouns } zijn goed en staan op de goede plek
            }
    }
clue-misplaced =
    { $form ->
        [brief] { $count } elders
       *[claim]
            { $count ->
                [one] Precies { $count_in_words } { clue-noun } is goed, maar staat op de verkeerde plek
               *[other] Precies { $count_in_words } { clue-nouns } zijn goed, maar staan op de verkeerde plek
            }
    }
clue-mixed =
    { $form ->
        [brief] { $bulls } op de plek, { $cows } elders
       *[claim] Precies { $count_in_words } { clue-nouns } zijn goed: { $bulls_in_words } op de goede plek en { $cows_in_words } op de verkeerde plek
    }

## Other clues

clue-has = De code bevat minstens één { $symbol }
clue-lacks = De code bevat geen { $symbol }
clue-distinct =
    { $count ->
        [1] Alle { clue-nouns } zijn gelijk
       *[other] De code heeft precies { $count_in_words } verschillende { clue-nouns }
    }
clue-all-distinct = Geen { clue-noun } komt meer dan één keer voor
clue-order =
    { $turn ->
        [down] Van links naar rechts gaan de { clue-nouns } nooit omlaag
        [up] Van links naar rechts gaan de { clue-nouns } nooit omhoog
        [back] Van links naar rechts gaan de { clue-nouns } nooit terug in de volgorde { $symbols }
       *[forward] Van links naar rechts gaan de { clue-nouns } nooit vooruit in de volgorde { $symbols }
    }
clue-disorder =
    { $turn ->
        [down] Van links naar rechts gaan de { clue-nouns } minstens één keer omlaag
        [up] Van links naar rechts gaan de { clue-nouns } minstens één keer omhoog
        [back] Van links naar rechts gaan de { clue-nouns } minstens één keer terug in de volgorde { $symbols }
       *[forward] Van links naar rechts gaan de { clue-nouns } minstens één keer vooruit in de volgorde { $symbols }
    }
clue-more-odd = Er zijn meer oneven dan even cijfers (0 is even)
clue-more-even = Er zijn meer even dan oneven cijfers (0 is even)
clue-as-many = Er zijn evenveel even als oneven cijfers (0 is even)
clue-turns =
    { $count ->
        [0] De route van de pijlen verandert nooit van richting
        [1] De route van de pijlen verandert precies één keer van richting
       *[other] De route van de pijlen verandert precies { $count } keer van richting
    }
clue-ends = De route van de pijlen eindigt { $place }
clue-place-start = weer bij de start
clue-place-in-line = { $steps } van de start
clue-place-aslant = { $one } en { $other } van de start
clue-steps =
    { $count ->
        [one] { $count } stap { $arrow }
       *[other] { $count } stappen { $arrow }
    }
clue-sum = De som van de cijfers is { $total }
clue-sum-is =
    { $sort ->
        [odd] De som van de cijfers is een oneven getal
        [even] De som van de cijfers is een even getal
        [prime] De som van de cijfers is een priemgetal (2, 3, 5, 7, 11…)
       *[square] De som van de cijfers is een kwadraat (0, 1, 4, 9, 16…)
    }
clue-sum-is-not =
    { $sort ->
        [odd] De som van de cijfers is geen oneven getal
        [even] De som van de cijfers is geen even getal
        [prime] De som van de cijfers is geen priemgetal (2, 3, 5, 7, 11…)
       *[square] De som van de cijfers is geen kwadraat (0, 1, 4, 9, 16…)
    }
clue-neighbours =
    { $count ->
        [0] Geen cijfer staat naast een cijfer dat 1 hoger of 1 lager is
        [one] Precies { $count_in_words } cijfer staat naast een cijfer dat 1 hoger of 1 lager is
       *[other] Precies { $count_in_words } cijfers staan naast een cijfer dat 1 hoger of 1 lager is
    }
clue-all-neighbours = Elk cijfer staat naast een cijfer dat 1 hoger of 1 lager is

## Arithmetic

clue-arithmetic = { $signs }
signs-place = { $wheel }e cijfer
signs-digit-is =
    { $sort ->
        [odd] Het { $place } is een oneven getal
        [even] Het { $place } is een even getal
        [prime] Het { $place } is een priemgetal
       *[square] Het { $place } is een kwadraat
    }
signs-multiple = De code is een veelvoud van { $factor }
signs-with-letters = Met de cijfers { $letters } geldt: { $formula }
signs-word =
    { $word ->
        [odd] oneven
        [even] even
        [prime] priem
        [square] kwadraat
        [cube] derdemacht
        [multiple] veelvoud
        [count] aantal
        [not] niet
        [and] en
        [or] of
        [if] als
        [then] dan
       *[other] { $word }
    }
