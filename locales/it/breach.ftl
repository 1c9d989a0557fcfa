### Playing a board.

coach-first-pick = Scegli di seguito i codici di una sequenza. Parti dalla riga in alto.
coach-first-pick-ringed = Scegli di seguito i codici di una sequenza per caricarla. Parti dal cerchio.
coach-second-pick = Ora si accende la sua colonna. La prossima mossa va fatta lì.
coach-third-pick = E ora la riga di quella casella. Avanti così: riga, colonna, riga…
coach-finish =
    { $count ->
        [one] Completa l’ultima sequenza
       *[other] Ancora { $count } sequenze
    } prima che il buffer si riempia.
coach-finish-untimed = { coach-finish } Le prossime matrici possono essere a tempo.
coach-no-win-left = Non puoi più vincere. Annulla e riprova.
coach-off-the-trail = Fuori pista, ma continua. Le mosse si alternano: riga, colonna, riga…
coach-clock-waits = Il tempo parte alla prima mossa.
coach-heist-take-all = Qui puoi prenderli tutti e tre.
coach-heist-choose = Non puoi avere tutto. Pianifica e scegli.
plan-uploads-all = Questo piano le carica tutte.
plan-ends-with = Questo piano ne carica { $uploads } su { $all }.
plan-so-far =
    Piano: { $uploads } su { $all }, { $count } { $count ->
        [one] slot libero
       *[other] slot liberi
    }.
