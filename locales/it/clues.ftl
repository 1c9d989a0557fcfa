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
clue-ordinal =
    { $wheel ->
        [1] prima
        [2] seconda
        [3] terza
        [4] quarta
        [5] quinta
        [6] sesta
        [7] settima
       *[8] ottava
    }

## The lock

puzzle-heading = Lucchetto: { $wheels } rotelle con { $symbols } (ripetizioni ammesse)
puzzle-as-typed = { puzzle-heading }
puzzle-summary =
    { $repeats ->
        [no] { $wheels } { clue-nouns }, { $symbols }, senza ripetizioni
       *[yes] { $wheels } { clue-nouns }, { $symbols }, ripetizioni ammesse
    }
puzzle-own-symbols = ogni rotella ha la sua serie
puzzle-tier = { $side }×{ $side }, { $daemons } sequenze, buffer { $buffer }

## A clue as it is shown

clue-sentence = { CAPITAL($claim) }.
clue-sentence-of-guess = { $guess }: { $claim }.
clue-label = { CAPITAL($claim) }

## Guesses. They keep their capital, since no explanation quotes them.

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

clue-has = il codice contiene { $symbol } almeno una volta
clue-lacks = il codice non contiene { $symbol }
clue-distinct =
    { $count ->
        [1]
            { $gender ->
                [feminine] tutte le { clue-nouns } sono uguali
               *[masculine] tutti i { clue-nouns } sono uguali
            }
       *[other]
            { $gender ->
                [feminine] il codice ha esattamente { $count_in_words } { clue-nouns } diverse
               *[masculine] il codice ha esattamente { $count_in_words } { clue-nouns } diversi
            }
    }
clue-all-distinct =
    { $gender ->
        [feminine] nessuna { clue-noun } si ripete
       *[masculine] nessun { clue-noun } si ripete
    }
clue-order =
    { $form ->
        [gist] { clue-order-kept }
       *[claim] da sinistra a destra, { clue-order-kept }
    }
clue-order-kept =
    { $turn ->
        [down]
            { $gender ->
                [feminine] le { clue-nouns } non diminuiscono mai
               *[masculine] i { clue-nouns } non diminuiscono mai
            }
        [up]
            { $gender ->
                [feminine] le { clue-nouns } non aumentano mai
               *[masculine] i { clue-nouns } non aumentano mai
            }
        [back]
            { $gender ->
                [feminine] le { clue-nouns } non vanno mai indietro nell’ordine { $symbols }
               *[masculine] i { clue-nouns } non vanno mai indietro nell’ordine { $symbols }
            }
       *[forward]
            { $gender ->
                [feminine] le { clue-nouns } non vanno mai avanti nell’ordine { $symbols }
               *[masculine] i { clue-nouns } non vanno mai avanti nell’ordine { $symbols }
            }
    }
clue-disorder =
    { $turn ->
        [down]
            { $gender ->
                [feminine] da sinistra a destra, le { clue-nouns } diminuiscono almeno una volta
               *[masculine] da sinistra a destra, i { clue-nouns } diminuiscono almeno una volta
            }
        [up]
            { $gender ->
                [feminine] da sinistra a destra, le { clue-nouns } aumentano almeno una volta
               *[masculine] da sinistra a destra, i { clue-nouns } aumentano almeno una volta
            }
        [back]
            { $gender ->
                [feminine] da sinistra a destra, le { clue-nouns } vanno almeno una volta indietro nell’ordine { $symbols }
               *[masculine] da sinistra a destra, i { clue-nouns } vanno almeno una volta indietro nell’ordine { $symbols }
            }
       *[forward]
            { $gender ->
                [feminine] da sinistra a destra, le { clue-nouns } vanno almeno una volta avanti nell’ordine { $symbols }
               *[masculine] da sinistra a destra, i { clue-nouns } vanno almeno una volta avanti nell’ordine { $symbols }
            }
    }
clue-more-odd =
    { $form ->
        [gist] ci sono più cifre dispari che pari
       *[claim] ci sono più cifre dispari che pari (0 è pari)
    }
clue-more-even =
    { $form ->
        [gist] ci sono più cifre pari che dispari
       *[claim] ci sono più cifre pari che dispari (0 è pari)
    }
clue-as-many =
    { $form ->
        [gist] ci sono tante cifre dispari quante pari
       *[claim] ci sono tante cifre dispari quante pari (0 è pari)
    }
clue-turns =
    { $count ->
        [0] il percorso delle frecce non cambia mai direzione
        [1] il percorso delle frecce cambia direzione esattamente una volta
       *[other] il percorso delle frecce cambia direzione esattamente { $count } volte
    }
clue-ends = il percorso delle frecce finisce { $place }
clue-place-start = dove è cominciato
clue-place-in-line = a { $steps } dalla partenza
clue-place-aslant = a { $one } e { $other } dalla partenza
clue-steps =
    { $count ->
        [one] { $count } passo { $arrow }
       *[other] { $count } passi { $arrow }
    }
