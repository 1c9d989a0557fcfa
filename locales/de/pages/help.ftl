### Hints and notes on the lock page.

help-title = Tipp
help-about = Ein Tipp ist eine Frage, die dich zum nächsten Schritt führt. Hakt es dann noch, erklärt er ihn dir Zeile für Zeile.
help-about-star = Ein Tipp ist eine Frage, die dich zum nächsten Schritt führt. Er kostet keine Punkte, aber den dritten Stern gibt es nur ohne.
help-about-unscored = Ein Tipp ist eine Frage, die dich zum nächsten Schritt oder Versuch führt. Ein Spiel mit Tipps zählt nicht als Rekord.
help-spelled = Deine Notizen ergeben { $code }. Du musst das Schloss nur noch öffnen.
help-only-a-try = Mehr folgt erst aus einem neuen Versuch.
help-answered = ✓ Du hast es
help-ask =
    { $count ->
        [0] Frag mich was
       *[other] Nächste Frage
    }
help-suppose = Was wenn …?
help-explain =
    { $cost ->
        [0] Zeig es (gratis)
       *[other] Zeig es (−{ $cost })
    }
help-stop = Alles klar
help-note = Notieren
help-to-lock = Zum Schloss
help-solution = Lösung
help-give-up =
    { $cost ->
        [0] Aufgeben und den Code ansehen?
       *[other] Aufgeben und den Code ansehen? Das Schloss bringt dann keine Punkte.
    }
help-show-solution =
    { $cost ->
        [0] Zeigen
       *[other] Zeigen (−{ $cost })
    }
help-cancel = Abbrechen
notes-cross-off-obvious = Streichen, was nicht geht
notes-cross-off = Streichen
notes-jotting = Eine Zeile für Nebenrechnungen
notes-jotting-example = Etwa: 3×8, 4×6
notes-place = Steht { $symbol } an { clue-ordinal } Stelle?
notes-in-place = Hier
notes-not-here = Hier nicht
notes-standing =
    { $standing ->
        [met] Deine Notizen erfüllen ihn
        [broken] Deine Notizen widersprechen ihm
       *[open] Deine Notizen lassen ihn offen
    }
open-untouched = Dreh erst die Räder: Ein falscher Code halbiert die Punkte. Oder drücke nochmal „Öffnen“.
open-untouched-live = Dreh erst die Räder: Jeder Versuch zählt. Oder drücke nochmal „Öffnen“.
rules-not-here = Halte es gedrückt (oder Rechtsklick) und wähle „Hier nicht“: Es steht nicht auf diesem Rad.
rules-in-place = Oder wähle „Hier“: Es steht auf diesem Rad.
rules-cross-off = „Streichen“ unter den Notizen nimmt dir Fleißarbeit ab: Es streicht alles, was ein einzelner Hinweis auf den ersten Blick ausschließt. Strg+Z geht zurück und Strg+Y wieder vor, am Mac ⌘Z und ⇧⌘Z.
rules-points = Jeder neue falsche Code halbiert die Punkte eines Schlosses. Die Frage eines Tipps kostet nur den dritten Stern, die Begründung ein Zehntel der Punkte. Es zählt das erste Öffnen.
