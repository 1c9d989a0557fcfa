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
paper-start = Inizia
paper-go-on = Avanti
paper-opened = Aperto!
paper-the-end = Li hai aperti tutti!
paper-start-again = Ricomincia