clue-sum = la somma delle cifre è { $total }
clue-sum-is =
    { $form ->
        [gist]
            { $sort ->
                [odd] la somma delle cifre è un numero dispari
                [even] la somma delle cifre è un numero pari
                [prime] la somma delle cifre è un numero primo
               *[square] la somma delle cifre è un quadrato perfetto
            }
       *[claim]
            { $sort ->
                [odd] la somma delle cifre è un numero dispari
                [even] la somma delle cifre è un numero pari
                [prime] la somma delle cifre è un numero primo (2, 3, 5, 7, 11…)
               *[square] la somma delle cifre è un quadrato perfetto (0, 1, 4, 9, 16…)
            }
    }
clue-sum-is-not =
    { $form ->
        [gist]
            { $sort ->
                [odd] la somma delle cifre non è un numero dispari
                [even] la somma delle cifre non è un numero pari
                [prime] la somma delle cifre non è un numero primo
               *[square] la somma delle cifre non è un quadrato perfetto
            }
       *[claim]
            { $sort ->
                [odd] la somma delle cifre non è un numero dispari
                [even] la somma delle cifre non è un numero pari
                [prime] la somma delle cifre non è un numero primo (2, 3, 5, 7, 11…)
               *[square] la somma delle cifre non è un quadrato perfetto (0, 1, 4, 9, 16…)
            }
    }
clue-neighbours =
    { $count ->
        [0] nessuna cifra è accanto a un’altra maggiore o minore di un’unità
        [one] esattamente { $count_in_words } cifra è accanto a un’altra maggiore o minore di un’unità
       *[other] esattamente { $count_in_words } cifre sono accanto a un’altra maggiore o minore di un’unità
    }
clue-all-neighbours = ogni cifra è accanto a un’altra maggiore o minore di un’unità

## Arithmetic

clue-arithmetic = { $signs }
signs-place =
    { $wheel ->
        [1] prima cifra
        [2] seconda cifra
        [3] terza cifra
        [4] quarta cifra
        [5] quinta cifra
        [6] sesta cifra
        [7] settima cifra
       *[8] ottava cifra
    }
signs-digit-is =
    { $sort ->
        [odd] la { $place } è un numero dispari
        [even] la { $place } è un numero pari
        [prime] la { $place } è un numero primo
       *[square] la { $place } è un quadrato perfetto
    }
signs-multiple = il codice è un multiplo di { $factor }
signs-with-letters = se le cifre sono { $letters }: { $formula }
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
signs-joined = { $start }{ $end }

## Choosing a kind of clue

clue-kind =
    { $kind ->
        [guess] Tentativo
        [has] Contiene
        [distinct] Ripetizioni
        [order] Ordine
        [parity] Pari e dispari
        [sum] Somma
        [sum_is] Somma prima o quadrata
        [neighbours] Vicine
        [linear] Confronto
        [turns] Svolte
        [ends] Arrivo
       *[formula] Calcolo
    }

## Other ways to read a riddle

condition-no-repeats = nessun simbolo si ripete nel codice
condition-at-least = i conteggi significano «almeno»
condition-per-guess = ogni simbolo provato che compare nel codice conta come corretto
condition-per-code = un simbolo provato conta tante volte quante compare nel codice

## How a code breaks a clue

objection = L’indizio { $clue } lo esclude: { $how }.
observed-none = zero
observed-placed = { $code } ne darebbe { $placed } al posto giusto
observed-nothing-right = { $code } non darebbe niente di giusto
observed-score = { $code } ne darebbe { $placed } al posto giusto e { $misplaced } al posto sbagliato
observed-other-score = { $code } darebbe un altro risultato
observed-symbol =
    { $has ->
        [yes] { $code } contiene { $symbol }
       *[no] { $code } non contiene { $symbol }
    }
observed-distinct =
    { $count ->
        [one] { $code } usa { $noun ->
            [digit] una sola
            [letter] una sola
           *[other] un solo
        } { clue-noun }
       *[other] { $code } usa { $count_in_words } { clue-nouns } { $noun ->
            [digit] diverse
            [letter] diverse
           *[other] diversi
        }
    }
observed-order =
    { $turn ->
        [down] in { $code } le cifre non diminuiscono mai
        [up] in { $code } le cifre non aumentano mai
        [back] { $code } non va mai indietro nell’ordine { $symbols }
       *[forward] { $code } non va mai avanti nell’ordine { $symbols }
    }
observed-disorder =
    { $turn ->
        [down] in { $code } le cifre diminuiscono almeno una volta
        [up] in { $code } le cifre aumentano almeno una volta
        [back] { $code } va almeno una volta indietro nell’ordine { $symbols }
       *[forward] { $code } va almeno una volta avanti nell’ordine { $symbols }
    }
observed-parity = di cifre dispari { $code } ne ha { $odd }, di pari { $even }
observed-sum = la somma delle cifre di { $code } è { $total }
observed-neighbours = di cifre con una vicina così, { $code } ne ha { $count }
observed-turns =
    { $count ->
        [0] { $code } non cambia mai direzione
        [one] { $code } cambia direzione una volta
       *[other] { $code } cambia direzione { $count } volte
    }
observed-ends = { $code } finisce { $place }
observed-untrue = questo non vale per { $code }
observed-digits = { $code } ha { $digits }
observed-digit = { $digit } in { $place } posizione
