list-and = { $start } en { $end }
list-or = { $start } of { $end }

## The rest

verbatim = { $text }
list-comma = { $start }, { $end }
list-dot = { $start } · { $end }
two-sentences = { $start } { $end }
two-lines =
    { $start }
    { $end }
unknown-language = de taal moet { $codes } zijn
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
puzzle-as-typed = { puzzle-heading }
puzzle-tier = { $side }×{ $side }, { $daemons } reeksen, buffer { $buffer }
signs-joined = { $start }{ $end }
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
condition-no-repeats = geen teken in de code zich herhaalt
condition-at-least = de aantallen ‘minstens’ betekenen
condition-per-guess = elk geraden teken dat ergens in de code staat als goed telt
condition-per-code = een geraden teken zo vaak als goed telt als het in de code staat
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
