### Explanations and hints. Ordinals are feminine: they go with a wheel or a position.

fact-the =
    { $opens ->
        [yes] Le
       *[no] le
    }
fact-code = { fact-the } code est { $code }
fact-pattern = { fact-the } code est de la forme { $pattern }
fact-at = { $symbol } est en { $places } position
fact-two-at = { $symbol } est en { $place } position et { $other_symbol } en { $other_place }
fact-in =
    { $symbols } { $count ->
        [one] est présent
       *[other] sont présents
    }
fact-out =
    { $symbols } { $count ->
        [one] est absent
       *[other] sont absents
    }
fact-only =
    { $opens ->
        [yes] Le
       *[no] le
    } code ne peut contenir que { $symbols }
fact-not-at =
    { $symbols } { $count ->
        [one] n’est
       *[other] ne sont
    } { fact-not-there }
fact-not-there =
    { $places ->
        [aucune] en aucune position
       *[other] pas en { $places } position
    }
fact-in-but-not-at = { fact-in }, mais { fact-not-there }
fact-any-wheel = aucune
fact-wheels-are =
    { $count ->
        [one] { $opens ->
            [yes] La
           *[no] la
        } { $places } molette porte
       *[other] { $opens ->
            [yes] Les
           *[no] les
        } { $places } molettes portent chacune
    }
fact-at-least = { fact-wheels-are } au moins { $digit }
fact-at-most = { fact-wheels-are } au plus { $digit }
fact-odd = { fact-wheels-are } un chiffre impair
fact-even = { fact-wheels-are } un chiffre pair
fact-one-of = { fact-wheels-are } { $symbols }
fact-none-of =
    { $count ->
        [one] { $opens ->
            [yes] La
           *[no] la
        } { $places } molette ne porte
       *[other] { $opens ->
            [yes] Les
           *[no] les
        } { $places } molettes ne portent
    } pas { $symbols }
fact-cited = { $fact } (d’après { $clues })
facts-more =
    { $lists ->
        [yes] { $start } ; { $end }
       *[no] { $start }, { $end }
    }
facts-and =
    { $lists ->
        [yes] { $start } ; et { $end }
       *[no] { $start }, et { $end }
    }
facts-stated = { $facts }.
cite-guess = l’indice { $number } ({ $guess })
cite-clues =
    { $count ->
        [one] l’indice
       *[other] les indices
    } { $numbers }
quote-right =
    { $count ->
        [0] { $guess } n’a rien de correct
        [one] { $guess } a un symbole correct
       *[other] { $guess } a { $count_in_words } symboles corrects
    }
quote-next =
    { $count ->
        [0] { $guess } n’en a aucun
       *[other] { $guess } en a { $count_in_words }
    }
quote-each =
    { $guesses } ont chacun { $count ->
        [one] { $count_in_words } symbole correct
       *[other] { $count_in_words } symboles corrects
    }
quote-in-place =
    { $count ->
        [0] { $guess } n’a rien de bien placé
        [one] { $guess } a un symbole bien placé
       *[other] { $guess } a { $count_in_words } symboles bien placés
    }
quote-all-in-place =
    { $guess } a { $count ->
        [one] un symbole correct, bien placé
        [2] deux symboles corrects, tous deux bien placés
       *[other] { $count_in_words } symboles corrects, tous bien placés
    }
quote-all-misplaced =
    { $guess } a { $count ->
        [one] un symbole correct, mal placé
        [2] deux symboles corrects, tous deux mal placés
       *[other] { $count_in_words } symboles corrects, tous mal placés
    }
quote-mixed = { $guess } a { $count_in_words } symboles corrects, dont { $placed } à la bonne place
quote-between =
    { $guesses } ont en tout { $count_in_words } { $count ->
        [one] symbole bien placé
       *[other] symboles bien placés
    }
quote-compared =
    { $guess } a { $count ->
        [0] autant de symboles corrects
        [one] un symbole correct de plus
       *[other] { $count_in_words } symboles corrects de plus
    } que { $other }, avec { $own } au lieu de { $others }
reason-premise =
    { $notes ->
        [0] { $quote }
        [one] { $quote }, et { $known }
       *[other] { $quote }. On sait que { $known }
    }
clash-premise = Or { $quote }.
clash-with-notes =
    { $notes ->
        [0] Or { $quote }.
       *[other] Or { $quote }. C’est impossible si { $known }.
    }
reason-read =
    { $notes ->
        [0] { $quote }, donc { $found }.
       *[other] { $quote }. { $known }, donc { $found }.
    }
clash-read =
    { $notes ->
        [0] Or { $quote }.
        [one] Or { $quote }, et { $known }.
       *[other] Or { $quote }, alors que { $known }.
    }
reason-compare =
    { $notes ->
        [0] { $quote }. Donc { $found }.
       *[other] { $quote }. On sait que { $known }, donc { $found }.
    }
reason-only =
    { $notes ->
        [0] Donc { $found }.
       *[other] { $known }, donc { $found }.
    }
clash-no-symbol =
    { $notes ->
        [0] Donc
       *[other] Or { $known }, donc
    } rien ne peut aller en { $place } position.
clash-no-place =
    { $notes ->
        [0] Il
       *[other] Or { $known } : il
    } ne reste aucune place pour { $symbol }.
reason-search = Aucun raisonnement court n’a été trouvé ici. En confrontant les { $count } codes aux indices, on voit que { $found }.
add-that =
    { $adds ->
        [yes] { $shares ->
            [yes] Avec { $added }, et même s’ils ont { $shared } en commun, cela
           *[no] Avec { $added }, cela
        }
       *[no] { $shares ->
            [yes] Même s’ils ont { $shared } en commun, cela
           *[no] Cela
        }
    }
