### The Breach page.

board-target =
    { $target ->
        [vending] Snackautomat
        [cash] Geldautomat
        [car] Flugauto
        [servers] Serverhalle
        [tower] Zentrale
       *[rocket] Startrampe
    }
board-guard =
    { $guard ->
        [camera] Kamera
        [lasers] Laser
        [drone] Drohne
        [dog] Wachhund
        [turret] Geschütz
       *[shield] Schild
    }
board-scene = { $name }: { $down } von { $all } Sicherungen ausgeschaltet.
board-overlap = Kombo ×{ $count }
board-stamp =
    { $how ->
        [won] Zugriff gewährt
        [lastSlot] Letzter Platz!
        [traced] Geortet
       *[lost] Ausgesperrt
    }
board-last-slot = Mit dem allerletzten Pufferplatz gewonnen.
heist-premise = Stiehl auf dem Weg nach unten die Hinweise zum Tresor. Du kannst nicht jeden Preis holen, und manche brauchen Werkzeug.
heist-vault = Der Tresor
heist-needs-tool = Nur mit Werkzeug
heist-needs-slot-or-wildcard = Nur mit Extraplatz oder Joker
heist-prize =
    { $fate ->
        [won] { $prize }: geholt
        [missed] { $prize }: liegen gelassen
        [guarded] { $prize }: nur mit Werkzeug
       *[open] { $prize }
    }
heist-use-wildcard = Joker
heist-use-retry = Neu starten
heist-retry-costs = Ein Neustart tauscht das gegen einen zweiten Anlauf.
breach-hint = Versuche Zeile { $row }, Spalte { $column }. Mit Tipps gilt es als Übung.
breach-no-clock = ohne Uhr
breach-which-code = Welcher Code?
breach-sketch = Skizziere einen Weg. Er zählt erst, wenn du ihn startest.
breach-cancel = Abbruch
breach-press-cell = Tippe auf das Feld, das zu { $code } werden soll.
breach-pause = Pause
breach-other-modes = Andere Modi
breach-tier = Stufe { $tier }
breach-mode =
    { $mode ->
        [endless] endlos
        [classic] klassisch
        [practice] Übung
        [heist] Coup
        [retry] erneut
       *[linked] per Link
    }
breach-buffer = Puffer
breach-reveal = Zeigen
breach-resume = Weiter
breach-friends-board = Ein geteiltes Board
breach-paused = Pausiert
breach-pull-out = Rückzug
breach-give-up = Aufgeben
breach-how = So geht’s
breach-first-counts = Dein erster Anlauf zählt.
breach-first-timed = Dein erster Anlauf zählt. Die Uhr läuft, sobald du das Board aufdeckst.
speech-planning = Planung. Züge werden nur skizziert.
speech-plan-dropped = Plan verworfen.
speech-plan-run = Plan ausgeführt.
speech-taken-back = Zurückgenommen.
speech-used = benutzt
speech-empty = leer
speech-pick-from =
    Wähle in { $line ->
        [row] Zeile
       *[column] Spalte
    } { $number }: { $codes }.
speech-now =
    Jetzt { $line ->
        [row] Zeile
       *[column] Spalte
    } { $number }.
speech-buffer = Puffer: { $codes }. { $free } von { $all } Plätzen frei.
speech-daemon =
    Sequenz { $number }: { $codes }; { $state ->
        [uploaded] hochgeladen
        [failed] gescheitert
       *[pending] { $matched } von { $all } geschafft
    }.
speech-change =
    Sequenz { $number }: { $state ->
        [uploaded] hochgeladen
        [failed] gescheitert
       *[pending] { $matched } von { $all }
    }.
speech-time =
    Noch { $count } { $count ->
        [one] Sekunde
       *[other] Sekunden
    }.
