### Results.

count-points =
    { $count } { $count ->
        [one] punto
       *[other] punti
    }
count-locks =
    { $count } { $count ->
        [one] lucchetto
       *[other] lucchetti
    }
count-tries =
    { $count } { $count ->
        [one] tentativo
       *[other] tentativi
    }
count-picks =
    { $count } { $count ->
        [one] mossa
       *[other] mosse
    }
result-marked = { $marks } { $outcome }
result-opened = Aperto
result-shown = Soluzione vista
result-breached = Violata
result-failed = Fallita
result-vault-opened = Caveau aperto
result-locked-out = Accesso negato
result-unscored = senza punti
result-points =
    { $count ->
        [0] nessun punto
        [one] { $count } punto
       *[other] { $count } punti
    }
result-wrong-tries =
    { $count ->
        [0] nessun errore
        [one] { $count } errore
       *[other] { $count } errori
    }
result-hints =
    { $count ->
        [0] senza aiuti
        [one] { $count } aiuto
       *[other] { $count } aiuti
    }
result-picks =
    { $count ->
        [0] nessuna mossa
        [one] { $count } mossa
       *[other] { $count } mosse
    }
result-daemons =
    { $count ->
        [0] nessuna sequenza
        [one] { $count } sequenza
       *[other] { $count } sequenze
    }
result-codes-left =
    { $count ->
        [0] nessun codice rimasto
        [one] { $count } codice rimasto
       *[other] { $count } codici rimasti
    }
result-no-clock = senza timer
result-time = { $seconds },{ $tenths } s
result-time-from-first-pick = { $seconds },{ $tenths } s dalla prima mossa
result-double-time = { $time } (tempo doppio)
compare-won = Stavolta vinci tu
compare-lost = Stavolta vince il tuo amico
compare-tied = Pari merito
compare-no-winner = A confronto
compare-why-unscored = Uno di voi ha giocato senza punti, quindi non c’è un vincitore.
compare-why-clocks = Forse avete giocato con tempi diversi, quindi non c’è un vincitore.
compare-result = Esito
compare-stars = Stelle
compare-wrong-tries = Errori
compare-hints = Aiuti
compare-daemons = Sequenze
compare-picks = Mosse
compare-time = Tempo
compare-tries = Tentativi
compare-codes-left = Codici rimasti
compare-points = Punti
share-heading = Picklock · { $what }
share-lock =
    { $difficulty ->
        [easy] lucchetto facile
        [medium] lucchetto medio
        [hard] lucchetto difficile
       *[other] lucchetto
    }
share-board =
    { $tier ->
        [0] matrice
       *[other] matrice di grado { $tier }
    }
share-heist = Colpo: { $name }
share-heist-about = Cinque matrici, poi un caveau.
share-secret =
    Picklock · { $game }
    Riesci a scoprire il mio codice?
share-riddle = Picklock · Riesci a scoprire questo codice?
share-card = { $name } su Picklock: punti { $score } · { count-locks } · Breach grado { $tier } · giorni di fila { $streak }
share-paste-id = Per giocare, incolla questo ID nella pagina iniziale di Picklock:
share-paste-card = Per aggiungerla alla tua classifica, incolla questo nella pagina iniziale di Picklock:
share-typed-puzzle =
    { $puzzle }

    { share-paste-id }
share-too-early = non c’è un risultato finché l’enigma non è finito
card-missing = questo link non contiene una scheda dei punteggi
card-needs-name = alla scheda serve un nome
result-slips =
    { $count ->
        [0] senza scivolate
        [one] { $count } scivolata
       *[other] { $count } scivolate
    }
compare-slips = Scivolate
