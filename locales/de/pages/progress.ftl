### The progress page.

progress-best-streak = Rekord: { $count }
progress-best-run = Rekord { $score }
progress-level = Level
progress-difficulty = { CAPITAL(under-way-difficulty) }
progress-flawless = Makellos
progress-some-of = { $some } von { $all }
progress-in-a-row = In Folge
progress-best-time = Bestzeit
progress-last-ten = Letzte 10
progress-stars = Sterne: { $stars }
progress-flawless-means = Makellos heißt: ohne Tipp und ohne Fehlversuch.
progress-techniques = Bekannte Techniken: { $some } von { $all }
progress-name = Name
progress-score = Punkte
progress-locks = Gelöst
progress-tier = Stufe
progress-streak = Serie
progress-you = Du
progress-remove-friend = { $name } entfernen
progress-friend-removed = { $name } wurde entfernt.
calendar-game =
    { $page ->
        [lock] Schloss
       *[breach] Board
    }
calendar-unplayed = nicht gespielt
calendar-begun = begonnen
calendar-missed = verpasst, { count-points }
calendar-solved = gelöst, { count-points }
calendar-late = später gelöst, { count-points }
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-rule = Löse das Schloss (●) oder das Board (■), um die Serie zu halten. Frühere Tage bleiben spielbar, doch für die Serie zählt nur, was am selben Tag begonnen wurde.
backup-copy-all = Kopiere all das
backup-copied = Kopiert. Füge es auf dem anderen Gerät unter „Import“ ein.
backup-export = Export
backup-holds = Deine Ergebnisse, Spiele, Schatzsuchen und Freunde und alles, was du gebaut hast.
backup-save-file = Als Datei
backup-copy = Text kopieren
backup-import = Import
backup-adds = Er ergänzt, was hier ist, und nimmt nichts weg.
backup-choose = Datei wählen
backup-paste = Oder füge einen kopierten Spielstand ein
backup-keep = Behalten
backup-reset = Fortschritt löschen?
backup-reset-means = Alle geöffneten Schlösser, Rekorde, Serien, Schatzsuchen und begonnenen Spiele auf diesem Gerät gehen verloren. Freunde, Optionen und Selbstgebautes bleiben.
backup-export-first = Erst exportieren
backup-erase = Alles löschen
backup-too-large = „{ $name }“ ist zu groß für einen Picklock-Spielstand
backup-file = „{ $name }“
backup-pasted = Das
backup-newer = { $what } stammt aus einem neueren Picklock: Aktualisiere und importiere dann. Nichts wurde geändert
backup-damaged = { $what } ist kein Picklock-Spielstand oder wurde abgeschnitten oder verändert. Nichts wurde geändert
