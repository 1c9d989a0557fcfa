### Playing a lock.

lock-name-plain = Lucchetto
lock-name-daily = Lucchetto di oggi
lock-name-endless = Infinito
lock-name-linked = Lucchetto ricevuto
lock-name-vault = Il caveau
coach-rival-waits = Un amico l’ha già giocato e il suo risultato ti aspetta. Finisci per confrontarli.
coach-cross-out = In { $guess } non c’è niente di giusto. Tocca ogni sua cifra per cancellarla.
coach-cross-out-again = Inizia allo stesso modo: cancella le cifre di { $guess }.
coach-pegs = I segni contano le cifre, senza ordine. Ciò che resta è al posto giusto: gira le rotelle.
coach-misplaced = Fuori posto: è nel codice, ma su un’altra rotella. Dove va ciascuna?
coach-ring = Sai che una cifra è nel codice? Toccala due volte per cerchiarla.
coach-notes = Tieni premuta una cifra di un indizio per segnarla «a posto» o «non qui». Trovi tutto in Note.
coach-hints = In difficoltà? Un aiuto ti fa una domanda, poi può spiegarti perché. Qui è tutto gratis.
coach-tutorials-over = D’ora in poi un aiuto costa la terza stella, e ogni codice sbagliato dimezza i punti.
coach-master-lock = Un lucchetto da maestro. Servono le idee di questo capitolo e qualcuna di prima.
coach-notes-spell = Le tue note danno { $code }. Provalo sul lucchetto.
coach-what-if = E se…? Le nuove note sono a matita, e ogni indizio mostra se è rispettato o no.
coach-marks-fit = Queste note rispettano tutti gli indizi. Tienile.
coach-marks-impossible = Nessun codice rispetta tutte queste note. Annulla o scartale.
coach-marks-break = Queste note contraddicono { $clues }: una è sbagliata.
try-anyway = Premi di nuovo Apri per provarlo lo stesso.
ending-opened = Aperto! +{ count-points }
ending-opened-before = Aperto, per { count-points }
ending-opened-again = Aperto! Vale il primo risultato
ending-shown = Soluzione vista. Niente punti
ending-shown-again = Soluzione vista. Vale il primo risultato
standing-score = Punti: { $score }
standing-pack = Punti: { $score } · { $opened } su { count-locks }
standing-endless =
    Infinito: { $opened } { $opened ->
        [one] aperto
       *[other] aperti
    }, { count-points }
standing-links =
    Da link: { $opened } { $opened ->
        [one] aperto
       *[other] aperti
    }, { count-points }
live-classic = Tori e mucche
live-colours = Colori
coach-live-start = Componi un codice e premi Apri. Ogni tentativo diventa un indizio.
coach-live-start-scored = Componi un codice: ogni tentativo diventa un indizio. Apri entro { $count } tentativi per avere tutti i punti.
coach-live-answer = { $guess }: { $verdict }.
coach-live-tries-cost = D’ora in poi ogni errore dimezza i punti.
foul-repeats =
    { $noun ->
        [digit] Nessuna cifra
        [letter] Nessuna lettera
        [colour] Nessun colore
       *[symbol] Nessun simbolo
    } può ripetersi, e qui c’è due volte { $symbol }. Il tentativo non conta.
foul-tried = È già l’indizio { $clue }. Non conta.
foul-no-room = Non c’è posto per altri indizi. Ora conta solo il codice giusto.
live-opened =
    Aperto in { $hints ->
        [0] { count-tries }
        [one] { count-tries }, con { $hints } aiuto
       *[other] { count-tries }, con { $hints } aiuti
    }
live-given-up =
    Resa dopo { $hints ->
        [0] { count-tries }
        [one] { count-tries }, con { $hints } aiuto
       *[other] { count-tries }, con { $hints } aiuti
    }
live-played =
    { $played } { $played ->
        [one] partita
       *[other] partite
    }
live-bests = { live-played } · record { count-tries } · media { $whole },{ $tenths }
closing-look-back = Ricordi
closing-go-in = Entra
try-strict = In modalità rigida, un tentativo così non conta.
live-strict = Modalità rigida: ogni tentativo rispettava gli indizi precedenti
