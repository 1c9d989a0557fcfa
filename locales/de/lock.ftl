### Playing a lock.

lock-name-plain = Schloss
lock-name-daily = Tagesschloss
lock-name-endless = Endlos
lock-name-linked = Schloss per Link
lock-name-vault = Der Tresor
coach-rival-waits = Jemand hat das schon gespielt. Löse es, dann könnt ihr vergleichen.
coach-cross-out = In { $guess } ist nichts richtig. Tippe jede Ziffer an, um sie zu streichen.
coach-cross-out-again = Fang genauso an: Streiche die Ziffern von { $guess }.
coach-pegs = Die Marken sagen nur, wie viele stimmen. Was bleibt, steht richtig: Stell es ein.
coach-misplaced = Am falschen Platz heißt: im Code, aber auf einem anderen Rad. Was gehört wohin?
coach-ring = Eine Ziffer kommt sicher vor? Tippe zweimal, um sie einzukreisen.
coach-notes = Halte eine Ziffer im Hinweis gedrückt: „Hier“ oder „Hier nicht“. Alles steht in den Notizen.
coach-hints = Es hakt? Ein Tipp stellt dir eine Frage und erklärt auf Wunsch mehr. Hier ist das gratis.
coach-tutorials-over = Ab jetzt kostet ein Tipp den dritten Stern, und jeder falsche Code halbiert die Punkte.
coach-master-lock = Ein Meisterschloss. Du brauchst die Ideen dieses Kapitels und ein paar ältere.
coach-notes-spell = Deine Notizen ergeben { $code }. Probier es am Schloss.
coach-what-if = Was, wenn …? Du notierst mit Bleistift, und jeder Hinweis zeigt, ob es passt.
coach-marks-fit = Diese Notizen passen zu allen Hinweisen. Behalte sie.
coach-marks-impossible = Kein Code passt zu all diesen Notizen. Geh zurück oder verwirf sie.
coach-marks-break = Diese Notizen verstoßen gegen { $clues }, also ist eine falsch.
try-anyway = Drücke noch einmal „Öffnen“, um es trotzdem zu versuchen.
ending-opened = Offen! +{ count-points }
ending-opened-before = Geöffnet, für { count-points }
ending-opened-again = Offen! Das erste Ergebnis zählt
ending-shown = Lösung gezeigt. Keine Punkte
ending-shown-again = Lösung gezeigt. Das erste Ergebnis zählt
standing-score = Punkte: { $score }
standing-pack = Punkte: { $score } · { $opened }/{ count-locks }
standing-endless = Endlos: { $opened } geöffnet, { count-points }
standing-links = Aus Links: { $opened } geöffnet, { count-points }
live-classic = Bullen und Kühe
live-colours = Farben
coach-live-start = Stell etwas ein und drücke „Öffnen“. Jeder Versuch wird zum Hinweis.
coach-live-start-scored = Stell etwas ein: Jeder Versuch wird zum Hinweis. Volle Punkte bis Versuch { $count }.
coach-live-answer = { $guess }: { $verdict }.
coach-live-tries-cost = Ab jetzt halbiert jeder Fehlversuch die Punkte.
foul-repeats =
    { $noun ->
        [digit] Keine Ziffer
        [letter] Kein Buchstabe
        [colour] Keine Farbe
       *[symbol] Kein Symbol
    } darf doppelt sein, hier steht { $symbol } zweimal. Der Versuch zählt nicht.
foul-tried = Das ist schon Hinweis { $clue }. Es zählt nicht.
foul-no-room = Für weitere Hinweise ist kein Platz. Jetzt zählt nur noch der Code.
live-opened =
    Im { $count }. Versuch { $hints ->
        [0] geöffnet
        [one] geöffnet, mit { $hints } Tipp
       *[other] geöffnet, mit { $hints } Tipps
    }
live-given-up =
    Nach { $count } { $count ->
        [one] Versuch
       *[other] Versuchen
    } { $hints ->
        [0] aufgegeben
        [one] aufgegeben, mit { $hints } Tipp
       *[other] aufgegeben, mit { $hints } Tipps
    }
live-played = { $played } gespielt
live-bests = { $played } gespielt · Rekord { count-tries } · Schnitt { $whole },{ $tenths }
closing-look-back = Rückblick
closing-go-in = Eintreten
try-strict = Im strengen Modus zählt so ein Versuch nicht.
live-strict = Streng: Jeder Versuch passte zu den Hinweisen davor
