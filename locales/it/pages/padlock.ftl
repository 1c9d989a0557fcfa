### The lock page.

padlock-review = Analisi
legend-title = Regole
legend-notes = Note
legend-what-if = E se
padlock-explain = Spiega
padlock-replay = Rigioca
padlock-next = Avanti
walk-next = Avanti
padlock-tries-left = Ancora { count-tries }
padlock-heist = colpo
padlock-live = dal vivo
padlock-lost = { $said } −{ $count } pt
padlock-code-is = Il codice è { $code }.
padlock-new-locks = Ci sono nuovi lucchetti
padlock-tried = Provati
padlock-change = Cambia
padlock-debrief = Rapporto
padlock-new-game = Altra partita
padlock-shown = Svelato
padlock-stars =
    { $count ->
        [one] { $count } stella su 3
       *[other] { $count } stelle su 3
    }
padlock-done = Fatto
padlock-keypad = Tastierino della rotella { $wheel }
padlock-wheel-shows = Rotella { $wheel }: { $symbol }
padlock-clock = Tempo
padlock-ideas = Idee chiave
padlock-daily-waits = Il lucchetto di oggi ti aspetta
padlock-show-time = Mostra tempo
padlock-time = Tempo { $time }
padlock-next-daily =
    { $hours ->
        [0] Prossimo tra { $minutes } min
       *[other] Prossimo tra { $hours } h { $minutes } min
    }
padlock-number = N.
padlock-timer = Il tuo tempo
padlock-timer-shown = Visibile
padlock-timer-hidden = Nascosto
shape-colours = Colori
shape-arrows = Frecce
shape-wheels = Rotelle
shape-symbols = Simboli
endless-difficulty = Difficoltà
endless-make = Crea lucchetto
endless-title = Infinito: un lucchetto a modo tuo
shape-classic = Cifre
shape-about-classic = Quattro cifre diverse, come in Tori e mucche.
shape-about-colours = Quattro pioli di sei colori, anche ripetuti, come in Mastermind.
shape-allowed = Ammesse
shape-not-allowed = Vietate
shape-repeats = Ripetizioni
shape-game = Gioco
shape-own = Su misura
shape-some-colours = { $count } colori
legend-vault-points = Nel caveau non ci sono aiuti. Prima si apre, più ricco è il bottino.
legend-live-points = Dal vivo contano i tentativi, non i punti. Gli aiuti sono gratis, ma escludono il record.
legend-live-scored = I primi tentativi sono gratis, gli altri costano punti. Un aiuto mostra prima il suo costo.
legend-tap-again = Tocca di nuovo: è nel codice.
legend-pencil = A matita: è solo un’ipotesi.
legend-keys = Tocca il testo di un indizio per spuntarlo. Con la tastiera, scrivi il codice e premi Invio.
legend-about-what-if = Prova un’idea gratis. Le nuove note sono a matita, e ogni indizio mostra se è rispettato (✓), contraddetto (✕) o in sospeso (?). Poi tienile o scartale.
legend-guide = Guida alle tecniche
legend-points = Punti
legend-in-full = Indizio { $number } per intero: { $clue }
legend-lock = Questo lucchetto: { $summary }. Un solo codice rispetta ogni indizio, e non serve mai tirare a indovinare.
legend-live-lock = Questo lucchetto: { $summary }. Ogni tentativo diventa un indizio.
legend-in-place =
    A posto: { $noun ->
            [letter] una
            [digit] una
           *[other] un
        } { clue-noun } del tentativo è nel codice, sulla rotella giusta.
legend-misplaced =
    Fuori posto: { $noun ->
            [letter] una
            [digit] una
           *[other] un
        } { clue-noun } del tentativo è nel codice, ma su un’altra rotella.
legend-wrong =
    Nessun segno: { $noun ->
            [letter] una
            [digit] una
           *[other] un
        } { clue-noun } del tentativo non è né a posto né fuori posto.
legend-exact =
    Ogni conteggio è esatto, e i segni non dicono mai a quale { clue-noun } si riferiscono. Ogni { clue-noun } del codice, come del tentativo, vale al massimo un segno: se il codice è { $code }, il tentativo { $guess } ne ha { $noun ->
            [letter] una
            [digit] una
           *[other] uno
        } a posto e { $noun ->
            [letter] nessuna
            [digit] nessuna
           *[other] nessuno
        } fuori posto.
legend-tap-once =
    Tocca { $noun ->
            [letter] una
            [digit] una
           *[other] un
        } { clue-noun } una volta: non c’è.
grid-code = Cod.
grid-overall =
    { $mark ->
        [out] non c’è
        [in] nel codice
       *[blank] nessuna nota
    }
grid-on-wheel =
    { $mark ->
        [out] non qui
        [in] qui
       *[blank] nessuna nota
    }
grid-in-pencil = { $note }, a matita
walk-again = Da capo
walk-back = Indietro
walk-opens-guide = Apre la guida
walk-step = Passo { $step } di { $all }
walk-all-techniques = Tutte le tecniche
walk-techniques = Tecniche
walk-your-code = Il tuo codice
walk-show = Mostrami
walk-task = Prova su questo lucchetto: { $summary }.
