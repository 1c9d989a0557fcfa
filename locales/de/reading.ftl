### Reading riddles and boards.

riddle-guess-example = „682: Zwei Ziffern sind richtig, eine am richtigen Platz und eine am falschen Platz“
riddle-no-clues = keine Hinweise gefunden; schreibe sie so: { riddle-guess-example }
riddle-no-length = die Länge des Codes fehlt; ergänze eine Zeile wie „Der Code hat 4 Ziffern“
riddle-no-symbols = ergänze eine Zeile mit den Zeichen, etwa „Buchstaben A-F“ oder „Schloss: 4 Räder mit RGBY (Wiederholungen erlaubt)“
riddle-numbered-rows = die erste Ziffer jedes Versuchs ist vielleicht die Zeilennummer; schreibe die Versuche ohne Leerzeichen
riddle-bad-guess = der Versuch „{ $guess }“: { $cause }
riddle-unread = „{ $text }“ ist nicht lesbar: { $cause }
riddle-unread-advice = { riddle-unread }. { $advice }
riddle-advice-guess = Schreibe es so: { riddle-guess-example }
riddle-advice-rule = Schreibe es wie „Die Summe der Ziffern ist 14“ oder „Die erste Ziffer ist doppelt so groß wie die dritte“
riddle-no-one-code = es gibt keinen eindeutigen Code zum Senden
riddle-code-fits = { $code } passt zu allen Hinweisen.
riddle-not-understood = das wird nicht verstanden
riddle-unknown-word = „{ $word }“ wird hier nicht verstanden
riddle-no-such-kind = keine Art von Hinweis kann „{ $word }“ ausdrücken
riddle-unclear-verdict = die Wertung ist unklar
riddle-not-one-meaning = das passt nicht zum Schloss oder ist mehrdeutig
riddle-after-reply = das folgt auf eine Lösung oder Antwort und ist vielleicht kein Hinweis
riddle-contested = das ist zweideutig, und die anderen Hinweise klären es nicht. Schreibe „genau“, „mindestens“, „von … bis“ oder wie viele am richtigen Platz stehen
riddle-why =
    { $why ->
        [struck-out] das ist durchgestrichen und wurde vielleicht zurückgenommen
        [takes-back] das nimmt etwas zurück
        [changes-a-clue] das ändert vielleicht einen früheren Hinweis
        [may-be-false] Hinweise, die falsch sein dürfen, sind nicht lesbar
        [counts-are-exact] Anzahlen gelten genau, außer mit der Lesart "at-least"
        [other-pegs] das gibt den Marken eine andere Bedeutung als üblich
        [cut-short] das ist abgeschnitten
        [odd-verdict] die Wertung wird nicht verstanden
        [no-verdict] dazu fehlt die Wertung
        [no-guess] das ist eine Wertung ohne Versuch
        [listed-as-clue] das steht bei den Hinweisen, wird aber nicht verstanden
        [of-the-digits] das handelt von den Ziffern, wird aber nicht verstanden
        [of-the-code] das handelt vom Code, wird aber nicht verstanden
        [number-without-verdict] zu der Zahl fehlt die Wertung
        [like-a-clue] das sieht aus wie ein Hinweis, wird aber nicht verstanden
        [odd-signs] nicht alle Zeichen und Zahlen darin werden verstanden
        [has-a-number] das enthält eine Zahl, wird aber nicht verstanden
        [counts-right-digits] das zählt richtige Ziffern, wird aber nicht verstanden
        [follows-a-clue] das folgt auf einen Hinweis, wird aber nicht verstanden
        [other-language] die Wörter gehören zu keiner bekannten Sprache
        [colour-a-wheel] eine Farbe je Rad ist keine bekannte Wertung
        [needs-headings] die Anzahlen brauchen Überschriften wie „Versuch, Bullen, Kühe“
       *[other] { riddle-not-understood }
    }
mend-no-clue = diese Worte ergeben keinen verständlichen Hinweis
mend-unfinished = diese Aussage ist noch nicht fertig
keypad-wheel = { $wheel }.
keypad-sign =
    { $sign ->
        [Sum] Summe
        [Product] Produkt
        [Code] Code
        [Reversed] rückwärts
        [Largest] größte
        [Smallest] kleinste
        [Plus] +
        [Minus] −
        [Times] ×
        [Over] ÷
        [Difference] Abstand zu
        [Squared] hoch 2
        [Open] (
        [Close] )
        [Equal] =
        [Unequal] ≠
        [Less] <
        [Greater] >
        [AtMost] ≤
        [AtLeast] ≥
        [Not] nicht
        [Odd] ungerade
        [Even] gerade
        [Prime] prim
        [Square] Quadrat
        [MultipleOf] teilbar durch
        [EveryDigit] jede Ziffer
        [DigitsAre] Ziffern sind
        [Or] oder
        [If] wenn
        [Then] dann
        [Contains] enthält
        [Lacks] ohne
        [AllDifferent] nie doppelt
        [Rising] steigend
       *[Falling] fallend
    }
