### The progress page.

progress-best-streak = Record: { $count }
progress-best-run = Record { $score }
progress-level = Level
progress-difficulty = { CAPITAL(under-way-difficulty) }
progress-flawless = Foutloos
progress-some-of = { $some } van { $all }
progress-in-a-row = Op rij
progress-best-time = Beste tijd
progress-last-ten = Laatste 10
progress-stars = Sterren: { $stars }
progress-flawless-means = Foutloos is: zonder hint en zonder foute poging.
progress-techniques = Technieken gezien: { $some } van { $all }
progress-name = Naam
progress-score = Score
progress-locks = Sloten
progress-tier = Niv.
progress-streak = Streak
progress-you = Jij
progress-remove-friend = Verwijder { $name }
progress-friend-removed = { $name } is verwijderd.
calendar-game =
    { $page ->
        [lock] Slot
       *[breach] Bord
    }
calendar-unplayed = niet gespeeld
calendar-begun = begonnen
calendar-missed = gemist, { count-points }
calendar-solved = opgelost, { count-points }
calendar-late = later opgelost, { count-points }
calendar-earlier = Vorige maand
calendar-later = Volgende maand
calendar-rule = Los het slot (●) of het bord (■) op om je streak te houden. Vorige dagen blijven speelbaar, maar alleen wat je op de dag zelf begint, telt mee.
backup-copy-all = Kopieer dit helemaal
backup-copied = Gekopieerd. Plak het op het andere apparaat onder ‘Importeer’.
backup-export = Exporteer
backup-holds = Je resultaten, spellen, speurtochten en vrienden, en alles wat je hebt gemaakt.
backup-save-file = Als bestand
backup-copy = Kopieer tekst
backup-import = Importeer
backup-adds = Dit vult aan wat er is, en haalt niets weg.
backup-choose = Kies een bestand
backup-paste = Of plak wat je hebt gekopieerd
backup-keep = Bewaren
backup-reset = Je voortgang wissen?
backup-reset-means = Alle geopende sloten, records, streaks, speurtochten en lopende spellen op dit apparaat verdwijnen. Vrienden, opties en wat je hebt gemaakt blijven.
backup-export-first = Eerst exporteren
backup-erase = Alles wissen
backup-too-large = ‘{ $name }’ is te groot voor een Picklock-export
backup-file = ‘{ $name }’
backup-pasted = Dat
backup-newer = { $what } komt uit een nieuwere Picklock: werk bij en importeer het dan. Er is niets gewijzigd
backup-damaged = { $what } is geen Picklock-export, of is afgebroken of aangepast. Er is niets gewijzigd
