### Results.

count-points =
    { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    }
count-locks =
    { $count } { $count ->
        [one] Schloss
       *[other] Schlösser
    }
count-tries =
    { $count } { $count ->
        [one] Versuch
       *[other] Versuche
    }
count-picks =
    { $count } { $count ->
        [one] Zug
       *[other] Züge
    }
result-marked = { $marks } { $outcome }
result-opened = Geöffnet
result-shown = Lösung gezeigt
result-breached = Geknackt
result-failed = Verloren
result-vault-opened = Tresor geöffnet
result-locked-out = Ausgesperrt
result-unscored = ungewertet
result-points =
    { $count ->
        [0] keine Punkte
       *[other] { count-points }
    }
result-wrong-tries =
    { $count ->
        [0] kein Fehlversuch
        [one] { $count } Fehlversuch
       *[other] { $count } Fehlversuche
    }
result-hints =
    { $count ->
        [0] keine Tipps
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
result-picks =
    { $count ->
        [0] keine Züge
       *[other] { count-picks }
    }
result-daemons =
    { $count ->
        [0] keine Sequenz
        [one] { $count } Sequenz
       *[other] { $count } Sequenzen
    }
result-codes-left =
    { $count ->
        [0] kein Code
        [one] { $count } Code
       *[other] { $count } Codes
    } übrig
result-no-clock = ohne Uhr
result-time = { $seconds },{ $tenths } s
result-time-from-first-pick = { $seconds },{ $tenths } s ab dem ersten Zug
result-double-time = { $time } (doppelte Zeit)
compare-won = Diese Runde geht an dich
compare-lost = Diese Runde verlierst du
compare-tied = Unentschieden
compare-no-winner = Im Vergleich
compare-why-unscored = Jemand von euch hat ohne Punkte gespielt, daher gewinnt niemand.
compare-why-clocks = Ihr hattet vielleicht verschieden viel Zeit, daher gewinnt niemand.
compare-result = Ergebnis
compare-stars = Sterne
compare-wrong-tries = Fehlversuche
compare-hints = Tipps
compare-daemons = Sequenzen
compare-picks = Züge
compare-time = Zeit
compare-tries = Versuche
compare-codes-left = Codes übrig
compare-points = Punkte
share-heading = Picklock · { $what }
share-lock =
    { $difficulty ->
        [easy] leichtes Schloss
        [medium] mittelschweres Schloss
        [hard] schweres Schloss
       *[other] Schloss
    }
share-board =
    { $tier ->
        [0] Board
       *[other] Board der Stufe { $tier }
    }
share-heist = Coup: { $name }
share-heist-about = Fünf Boards und dann ein Tresor.
share-secret =
    Picklock · { $game }
    Knackst du meinen Code?
share-riddle = Picklock · Knackst du diesen Code?
share-card = { $name } bei Picklock: Punkte { $score } · { count-locks } · Breach-Stufe { $tier } · Tagesserie { $streak }
share-paste-id = Füge zum Spielen diese ID auf der Startseite von Picklock ein:
share-paste-card = Füge das auf der Startseite von Picklock ein, dann steht es in deiner Tabelle:
share-typed-puzzle =
    { $puzzle }
    
    { share-paste-id }
share-too-early = ein Ergebnis gibt es erst, wenn das Rätsel beendet ist
card-missing = dieser Link enthält keine Punktekarte
card-needs-name = die Karte braucht einen Namen
result-slips =
    { $count ->
        [0] kein Abrutscher
       *[other] { $count } Abrutscher
    }
compare-slips = Abrutscher
