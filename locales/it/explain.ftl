### Explanations and hints. Ordinals are feminine: they go with a wheel or a position.

fact-the =
    { $opens ->
        [yes] Il
       *[no] il
    }
fact-code = { fact-the } codice è { $code }
fact-pattern = { fact-the } codice ha la forma { $pattern }
fact-at = { $symbol } è in { $places } posizione
fact-two-at = { $symbol } è in { $place } posizione e { $other_symbol } in { $other_place }
fact-in =
    { $symbols } { $count ->
        [one] c’è
       *[other] ci sono
    }
fact-out =
    { $symbols } { $count ->
        [one] non c’è
       *[other] non ci sono
    }
fact-only =
    { $opens ->
        [yes] Il
       *[no] il
    } codice può contenere solo { $symbols }
fact-not-at =
    { $symbols } non { $count ->
        [one] è
       *[other] sono
    } in { $places } posizione
fact-in-but-not-at =
    { $symbols } { $count ->
        [one] c’è ma non è
       *[other] ci sono ma non sono
    } in { $places } posizione
fact-any-wheel = nessuna
fact-wheels-are =
    { $opens ->
        [yes] La
       *[no] la
    } { $places } cifra { $count ->
        [one] è
       *[other] sono ciascuna
    }
fact-at-least = { fact-wheels-are } almeno { $digit }
fact-at-most = { fact-wheels-are } al massimo { $digit }
fact-odd = { fact-wheels-are } dispari
fact-even = { fact-wheels-are } pari
fact-one-of =
    { $opens ->
        [yes] In
       *[no] in
    } { $places } posizione può stare solo { $symbols }
fact-none-of =
    { $opens ->
        [yes] In
       *[no] in
    } { $places } posizione non può stare { $symbols }
fact-cited = { $fact } (vedi { $clues })
facts-more =
    { $lists ->
        [yes] { $start }; { $end }
       *[no] { $start }, { $end }
    }
facts-and =
    { $lists ->
        [yes] { $start }; e { $end }
       *[no] { $start }, e { $end }
    }
facts-stated = { $facts }.
cite-guess = l’indizio { $number } ({ $guess })
cite-clues =
    { $count ->
        [one] l’indizio
       *[other] gli indizi
    } { $numbers }
quote-right =
    { $count ->
        [0] { $guess } non ha niente di giusto
        [one] { $guess } ha un simbolo corretto
       *[other] { $guess } ha { $count_in_words } simboli corretti
    }
quote-next =
    { $count ->
        [0] { $guess } non ne ha
        [one] { $guess } ne ha uno
       *[other] { $guess } ne ha { $count_in_words }
    }
quote-each =
    { $guesses } hanno { $count ->
        [one] un simbolo corretto
       *[other] { $count_in_words } simboli corretti
    } ciascuno
quote-in-place =
    { $count ->
        [0] { $guess } non ha niente
        [one] { $guess } ha un simbolo
       *[other] { $guess } ha { $count_in_words } simboli
    } al posto giusto
quote-all-in-place =
    { $guess } ha { $count ->
        [one] un simbolo corretto,
        [2] due simboli corretti, entrambi
       *[other] { $count_in_words } simboli corretti, tutti
    } al posto giusto
quote-all-misplaced =
    { $guess } ha { $count ->
        [one] un simbolo corretto,
        [2] due simboli corretti, entrambi
       *[other] { $count_in_words } simboli corretti, tutti
    } al posto sbagliato
quote-mixed =
    { $guess } ha { $count_in_words } simboli corretti, di cui { $placed ->
        [una] uno
       *[other] { $placed }
    } al posto giusto
quote-between =
    { $guesses } hanno in tutto { $count ->
        [one] un simbolo
       *[other] { $count_in_words } simboli
    } al posto giusto
