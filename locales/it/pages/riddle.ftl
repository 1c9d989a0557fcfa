### Solving a riddle.

riddle-undo = Annulla
riddle-clues = Indizi
riddle-understood = Gli indizi, come sono stati capiti
riddle-first-clue = Scrivi un tentativo, poi tocca ciò che ne dice l’enigma.
riddle-to-check = { under-way-clues } da controllare
riddle-summary = { $lock }. Tocca un indizio per correggerlo.
riddle-setting = Premessa
riddle-ignored = Ignorato
riddle-doubted = Non capito
riddle-left-out = Escluso
riddle-assumed = Supposto
riddle-mended = Sistemato
riddle-more-pieces =
    E { $count ->
        [one] { $count } altro brano
       *[other] altri { $count } brani
    } di testo.
riddle-correct = Correggi l’indizio
riddle-verdict = Esito
riddle-save = Salva
riddle-remove = Rimuovi
riddle-add = Nuovo indizio
riddle-done = Fatto
riddle-cancel = Annulla
riddle-build = Inserisci calcolo o regola
riddle-guess = Tentativo
riddle-clue = Indizio { $number }
riddle-rewrite = Riscrivi
riddle-mend = Rivedi
riddle-verdict-on = Esito di { $guess }
riddle-what-of = Che cosa dice di { $guess }?
riddle-key-back = Cancella l’ultimo
riddle-keys = Tasti
riddle-more-keys = Altri tasti
riddle-use = Usa
riddle-tap-as-said = Inseriscilo come lo diresti.
riddle-fit =
    { $count ->
        [0] Nessun codice possibile
        [1] Un solo codice possibile
       *[other] { $count } codici possibili
    }
riddle-fit-so-far =
    Incompleto: finora { $count ->
        [0] nessun codice possibile
        [1] un solo codice possibile
       *[other] { $count } codici possibili
    }
riddle-fit-if = { riddle-fit } se { $condition }
riddle-spare =
    Si può togliere { $count ->
        [1] l’indizio
       *[other] uno qualsiasi degli indizi
    } { $clues }.
riddle-conflict =
    { $count ->
        [1] Niente può rispettare l’indizio { $clues }.
       *[other] Gli indizi { $clues } si contraddicono. Controlla se c’è una svista.
    }
riddle-answer = Risposta
riddle-partial = Non tiene conto di ciò che resta da controllare.
riddle-check-ignored = Controlla che nel testo segnato «Ignorato» non si nasconda un indizio.
riddle-without = Il testo «{ $text }» non è stato capito ed è rimasto fuori. Se è un indizio, controlla che il codice lo rispetti.
riddle-as-written = Prendi alla lettera
riddle-reasons = Motivi
riddle-steps = Passo passo
riddle-dwindling = Quanti codici restano
riddle-hidden = Codice nascosto
riddle-reveal = Mostra il codice
riddle-play = Gioca il lucchetto
riddle-send = Rispondi
riddle-code-is = Il codice è { $code }
riddle-one-line = In difficoltà? Una riga alla volta.
riddle-no-steps = Questi indizi non stabiliscono nulla su nessuna rotella.
riddle-first-step = Primo passo
riddle-at-first = All’inizio
riddle-why-not = Perché non…? Verifica un codice
riddle-after-clue = Dopo l’indizio { $clue }
riddle-send-picture = Come immagine
riddle-send-text = Come testo
riddle-send-puzzle = Da giocare, senza spoiler
riddle-next-guess = Prossimo tentativo
riddle-came-back = La risposta
riddle-tap-verdict = Tocca la risposta:
riddle-codes-left =
    { $count ->
        [0] impossibile
       *[other] ancora { $count }
    }
