### Solving a riddle.

riddle-undo = Zurück
riddle-clues = Hinweise
riddle-understood = So wurden die Hinweise verstanden
riddle-first-clue = Gib einen Versuch ein und tippe an, was das Rätsel dazu sagt.
riddle-to-check = { under-way-clues } zu prüfen
riddle-summary = { $lock }. Tippe einen Hinweis an, um ihn zu ändern.
riddle-setting = Vorgabe
riddle-ignored = Nur Text
riddle-doubted = Nicht verstanden
riddle-left-out = Entfällt
riddle-assumed = Vermutet
riddle-mended = Geändert
riddle-more-pieces =
    Und { $count } { $count ->
        [one] weiteres Textstück
       *[other] weitere Textstücke
    }.
riddle-correct = Hinweis korrigieren
riddle-verdict = Wertung
riddle-save = Sichern
riddle-remove = Löschen
riddle-add = Neuer Hinweis
riddle-done = Fertig
riddle-cancel = Abbruch
riddle-build = Rechnung oder Regel eintippen
riddle-guess = Versuch
riddle-clue = Hinweis { $number }
riddle-rewrite = Umschreiben
riddle-mend = Ändern
riddle-verdict-on = Wertung für { $guess }
riddle-what-of = Was steht dort zu { $guess }?
riddle-key-back = Letzte Eingabe löschen
riddle-keys = Tasten
riddle-more-keys = Mehr Tasten
riddle-use = Nehmen
riddle-tap-as-said = Tippe es ein, wie du es sagen würdest.
riddle-fit =
    { $count ->
        [0] Kein Code passt
        [1] Ein Code passt
       *[other] { $count } Codes passen
    }
riddle-fit-so-far =
    Unfertig: Bisher { $count ->
        [0] passt kein Code
        [1] passt ein Code
       *[other] passen { $count } Codes
    }
riddle-fit-if = { riddle-fit }, wenn { $condition }
riddle-spare =
    { $count ->
        [1] Hinweis { $clues } könnte entfallen.
       *[other] Einer der Hinweise { $clues } könnte entfallen, egal welcher.
    }
riddle-conflict =
    { $count ->
        [1] Hinweis { $clues } ist nicht erfüllbar.
       *[other] Die Hinweise { $clues } widersprechen sich. Prüfe sie auf Fehler.
    }
riddle-answer = Lösung
riddle-partial = Was noch zu prüfen ist, fehlt hier.
riddle-check-ignored = Prüfe, ob unter „Nur Text“ ein Hinweis übersehen wurde.
riddle-without = „{ $text }“ wurde nicht verstanden und ist nicht berücksichtigt. Falls das ein Hinweis ist, prüfe den Code daran.
riddle-as-written = Wörtlich nehmen
riddle-reasons = Gründe
riddle-steps = Schrittweise
riddle-dwindling = So werden die Codes weniger
riddle-hidden = Verdeckter Code
riddle-reveal = Code zeigen
riddle-play = Schloss spielen
riddle-send = Antworten
riddle-code-is = Der Code ist { $code }
riddle-one-line = Es hakt? Geh Zeile für Zeile vor.
riddle-no-steps = Diese Hinweise legen für kein einzelnes Rad etwas fest.
riddle-first-step = Schritt 1
riddle-at-first = Am Anfang
riddle-why-not = Warum nicht …? Code prüfen
riddle-after-clue = Nach Hinweis { $clue }
riddle-send-picture = Als Bild
riddle-send-text = Als Text
riddle-send-puzzle = Zum Spielen, ohne Lösung
riddle-next-guess = Nächster Versuch
riddle-came-back = Die Antwort
riddle-tap-verdict = Tippe die Antwort an:
riddle-codes-left =
    { $count ->
        [0] unmöglich
       *[other] noch { $count }
    }