keypad-so-far = { CAPITAL($said) } …
keypad-then = { $start } { $end }
keypad-then-figure = { $start }{ $end }
keypad-then-wheel = { $start }, dahinter { $end }
keypad-wheel-said = die { $wheel }. Ziffer
keypad-said =
    { $sign ->
        [Sum] die Summe der Ziffern
        [Product] das Produkt der Ziffern
        [Code] der Code
        [Reversed] der Code rückwärts
        [Largest] die größte Ziffer
        [Smallest] die kleinste Ziffer
        [Plus] plus
        [Minus] minus
        [Times] mal
        [Over] geteilt durch
        [Difference] im Abstand zu
        [Squared] hoch 2
        [Open] (
        [Close] )
        [Equal] ist
        [Unequal] ist nicht
        [Less] ist kleiner als
        [Greater] ist größer als
        [AtMost] ist höchstens
        [AtLeast] ist mindestens
        [Not] ist nicht
        [Odd] ist ungerade
        [Even] ist gerade
        [Prime] ist eine Primzahl
        [Square] ist eine Quadratzahl
        [MultipleOf] ist teilbar durch
        [EveryDigit] jede Ziffer
        [DigitsAre] der Ziffern sind
        [Or] oder
        [If] wenn
        [Then] dann
        [Contains] der Code enthält
        [Lacks] der Code ist ohne
        [AllDifferent] nichts wiederholt sich
        [Rising] es geht aufwärts
       *[Falling] es geht abwärts
    }
keypad-said-without-verb =
    { $sign ->
        [Unequal] nicht
        [Less] kleiner als
        [Greater] größer als
        [AtMost] höchstens
        [AtLeast] mindestens
        [Not] nicht
        [Odd] ungerade
        [Even] gerade
        [Prime] prim
        [Square] eine Quadratzahl
        [MultipleOf] teilbar durch
       *[other] { keypad-said }
    }
board-no-grid = kein Board gefunden: Tippe die Matrix Zeile für Zeile ein, etwa „1C 55 BD“
board-no-daemons = keine Sequenzen gefunden: Schreibe sie nach einer Leerzeile unter die Matrix
board-no-buffer = die Puffergröße fehlt: Ergänze eine Zeile wie „Puffer: 7“ oder nutze --buffer
board-bad-buffer = gib den Puffer als eine ganze Zahl an, etwa „Puffer: 7“
board-not-whole = Größen und Belohnungen müssen ganze Zahlen sein
board-some-rewards = gib jeder Sequenz eine Belohnung oder keiner
board-stray-number =
    { $number } passt hier zu keiner Größe: { $size }, mit { $daemons } { $daemons ->
        [one] Sequenz
       *[other] Sequenzen
    }
board-too-much = das ist zu viel für ein Board
board-line-twice = „{ $text }“ kommt ein zweites Mal vor; trenne zwei Boards mit einer Zeile „---“
board-line-ignored = „{ $text }“ wurde übergangen
board-took-for-daemon = das wurde als erste Sequenz gelesen; eine Leerzeile davor macht es eindeutig
board-second-grid = das sieht nach einer zweiten Matrix aus; trenne zwei Boards mit einer Zeile „---“
board-slip = { $code } kommt nur einmal vor: Meintest du { $meant }?
board-lone-code = { $code } kommt nur einmal vor
board-code-not-in-grid = { $code } steht nirgends in der Matrix
json-bad = fehlerhaftes JSON: { $cause }
json-empty = fehlerhaftes JSON: Es ist leer
json-field-twice = "{ $name }" kommt zweimal vor
board-json-fields = ein Board in JSON braucht "grid" und "daemons"
board-json-flat-daemons = jede Sequenz muss eine eigene Liste sein
board-json-no-square = { $count } Codes ergeben kein Quadrat: Gib die Matrix in Zeilen an
board-outside-json = „{ $text }“ steht außerhalb des JSON und wird übergangen
picture-too-large = ein Bild darf höchstens 65 Megapixel haben, dieses hat { $size }
picture-lacks-pixels = die Pixel füllen das Bild nicht
picture-no-board = in diesem Bild wurde kein Breach-Board gefunden
picture-cut-off = die Code-Matrix ist abgeschnitten oder verdeckt: Nur { $rows } Zeilen mit { $columns } Codes sind zu sehen
picture-board-begun = dieses Board läuft schon, und die gewählten Codes fehlen: Mach das Bild vor dem ersten Zug
picture-doubtful-cell = Zeile { $row }, Spalte { $place } ist schwer lesbar: Prüfe, ob dort { $code } steht
picture-doubtful-daemon = Sequenz { $daemon }, Code { $place } ist schwer lesbar: Prüfe, ob dort { $code } steht
picture-more-codes = Sequenz { $daemon } hat vielleicht weitere Codes, verdeckt oder abgeschnitten
picture-unread-daemon = etwas wie eine Sequenz war nicht lesbar: Prüfe, ob eine fehlt
picture-other-codes = Codes neben den Sequenzen wurden ausgelassen: Prüfe, ob etwas fehlt
