### Explanations. Every fact is a main clause, so no frame may put one in a subordinate clause.

fact-the =
    { $opens ->
        [yes] Der
       *[no] der
    }
fact-on =
    { $opens ->
        [yes] An
       *[no] an
    } { $places } Stelle
fact-stand =
    { $symbols } { $count ->
        [one] steht
       *[other] stehen
    }
fact-code = { fact-the } Code ist { $code }
fact-pattern = { fact-the } Code hat die Form { $pattern }
fact-at = { $symbol } steht an { $places } Stelle
fact-two-at = { $symbol } steht an { $place } und { $other_symbol } an { $other_place } Stelle
fact-in =
    { $symbols } { $count ->
        [one] kommt
       *[other] kommen
    } vor
fact-out =
    { $symbols } { $count ->
        [one] kommt
       *[other] kommen
    } nicht vor
fact-only =
    { $opens ->
        [yes] Nur
       *[no] nur
    } { $symbols } { $count ->
        [one] kann
       *[other] können
    } vorkommen
fact-not-at = { fact-stand } { fact-not-there }
fact-not-there =
    { $places ->
        [keiner] an keiner Stelle
       *[other] nicht an { $places } Stelle
    }
fact-in-but-not-at = { fact-in }, aber { fact-not-there }
fact-any-wheel = keiner
fact-wheels-are =
    { fact-on } { $count ->
        [one] steht
       *[other] steht jeweils
    }
fact-at-least = { fact-wheels-are } { $digit } oder mehr
fact-at-most = { fact-wheels-are } { $digit } oder weniger
fact-odd = { fact-wheels-are } eine ungerade Ziffer
fact-even = { fact-wheels-are } eine gerade Ziffer
fact-one-of = { fact-wheels-are } { $symbols }
fact-none-of = { fact-on } steht nicht { $symbols }
fact-cited = { $fact } ({ $clues })
facts-more =
    { $lists ->
        [yes] { $start }; { $end }
       *[no] { $start }, { $end }
    }
facts-and =
    { $lists ->
        [yes] { $start }; und { $end }
       *[no] { $start }, und { $end }
    }
facts-stated = { $facts }.
cite-guess = Hinweis { $number } ({ $guess })
cite-clues =
    { $count ->
        [one] Hinweis
       *[other] Hinweise
    } { $numbers }
quote-count =
    { $count ->
        [0] keinen
        [one] einen
       *[other] { $count_in_words }
    }
quote-right = { $guess } hat { quote-count } Treffer
quote-next = { $guess } hat { quote-count }
quote-each = { $guesses } haben je { quote-count } Treffer
quote-in-place = { $guess } hat { quote-count } Treffer am richtigen Platz
quote-all-in-place =
    { quote-right }, { $count ->
        [one] und zwar
        [2] beide
       *[other] alle
    } am richtigen Platz
quote-all-misplaced =
    { quote-right }, { $count ->
        [one] und zwar
        [2] beide
       *[other] alle
    } am falschen Platz
quote-mixed =
    { quote-right }, davon { $placed ->
        [eine] einen
       *[other] { $placed }
    } am richtigen Platz
quote-between = { $guesses } haben zusammen { quote-count } Treffer am richtigen Platz
quote-compared =
    { $guess } hat { $count ->
        [0] so viele Treffer wie
       *[other] { quote-count } Treffer mehr als
    } { $other }, mit { $own } statt { $others }
reason-premise =
    { $notes ->
        [0] { $quote }
        [one] { $quote }, und { $known }
       *[other] { $quote }. Wir wissen: { $known }
    }
clash-premise = Aber { $quote }.
clash-with-notes =
    { $notes ->
        [0] Aber { $quote }.
       *[other] Aber { $quote }. Das geht nicht, denn { $known }.
    }
reason-read =
    { $notes ->
        [0] { $quote }
       *[other] { $quote }. { $known }
    }. Das heißt, { $found }.
clash-read =
    Aber { $notes ->
        [0] { $quote }
        [one] { $quote }, und { $known }
       *[other] { $quote }. Zugleich gilt: { $known }
    }.
reason-compare =
    { $notes ->
        [0] { $quote }
       *[other] { $quote }. Wir wissen: { $known }
    }. Das heißt, { $found }.
reason-only =
    { $notes ->
        [0] Das
       *[other] { $known }. Das
    } heißt, { $found }.
clash-no-symbol =
    { $notes ->
        [0] Also
       *[other] Aber { $known }. Also
    } bleibt an { $place } Stelle nichts übrig.
clash-no-place =
    { $notes ->
        [0] So
       *[other] Aber { $known }. So
    } bleibt für { $symbol } kein Platz.
reason-search = Hier fand sich keine kurze Begründung. Prüft man alle { $count } Codes an den Hinweisen, zeigt sich: { $found }.
add-that =
    { $adds ->
        [yes]
            { $shares ->
                [yes] Selbst wenn sie sich { $shared } teilen: Mit { $added }
               *[no] Zusammen mit { $added }
            }
       *[no]
            { $shares ->
                [yes] Selbst wenn sie sich { $shared } teilen,
               *[no] Damit
            }
    }
add-different =
    { $count ->
        [one]
            { $noun ->
                [digit] eine Ziffer
                [letter] einen Buchstaben
                [colour] eine Farbe
               *[symbol] ein Symbol
            }
       *[other] { $count_in_words } verschiedene { clue-nouns }
    }
