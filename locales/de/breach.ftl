### Playing a board.

coach-first-pick = Wähle die Codes einer Sequenz nacheinander. Beginne ganz oben.
coach-first-pick-ringed = Wähle die Codes einer Sequenz nacheinander, dann lädt sie hoch. Beginne am Ring.
coach-second-pick = Jetzt leuchtet die Spalte. Wähle dort weiter.
coach-third-pick = Und jetzt die Zeile dieses Felds. So geht es weiter: Zeile, Spalte, Zeile …
coach-finish =
    { $count ->
        [one] Schaffe die letzte Sequenz
       *[other] Noch { $count } Sequenzen
    }, bevor der Puffer voll ist.
coach-finish-untimed = { coach-finish } Später kann die Uhr laufen.
coach-no-win-left = So ist kein Sieg mehr möglich. Geh zurück.
coach-off-the-trail = Vom Weg ab, aber spiel weiter. Immer abwechselnd: Zeile, Spalte, Zeile …
coach-clock-waits = Die Uhr läuft ab dem ersten Zug.
coach-heist-take-all = Hier sind alle drei zu holen.
coach-heist-choose = Alles geht nicht. Plane und wähle.
plan-uploads-all = Dieser Plan lädt alle hoch.
plan-ends-with = Dieser Plan endet mit { $uploads } von { $all }.
plan-so-far =
    Plan: { $uploads } von { $all }, noch { $count } { $count ->
        [one] Platz
       *[other] Plätze
    } frei.
