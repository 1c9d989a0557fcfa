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

## The lock

puzzle-heading = Schloss: { $wheels } Räder mit { $symbols } (Wiederholungen erlaubt)
puzzle-summary =
    { $repeats ->
        [no] { $wheels } { clue-nouns }, { $symbols }, ohne Wiederholung
       *[yes] { $wheels } { clue-nouns }, { $symbols }, Wiederholungen erlaubt
    }
puzzle-own-symbols = je Rad eine eigene Auswahl

## A clue as it is shown

clue-sentence = { $claim }.
clue-sentence-of-guess = { $guess }: { $claim }.
clue-label = { $claim }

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

clue-has = Der Code enthält mindestens einmal { $symbol }
clue-lacks = Im Code kommt { $symbol } nicht vor
clue-distinct =
    { $count ->
        [1] Alle { clue-nouns } sind gleich
       *[other] Der Code hat genau { $count_in_words } verschiedene { clue-nouns }
    }
clue-all-distinct =
    { $gender ->
        [feminine] Keine { clue-noun } kommt mehrfach vor
       *[other] Kein { clue-noun } kommt mehrfach vor
    }
clue-order =
    { $turn ->
        [down] Von links nach rechts gehen die { clue-nouns } nie abwärts
        [up] Von links nach rechts gehen die { clue-nouns } nie aufwärts
        [back] Von links nach rechts gehen die { clue-nouns } nie in der Reihenfolge { $symbols } zurück
       *[forward] Von links nach rechts gehen die { clue-nouns } nie in der Reihenfolge { $symbols } vorwärts
    }
clue-disorder =
    { $turn ->
        [down] Von links nach rechts gehen die { clue-nouns } mindestens einmal abwärts
        [up] Von links nach rechts gehen die { clue-nouns } mindestens einmal aufwärts
        [back] Von links nach rechts gehen die { clue-nouns } mindestens einmal in der Reihenfolge { $symbols } zurück
       *[forward] Von links nach rechts gehen die { clue-nouns } mindestens einmal in der Reihenfolge { $symbols } vorwärts
    }
clue-more-odd = Es gibt mehr ungerade als gerade Ziffern (0 ist gerade)
clue-more-even = Es gibt mehr gerade als ungerade Ziffern (0 ist gerade)
clue-as-many = Es gibt gleich viele gerade und ungerade Ziffern (0 ist gerade)
clue-turns =
    { $count ->
        [0] Der Weg der Pfeile ändert nie die Richtung
        [1] Der Weg der Pfeile ändert genau einmal die Richtung
       *[other] Der Weg der Pfeile ändert genau { $count }-mal die Richtung
    }
clue-ends = Der Weg der Pfeile endet { $place }
clue-place-start = wieder am Start
clue-place-in-line = { $steps } vom Start
clue-place-aslant = { $one } und { $other } vom Start
clue-steps =
    { $count ->
        [one] { $count } Schritt { $arrow }
       *[other] { $count } Schritte { $arrow }
    }
clue-sum = Die Summe der Ziffern ist { $total }
clue-sum-is =
    { $sort ->
        [odd] Die Summe der Ziffern ist eine ungerade Zahl
        [even] Die Summe der Ziffern ist eine gerade Zahl
        [prime] Die Summe der Ziffern ist eine Primzahl (2, 3, 5, 7, 11…)
       *[square] Die Summe der Ziffern ist eine Quadratzahl (0, 1, 4, 9, 16…)
    }
clue-sum-is-not =
    { $sort ->
        [odd] Die Summe der Ziffern ist keine ungerade Zahl
        [even] Die Summe der Ziffern ist keine gerade Zahl
        [prime] Die Summe der Ziffern ist keine Primzahl (2, 3, 5, 7, 11…)
       *[square] Die Summe der Ziffern ist keine Quadratzahl (0, 1, 4, 9, 16…)
    }
clue-neighbours =
    { $count ->
        [0] Keine Ziffer hat einen Nachbarn, der um 1 größer oder kleiner ist
        [one] Genau { $count_in_words } Ziffer hat einen Nachbarn, der um 1 größer oder kleiner ist
       *[other] Genau { $count_in_words } Ziffern haben einen Nachbarn, der um 1 größer oder kleiner ist
    }
clue-all-neighbours = Jede Ziffer hat einen Nachbarn, der um 1 größer oder kleiner ist

## Arithmetic

clue-arithmetic = { $signs }
signs-place = { $wheel }. Ziffer
signs-digit-is =
    { $sort ->
        [odd] Die { $place } ist eine ungerade Zahl
        [even] Die { $place } ist eine gerade Zahl
        [prime] Die { $place } ist eine Primzahl
       *[square] Die { $place } ist eine Quadratzahl
    }
signs-multiple = Der Code ist ein Vielfaches von { $factor }
signs-with-letters = Mit den Ziffern { $letters } gilt: { $formula }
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
