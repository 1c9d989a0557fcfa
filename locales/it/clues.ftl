### Locks and their clues. What is printed must read back, so a new wording needs a new row in
### src/read/riddle/printed.txt. The English file says what each argument is.

## Nouns and numbers

clue-noun =
    { $noun ->
        [digit] cifra
        [letter] lettera
        [colour] colore
       *[symbol] simbolo
    }
clue-nouns =
    { $noun ->
        [digit] cifre
        [letter] lettere
        [colour] colori
       *[symbol] simboli
    }
clue-gender =
    { $noun ->
        [digit] feminine
        [letter] feminine
        [colour] masculine
       *[symbol] masculine
    }
clue-number =
    { $count ->
        [0] zero
        [1]
            { $gender ->
                [feminine] una
               *[masculine] uno
            }
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
        [6] sei
        [7] sette
        [8] otto
        [9] nove
        [10] dieci
       *[other] { $count }
    }

## The lock

puzzle-heading = Lucchetto: { $wheels } rotelle con { $symbols } (ripetizioni ammesse)
puzzle-summary =
    { $repeats ->
        [no] { $wheels } { clue-nouns }, { $symbols }, senza ripetizioni
       *[yes] { $wheels } { clue-nouns }, { $symbols }, ripetizioni ammesse
    }
puzzle-own-symbols = ogni rotella ha la sua serie

## A clue as it is shown

clue-sentence = { $claim }.
clue-sentence-of-guess = { $guess }: { $claim }.
clue-label = { $claim }

## Guesses

clue-untold =
    { $form ->
        [brief] { $count } a posto, del resto non si sa
       *[claim]
            { $count ->
                [0]
                    { $gender ->
                        [feminine] Nessuna { clue-noun } è al posto giusto, ma qualcuna può essere al posto sbagliato
                       *[masculine] Nessun { clue-noun } è al posto giusto, ma qualcuno può essere al posto sbagliato
                    }
                [one]
                    { $gender ->
                        [feminine] Esattamente una { clue-noun } è al posto giusto, e altre possono essere al posto sbagliato
                       *[masculine] Esattamente un { clue-noun } è al posto giusto, e altri possono essere al posto sbagliato
                    }
               *[other]
                    { $gender ->
                        [feminine] Esattamente { $count_in_words } { clue-nouns } sono al posto giusto, e altre possono essere al posto sbagliato
                       *[masculine] Esattamente { $count_in_words } { clue-nouns } sono al posto giusto, e altri possono essere al posto sbagliato
                    }
            }
    }
clue-placed =
    { $form ->
        [brief]
            { $count ->
                [0] niente di giusto
               *[other] { $count } a posto
            }
       *[claim]
            { $count ->
                [0]
                    { $gender ->
                        [feminine] Nessuna { clue-noun } è corretta
                       *[masculine] Nessun { clue-noun } è corretto
                    }
                [one]
                    { $gender ->
                        [feminine] Esattamente una { clue-noun } è corretta e al posto giusto
                       *[masculine] Esattamente un { clue-noun } è corretto e al posto giusto
                    }
               *[other]
                    { $gender ->
                        [feminine] Esattamente { $count_in_words } { clue-nouns } sono corrette e al posto giusto
                       *[masculine] Esattamente { $count_in_words } { clue-nouns } sono corretti e al posto giusto
                    }
            }
    }
clue-misplaced =
    { $form ->
        [brief] { $count } fuori posto
       *[claim]
            { $count ->
                [one]
                    { $gender ->
                        [feminine] Esattamente una { clue-noun } è corretta, ma al posto sbagliato
                       *[masculine] Esattamente un { clue-noun } è corretto, ma al posto sbagliato
                    }
               *[other]
                    { $gender ->
                        [feminine] Esattamente { $count_in_words } { clue-nouns } sono corrette, ma al posto sbagliato
                       *[masculine] Esattamente { $count_in_words } { clue-nouns } sono corretti, ma al posto sbagliato
                    }
            }
    }
clue-mixed =
    { $form ->
        [brief] { $bulls } a posto, { $cows } fuori posto
       *[claim]
            { $gender ->
                [feminine] Esattamente { $count_in_words } { clue-nouns } sono corrette: { $bulls_in_words } al posto giusto e { $cows_in_words } al posto sbagliato
               *[masculine] Esattamente { $count_in_words } { clue-nouns } sono corretti: { $bulls_in_words } al posto giusto e { $cows_in_words } al posto sbagliato
            }
    }

## Other clues

clue-has = Il codice contiene { $symbol } almeno una volta
clue-lacks = Il codice non contiene { $symbol }
clue-distinct =
    { $count ->
        [1]
            { $gender ->
                [feminine] Tutte le { clue-nouns } sono uguali
               *[masculine] Tutti i { clue-nouns } sono uguali
            }
       *[other]
            { $gender ->
                [feminine] Il codice ha esattamente { $count_in_words } { clue-nouns } diverse
               *[masculine] Il codice ha esattamente { $count_in_words } { clue-nouns } diversi
            }
    }
clue-all-distinct =
    { $gender ->
        [feminine] Nessuna { clue-noun } si ripete
       *[masculine] Nessun { clue-noun } si ripete
    }
