### Making puzzles and handing them out.

verdict-one-code = Ein Code passt: { $code }. Schwierigkeit: { make-level }.
make-level =
    { $level ->
        [gentle] sehr leicht
        [easy] leicht
        [medium] mittel
       *[hard] schwer
    }
verdict-no-code = Kein Code passt: { $cause }.
verdict-conflict =
    { $count ->
        [1] Hinweis { $numbers } ist nicht erfüllbar
       *[other] Die Hinweise { $numbers } widersprechen sich
    }
verdict-ungraded = Nur { $codes } passt, aber zum Spielen sind zu viele Hinweise schwach.
verdict-several-codes = { $count } Codes passen: { $codes }.
verdict-many-codes = { $count } Codes passen: { $codes } …
verdict-same-code = { $count } verschiedene Rätsel, alle für { $code }.
verdict-own-codes = { $count } verschiedene Rätsel. Die Codes stehen im Lösungsblatt.
verdict-one-padlock = { $count } verschiedene Codes, die alle zu { $code } führen.
verdict-can-be-won = Lösbar. Ziel: { $par }.
verdict-no-upload = Keine Sequenz lässt sich hochladen.
verdict-partly-won = Es ist nicht ganz lösbar.
verdict-boards = { $count } verschiedene Boards. Alle sind lösbar.
verdict-search-cut-short = Die Suche stieß an ihre Grenze; vielleicht gibt es einen besseren Weg.
make-own-code-misfit = Dein eigener Code passt nicht. { $why }
make-line-ignored = Zeile { $line } ist kein Hinweis und entfällt.
make-needless =
    { $count ->
        [1] Hinweis { $numbers } ist überflüssig.
       *[other] Einer der Hinweise { $numbers } kann weg, egal welcher.
    }
make-next-clue =
    Dieser Hinweis { $left ->
        [1] entscheidet es
       *[other] lässt { $left } davon übrig
    }: „{ $clue }“
make-add-clue = Hinweis ergänzen
make-drop-needless = Überflüssige streichen
make-all-codes = Alle Codes
make-in-grid = Matrix, Zeile { $line }: { $cause }
make-in-daemons = Sequenzen, Zeile { $line }: { $cause }
make-no-buffer = gib die Zahl der Pufferplätze an
make-left-out =
    Der beste Weg lässt { $count ->
        [1] Sequenz
       *[other] die Sequenzen
    } { $numbers } aus.
plan-is-none = das ist kein Plan: Ein Plan ist eine von Picklock gespeicherte JSON-Datei
plan-newer = dieser Plan { error-newer }
plan-set-or-chain = ein Plan hat entweder "set" oder "chain"
plan-bad-row = schreibe „{ $text }“ wie „8 gentle, 16 easy“
plan-part-of-two-kinds = gib nur eines von "lock", "tier" und "id" an
plan-part-is-no-puzzle = eine Kette besteht aus Schlössern und Boards, und dieser Link enthält keins von beiden
plan-unwinnable-board = dieses Board ist nicht ganz lösbar
plan-part-note = Teil { $number }: { $note }
plan-code-unused = Sie sind unabhängig, daher wird dein Code { $code } nicht verwendet.
plan-code-misfit = der Code passt nicht zum Schloss: { $cause }
plan-code-length = ein Code hat 2 bis { $most } Zeichen
plan-in-wheel = Rad { $wheel }: { $cause }
plan-alphabet-and-wheels = gib entweder ein Alphabet oder die Zeichen jedes Rads an, nicht beides
plan-fewer-letters = A bis Z auf { $wheels } Rädern ergibt zu viele Codes, daher tragen die Räder { $symbols }. Hat dein Schloss eigene Buchstaben, gib diese an.
plan-many-words = eine Liste hat höchstens { $most } Wörter, nicht { $found }
plan-words-taken =
    { $count } { $count ->
        [one] Wort stammt
       *[other] Wörter stammen
    } aus deiner Liste: { $words }.
plan-words-misfit =
    { $count } { $count ->
        [one] Wort entfällt
       *[other] Wörter entfallen
    }, da das Schloss { $wheels } Räder hat: { $words }.
plan-words-unspelled =
    { $count } { $count ->
        [one] Wort entfällt
       *[other] Wörter entfallen
    }, da den Rädern ein Buchstabe fehlt: { $words }.
