## The cards of a lock that goes pin by pin

pin-out =
    { $count ->
        [one] { $symbols } non c’è
       *[other] { $symbols } non ci sono
    }
pin-many-out = altri { $count } non ci sono
pin-in =
    { $count ->
        [one] { $symbols } c’è
       *[other] { $symbols } ci sono
    }
pin-at = { $symbol } è sulla rotella { $wheel }
pins-face-up = Perno dopo perno. Indizi scoperti all’inizio: { $count }.
pins-cards-how = Scopri l’indizio successivo ogni volta che si dimostra che un simbolo non c’è, c’è o sta su una certa rotella.
pins-card-earned = Da scoprire quando si dimostra che { $pins }.
