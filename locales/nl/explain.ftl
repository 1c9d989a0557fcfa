### Explanations. Every fact is a main clause, so no frame may put one in a subordinate clause.

fact-the =
    { $opens ->
        [yes] De
       *[no] de
    }
fact-on =
    { $opens ->
        [yes] Op
       *[no] op
    } de { $places } plek
fact-stand =
    { $symbols } { $count ->
        [one] staat
       *[other] staan
    }
fact-code = { fact-the } code is { $code }
fact-pattern = { fact-the } code heeft de vorm { $pattern }
fact-at = { $symbol } staat op de { $places } plek
fact-two-at = { $symbol } staat op de { $place } en { $other_symbol } op de { $other_place } plek
fact-in =
    { $symbols } { $count ->
        [one] zit
       *[other] zitten
    } erin
fact-out =
    { $symbols } { $count ->
        [one] zit
       *[other] zitten
    } er niet in
fact-only =
    { $opens ->
        [yes] Alleen
       *[no] alleen
    } { $symbols } { $count ->
        [one] kan
       *[other] kunnen
    } erin zitten
fact-not-at = { fact-stand } { fact-not-there }
fact-not-there =
    { $places ->
        [geen] op geen enkele plek
       *[other] niet op de { $places } plek
    }
fact-in-but-not-at = { fact-in }, maar { fact-not-there }
fact-any-wheel = geen
fact-wheels-are =
    { fact-on } { $count ->
        [one] staat
       *[other] staat telkens
    }
fact-at-least = { fact-wheels-are } { $digit } of hoger
fact-at-most = { fact-wheels-are } { $digit } of lager
fact-odd = { fact-wheels-are } een oneven cijfer
fact-even = { fact-wheels-are } een even cijfer
fact-one-of = { fact-wheels-are } { $symbols }
fact-none-of = { fact-on } staat geen { $symbols }
fact-cited = { $fact } ({ $clues })
facts-more =
    { $lists ->
        [yes] { $start }; { $end }
       *[no] { $start }, { $end }
    }
facts-and =
    { $lists ->
        [yes] { $start }; en { $end }
       *[no] { $start }, en { $end }
    }
facts-stated = { $facts }.
cite-guess = aanwijzing { $number } ({ $guess })
cite-clues =
    { $count ->
        [one] aanwijzing
       *[other] aanwijzingen
    } { $numbers }
quote-count =
    { $count ->
        [0] geen
       *[other] { $count_in_words }
    }
quote-right =
    { $guess } heeft { $count ->
        [0] niets
       *[other] er { $count_in_words }
    } goed
quote-next = { $guess } heeft er { quote-count }
quote-each = { $guesses } hebben er elk { $count_in_words } goed
quote-in-place =
    { $guess } heeft { $count ->
        [0] niets
       *[other] er { $count_in_words }
    } op de goede plek
quote-all-in-place =
    { quote-right }, { $count ->
        [one] en die staat
        [2] allebei
       *[other] allemaal
    } op de goede plek
quote-all-misplaced =
    { quote-right }, { $count ->
        [one] maar
        [2] allebei
       *[other] allemaal
    } op de verkeerde plek
quote-mixed = { quote-right }, waarvan { $placed } op de goede plek
quote-between = { $guesses } hebben er samen { $count_in_words } op de goede plek
quote-compared =
    { $guess } heeft er { $count ->
        [0] evenveel goed als
       *[other] { $count_in_words } meer goed dan
    } { $other }, met { $own } in plaats van { $others }
reason-premise =
    { $notes ->
        [0] { $quote }
        [one] { $quote }, en { $known }
       *[other] { $quote }. We weten: { $known }
    }
clash-premise = Maar { $quote }.
clash-with-notes =
    { $notes ->
        [0] Maar { $quote }.
       *[other] Maar { $quote }. Dat kan niet, want { $known }.
    }
reason-read =
    { $notes ->
        [0] { $quote }
       *[other] { $quote }. { $known }
    }, dus { $found }.
clash-read =
    Maar { $notes ->
        [0] { $quote }
        [one] { $quote }, en { $known }
       *[other] { $quote }. We weten ook: { $known }
    }.
reason-compare =
    { $notes ->
        [0] { $quote }
       *[other] { $quote }. We weten: { $known }
    }. Dus { $found }.
reason-only =
    { $notes ->
        [0] Dus
       *[other] { $known }, dus
    } { $found }.
clash-no-symbol =
    { $notes ->
        [0] Dus
       *[other] Maar { $known }, dus
    } er blijft niets over voor de { $place } plek.
clash-no-place =
    { $notes ->
        [0] Zo
       *[other] Maar { $known }. Zo
    } blijft er geen plek over voor { $symbol }.
reason-search = Hier is geen korte redenering gevonden. Wie alle { $count } codes aan de aanwijzingen toetst, ziet: { $found }.
add-that =
    { $adds ->
        [yes]
            { $shares ->
                [yes] Met { $added } erbij, en zelfs als ze { $shared } delen,
               *[no] Met { $added } erbij
            }
       *[no]
            { $shares ->
                [yes] Zelfs als ze { $shared } delen,
               *[no] Daarmee
            }
    }
add-different =
    { $count ->
        [one] één { clue-noun }
       *[other] { $count_in_words } verschillende { clue-nouns }
    }
