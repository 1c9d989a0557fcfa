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
clue-gender = none
clue-ordinal =
    { $wheel ->
        [1] eerste
        [2] tweede
        [3] derde
        [4] vierde
        [5] vijfde
        [6] zesde
        [7] zevende
       *[8] achtste
    }

## The lock

puzzle-heading = Slot: { $wheels } wieltjes met { $symbols } (herhalen mag)
puzzle-summary =
    { $repeats ->
        [no] { $wheels } { clue-nouns }, { $symbols }, zonder herhaling
       *[yes] { $wheels } { clue-nouns }, { $symbols }, herhalen mag
    }
puzzle-own-symbols = elk wieltje heeft een eigen reeks
puzzle-as-typed = { puzzle-heading }
puzzle-tier = { $side }×{ $side }, { $daemons } reeksen, buffer { $buffer }

## A clue as it is shown

clue-sentence = { CAPITAL($claim) }.
clue-sentence-of-guess = { $guess }: { CAPITAL($claim) }.
clue-label = { CAPITAL($claim) }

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

clue-has = de code bevat minstens één { $symbol }
clue-lacks = de code bevat geen { $symbol }
clue-distinct =
    { $count ->
        [1] alle { clue-nouns } zijn gelijk
       *[other] de code heeft precies { $count_in_words } verschillende { clue-nouns }
    }
clue-all-distinct = geen { clue-noun } komt meer dan één keer voor
clue-order =
    { $turn ->
        [down] van links naar rechts gaan de { clue-nouns } nooit omlaag
        [up] van links naar rechts gaan de { clue-nouns } nooit omhoog
        [back] van links naar rechts gaan de { clue-nouns } nooit terug in de volgorde { $symbols }
       *[forward] van links naar rechts gaan de { clue-nouns } nooit vooruit in de volgorde { $symbols }
    }
clue-disorder =
    { $turn ->
        [down] van links naar rechts gaan de { clue-nouns } minstens één keer omlaag
        [up] van links naar rechts gaan de { clue-nouns } minstens één keer omhoog
        [back] van links naar rechts gaan de { clue-nouns } minstens één keer terug in de volgorde { $symbols }
       *[forward] van links naar rechts gaan de { clue-nouns } minstens één keer vooruit in de volgorde { $symbols }
    }
clue-more-odd =
    { $form ->
        [gist] er zijn meer oneven dan even cijfers
       *[claim] er zijn meer oneven dan even cijfers (0 is even)
    }
clue-more-even =
    { $form ->
        [gist] er zijn meer even dan oneven cijfers
       *[claim] er zijn meer even dan oneven cijfers (0 is even)
    }
clue-as-many =
    { $form ->
        [gist] er zijn evenveel even als oneven cijfers
       *[claim] er zijn evenveel even als oneven cijfers (0 is even)
    }
clue-turns =
    { $count ->
        [0] de route van de pijlen verandert nooit van richting
        [1] de route van de pijlen verandert precies één keer van richting
       *[other] de route van de pijlen verandert precies { $count } keer van richting
    }
clue-ends = de route van de pijlen eindigt { $place }
clue-place-start = weer bij de start
clue-place-in-line = { $steps } van de start
clue-place-aslant = { $one } en { $other } van de start
clue-steps =
    { $count ->
        [one] { $count } stap { $arrow }
       *[other] { $count } stappen { $arrow }
    }
clue-sum = de som van de cijfers is { $total }
clue-sum-is =
    { $sort ->
        [odd] de som van de cijfers is een oneven getal
        [even] de som van de cijfers is een even getal
        [prime] de som van de cijfers is een priemgetal{ clue-primes }
       *[square] de som van de cijfers is een kwadraat{ clue-squares }
    }
clue-sum-is-not =
    { $sort ->
        [odd] de som van de cijfers is geen oneven getal
        [even] de som van de cijfers is geen even getal
        [prime] de som van de cijfers is geen priemgetal{ clue-primes }
       *[square] de som van de cijfers is geen kwadraat{ clue-squares }
    }
