### The Solve page.

solve-prompt =
    { $kind ->
        [riddle] Rätsel einfügen oder eintippen
        [game] Oder tippe die Versuche ein, etwa „1234: 1 Bulle, 2 Kühe“
       *[board] Oder Codes einfügen oder eintippen
    }
solve-tap-riddle = Hinweise zusammenstellen
solve-tap-board = Codes antippen
solve-choose-picture = Screenshot wählen
solve-first-guess = Erster Versuch
solve-examples = Beispiel:
example-classic = Klassiker
example-classic-text =
    Kannst du den Code knacken?
    682 - eine Ziffer ist richtig und am richtigen Platz
    614 - eine Ziffer ist richtig, aber am falschen Platz
    206 - zwei Ziffern sind richtig, aber am falschen Platz
    738 - nichts ist richtig
    380 - eine Ziffer ist richtig, aber am falschen Platz
example-sums = Rechnen
example-sums-text =
    Mein Code hat vier Ziffern.
    Die erste Ziffer ist doppelt so groß wie die letzte.
    Die zweite Ziffer ist um 5 größer als die letzte.
    Die dritte Ziffer ist um 1 kleiner als die erste.
    Die Summe der Ziffern ist 22.
example-flawed = Rätsel mit Fehler
example-flawed-text =
    7 6 8: zwei Kühe
    1 2 0: nichts
    6 8 3: eine Kuh
    9 4 7: ein Bulle
example-board = ein Board
solve-from-message = Das ist das Rätsel, auf das die Nachricht verlinkt.
solve-problem = Problem
solve-several = Mehrere Rätsel
solve-back-to = Zurück:
solve-leave-out = Weglassen
solve-go-to-line = Zu Zeile { $line }
solve-other-riddle = Rätsel { $number }
solve-first-of-several = Dieser Text enthält { $count } Rätsel; du siehst das erste.
solve-kept-text = mein Text „{ $start } …“
solve-kept-board = mein { $rows }×{ $columns }-Board
solve-kept-riddle = mein Rätsel ({ under-way-clues })
solve-text-too-large = der Text eines Rätsels darf höchstens 1 MB groß sein
solve-file-unknown = „{ $name }“ ist weder Bild noch UTF-8-Text: Öffne die Datei und füge ihren Text ein
