### Locks and their clues. What is printed must read back, so a new wording needs a new row in
### src/read/riddle/printed.txt. The English file says what each argument is.

## Nouns and numbers

clue-noun =
    { $noun ->
        [digit] Ziffer
        [letter] Buchstabe
        [colour] Farbe
       *[symbol] Symbol
    }
clue-nouns =
    { $noun ->
        [digit] Ziffern
        [letter] Buchstaben
        [colour] Farben
       *[symbol] Symbole
    }
clue-gender =
    { $noun ->
        [digit] feminine
        [letter] masculine
        [colour] feminine
       *[symbol] neuter
    }
clue-number =
    { $count ->
        [0] null
        [1]
            { $gender ->
                [feminine] eine
                [neuter] eines
               *[masculine] einer
            }
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
       *[other] { $count }
    }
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

## The lock

puzzle-heading = Schloss: { $wheels } Räder mit { $symbols } (Wiederholungen erlaubt)
puzzle-summary =
    { $repeats ->
        [no] { $wheels } { clue-nouns }, { $symbols }, ohne Wiederholung
       *[yes] { $wheels } { clue-nouns }, { $symbols }, Wiederholungen erlaubt
    }
puzzle-own-symbols = je Rad eine eigene Auswahl
puzzle-as-typed = { puzzle-heading }
puzzle-tier = { $side }×{ $side }, { $daemons } Sequenzen, Puffer { $buffer }

## A clue as it is shown

clue-sentence = { CAPITAL($claim) }.
clue-sentence-of-guess = { $guess }: { CAPITAL($claim) }.
clue-label = { CAPITAL($claim) }

## Guesses

clue-untold =
    { $form ->
        [brief] { $count } am Platz, Rest unbekannt
       *[claim]
            { $count ->
                [0]
                    { $gender ->
                        [feminine] Keine { clue-noun } steht am richtigen Platz, am falschen können aber welche stehen
                       *[other] Kein { clue-noun } steht am richtigen Platz, am falschen können aber welche stehen
                    }
                [one]
                    { $gender ->
                        [feminine] Genau eine { clue-noun } steht am richtigen Platz, weitere können am falschen stehen
                       *[other] Genau ein { clue-noun } steht am richtigen Platz, weitere können am falschen stehen
                    }
               *[other] Genau { $count_in_words } { clue-nouns } stehen am richtigen Platz, weitere können am falschen stehen
            }
    }
clue-placed =
    { $form ->
        [brief]
            { $count ->
                [0] nichts richtig
               *[other] { $count } am Platz
            }
       *[claim]
            { $count ->
                [0]
                    { $gender ->
                        [feminine] Keine { clue-noun } ist richtig
                       *[other] Kein { clue-noun } ist richtig
                    }
                [one]
                    { $gender ->
                        [feminine] Genau eine { clue-noun } ist richtig und steht am richtigen Platz
                       *[other] Genau ein { clue-noun } ist richtig und steht am richtigen Platz
                    }
               *[other] Genau { $count_in_words } { clue-nouns } sind richtig und stehen am richtigen Platz
            }
    }
clue-misplaced =
    { $form ->
        [brief] { $count } woanders
       *[claim]
            { $count ->
                [one]
                    { $gender ->
                        [feminine] Genau eine { clue-noun } ist richtig, steht aber am falschen Platz
                       *[other] Genau ein { clue-noun } ist richtig, steht aber am falschen Platz
                    }
               *[other] Genau { $count_in_words } { clue-nouns } sind richtig, stehen aber am falschen Platz
            }
    }
clue-mixed =
    { $form ->
        [brief] { $bulls } am Platz, { $cows } woanders
       *[claim] Genau { $count_in_words } { clue-nouns } sind richtig: { $bulls_in_words } am richtigen Platz und { $cows_in_words } am falschen Platz
    }

## Other clues

clue-has = im Code kommt { $symbol } mindestens einmal vor
clue-lacks = im Code kommt { $symbol } nicht vor
clue-distinct =
    { $count ->
        [1] alle { clue-nouns } sind gleich
       *[other] der Code hat genau { $count_in_words } verschiedene { clue-nouns }
    }
clue-all-distinct =
    { $gender ->
        [feminine] keine { clue-noun } kommt mehrfach vor
       *[other] kein { clue-noun } kommt mehrfach vor
    }
clue-order =
    { $turn ->
        [down] von links nach rechts gehen die { clue-nouns } nie abwärts
        [up] von links nach rechts gehen die { clue-nouns } nie aufwärts
        [back] von links nach rechts gehen die { clue-nouns } nie in der Reihenfolge { $symbols } zurück
       *[forward] von links nach rechts gehen die { clue-nouns } nie in der Reihenfolge { $symbols } vorwärts
    }