reason-add = { add-that } ist der Code schon voll. Das heißt, { $found }.
clash-add = { add-that } bräuchte man { $count_in_words } Räder.
reason-add-to-limit = { add-that } hat man schon { add-different }, und mehr erlaubt { $clue } nicht. Das heißt, { $found }.
clash-add-to-limit = { add-that } hätte man { add-different }, mehr als { $clue } erlaubt.
reason-places = { reason-premise }. { $supply }. Das heißt, { $found }.
clash-places = Aber { reason-premise }. { $supply }.
places-none = Kein Rad kann einen liefern
places-one-each = Jedes Rad kann nur einen liefern
places-at-most = Es gibt höchstens { $shares }
places-share =
    { quote-count } an { $first ->
        [yes] { $place } Stelle
       *[no] { $place }
    }
reason-clue = { CAPITAL(reason-premise) }. Das heißt, { $found }.
reason-bridge = { CAPITAL(reason-premise) }, also { $bridge }. Das heißt, { $found }.
clash-bridge = Aber { reason-premise }, also { $bridge }.
clash-code = Aber { $quote }, und { $how }.
reason-check = { CAPITAL(reason-premise) }, also { $bridge }. { CAPITAL($other) }. Übrig bleibt { $left }. Das heißt, { $found }.
clash-check = Aber { reason-premise }, also { $bridge }. { CAPITAL($other) }, und das schließt all dies aus.
isolate-premise =
    { $notes ->
        [0] { $quote }. { CAPITAL($other) }.
       *[other] { $quote }. { CAPITAL($other) }. Wir wissen: { $known }.
    }
isolate-multiple =
    { $times ->
        [1] die
        [2] das Doppelte der
       *[other] das { $times }-Fache der
    } Ziffer an { $place } Stelle
reason-isolate =
    { CAPITAL(isolate-premise) } { $times ->
        [1] Zusammen heißt das, { $found }.
       *[other] Zusammen ergibt sich: { CAPITAL(isolate-multiple) } ist { $value }. Das heißt, { $found }.
    }
clash-isolate = Aber { isolate-premise } Also müsste { isolate-multiple } gleich { $value } sein.
bridge-others =
    ergeben sie ohne die Ziffer an { $place } Stelle { $bound ->
        [least] mindestens { $least }
        [most] höchstens { $most }
        [both] { $least } bis { $most }
       *[exact] { $least }
    }
bridge-total = ergäben sie { $total }
bridge-total-at-least = ergäben sie mindestens { $total }
bridge-factors = ist jede ein Teiler von { $product }
bridge-no-digit = passt keine übrige Ziffer, wenn man sie zu { $total } addiert
bridge-all-ways = müssen sie { $ways } sein
bridge-rest-ways =
    { $count ->
        [one] muss die übrige Ziffer
       *[other] müssen die übrigen { $count_in_words }
    } { $ways } sein
bridge-rest-total =
    { $count ->
        [one] muss die übrige Ziffer { $total } sein
       *[other] müssen die übrigen { $count_in_words } zusammen { $total } ergeben
    }
bridge-rest-impossible =
    { $count ->
        [one] müsste die übrige Ziffer { $total } sein
       *[other] müssten die übrigen { $count_in_words } zusammen { $total } ergeben
    }
bridge-codes =
    { $whole ->
        [yes] ist der Code
       *[no] hat der Code die Form
    } { $ways }
shortlist-empty = Aber dann bleibt kein Code übrig, denn { $known }.
shortlist-one = Das ergibt { $codes }.
shortlist-from-all = Übrig bleibt damit nur { $codes }.
shortlist-from-notes =
    { $notes ->
        [0] Der Code ist { $codes }.
       *[other] { $known }. Übrig bleibt { $codes }.
    }
shortlist-one-out = { CAPITAL($quote) }, aber { $how }.
shortlist-some-out = { CAPITAL($quote) }, und das schließt { $codes } aus.
ask-right =
    { reason-premise }. { $count ->
        [one] Welches Zeichen ist es
       *[other] Welche { $count_in_words } sind es
    }?
ask-placed =
    { reason-premise }. { $count ->
        [one] Welcher Treffer steht
       *[other] Welche Treffer stehen
    } am richtigen Platz?
ask-wheel =
    { $notes ->
        [0] An { $place } Stelle steht
       *[other] { $known }, also steht an { $place } Stelle
    } { $symbols }.
ask-place =
    { $notes ->
        [0] { $symbol } steht
       *[other] { $known }, also steht { $symbol }
    } an { $places } Stelle.
step-suppose = Angenommen, { $facts }.
step-then = Dann gilt: { $found }.
step-so = Also gilt: { $found }.
step-repeat = { clue-nouns } dürfen sich wiederholen.
step-code = Der Code ist { $code }.
frame-supposing = Nur mal angenommen, { $facts }.
frame-dead-end = Sackgasse. Die Annahme war: { $facts }.
wheel-has-only = Das Rad an { $place } Stelle hat nur { $symbols }.
wheels-differ = Jedes Rad hat nur seine eigenen { clue-nouns }.
wheels-with =
    { $symbol } gibt es nur auf { $count ->
        [one] dem Rad
       *[other] den Rädern
    } an { $places } Stelle.
hint-why = Für jeden Code, der zu deinen Notizen und den Hinweisen passt, gilt: { $facts }.
bridge-arrows =
    { $all ->
        [yes] sind die Pfeile in irgendeiner Reihenfolge { $ways }
       *[no]
            { $count ->
                [one] muss der übrige Pfeil { $ways } sein
               *[other] sind die übrigen { $count_in_words } in irgendeiner Reihenfolge { $ways }
            }
    }
cite-rule = die Wiederholungsregel
cite-rule-and = die Wiederholungsregel und { $clues }
