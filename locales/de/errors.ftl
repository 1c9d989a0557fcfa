### Errors.

id-damaged = diese ID ist abgeschnitten oder vertippt: Kopiere sie noch einmal ganz
id-other-game = diese ID gehört zum anderen Spiel: Schlösser beginnen mit L, Breach-Boards mit B
id-newer = diese ID { error-newer }
error-newer = stammt aus einem neueren Picklock: Bitte aktualisiere zuerst
save-is-damaged = der Spielstand ist beschädigt
save-is-newer = der Spielstand stammt aus einem neueren Picklock
deal-mistyped = dieser Board-Code ist vertippt: Er hat neun Zeichen, etwa 3-4B2M-9QXA
deal-newer = dieser Board-Code { error-newer }
link-is-none = das ist weder ID noch Link. Die ID eines Schlosses beginnt mit L, die eines Boards mit B oder seiner Stufe
link-bad-heist = der Code dieses Coups ist vertippt: Er hat zehn Zeichen, etwa H2-4000-7812
link-bad-date = das Datum in diesem Link ist abgeschnitten oder vertippt
link-bad-time = die Zeit in diesem Link ist keine Sekundenzahl, daher gilt die normale Zeit
link-card-damaged = die Karte in diesem Link ist abgeschnitten oder verändert. Lass sie dir noch einmal schicken
link-card-newer = diese Karte { error-newer } und öffne den Link dann erneut
link-hunt-damaged = der Link dieser Schatzsuche ist abgeschnitten oder verändert. Frag noch einmal danach und kopiere ihn ganz
link-hunt-newer = diese Schatzsuche { error-newer } und öffne den Link dann erneut
link-result-damaged = das Ergebnis in diesem Link ist abgeschnitten oder verändert. Das Rätsel selbst ist vollständig
link-result-newer = das geschickte Ergebnis { error-newer }, um zu vergleichen
link-not-out-yet = das Rätsel dieses Tages ist noch nicht erschienen
link-is-no-hunt = dieser Link ist keine Schatzsuche: Öffne ihn auf der Startseite
link-is-no-puzzle = dieser Link ist { $what }: Öffne ihn auf der Startseite
link-to-lock = ein Schloss
link-to-live-game = ein Live-Spiel
link-to-board = ein Breach-Board
link-to-heist = ein Coup
link-to-card = eine Punktekarte
link-to-hunt = eine Schatzsuche
address-malformed = das ist keine Webadresse: Schreibe sie wie https://example.org/picklock/
address-local = diese Adresse öffnet auf anderen Geräten nichts
terms-long-title = ein Titel hat höchstens { $most } Zeichen, nicht { $found }
terms-long-name = der Name einer Sequenz hat höchstens { $most } Zeichen, nicht { $found }
terms-long-time = ein Board dauert höchstens { $most } Sekunden, nicht { $found }
text-on-line = Zeile { $line }: { $cause }
text-too-long = der Text eines Rätsels darf höchstens 1 MB groß sein
json-bad-at = fehlerhaftes JSON in Spalte { $column }: { $cause }
unknown-name = „{ $name }“ gehört nicht zu { $known }
pack-size = ein Paket hat 1 bis { $most } Schlösser, nicht { $found }
pack-name-length = der Name eines Pakets hat 1 bis { $most } Zeichen
pack-newer = dieses Paket { error-newer }
pack-bad-lock = Schloss { $number }, „{ $name }“: { $cause }
lock-wheel-count = ein Schloss hat 2 bis 8 Räder, nicht { $found }
lock-wheels-listed = das Schloss hat { $wheels } Räder, aber die Zeichen sind für { $listed } angegeben
lock-edition = es gibt keine Ausgabe { $number } des Schlossgenerators: Die neueste ist { $newest }
alphabet-size = ein Alphabet hat 2 bis 36 Zeichen, nicht { $found }
alphabet-repeats = das Alphabet enthält { $symbol } zweimal
alphabet-invisible = das Alphabet enthält U+{ $number }, das auf einem Rad unsichtbar ist
alphabet-compound = ein Symbol ist ein einzelnes Zeichen, doch Flaggen, Tasten-Emojis und zusammengesetzte oder getönte Emojis sind mehrere
limit-arithmetic = die Formeln sind zu aufwendig: Nimm weniger Formeln oder weniger Räder je Formel
limit-clues = ein Rätsel darf höchstens { $most } Hinweise haben, nicht { $found }
limit-solving = dieses Schloss hat { $codes } Codes; die Grenze fürs Lösen ist { $most }
limit-reasoning = dieses Schloss hat { $codes } Codes; die Grenze fürs Erzeugen und Erklären ist { $most }
unplayable-no-code = dieses Schloss ist nicht spielbar: Kein Code passt zu den Hinweisen
unplayable-several-codes = dieses Schloss ist nicht spielbar: Mehrere Codes passen zu den Hinweisen
unplayable-ungraded = dieses Schloss ist nicht spielbar: Es hat zu viele schwache Hinweise für eine Einstufung
unplayable-few-symbols = ohne Wiederholung braucht es mindestens so viele Zeichen wie Räder
unplayable-secret-repeats = dieses Spiel ist ohne Wiederholung, also darf auch der Geheimcode keine haben
code-unknown-symbol = „{ $symbol }“ gehört nicht zu den Zeichen des Schlosses ({ $alphabet })
code-length = er hat { $found } Zeichen, aber das Schloss hat { $wheels } Räder
code-of-other-lock = er gehört zu einem Schloss mit mehr Zeichen
code-not-on-wheel = er lässt sich nicht einstellen: Rad { $wheel } hat { $symbols }, aber nicht „{ $symbol }“
bad-clue = Hinweis { $number }: { $cause }
bad-clue-count = er zählt { $counted } richtige Zeichen, aber das Schloss hat { $wheels } Räder
bad-clue-needs-digits = ein Hinweis der Art { $kind } braucht ein Alphabet aus Ziffern
bad-clue-weights = er braucht { $wheels } Gewichte von -{ $most } bis { $most }, die nicht alle 0 sind
bad-formula = fehlerhafte Formel: { $cause }
bad-formula-wheel = sie nennt Rad { $wheel }, es gibt aber nur { $wheels }
bad-formula-no-wheel = sie nennt kein Rad
bad-formula-size = sie darf höchstens { $parts } Teile in { $depth } Ebenen haben
bad-formula-place =
    { $ended ->
        [yes] am Ende
       *[no] vor „{ $rest }“
    }