quote-compared =
    { $guess } ha { $count ->
        [0] tanti simboli corretti quanti ne ha
        [one] un simbolo corretto in più di
       *[other] { $count_in_words } simboli corretti in più di
    } { $other }, con { $own } invece di { $others }
reason-premise =
    { $notes ->
        [0] { $quote }
        [one] { $quote }, e sappiamo che { $known }
       *[other] { $quote }. Sappiamo che { $known }
    }
clash-premise = Ma { $quote }.
clash-with-notes =
    { $notes ->
        [0] Ma { $quote }.
       *[other] Ma { $quote }. È impossibile se { $known }.
    }
reason-read =
    { $notes ->
        [0] { $quote }, quindi { $found }.
       *[other] { $quote }. { $known }, quindi { $found }.
    }
clash-read =
    { $notes ->
        [0] Ma { $quote }.
        [one] Ma { $quote }, mentre { $known }.
       *[other] Ma { $quote }, mentre { $known }.
    }
reason-compare =
    { $notes ->
        [0] { $quote }. Quindi { $found }.
       *[other] { $quote }. Sappiamo che { $known }, quindi { $found }.
    }
reason-only =
    { $notes ->
        [0] Quindi { $found }.
       *[other] { $known }, quindi { $found }.
    }
clash-no-symbol =
    { $notes ->
        [0] Quindi
       *[other] Ma { $known }, quindi
    } niente può stare in { $place } posizione.
clash-no-place =
    { $notes ->
        [0] Così
       *[other] Ma { $known }, e così
    } non resta posto per { $symbol }.
reason-search = Qui non si è trovato un ragionamento breve. Confrontando con gli indizi tutti i codici, che sono { $count }, si vede che { $found }.
add-that =
    { $adds ->
        [yes] { $shares ->
            [yes] Contando anche { $added }, e pure se hanno { $shared } in comune, questo
           *[no] Contando anche { $added }, questo
        }
       *[no] { $shares ->
            [yes] Anche se hanno { $shared } in comune, questo
           *[no] Questo
        }
    }
add-different =
    { $count ->
        [one] { $noun ->
            [digit] una
            [letter] una
           *[other] un
        } { clue-noun }
       *[other] { $count_in_words } { clue-nouns } { $noun ->
            [digit] diverse
            [letter] diverse
           *[other] diversi
        }
    }
reason-add = { add-that } occupa già tutte le rotelle, quindi { $found }.
clash-add = { add-that } richiederebbe { $count_in_words } rotelle.
reason-add-to-limit = { add-that } porta a { add-different }, il massimo secondo { $clue }, quindi { $found }.
clash-add-to-limit = { add-that } porta a { add-different }, più di quanto ammette { $clue }.
reason-places = { reason-premise }. { $supply }, quindi { $found }.
clash-places = Ma { reason-premise }. { $supply }.
places-none = Nessuna rotella può darne
places-one-each = Ogni rotella può darne solo uno
places-at-most = Se ne possono avere al massimo { $shares }
places-share =
    { $count ->
        [one] uno
       *[other] { $count_in_words }
    } dalla { $first ->
        [yes] { $place } rotella
       *[no] { $place }
    }
reason-clue = { CAPITAL(reason-premise) }, quindi { $found }.
reason-bridge = { CAPITAL(reason-premise) }, quindi { $bridge }. Perciò { $found }.
clash-bridge = Ma { reason-premise }, quindi { $bridge }.
clash-code = Ma { $quote }, e { $how }.
reason-check = { CAPITAL(reason-premise) }, quindi { $bridge }. { CAPITAL($other) }, il che lascia { $left }. Perciò { $found }.
clash-check = Ma { reason-premise }, quindi { $bridge }. { CAPITAL($other) }, il che esclude tutti questi casi.
isolate-premise =
    { $notes ->
        [0] { $quote }, e { $other }.
       *[other] { $quote }, e { $other }. Sappiamo che { $known }.
    }