clue-order =
    { $turn ->
        [down]
            { $gender ->
                [feminine] Da sinistra a destra, le { clue-nouns } non vanno mai in discesa
               *[masculine] Da sinistra a destra, i { clue-nouns } non vanno mai in discesa
            }
        [up]
            { $gender ->
                [feminine] Da sinistra a destra, le { clue-nouns } non vanno mai in salita
               *[masculine] Da sinistra a destra, i { clue-nouns } non vanno mai in salita
            }
        [back]
            { $gender ->
                [feminine] Da sinistra a destra, le { clue-nouns } non vanno mai indietro nell’ordine { $symbols }
               *[masculine] Da sinistra a destra, i { clue-nouns } non vanno mai indietro nell’ordine { $symbols }
            }
       *[forward]
            { $gender ->
                [feminine] Da sinistra a destra, le { clue-nouns } non vanno mai avanti nell’ordine { $symbols }
               *[masculine] Da sinistra a destra, i { clue-nouns } non vanno mai avanti nell’ordine { $symbols }
            }
    }
clue-disorder =
    { $turn ->
        [down]
            { $gender ->
                [feminine] Da sinistra a destra, le { clue-nouns } vanno almeno una volta in discesa
               *[masculine] Da sinistra a destra, i { clue-nouns } vanno almeno una volta in discesa
            }
        [up]
            { $gender ->
                [feminine] Da sinistra a destra, le { clue-nouns } vanno almeno una volta in salita
               *[masculine] Da sinistra a destra, i { clue-nouns } vanno almeno una volta in salita
            }
        [back]
            { $gender ->
                [feminine] Da sinistra a destra, le { clue-nouns } vanno almeno una volta indietro nell’ordine { $symbols }
               *[masculine] Da sinistra a destra, i { clue-nouns } vanno almeno una volta indietro nell’ordine { $symbols }
            }
       *[forward]
            { $gender ->
                [feminine] Da sinistra a destra, le { clue-nouns } vanno almeno una volta avanti nell’ordine { $symbols }
               *[masculine] Da sinistra a destra, i { clue-nouns } vanno almeno una volta avanti nell’ordine { $symbols }
            }
    }
clue-more-odd = Ci sono più cifre dispari che pari (0 è pari)
clue-more-even = Ci sono più cifre pari che dispari (0 è pari)
clue-as-many = Ci sono tante cifre dispari quante pari (0 è pari)
clue-turns =
    { $count ->
        [0] Il percorso delle frecce non cambia mai direzione
        [1] Il percorso delle frecce cambia direzione esattamente una volta
       *[other] Il percorso delle frecce cambia direzione esattamente { $count } volte
    }
clue-ends = Il percorso delle frecce finisce { $place }
clue-place-start = dove è cominciato
clue-place-in-line = a { $steps } dalla partenza
clue-place-aslant = a { $one } e { $other } dalla partenza
clue-steps =
    { $count ->
        [one] { $count } passo { $arrow }
       *[other] { $count } passi { $arrow }
    }
clue-sum = La somma delle cifre è { $total }
clue-sum-is =
    { $sort ->
        [odd] La somma delle cifre è un numero dispari
        [even] La somma delle cifre è un numero pari
        [prime] La somma delle cifre è un numero primo (2, 3, 5, 7, 11…)
       *[square] La somma delle cifre è un quadrato perfetto (0, 1, 4, 9, 16…)
    }
clue-sum-is-not =
    { $sort ->
        [odd] La somma delle cifre non è un numero dispari
        [even] La somma delle cifre non è un numero pari
        [prime] La somma delle cifre non è un numero primo (2, 3, 5, 7, 11…)
       *[square] La somma delle cifre non è un quadrato perfetto (0, 1, 4, 9, 16…)
    }
clue-neighbours =
    { $count ->
        [0] Nessuna cifra è accanto a un’altra maggiore o minore di una unità
        [one] Esattamente { $count_in_words } cifra è accanto a un’altra maggiore o minore di una unità
       *[other] Esattamente { $count_in_words } cifre sono accanto a un’altra maggiore o minore di una unità
    }
clue-all-neighbours = Ogni cifra è accanto a un’altra maggiore o minore di una unità

## Arithmetic

clue-arithmetic = { $signs }
signs-place = { $wheel }ª cifra
signs-digit-is =
    { $sort ->
        [odd] La { $place } è un numero dispari
        [even] La { $place } è un numero pari
        [prime] La { $place } è un numero primo
       *[square] La { $place } è un quadrato perfetto
    }
signs-multiple = Il codice è un multiplo di { $factor }
signs-with-letters = Se le cifre sono { $letters }: { $formula }
signs-word =
    { $word ->
        [odd] dispari
        [even] pari
        [prime] primo
        [square] quadrato
        [cube] cubo
        [multiple] multiplo
        [count] quante
        [not] non
        [and] e
        [or] o
        [if] se
        [then] allora
       *[other] { $word }
    }
observed-turns =
    { $count ->
        [0] { $code } non cambia mai direzione
        [one] { $code } cambia direzione una volta
       *[other] { $code } cambia direzione { $count } volte
    }
observed-ends = { $code } finisce { $place }
