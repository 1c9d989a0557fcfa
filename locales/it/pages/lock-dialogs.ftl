### The lock page's dialogs.

map-title = I lucchetti
map-show = Mostra
map-locks = Lucchetti
map-finds = Tesori
map-daily = Sfida
map-endless = Infinito
map-live = Dal vivo
map-new = Nuovo
map-master = Maestro
map-some-of = { $some } su { $all }
map-difficulty =
    { $difficulty ->
        [easy] facile
        [medium] medio
        [hard] difficile
       *[live] dal vivo
    }
map-state =
    { $state ->
        [tried] tentato
        [shown] svelato
       *[new] nuovo
    }
map-tally-score = punti
map-tally-locks = lucchetti
map-tally-endless = infinito
map-tally-links = da link
live-menu-about = Gli indizi li fai tu: ogni tentativo riceve i suoi segni. Trova il codice nel minor numero di tentativi.
live-menu-play = Gioca
live-menu-secret = Scegli un codice per un amico
live-menu-send = Invia
live-menu-delete = Elimina
live-misfit = Un tentativo già escluso dagli indizi
live-misfit-passes = Accetta
live-misfit-warns = Avvisami
live-misfit-refused = Rigida: rifiuta
live-misfit-setting = Dal vivo, un tentativo escluso dagli indizi
review-title = Analisi
review-key = L’abilità è quanto prometteva il tuo tentativo rispetto al migliore. La fortuna è quanto spesso un altro codice te ne avrebbe lasciati di più.
review-narrowed =
    { $after ->
        [0] 1 su { $before }
        [one] { $before } → { $after } codice
       *[other] { $before } → { $after } codici
    }
review-skill = Abilità
review-luck = Fortuna
overview-title = Riepilogo
overview-dwindle = Quanti codici restano
overview-steps = Passo passo
overview-after =
    { $clue ->
        [0] all’inizio
       *[other] dopo l’indizio { $clue }
    }