reason-add = { add-that } is de code al vol, dus { $found }.
clash-add = { add-that } zou je { $count_in_words } wieltjes nodig hebben.
reason-add-to-limit = { add-that } heb je al { add-different }, en meer staat { $clue } niet toe. Dus { $found }.
clash-add-to-limit = { add-that } heb je { add-different }, meer dan { $clue } toestaat.
reason-places = { reason-premise }. { $supply }, dus { $found }.
clash-places = Maar { reason-premise }. { $supply }.
places-none = Geen wieltje kan er een leveren
places-one-each = Elk wieltje kan er maar één leveren
places-at-most = Je haalt er hooguit { $shares }
places-share =
    { $count_in_words } uit het { $first ->
        [yes] { $place } wieltje
       *[no] { $place }
    }
reason-clue =
    { $notes ->
        [0] { CAPITAL(reason-premise) }, dus { $found }.
       *[other] { CAPITAL(reason-premise) }. Dus { $found }.
    }
reason-bridge = { CAPITAL(reason-premise) }, dus { $bridge }. Daaruit volgt: { $found }.
clash-bridge = Maar { reason-premise }, dus { $bridge }.
clash-code = Maar { $quote }, en { $how }.
reason-check = { CAPITAL(reason-premise) }, dus { $bridge }. { CAPITAL($other) }. Dan blijft over: { $left }. Dus { $found }.
clash-check = Maar { reason-premise }, dus { $bridge }. { CAPITAL($other) }, en dat sluit die allemaal uit.
isolate-premise =
    { $notes ->
        [0] { $quote }. { CAPITAL($other) }.
       *[other] { $quote }. { CAPITAL($other) }. We weten: { $known }.
    }
isolate-multiple =
    { $times ->
        [1] het
        [2] twee keer het
       *[other] { $times } keer het
    } { $place } cijfer
reason-isolate =
    { CAPITAL(isolate-premise) } Samen geeft dat: { $times ->
        [1] { $found }.
       *[other] { isolate-multiple } is { $value }. Dus { $found }.
    }
clash-isolate = Maar { isolate-premise } Dan zou { isolate-multiple } { $value } moeten zijn.
bridge-others =
    zonder het { $place } cijfer zijn ze samen { $bound ->
        [least] minstens { $least }
        [most] hooguit { $most }
        [both] { $least } tot en met { $most }
       *[exact] { $least }
    }
bridge-total = ze zouden samen { $total } zijn
bridge-total-at-least = ze zouden samen minstens { $total } zijn
bridge-factors = elk is een deler van { $product }
bridge-no-digit = geen overgebleven cijfer past, opgeteld bij { $total }
bridge-all-ways = het moet { $ways } zijn
bridge-rest-ways =
    { $count ->
        [one] het andere cijfer moet
       *[other] de andere { $count_in_words } moeten
    } { $ways } zijn
bridge-rest-total =
    { $count ->
        [one] het andere cijfer moet
       *[other] de andere { $count_in_words } moeten samen
    } { $total } zijn
bridge-rest-impossible =
    { $count ->
        [one] het andere cijfer zou
       *[other] de andere { $count_in_words } zouden samen
    } { $total } moeten zijn
bridge-codes =
    de code { $whole ->
        [yes] is
       *[no] heeft de vorm
    } { $ways }
shortlist-empty = Maar dan blijft er geen code over, want { $known }.
shortlist-one = Dat geeft { $codes }.
shortlist-from-all = Na dit alles blijft alleen { $codes } over.
shortlist-from-notes =
    { $notes ->
        [0] De code is { $codes }.
       *[other] { $known }. Dan blijft over: { $codes }.
    }
shortlist-one-out = { CAPITAL($quote) }, maar { $how }.
shortlist-some-out = { CAPITAL($quote) }, en dat sluit { $codes } uit.
ask-right =
    { reason-premise }. Welke { $count ->
        [one] is het
       *[other] { $count_in_words } zijn het
    }?
ask-placed =
    { reason-premise }. Welke { $count ->
        [one] staat
       *[other] staan
    } op de goede plek?
ask-wheel =
    { $notes ->
        [0] Op
       *[other] { $known }, dus op
    } de { $place } plek staat { $symbols }.
ask-place =
    { $notes ->
        [0] { $symbol }
       *[other] { $known }, dus { $symbol }
    } staat op de { $places } plek.
step-suppose = Stel: { $facts }.
step-then = Dan geldt: { $found }.
step-so = Dus { $found }.
step-repeat = Een { clue-noun } mag vaker voorkomen.
step-code = De code is { $code }.
frame-supposing = Stel even: { $facts }.
frame-dead-end = Dit loopt dood. De aanname was: { $facts }.
wheel-has-only = Het { $place } wieltje heeft alleen { $symbols }.
wheels-differ = Elk wieltje heeft alleen zijn eigen { clue-nouns }.
wheels-with =
    Alleen het { $places } wieltje { $count ->
        [one] heeft
       *[other] hebben
    } { $symbol }.
hint-why = Voor elke code die bij je notities en de aanwijzingen past, geldt: { $facts }.
bridge-arrows =
    { $all ->
        [yes] de pijlen zijn { $ways }, in een of andere volgorde
       *[no]
            { $count ->
                [one] de andere pijl moet { $ways } zijn
               *[other] de andere { $count_in_words } zijn { $ways }, in een of andere volgorde
            }
    }
cite-rule = de herhaalregel
cite-rule-and = de herhaalregel en { $clues }
