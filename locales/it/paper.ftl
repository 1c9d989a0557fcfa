### What players get on paper, in a chat and in a hunt. A printed text must read back, so a new wording
### of a "-line" or of the first rule needs a new row in printed.txt, in src/read/riddle or src/read/board.
### The English file says what each argument is.

## Every sheet

paper-number = N. { $number }
paper-set = Serie { $mark }
paper-name = Nome
paper-scan = Inquadra e gioca
paper-title-line = Titolo: { $text }
paper-story-line = Storia: { $text }
paper-play-line = Gioca: { $link }

## Locks

paper-lock-title = Scopri il codice
paper-aim = Trova l’unico codice che rispetta tutti gli indizi: { $summary }.
paper-aim-with-blank = { paper-aim } _ è uno spazio vuoto.
paper-bull =
    { $noun ->
        [digit] corretta e al posto giusto
        [letter] corretta e al posto giusto
       *[symbol] corretto e al posto giusto
    }
paper-cow =
    { $noun ->
        [digit] corretta, ma al posto sbagliato
        [letter] corretta, ma al posto sbagliato
       *[symbol] corretto, ma al posto sbagliato
    }
paper-pegs = I segni non dicono quale.
paper-cross-out = Cancella ciò che non può stare su ogni rotella.
paper-wheel = Rotella { $wheel }
paper-cross-out-moves = Cancella ciò che non può essere ogni mossa.
paper-move = Mossa { $number }
paper-the-code = Il codice
paper-your-code = Il tuo codice
paper-add = Aggiungi
paper-padlock = Lucchetto
paper-add-line = Aggiungi: { $turns }. { $how }
paper-add-digits = Somma rotella per rotella, senza riporto: 7 + 5 dà 2.
paper-add-steps =
    { $noun ->
        [digit] Avanza di tanti passi su ogni rotella. Dopo l’ultima cifra viene la prima.
        [letter] Avanza di tanti passi su ogni rotella. Dopo l’ultima lettera viene la prima.
        [colour] Avanza di tanti passi su ogni rotella. Dopo l’ultimo colore viene il primo.
       *[symbol] Avanza di tanti passi su ogni rotella. Dopo l’ultimo simbolo viene il primo.
    }
paper-add-steps-of = { paper-add-steps } ({ $symbols })
paper-cards = Carte da trovare: { $count }. Servono tutte.
paper-card = Indizio { $number } di { $count }

## Boards

paper-board-title = Viola la matrice
paper-rule-picks = Scegli nella riga in alto, poi in quella colonna, poi in quella riga e così via; mai due volte la stessa casella.
paper-rule-buffer = Le scelte riempiono il buffer. Ogni sequenza deve comparirvi di seguito; possono sovrapporsi.
paper-rules-line = Regole: { paper-rule-picks } { paper-rule-buffer }
paper-grid-line = Matrice:
paper-daemons-line = Sequenze:
paper-buffer-line = Buffer: { $slots }
paper-daemon = Sequenza { $number }
paper-buffer = Buffer
paper-picks =
    { $picks ->
        [one] { $picks } mossa
       *[other] { $picks } mosse
    }
paper-par-line = Obiettivo: { paper-picks }.
paper-partial-par-line =
    { $daemons ->
        [one] Obiettivo: { paper-picks } per { $daemons } sequenza.
       *[other] Obiettivo: { paper-picks } per { $daemons } sequenze.
    }
paper-par-and-time = { $par } Tempo: { $seconds } s.

## Hunts

paper-part = Tappa { $number } di { $count }
paper-opened = Aperto!
paper-team = Squadra { $team }
paper-hint = Aiuto { $number }
paper-answer = La soluzione
paper-box = Scatola { $number }
paper-time-allowed = Tempo: { $minutes } min

example-title = Come scoprire un codice
example-none = Nessuna è nel codice. Cancella 1, 2 e 3 su ogni rotella.
example-in-place = 1 e 2 sono cancellati, quindi quella giusta è il 4. È al suo posto, sulla rotella 2.
example-misplaced = Quella giusta è il 5, ma non sulla rotella 1. La 2 è occupata, quindi va sulla 3.
example-last = 2 e 3 sono cancellati, quindi il 6 è sulla rotella 1. Ora resta una cifra per rotella!

stuck-found = Il codice contiene { $symbol }.
stuck-out = Cancella { $symbols }.
stuck-half-the-code = Il codice è così: { $pattern }.
stuck-first-pick = Comincia da { $code }, nella colonna { $column }.
stuck-half-the-buffer = Il buffer inizia con { $codes }.
stuck-whole-buffer = Il buffer completo è { $codes }.

paper-colour =
    { $colour ->
        [red] rosso
        [orange] arancione
        [yellow] giallo
        [green] verde
        [blue] blu
        [purple] viola
        [brown] marrone
        [black] nero
       *[white] bianco
    }
paper-lock =
    { $kind ->
        [number] Lucchetto a numeri
        [directional] Lucchetto direzionale
        [colour] Lucchetto a colori
        [word] Lucchetto a lettere
       *[other] Lucchetto
    }
