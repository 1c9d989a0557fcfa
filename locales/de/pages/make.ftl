### The Make page.

make-game = Was du baust
make-game-lock = Schloss
make-game-hunt = Schatzsuche
make-game-board = Breach
make-optional = optional
make-not-whole = „{ $field }“ muss eine kleine ganze Zahl sein
make-deal-again = Neu mischen
make-by-hand = Selbst ändern
make-count = Anzahl der Rätsel
make-your-lock = Dein Schloss
make-number-lock = Zahlen
make-directional-lock = Richtungen
make-colour-lock = Farben
make-word-lock = Wort
make-code = Code
make-code-example =
    { $kind ->
        [number] 4071, oder leer: Zufall
        [directional] oben oben links, oder leer: Zufall
        [colour] rot blau rot, oder leer: Zufall
        [word] HAUS, oder leer: Zufall
       *[other] leer: Zufall
    }
make-rub-out = Letztes löschen
make-lock-replaced = Die Zeichen und Wörter des anderen Schlosses wurden entfernt.
make-difficulty = Schwierigkeit
make-gentle = Sehr leicht
make-easy = Leicht
make-medium = Mittel
make-hard = Schwer
make-own-lock = Was auf den Rädern steht
make-wheels = Räder
make-wheels-usual = Wie üblich oder passend zu meinen Wörtern
make-symbols = Die Zeichen auf allen Rädern, falls nicht die üblichen
make-wheels-letters = Oder die Buchstaben jedes Rads, je Rad eine Zeile
make-wheels-example =
    BCDFHLMPST
    AEHILNORUY
    ACELNORSTU
    DEGKLMNST_  (_ ist leer)
make-words = Eigene Wörter für die Versuche, etwa die Lernwörter der Woche
make-words-note = Reichen deine nicht, kommen Alltagswörter in der Sprache des Blatts dazu. Auf Russisch und Chinesisch gibt es keine.
make-words-credit = Woher die Wörter stammen
make-clues = Hinweise wählen oder schreiben
make-kinds = Hinweisarten
make-making = So ist es entstanden
make-making-needless = Am Ende überflüssig.
make-editor-note = Tippe eine Hinweisart an und ändere dann das passende Beispiel.
make-editor = Ein Hinweis pro Zeile
make-undo = Zurück
make-clear = Leeren
make-use-dealt-clues = Erzeugte Hinweise nehmen
make-class = Ein Klassensatz
make-mixed = Schwierigkeiten mischen
make-sheets =
    { $level ->
        [gentle] Sehr leichte Blätter
        [easy] Leichte Blätter
        [medium] Mittlere Blätter
       *[hard] Schwere Blätter
    }
make-sharing = Codes der Rätsel
make-sharing-same = Ein Code, verschiedene Hinweise
make-sharing-add = Je ein Code und eine Rechnung
make-sharing-separate = Unabhängige Rätsel
make-sharing-note =
    { $sharing ->
        [same] Für Teams im Wettlauf um ein Schloss.
        [add] Jedes Blatt sagt, was man zu seinem Code addiert, um deinen zu erhalten. Reinrufen verrät also nichts.
       *[separate] Jedes hat einen zufälligen Code; deiner wird nicht verwendet.
    }
make-hunt-note = Öffne einen Teil, um ihm deinen Code und eine Geschichte zu geben.
make-part = Teil { $number }
make-team-part = Team { $team }, Teil { $number }
make-on-part = { $label }: Teil { $number }
make-part-id = ID oder Link
make-story = Geschichte davor
make-story-example = Die Piraten haben im Flur eine Truhe versteckt.
make-message = Nachricht nach dem Öffnen
make-message-example = Sieh jetzt im Schuppen nach.
make-move-up = Nach oben
make-remove = Löschen
make-part-removed = Teil { $number } wurde entfernt.
make-add-lock = Neues Schloss
make-add-board = Neues Board
make-teams = Teams
make-minutes = Countdown in Minuten
make-staggered = Teams starten bei verschiedenen Teilen
make-staggered-note = Alle enden beim letzten Teil. Die Geschichten und Nachrichten davor müssen in jeder Reihenfolge Sinn ergeben.
make-hunt-empty = Füge ein Schloss oder ein Board hinzu.
make-hunt-flawed = Bei Teil { $number } stimmt etwas nicht.
make-hunt-ready =
    { $teams ->
        [one] Die Schatzsuche ist fertig.
       *[other] Die Schatzsuche ist fertig. Jedes der { $teams } Teams hat eigene Hinweise.
    }