clue-disorder =
    { $turn ->
        [down] von links nach rechts gehen die { clue-nouns } mindestens einmal abwärts
        [up] von links nach rechts gehen die { clue-nouns } mindestens einmal aufwärts
        [back] von links nach rechts gehen die { clue-nouns } mindestens einmal in der Reihenfolge { $symbols } zurück
       *[forward] von links nach rechts gehen die { clue-nouns } mindestens einmal in der Reihenfolge { $symbols } vorwärts
    }
clue-more-odd =
    { $form ->
        [gist] es gibt mehr ungerade als gerade Ziffern
       *[claim] es gibt mehr ungerade als gerade Ziffern (0 ist gerade)
    }
clue-more-even =
    { $form ->
        [gist] es gibt mehr gerade als ungerade Ziffern
       *[claim] es gibt mehr gerade als ungerade Ziffern (0 ist gerade)
    }
clue-as-many =
    { $form ->
        [gist] es gibt gleich viele gerade und ungerade Ziffern
       *[claim] es gibt gleich viele gerade und ungerade Ziffern (0 ist gerade)
    }
clue-turns =
    { $count ->
        [0] der Weg der Pfeile ändert nie die Richtung
        [1] der Weg der Pfeile ändert genau einmal die Richtung
       *[other] der Weg der Pfeile ändert genau { $count }-mal die Richtung
    }
clue-ends = der Weg der Pfeile endet { $place }
clue-place-start = wieder am Start
clue-place-in-line = { $steps } vom Start
clue-place-aslant = { $one } und { $other } vom Start
clue-steps =
    { $count ->
        [one] { $count } Schritt { $arrow }
       *[other] { $count } Schritte { $arrow }
    }
clue-sum = die Summe der Ziffern ist { $total }
clue-sum-is =
    { $sort ->
        [odd] die Summe der Ziffern ist eine ungerade Zahl
        [even] die Summe der Ziffern ist eine gerade Zahl
        [prime] die Summe der Ziffern ist eine Primzahl{ clue-primes }
       *[square] die Summe der Ziffern ist eine Quadratzahl{ clue-squares }
    }
clue-sum-is-not =
    { $sort ->
        [odd] die Summe der Ziffern ist keine ungerade Zahl
        [even] die Summe der Ziffern ist keine gerade Zahl
        [prime] die Summe der Ziffern ist keine Primzahl{ clue-primes }
       *[square] die Summe der Ziffern ist keine Quadratzahl{ clue-squares }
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
        [0] keine Ziffer hat einen Nachbarn, der um 1 größer oder kleiner ist
        [one] genau { $count_in_words } Ziffer hat einen Nachbarn, der um 1 größer oder kleiner ist
       *[other] genau { $count_in_words } Ziffern haben einen Nachbarn, der um 1 größer oder kleiner ist
    }
clue-all-neighbours = jede Ziffer hat einen Nachbarn, der um 1 größer oder kleiner ist

## Arithmetic

clue-arithmetic = { $signs }
signs-place =
    { $wheel ->
        [1] erste Ziffer
        [2] zweite Ziffer
        [3] dritte Ziffer
        [4] vierte Ziffer
        [5] fünfte Ziffer
        [6] sechste Ziffer
        [7] siebte Ziffer
       *[8] achte Ziffer
    }
signs-digit-is =
    { $sort ->
        [odd] die { $place } ist eine ungerade Zahl
        [even] die { $place } ist eine gerade Zahl
        [prime] die { $place } ist eine Primzahl
       *[square] die { $place } ist eine Quadratzahl
    }
signs-multiple = der Code ist ein Vielfaches von { $factor }
signs-with-letters = mit den Ziffern { $letters } gilt: { $formula }
signs-word =
    { $word ->
        [odd] ungerade
        [even] gerade
        [prime] prim
        [square] Quadratzahl
        [cube] Kubikzahl
        [multiple] Vielfaches
        [count] Anzahl
        [not] nicht
        [and] und
        [or] oder
        [if] wenn
        [then] dann
       *[other] { $word }
    }
signs-joined = { $start }{ $end }

## Choosing a kind of clue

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

## Other ways to read a riddle

condition-no-repeats = sich im Code kein Zeichen wiederholt
condition-at-least = die Anzahlen „mindestens“ bedeuten
condition-per-guess = jedes geratene Zeichen, das irgendwo im Code steht, als richtig zählt
condition-per-code = ein geratenes Zeichen so oft als richtig zählt, wie es im Code steht

## How a code breaks a clue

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
