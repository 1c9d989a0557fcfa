list-and = { $start } und { $end }
list-or = { $start } oder { $end }

## The rest

verbatim = { $text }
list-comma = { $start }, { $end }
list-dot = { $start } · { $end }
two-sentences = { $start } { $end }
two-lines =
    { $start }
    { $end }
unknown-language = die Sprache muss { $codes } sein
clue-ordinal =
    { $wheel ->
        [1] erster
        [2] zweiter
        [3] dritter
        [4] vierter
        [5] fünfter
        [6] sechster
        [7] siebter
       *[8] achter
    }
puzzle-as-typed = { puzzle-heading }
puzzle-tier = { $side }×{ $side }, { $daemons } Sequenzen, Puffer { $buffer }
signs-joined = { $start }{ $end }
clue-kind =
    { $kind ->
        [guess] Versuch
        [has] Enthält
        [distinct] Doppelte
        [order] Reihenfolge
        [parity] Gerade/ungerade
        [sum] Summe
        [sum_is] Prim- oder Quadratsumme
        [neighbours] Nachbarn
        [linear] Ziffernvergleich
        [turns] Abbiegen
        [ends] Endpunkt
       *[formula] Rechnen
    }
condition-no-repeats = sich im Code kein Zeichen wiederholt
condition-at-least = die Anzahlen „mindestens“ bedeuten
condition-per-guess = jedes geratene Zeichen, das irgendwo im Code steht, als richtig zählt
condition-per-code = ein geratenes Zeichen so oft als richtig zählt, wie es im Code steht
objection = Hinweis { $clue } schließt das aus: { $how }.
observed-none = keine
observed-placed = { $code } ergäbe { observed-hits } am richtigen Platz
observed-hits =
    { $placed ->
        [eine] einen
        [keine] keinen
       *[other] { $placed }
    } Treffer
observed-nothing-right = { $code } ergäbe keinen Treffer
observed-score =
    { $code } ergäbe { observed-hits } am richtigen Platz und { $misplaced ->
        [eine] einen
        [keine] keinen
       *[other] { $misplaced }
    } am falschen
observed-other-score = { $code } ergäbe eine andere Wertung
observed-symbol =
    { $has ->
        [yes] { $code } enthält { $symbol }
       *[no] in { $code } kommt { $symbol } nicht vor
    }
observed-distinct =
    { $count ->
        [one] in { $code } sind alle { clue-nouns } gleich
       *[other] { $code } hat { $count_in_words } verschiedene { clue-nouns }
    }
observed-order = { $code } geht nie { observed-turn }
observed-disorder = { $code } geht mindestens einmal { observed-turn }
observed-turn =
    { $turn ->
        [down] abwärts
        [up] aufwärts
        [back] in der Reihenfolge { $symbols } zurück
       *[forward] in der Reihenfolge { $symbols } vorwärts
    }
observed-parity =
    { $code } hat { $odd } ungerade und { $even ->
        [eine] eine gerade Ziffer
       *[other] { $even } gerade Ziffern
    }
observed-sum = { $code } hat die Quersumme { $total }
observed-neighbours =
    { $code } hat { $count ->
        [eine] eine Ziffer
       *[other] { $count } Ziffern
    } mit so einem Nachbarn
observed-untrue = für { $code } stimmt das nicht
observed-digits = { $code } hat { $digits }
observed-digit = { $digit } an { $place } Stelle
observed-turns =
    { $count ->
        [0] { $code } ändert nie die Richtung
        [one] { $code } ändert einmal die Richtung
       *[other] { $code } ändert { $count }-mal die Richtung
    }
observed-ends = { $code } endet { $place }