make-tier = Stufe
make-grid = Matrix, Zeile für Zeile
make-daemons = Sequenzen, eine pro Zeile
make-buffer = Puffer
make-use-dealt-board = Erzeugtes Board nehmen
make-board-replaced = Das erzeugte Board hat deins ersetzt.
make-names-and-time = Namen und Zeit
make-daemon-name = Name von Sequenz { $number }
make-seconds = Sekunden (0 = ohne Uhr)
make-board-shape = Board anpassen oder schreiben
make-side = Felder je Seite
make-slots = Pufferplätze
make-by-tier = je nach Stufe
make-lengths = Länge jeder Sequenz
make-lengths-example = etwa 2 3 4
make-boards = Mehrere Boards
make-paper-fold = Titel, Thema und Papier
make-title = Titel
make-language = Sprache der Blätter
make-theme = Thema
make-theme-plain = Schlicht
make-theme-chest = Piratentruhe
make-theme-tomb = Grabkammer
make-theme-lighthouse = Leuchtturm
make-theme-vault = Banktresor
make-example = Mit gelöstem Beispiel, für Jüngere
make-layout = Pro Seite
make-layout-puzzles = { $count } Rätsel
make-layout-cards = Hinweiskarten
make-paper = Papier
make-paper-letter = US Letter
make-key = Lösungsblatt
make-key-hints = Tipps
make-key-worked = Lösungsweg
make-key-answers = Lösungen
make-key-none = Ohne
make-print = Drucken
make-print-pages =
    { $count ->
        [one] { $count } Seite drucken
       *[other] { $count } Seiten drucken
    }
make-preparing = Moment …
make-not-ready = Die Blätter sind noch nicht fertig. Geh zurück zum Formular und drucke erneut.
make-key-alone = Nur Lösungen
make-key-progress = Lösungsblatt entsteht: { $number } von { $count } …
make-previous-page = Vorige Seite
make-next-page = Nächste Seite
make-page = Seite { $number } von { $count }
make-page-of-key = Seite { $number } von { $count }: Lösungen
make-preview = Vorschau. { $page }
make-send = Als Link, Text oder Bild senden
make-which = Welches Rätsel
make-numbered = Nr. { $number }
make-link = Link. Er verrät die Lösung nicht.
make-copy-link = Link kopieren
make-part-link = Link nur zu diesem Teil
make-copy-part-link = Kopieren
make-qr = QR-Code des Links
make-qr-on-sheets = QR-Code auf den Blättern
make-hints = Tipps und Lösung im Spiel
make-copy-text = Text kopieren
make-try = Testen
make-as-text = Als Text
make-for-chat = Für den Chat
make-copied = Kopiert.
make-selected = Markiert: Du kannst es jetzt kopieren.
make-no-address = Ein Link braucht ein Picklock im Web, das deine Gruppe öffnen kann. Auf Papier geht es ohne.
make-address = Wohin Links führen
make-plans = Plan speichern oder öffnen
make-plans-note = Ein Plan ist eine kleine Datei, die auf jedem Gerät wieder dieselben Rätsel ergibt.
make-open-plan = Plan öffnen
make-save-plan = Plan speichern
make-plan-too-large = „{ $name }“ ist zu groß für einen Plan
make-plan-opened = „{ $name }“ hat das Formular ersetzt.
make-printed = Gedruckte Sätze
make-printed-cards = { $mark }, Karten
make-printed-count =
    { $game ->
        [lock]
            { $count ->
                [one] { $count } Schloss
               *[other] { $count } Schlösser
            }
        [breach]
            { $count ->
                [one] { $count } Board
               *[other] { $count } Boards
            }
       *[chain]
            { $count ->
                [one] { $count } Teil
               *[other] { $count } Teile
            }
    }
make-print-key = Lösung drucken
make-print-cards = Karten drucken
make-print-sheets = Blätter drucken
make-forget = Löschen
make-set-forgotten = { $name } wurde gelöscht.
make-cannot-save = Dieser Browser lässt Picklock nichts speichern. Drucke also das Lösungsblatt, bevor du die Seite verlässt.
make-other-forms = Deine anderen Entwürfe
make-untitled = Ohne Titel
make-swap-in = Wechseln
make-form-forgotten = „{ $name }“ wurde gelöscht.
