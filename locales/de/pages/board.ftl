### Solving a board.

terminal-enter-cell = Zeile { $row }, Spalte { $column } eingeben
terminal-enter-daemon = Sequenz eingeben
terminal-check = Board prüfen
terminal-searching = Suche läuft
terminal-choose-buffer = Puffergröße wählen
terminal-nothing = Kein Upload lohnt sich
terminal-doubtful = unsicher
terminal-empty = leer
terminal-matrix = Code-Matrix
terminal-picks = Züge
terminal-uploaded = ✓ geladen
terminal-missed = verpasst
terminal-skipped = entfällt
terminal-add-daemon = Neue Sequenz
terminal-more = + Sequenz
terminal-daemons = Sequenzen
terminal-keypad = Tasten
terminal-erase = Löschen
terminal-next-daemon = Zur nächsten
terminal-done = Fertig
terminal-result =
    { $some } von { $all } { $all ->
        [one] Sequenz
       *[other] Sequenzen
    }, { count-picks }
terminal-pick = Zug
terminal-row = Z. { $row }
terminal-column = Sp. { $column }
terminal-want = Ich will Sequenz { $number }
terminal-code-of = { $code }, Code { $at } von Sequenz { $number }
terminal-lengthen = Sequenz { $number } verlängern
terminal-to-check = Bitte prüfen
terminal-board = Board
terminal-limit = Suchgrenze erreicht: Vielleicht gibt es einen besseren Weg.
terminal-play = Board spielen
terminal-other-size = Hat die Matrix eine andere Größe, wähle sie: Die Codes rücken nach.
terminal-buffer = Pufferplätze
terminal-grid = Matrix
terminal-goal = Bevorzugte Sequenzen
terminal-goal-most = Die meisten
terminal-goal-last = Die letzte
terminal-doubts = Codes mit ? waren schwer zu lesen. Tippe einen an, um ihn zu bestätigen oder zu ändern.
terminal-make-it = Zu { $code } ändern
terminal-on-line = Zeile { $line }: { $warning }
picture-may-be-riddle = Kein Board gefunden. Ist es ein Rätsel, kopiere den Text (das können die meisten Handys) und füge ihn ins Feld ein, oder gib unten die Hinweise ein. Ist es ein Breach-Board, tippe seine Ecken an.
picture-reading = Bild wird gelesen …
picture-yours = Dein Bild
picture-corners = Ecken der Matrix antippen
picture-remove = Löschen
picture-title = Bild
picture-zoom-out = Kleiner
picture-zoom-in = Größer
picture-unopened = dieser Browser kann das Bild nicht öffnen: Versuche PNG oder JPEG
picture-read = Auf diesem Gerät gelesen. Tippe einen Code an, um ihn zu ändern.
picture-no-daemons = Auf diesem Gerät gelesen. Keine Sequenzen gefunden: Tippe sie ein.
picture-tap-corner =
    Tippe auf die { $corner ->
        [1] linke obere
        [2] rechte obere
        [3] rechte untere
       *[other] linke untere
    } Ecke der Code-Matrix.
picture-aim = Ecken der Matrix: mit den Pfeiltasten zielen, mit Enter setzen
watch-doubtful = Erkennung prüfen
watch-screen-ended = Das Mitlesen ist beendet, weil das Fenster nicht mehr geteilt wird.
watch-camera-ended = Das Mitlesen ist beendet, weil die Kamera ausgeschaltet oder von einem anderen Programm übernommen wurde.
watch-waiting = Warte auf ein Board …
watch-begun = Dieses Board lief schon, als es erkannt wurde, daher gibt es keinen Weg. Warte auf das nächste …
watch-video = Was mitgelesen wird
watch-on-top = Immer vorn
watch-title = Mitlesen
watch-stop = Mitlesen beenden
watch-private = Jedes Board wird auf diesem Gerät gelesen, und nichts verlässt es.
watch-screen = Spiel mitlesen
watch-camera = Kamera nutzen
watch-screen-refused = Es wurde nichts geteilt. Drücke erneut „Spiel mitlesen“ und wähle das Spielfenster. Kam keine Frage, erlaube diesem Browser die Bildschirmaufnahme.
watch-camera-refused = Der Zugriff auf die Kamera wurde verweigert. Erlaube ihn in den Einstellungen dieser Website oder wähle ein Bild.
watch-buffer-assumed = die Pufferplätze ließen sich nicht zählen, daher bleibt es bei { $count }
watch-unopened =
    Es ließ sich { $source ->
        [screen] kein Bildschirm
       *[camera] keine Kamera
    } öffnen. Vielleicht greift ein anderes Programm darauf zu.