bad-formula-needs-end = sie müsste { bad-formula-place } aufhören
bad-formula-needs-sign = { bad-formula-place } fehlt „{ $sign }“
bad-formula-needs-comparison = { bad-formula-place } fehlt ein Vergleich
bad-formula-needs-value = { bad-formula-place } muss ein Wert stehen, keine Aussage
bad-formula-needs-operand = { bad-formula-place } fehlt eine Zahl, ein Rad von A bis H oder eine Funktion
bad-formula-needs-values =
    sie braucht { $count ->
        [one] einen Wert
       *[other] { $count } Werte
    } in der Klammer { bad-formula-place }
recipe-no-kinds = keine Art von Hinweis ist erlaubt
recipe-edition-1-mix = Ausgabe 1 kennt weder Ausschlussquote noch Mix oder Technik: Wähle Ausgabe 2
recipe-edition-1-words = Ausgabe 1 kennt keine Wörter: Wähle Ausgabe 2
recipe-edition-1-formulas = Ausgabe 1 erzeugt keine Formeln: Wähle Ausgabe 2
recipe-gentle-mix = ein sehr leichtes Rätsel kennt weder Ausschlussquote noch Mix oder Technik
recipe-bad-cut = die Ausschlussquote liegt zwischen 1 und 99 Prozent, der kleinere Wert zuerst
recipe-only-guesses = es sind andere Hinweise als Versuche verlangt, aber nur Versuche erlaubt
recipe-few-symbols = ein Code ohne Wiederholung braucht mindestens so viele Zeichen wie Räder
recipe-code-repeats = der Code wiederholt ein Zeichen, aber Wiederholungen sind verboten
recipe-gentle-is-easy = ein sehr leichtes Rätsel hat immer die Schwierigkeit „leicht“
recipe-gentle-needs-guesses = ein sehr leichtes Rätsel braucht Versuche als Hinweise
recipe-try-wider = erweitere die Ausschlussquote oder ändere Mix, Technik oder Schwierigkeit
recipe-try-more-kinds = erlaube mehr Arten von Hinweisen, etwa Versuche (guess)
recipe-try-harder = wähle weniger Räder oder eine höhere Schwierigkeit
recipe-try-easier = bei so wenigen Codes gibt es zu wenig zu knobeln; nimm ein Rad dazu oder verlange weniger
recipe-try-other-lock = versuche eine andere Zahl von Rädern oder Zeichen
recipe-found-none =
    kein { $wanted ->
        [gentle] sehr leichtes
        [easy] faires leichtes
        [medium] faires mittelschweres
        [hard] faires schweres
       *[any] faires
    } Rätsel für { $wheels } Räder mit { $symbols } gefunden: { $advice }