isolate-multiple =
    { $times ->
        [1] la
        [2] il doppio della
       *[other] { $times } volte la
    } { $place } cifra
reason-isolate =
    { CAPITAL(isolate-premise) } Mettendo tutto insieme, { $times ->
        [1] { $found }
       *[other] { isolate-multiple } vale { $value }. Quindi { $found }
    }.
clash-isolate = Ma { isolate-premise } Quindi { isolate-multiple } dovrebbe valere { $value }.
bridge-others =
    senza la { $place } cifra il totale { $bound ->
        [least] è almeno { $least }
        [most] è al massimo { $most }
        [both] va da { $least } a { $most }
       *[exact] è { $least }
    }
bridge-total = il totale sarebbe { $total }
bridge-total-at-least = il totale sarebbe almeno { $total }
bridge-factors = ognuna di queste cifre è un divisore di { $product }
bridge-no-digit = nessuna cifra rimasta, sommata a { $total }, va bene
bridge-all-ways = le cifre devono essere { $ways }
bridge-rest-ways =
    { $count ->
        [one] l’altra cifra deve
       *[other] le altre { $count_in_words } devono
    } essere { $ways }
bridge-arrows =
    { $all ->
        [yes] le frecce, a parte l’ordine, sono { $ways }
       *[no]
            { $count ->
                [one] l’altra freccia deve essere { $ways }
               *[other] le altre { $count_in_words }, a parte l’ordine, sono { $ways }
            }
    }
bridge-rest-total =
    { $count ->
        [one] l’altra cifra deve essere
       *[other] le altre { $count_in_words } devono dare
    } { $total }
bridge-rest-impossible =
    { $count ->
        [one] l’altra cifra dovrebbe essere
       *[other] le altre { $count_in_words } dovrebbero dare
    } { $total }
bridge-codes =
    il codice { $whole ->
        [yes] è
       *[no] ha la forma
    } { $ways }
shortlist-empty = Ma non resta nessun codice se { $known }.
shortlist-one = Si ottiene { $codes }.
shortlist-from-all = Tutto questo lascia solo { $codes }.
shortlist-from-notes =
    { $notes ->
        [0] Il codice è { $codes }.
       *[other] { $known }, il che lascia { $codes }.
    }
shortlist-one-out = { CAPITAL($quote) }, ma { $how }.
shortlist-some-out = { CAPITAL($quote) }, il che esclude { $codes }.
ask-right =
    { reason-premise }. { $count ->
        [one] Qual è quello corretto
       *[other] Quali sono i { $count_in_words } corretti
    }?
ask-placed =
    { reason-premise }. { $count ->
        [one] Qual è
       *[other] Quali sono
    } al posto giusto?
ask-wheel =
    { $notes ->
        [0] In
       *[other] { $known }, quindi in
    } { $place } posizione c’è { $symbols }.
ask-place =
    { $notes ->
        [0] { $symbol }
       *[other] { $known }, quindi { $symbol }
    } è in { $places } posizione.
step-suppose = Facciamo un’ipotesi: { $facts }.
step-then = Allora { $found }.
step-so = Quindi { $found }.
step-repeat =
    { $noun ->
        [digit] Una
        [letter] Una
       *[other] Un
    } { clue-noun } può ripetersi.
step-code = Il codice è { $code }.
frame-supposing = Solo per ipotesi: { $facts }.
frame-dead-end = Vicolo cieco. L’ipotesi era: { $facts }.
wheel-has-only = La { $place } rotella ha solo { $symbols }.
wheels-differ =
    Ogni rotella ha solo { $noun ->
        [digit] le sue
        [letter] le sue
       *[other] i suoi
    } { clue-nouns }.
wheels-with = { $symbol } si trova solo sulla { $places } rotella.
hint-why = In ogni codice che rispetta le tue note e gli indizi, { $facts }.
cite-rule = la regola sulle ripetizioni
cite-rule-and = la regola sulle ripetizioni e { $clues }
