## The cards of a lock that goes pin by pin

pin-out =
    { $count ->
        [one] { $symbols } kommt nicht vor
       *[other] { $symbols } kommen nicht vor
    }
pin-many-out = { $count } weitere kommen nicht vor
pin-in =
    { $count ->
        [one] { $symbols } kommt vor
       *[other] { $symbols } kommen vor
    }
pin-at = { $symbol } steht auf Rad { $wheel }
pins-face-up = Stift für Stift. Offene Hinweise am Anfang: { $count }.
pins-cards-how = Für jeden Beweis, dass ein Zeichen fehlt, vorkommt oder auf einem bestimmten Rad steht, wird der nächste Hinweis aufgedeckt.
pins-card-earned = Aufdecken, sobald bewiesen ist: { $pins }.