add-different =
    { $count ->
        [one] { $noun ->
            [letter] une
            [colour] une
           *[other] un
        } { clue-noun }
       *[other] { $count_in_words } { clue-nouns } { $noun ->
            [letter] différentes
            [colour] différentes
           *[other] différents
        }
    }
reason-add = { add-that } occupe déjà toutes les molettes, donc { $found }.
clash-add = { add-that } demanderait { $count_in_words } molettes.
reason-add-to-limit = { add-that } fait { add-different }, le maximum permis par { $clue }, donc { $found }.
clash-add-to-limit = { add-that } fait { add-different }, plus que n’en permet { $clue }.
reason-places = { reason-premise }. { $supply }, donc { $found }.
clash-places = Or { reason-premise }. { $supply }.
places-none = Aucune molette ne peut en fournir
places-one-each = Chaque molette ne peut en fournir qu’un
places-at-most = On en compte au plus { $shares }
places-share =
    { $count_in_words } sur la { $first ->
        [yes] { $place } molette
       *[no] { $place }
    }
reason-clue = { CAPITAL(reason-premise) }, donc { $found }.
reason-bridge = { CAPITAL(reason-premise) }, donc { $bridge }. Ainsi, { $found }.
clash-bridge = Or { reason-premise }, donc { $bridge }.
clash-code = Or { $quote }, et { $how }.
reason-check = { CAPITAL(reason-premise) }, donc { $bridge }. { CAPITAL($other) }, ce qui laisse { $left }. Ainsi, { $found }.
clash-check = Or { reason-premise }, donc { $bridge }. { CAPITAL($other) }, ce qui exclut tous ces cas.
isolate-premise =
    { $notes ->
        [0] { $quote }, et { $other }.
       *[other] { $quote }, et { $other }. On sait que { $known }.
    }
isolate-multiple =
    { $times ->
        [1] le
        [2] le double du
       *[other] { $times } fois le
    } chiffre en { $place } position
reason-isolate =
    { CAPITAL(isolate-premise) } En combinant tout cela, { $times ->
        [1] { $found }
       *[other] { isolate-multiple } vaut { $value }. Donc { $found }
    }.
clash-isolate = Or { isolate-premise } Donc { isolate-multiple } devrait valoir { $value }.
bridge-others =
    sans la { $place } molette, le total { $bound ->
        [least] est d’au moins { $least }
        [most] est d’au plus { $most }
        [both] va de { $least } à { $most }
       *[exact] est { $least }
    }
bridge-total = le total serait { $total }
bridge-total-at-least = le total serait d’au moins { $total }
bridge-factors = chacun de ces chiffres divise { $product }
bridge-no-digit = ajouté à { $total }, aucun des chiffres restants ne convient
bridge-all-ways = les chiffres sont forcément { $ways }
bridge-rest-ways =
    { $count ->
        [one] l’autre chiffre est
       *[other] les { $count_in_words } autres sont
    } forcément { $ways }
bridge-arrows =
    { $all ->
        [yes] les flèches sont, à l’ordre près, { $ways }
       *[no]
            { $count ->
                [one] l’autre flèche est forcément { $ways }
               *[other] les { $count_in_words } autres sont, à l’ordre près, { $ways }
            }
    }
bridge-rest-total =
    { $count ->
        [one] l’autre chiffre est forcément
       *[other] les { $count_in_words } autres doivent totaliser
    } { $total }
bridge-rest-impossible =
    { $count ->
        [one] l’autre chiffre devrait être
       *[other] les { $count_in_words } autres devraient totaliser
    } { $total }
bridge-codes =
    le code { $whole ->
        [yes] est
       *[no] est de la forme
    } { $ways }
shortlist-empty = Or il ne reste aucun code si { $known }.
shortlist-one = Cela donne { $codes }.
shortlist-from-all = Tout cela ne laisse que { $codes }.
shortlist-from-notes =
    { $notes ->
        [0] Le code est { $codes }.
       *[other] { $known }, ce qui laisse { $codes }.
    }
shortlist-one-out = { CAPITAL($quote) }, mais { $how }.
shortlist-some-out = { CAPITAL($quote) }, ce qui exclut { $codes }.
ask-right =
    { reason-premise }. { $count ->
        [one] Quel est ce symbole
       *[other] Quels sont ces { $count_in_words } symboles
    } ?
ask-placed =
    { reason-premise }. { $count ->
        [one] Lequel est bien placé
       *[other] Lesquels sont bien placés
    } ?
ask-wheel =
    { $notes ->
        [0] La
       *[other] { $known }, donc la
    } { $place } molette porte { $symbols }.
ask-place =
    { $notes ->
        [0] { $symbol }
       *[other] { $known }, donc { $symbol }
    } est en { $places } position.
step-suppose = Supposons ceci : { $facts }.
step-then = Alors { $found }.
step-so = Donc { $found }.
step-repeat =
    { $noun ->
        [letter] Une
        [colour] Une
       *[other] Un
    } { clue-noun } peut se répéter.
step-code = Le code est { $code }.
frame-supposing = Simple hypothèse : { $facts }.
frame-dead-end = Impasse. L’hypothèse était : { $facts }.
wheel-has-only = La { $place } molette n’a que { $symbols }.
wheels-differ = Chaque molette a ses propres { clue-nouns }.
wheels-with =
    { $count ->
        [one] Seule la { $places } molette a
       *[other] Seules les { $places } molettes ont
    } un { $symbol }.
hint-why = Dans tous les codes qui respectent tes notes et les indices, { $facts }.
cite-rule = la règle des répétitions
cite-rule-and = la règle des répétitions et { $clues }