set-runs-out =
    diese Einstellungen ergeben nur etwa { $made } { $made ->
        [one] Rätsel
       *[other] verschiedene Rätsel
    }, nicht { $wanted }
set-unknown-sharing = ein Klassensatz ist separate, same oder add
board-not-a-code = „{ $text }“ ist kein Code aus zwei Buchstaben oder Ziffern
board-grid-size = eine Matrix hat 1 bis { $most } Zeilen und Spalten, nicht { $size }
board-uneven-row =
    Zeile { $row } hat { $found } { $found ->
        [one] Code
       *[other] Codes
    }, die erste Zeile aber { $columns }
board-daemon-count = ein Board hat 1 bis { $most } Sequenzen, nicht { $found }
board-daemon-length = Sequenz { $daemon } hat { $found } Codes; erlaubt sind 1 bis { $most }
board-buffer-size = ein Puffer hat 1 bis { $most } Plätze, nicht { $found }
board-reward-count =
    es gibt { $found } { $found ->
        [one] Belohnung
       *[other] Belohnungen
    } für { $daemons } { $daemons ->
        [one] Sequenz
       *[other] Sequenzen
    }
board-no-tier = es gibt die Stufen 1 bis 6, nicht { $found }
board-edition = es gibt keine Ausgabe { $number } des Board-Generators: Die neueste ist { $newest }
deal-small-grid = diese Sequenzen brauchen { $needed } Züge, aber eine { $rows }×{ $columns }-Matrix erlaubt { $allowed }
deal-small-buffer = diese Sequenzen brauchen einen Puffer von mindestens { $needed }, nicht { $found }
deal-many-daemons = keine zwei Sequenzen dürfen gleich beginnen, also erlauben sechs Codes 6, nicht { $found }
deal-found-none = mit diesen Einstellungen fand sich kein faires Board: Versuche weniger oder längere Sequenzen
pick-after-end = das Board ist beendet
pick-outside-grid = dieses Feld liegt außerhalb der Matrix
pick-used = dieses Feld ist schon benutzt
pick-off-row =
    wähle in { $row ->
        [1] der obersten Zeile
       *[other] Zeile { $row }
    }
pick-off-column = wähle in Spalte { $column }
terms-unknown-theme = die Themen sind plain, chest, tomb, lighthouse und vault
terms-bad-countdown = ein Countdown dauert 1 bis { $most } Minuten, nicht { $found }
bad-clue-needs-arrows = ein Hinweis der Art „{ $kind }“ braucht ein Alphabet aus Pfeilen: ↑→↓←
recipe-no-walks = Hinweise zu einem Weg gibt es erst ab Ausgabe 3, und nie bei „Stift für Stift“