plan-quoted-word = „{ $word }“
plan-more-words = weitere
handout-needs-ids = ein Arbeitsblatt wird aus IDs erstellt
handout-set-size = ein Satz hat 1 bis { $most } Rätsel, nicht { $found }
handout-chain-size = eine Kette hat 1 bis { $most } Rätsel, nicht { $found }
handout-in-part = Teil { $number }: { $cause }
handout-long-story = eine Geschichte hat höchstens { $most } Zeichen, nicht { $found }
handout-long-message = eine Nachricht hat höchstens { $most } Zeichen, nicht { $found }
handout-many-names = es gibt mehr Namen ({ $names }) als Sequenzen ({ $daemons })
handout-board-cards = Karten gibt es nur für Schlösser: Ein Board hat keine Hinweise zum Aufteilen
handout-small-print = Die Schrift ist klein. Mit weniger Rätseln je Seite oder weniger Hinweisen wird sie größer.
handout-needless-clues = Überflüssige Hinweise bekommen keine Karte. Das kann das Rätsel schwerer machen.
handout-no-qr = Der Link ist zu lang für einen QR-Code. Kürze den Titel und die anderen Texte.
handout-message-cards = Die Nachrichten stehen auf Karten zum Ausschneiden und Einschließen.
handout-unknown-paper = das Papier ist a4 oder letter
handout-unknown-layout = das Layout ist 1, 2, 4 oder cards
handout-unknown-key = das Lösungsblatt ist none, answers, hints oder worked
handout-unknown-level = die Schwierigkeit ist gentle, easy, medium oder hard
answer-key = Lösungen: { $title } · { $set }
answer-key-to-cards = Lösungen zu den Karten: { $title } · { $set }
answer-code = Der Code ist { $code }.
answer-code-and-turns = { answer-code } Addiere { $turns }.
answer-shared-code = Der Code aller Blätter ist { $code }.
answer-unsettled = nicht eindeutig
answer-padlock = Das Schloss öffnet sich mit { $code }.
answer-level-of-one = Nr. { $number }: { make-level }
answer-level-of-several = Nr. { $first } bis { $last }: { make-level }
answer-number-column = Nr.
answer-code-column = Code
answer-add-column = Addiere
answer-buffer = Puffer: { $codes }
answer-daemon-starts = { $name } ({ $codes }) beginnt bei Zug { $pick }.
answer-daemon-left-out = { $name } ({ $codes }) entfällt.
answer-clue = Hinweis { $number }. { $clue }
answer-credit = Gelöst von Picklock
link-long = Dieser Link hat { $length } Zeichen, zu viele für einen QR-Code. Verschicke den Link selbst.
link-too-long = Dieser Link hat { $length } Zeichen, zu viele für einen QR-Code, und manche Chats würden ihn abschneiden. Verschicke ihn per E-Mail, oder schicke das Bild.
link-hunt-long = Dieser Link hat { $length } Zeichen, zu viele für einen QR-Code. Daher hat jedes Blatt einen QR-Code, der nur seinen Teil öffnet.
link-hunt-too-long = Dieser Link hat { $length } Zeichen, zu viele für einen QR-Code, und manche Chats würden ihn abschneiden. Daher hat jeder Teil einen eigenen Link und QR-Code. Per E-Mail kommt der ganze Link an.
plan-team-count = eine Schatzsuche hat 1 bis { $most } Teams, nicht { $found }
plan-teams-of-a-set = nur eine Schatzsuche hat Teams, einen versetzten Start oder einen Countdown
plan-same-for-teams = Das Rätsel ist schon fertig, daher bekommt jedes Team dieselben Hinweise.
plan-unknown-lock = die Schlossarten sind number, directional, colour und word
plan-kind-and-symbols = diese Zeichen gehören nicht zu dieser Schlossart
typed-no-direction = „{ $word }“ ist keine Richtung: Schreibe oben, unten, links und rechts
typed-no-colour = „{ $word }“ ist keine dieser Farben: Rot, Orange, Gelb, Grün, Blau, Lila, Braun, Schwarz und Weiß
setup-title = Aufbau: { $title } · { $set }
setup-boxes = Nummeriere für jeden Teil eine Kiste. Verstecke jede dort, wohin deine Geschichte führt.
setup-start = Gib zum Start Teil 1 aus.
setup-start-teams = Gib zum Start jedem Team seinen Teil 1. Ein Team nimmt nur die eigenen Blätter aus einer Kiste und schließt sie wieder ab.
setup-estimate = Plane etwa { $minutes } Minuten ein. Die Zeiten sind nach dem Denkaufwand der Teile geschätzt; deine Gruppe kann schneller oder langsamer sein.
setup-minutes = ca. { $minutes } Min.
setup-set = { $lock }: auf { $code } einstellen
setup-board = Öffne sie selbst, sobald { $sheet } gelöst ist. { $path }
setup-part = Teil { $number }
setup-teams-part = Teil { $number } von { $team }
setup-sheets = Lege { $sheets } hinein.
setup-hide = Versteck: { $blank }
setup-prize = Lege den Schatz hinein: Das ist die letzte Kiste.
setup-cards =
    { $count ->
        [1] Lege die Karte hinein: { $text }
       *[other] Lege für jedes Team die Karte hinein: { $text }
    }