clue-primes =
    { $form ->
        [gist] { "" }
       *[claim] { " " }(2, 3, 5, 7, 11…)
    }
clue-squares =
    { $form ->
        [gist] { "" }
       *[claim] { " " }(0, 1, 4, 9, 16…)
    }
clue-neighbours =
    { $count ->
        [0] geen cijfer staat naast een cijfer dat 1 hoger of 1 lager is
        [one] precies { $count_in_words } cijfer staat naast een cijfer dat 1 hoger of 1 lager is
       *[other] precies { $count_in_words } cijfers staan naast een cijfer dat 1 hoger of 1 lager is
    }
clue-all-neighbours = elk cijfer staat naast een cijfer dat 1 hoger of 1 lager is

## Arithmetic

clue-arithmetic = { $signs }
signs-place =
    { $wheel ->
        [1] eerste cijfer
        [2] tweede cijfer
        [3] derde cijfer
        [4] vierde cijfer
        [5] vijfde cijfer
        [6] zesde cijfer
        [7] zevende cijfer
       *[8] achtste cijfer
    }
signs-digit-is =
    { $sort ->
        [odd] het { $place } is een oneven getal
        [even] het { $place } is een even getal
        [prime] het { $place } is een priemgetal
       *[square] het { $place } is een kwadraat
    }
signs-multiple = de code is een veelvoud van { $factor }
signs-with-letters = met de cijfers { $letters } geldt: { $formula }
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
signs-joined = { $start }{ $end }

## Choosing a kind of clue

clue-kind =
    { $kind ->
        [guess] Poging
        [has] Bevat
        [distinct] Herhaling
        [order] Volgorde
        [parity] Even en oneven
        [sum] Som
        [sum_is] Som priem of kwadraat
        [neighbours] Buren
        [linear] Cijfers vergelijken
        [turns] Bochten
        [ends] Eindpunt
       *[formula] Rekenen
    }

## Other ways to read a riddle

condition-no-repeats = geen teken in de code zich herhaalt
condition-at-least = de aantallen ‘minstens’ betekenen
condition-per-guess = elk geraden teken dat ergens in de code staat als goed telt
condition-per-code = een geraden teken zo vaak als goed telt als het in de code staat

## How a code breaks a clue

objection = Aanwijzing { $clue } sluit dat uit: { $how }.
observed-none = nul
observed-placed = { $code } zou er { $placed } op de goede plek opleveren
observed-nothing-right = { $code } zou niets goeds opleveren
observed-score = { $code } zou er { $placed } op de goede en { $misplaced } op de verkeerde plek opleveren
observed-other-score = { $code } zou anders scoren
observed-symbol =
    { $code } bevat { $has ->
        [yes] een
       *[no] geen
    } { $symbol }
observed-distinct =
    { $code } heeft { $count ->
        [one] maar één { clue-noun }
       *[other] { $count_in_words } verschillende { clue-nouns }
    }
observed-order = { $code } gaat nooit { observed-turn }
observed-disorder = { $code } gaat ergens { observed-turn }
observed-turn =
    { $turn ->
        [down] omlaag
        [up] omhoog
        [back] terug in de volgorde { $symbols }
       *[forward] vooruit in de volgorde { $symbols }
    }
observed-parity = { $code } heeft er { $odd } oneven en { $even } even
observed-sum = de som van { $code } is { $total }
observed-neighbours = { $code } heeft er { $count } met zo’n buur
observed-untrue = voor { $code } klopt dat niet
observed-digits = { $code } heeft { $digits }
observed-digit = { $digit } op de { $place } plek
observed-turns =
    { $count ->
        [0] { $code } verandert nooit van richting
        [one] { $code } verandert één keer van richting
       *[other] { $code } verandert { $count } keer van richting
    }
observed-ends = { $code } eindigt { $place }
