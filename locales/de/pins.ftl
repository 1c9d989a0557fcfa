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

## The rest

pins-no-edition = es gibt keine Ausgabe { $edition } von „Stift für Stift“: Die neueste ist 1
pins-no-cut = „Stift für Stift“ kennt keine Ausschlussquote
pins-none-found = kein solches Schloss für „Stift für Stift“ gefunden: Versuche 3 bis 5 Räder, mehr Zeichen oder Hinweisarten oder eine andere Schwierigkeit
pins-start = Beweise etwas aus den Hinweisen und setze es unten. Jeder Stift deckt einen neuen auf.
pins-click = Klick! { $pin }.
pins-click-with = Klick! { $pin }. Damit gilt: { $others }.
pins-teach =
    { $set ->
        [0] In 123 ist nichts richtig. Tippe unter dem Schloss auf 1, dann auf „Raus“.
        [1] Klick! 2 und 3 sind auch raus. Eine Ziffer von 172 steht richtig: Wähle sie, dann ihr Rad.
        [2] Ein Stift hält nur, wenn er sicher ist. Was beweist 341: einen Platz oder nur „Drin“?
       *[3] Noch ein Stift. Wohin muss die 4 jetzt?
    }
pins-slip-out = Nicht bewiesen: { $code } passt zu allen bisherigen Hinweisen und enthält { $symbol }.
pins-slip-in = Nicht bewiesen: { $code } passt zu allen bisherigen Hinweisen, ganz ohne { $symbol }.
pins-slip-at = Nicht bewiesen: { $code } passt bisher auch, und { $symbol } steht nicht an { clue-ordinal } Stelle.
pins-slip-clues =
    Angenommen, { $pin }. Dann { $count ->
        [0] lassen die gesetzten Stifte keinen Code übrig
        [one] passt kein Code zu Hinweis { $clues }
       *[other] passt kein Code zugleich zu den Hinweisen { $clues }
    }.
pins-share-lock =
    Stift für Stift, { $difficulty ->
        [easy] leicht
        [medium] mittel
       *[hard] schwer
    }
