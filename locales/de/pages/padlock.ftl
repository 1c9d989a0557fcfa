### The lock page.

padlock-tries-left = noch { count-tries }
padlock-heist = Coup
padlock-live = Live-Spiel
padlock-lost = { $said } −{ $count } Pkt.
padlock-code-is = Der Code ist { $code }.
padlock-new-locks = Es gibt neue Schlösser
padlock-tried = Versucht
padlock-review = Analyse
padlock-explain = Warum?
padlock-change = Ändern
padlock-replay = Nochmal
padlock-debrief = Bilanz
padlock-new-game = Neu
padlock-next = Weiter
padlock-shown = Gezeigt
padlock-stars = { $count } von 3 Sternen
padlock-done = Fertig
padlock-keypad = Tasten für Rad { $wheel }
padlock-wheel-shows = Rad { $wheel }: { $symbol }
padlock-clock = Zeit
padlock-ideas = Kernideen
padlock-daily-waits = Das Tagesschloss wartet
padlock-show-time = Zeit zeigen
padlock-time = Zeit { $time }
padlock-next-daily =
    { $hours ->
        [0] Nächstes in { $minutes } min
       *[other] Nächstes in { $hours } h { $minutes } min
    }
padlock-number = Nr.
padlock-timer = Deine Zeit
padlock-timer-shown = Sichtbar
padlock-timer-hidden = Verborgen
shape-colours = Farben
shape-arrows = Pfeile
shape-wheels = Räder
shape-symbols = Zeichen
endless-difficulty = Schwierigkeit
endless-make = Schloss bauen
endless-title = Endlos: ein neues Schloss nach Wunsch
shape-classic = Ziffern
shape-about-classic = Vier verschiedene Ziffern, wie bei „Bullen und Kühe“.
shape-about-colours = Vier Stecker in sechs Farben, die sich wiederholen dürfen, wie bei Mastermind.
shape-allowed = Erlaubt
shape-not-allowed = Nicht erlaubt
shape-repeats = Doppelte
shape-game = Spiel
shape-own = Eigenes
shape-some-colours = { $count } Farben
legend-one =
    { $noun ->
        [digit] Eine Ziffer
        [letter] Ein Buchstabe
        [colour] Eine Farbe
       *[symbol] Ein Symbol
    }
legend-title = Regeln
legend-vault-points = Am Tresor gibt es keine Tipps. Je früher er aufgeht, desto größer die Beute.
legend-live-points = Im Live-Spiel zählen Versuche, nicht Punkte. Tipps sind gratis, aber mit ihnen gibt es keinen Rekord.
legend-live-scored = Die ersten Versuche sind gratis, spätere kosten Punkte. Was ein Tipp kostet, siehst du vorher.
legend-notes = Notizen
legend-tap-again = Tippe es noch einmal an: Es kommt im Code vor.
legend-pencil = Mit Bleistift: Es ist nur angenommen.
legend-keys = Tippe auf den Text eines Hinweises, um ihn abzuhaken. Mit Tastatur: Gib den Code ein und drücke Enter.
legend-what-if = Was wenn
legend-about-what-if = Probiere gratis eine Idee aus. Du notierst mit Bleistift, und jeder Hinweis zeigt, ob er erfüllt (✓), verletzt (✕) oder noch offen ist (?). Danach behältst oder verwirfst du die neuen Notizen.
legend-guide = Anleitung zu den Techniken
legend-points = Punkte
legend-in-full = Hinweis { $number } im Wortlaut: { $clue }
legend-lock = Dieses Schloss: { $summary }. Genau ein Code passt zu allen Hinweisen, und du musst nie raten.
legend-live-lock = Dieses Schloss: { $summary }. Jeder Versuch wird zum Hinweis.
legend-in-place = Am richtigen Platz: { legend-one } des Versuchs ist richtig und steht auf dem richtigen Rad.
legend-misplaced = Am falschen Platz: { legend-one } des Versuchs kommt im Code vor, aber auf einem anderen Rad.
legend-wrong = Falsch: { legend-one } des Versuchs zählt für keins von beidem.
legend-exact = Jede Anzahl stimmt genau, und die Marken verraten nie, welche { clue-nouns } gemeint sind. { legend-one } bringt höchstens eine Marke, im Code wie im Versuch: Ist der Code { $code }, hat der Versuch { $guess } einen Treffer am richtigen Platz und keinen am falschen.
legend-tap-once = Tippe ein Zeichen einmal an: Es kommt nicht vor.
grid-code = Code
grid-overall =
    { $mark ->
        [out] kommt nicht vor
        [in] kommt vor
       *[blank] keine Notiz
    }
grid-on-wheel =
    { $mark ->
        [out] hier nicht
        [in] hier
       *[blank] keine Notiz
    }
grid-in-pencil = { $note }, mit Bleistift
walk-again = Von vorn
walk-back = Zurück
walk-opens-guide = Öffnet die Anleitung
walk-next = Weiter
walk-step = Schritt { $step } von { $all }
walk-all-techniques = Alle Techniken
walk-techniques = Techniken
walk-your-code = Dein Code
walk-show = Zeig es
walk-task = Probier es an diesem Schloss: { $summary }.