speech-cell = Zeile { $row } Spalte { $column }
speech-picked = { $codes } gewählt.
debrief-own-path = dein Weg
debrief-best-path = bester Weg
debrief-won = Geknackt: alle Sequenzen hochgeladen
debrief-out-of-buffer = Gescheitert: Puffer voll
debrief-dead-end = Gescheitert: kein Feld mehr frei
debrief-out-of-time = Gescheitert: Zeit um
debrief-gave-up = Abbruch: aufgegeben
debrief-too-few-slots = Gescheitert: zu wenig Plätze
debrief-report = Bericht
debrief-not-kept = Deine Züge wurden nicht gespeichert.
debrief-compare = Vergleich
debrief-share = Teilen
debrief-nothing-won = Nichts geholt
debrief-heist-goes-on = Der Coup geht weiter.
debrief-continue = Weiter
debrief-retry = Erneut
debrief-new-board = Neues Board
debrief-undo = Zurück
debrief-more-boards = Mehr Boards
breach-clock-double = Doppelte Zeit.
breach-clock-off = Ohne Uhr.
debrief-par = { count-picks }, Ziel { $par }.
debrief-unwinnable = { count-picks }. Dieses Board ist nicht ganz lösbar.
debrief-losing-pick = Zug { $pick } machte den Sieg unmöglich.
debrief-unscored = Ungewertet.
debrief-time-up = Die Zeit ist um.
debrief-daemons = Sequenzen
debrief-time = Zeit
debrief-par-bonus = Zielbonus
debrief-total = gesamt
debrief-score-lost = Dein Punktestand von { $score } geht auf null.
debrief-streak = Tagesserie: { $count }.
debrief-prizes = Geholt: { $prizes }
debrief-next-tier = Weiter: Stufe { $tier }
debrief-try-tier = Zu Stufe { $tier }
debrief-endless-tier = Endlos: Stufe { $tier }
dossier-no-clues = Keine Hinweise.
dossier-enter = Einloggen
dossier-to-vault = Zum Tresor
dossier-vault-terms = Jetzt ohne Uhr. Drei Versuche, der erste bringt am meisten.
dossier-title = Dossier
dossier-kit = Tools
dossier-haul = Beute
dossier-no-picks = keine Züge
dossier-nothing = Nichts
dossier-own-route = Deine Route
dossier-proven-route = Sichere Route
dossier-tracing = Prüfe alle Routen …
dossier-another = Neuer Coup
lobby-mode = Modus
lobby-daily = Heute
lobby-endless = Endlos
lobby-heist = Coup
lobby-classic = Klassisch
lobby-practice = Übung
lobby-about-heist = Fünf Boards, dann ein Tresor. Stiehl Hinweise, oder Werkzeug, um mehr zu stehlen.
lobby-about-endless = Jeder Sieg bringt dich eine Stufe höher. Eine Niederlage löscht deine Punkte.
lobby-about-daily = Dasselbe Board für alle, und im Lauf der Woche wird es schwerer. Dein erster Anlauf zählt.
lobby-about-classic = Ein Board auf Zeit. Die Uhr läuft ab dem ersten Zug.
lobby-about-practice = Ohne Uhr und Punkte, mit Zurücknehmen und Tipps.
lobby-level = Level
lobby-start-heist = Coup starten
lobby-afresh = Oder neu beginnen ab Stufe
lobby-new-run = Neuer Lauf
lobby-run-waits = Dein bisheriger Lauf wartet auf der Startseite.
lobby-past-days = frühere Tage
lobby-tier = Stufe
lobby-deal-board = Neues Board
lobby-by-link = Ein Board per Link, ID oder Board-Code spielen
lobby-deal = Los
lobby-weekly = Diese Woche
lobby-resume-heist = Weiter: { $name }
lobby-tier-timed = { $summary }, { $seconds } s
lobby-resume-run = Lauf fortsetzen: Stufe { $tier }
lobby-continue-run = Weiter im Lauf: Stufe { $tier }
lobby-bests = Serie { $streak } · längste Serie { $best } · Rekord { $score }
lobby-today-result = Ergebnis heute: { $today }
lobby-today-board = Board von heute: { $today }
lobby-streak = Tagesserie { $count }
options-clock = Zeit für jedes neue Board
options-normal = Normal
options-double = Doppelt
options-none = Ohne
rules-picks = Wähle einen Code in der obersten Zeile, dann einen in seiner Spalte, dann einen in dessen Zeile und so weiter. Kein Feld wird zweimal gewählt.
rules-buffer = Jeder Zug kommt in den Puffer. Eine Sequenz (ein Daemon) wird hochgeladen, sobald ihre Codes dort am Stück stehen.
rules-aim = Lade alle hoch, bevor Puffer oder Zeit ausgehen. Ein Zug kann für zwei Sequenzen zählen, also schau erst genau hin.
rules-plan = „Plan“ skizziert einen Weg und zeigt, was er hochladen würde, während die Uhr läuft. Tippe auf ein geplantes Feld, um es zurückzunehmen.
keys-arrows = Pfeile
keys-move = bewegen; Enter oder Leertaste wählt
keys-plan = Plan beginnen oder verwerfen, und ausführen. Die Rücktaste kürzt ihn
keys-pause = Pause
keys-practice = Zurück und Tipp, beim Üben
keys-speech = der Screenreader nennt die aktive Linie, den Puffer, die Sequenzen oder die Zeit
breach-fate =
    { $state ->
        [uploaded] geladen
       *[failed] verfehlt
    }
breach-if-run =
    { $state ->
        [uploaded] lädt
       *[failed] misslingt
    }
