### Explanations and hints. Ordinals and counts in words are feminine.

fact-the =
    { $opens ->
        [yes] El
       *[no] el
    }
fact-code = { fact-the } código es { $code }
fact-pattern = { fact-the } código tiene la forma { $pattern }
fact-at = { $symbol } va en la { $places } rueda
fact-two-at = { $symbol } va en la { $place } rueda y { $other_symbol } en la { $other_place }
fact-in =
    { $count ->
        [one] { $symbols } sí está
       *[other] { $symbols } sí están
    }
fact-out =
    { $count ->
        [one] { $symbols } no está
       *[other] { $symbols } no están
    }
fact-only =
    { $opens ->
        [yes] Solo
       *[no] solo
    } { $symbols } { $count ->
        [one] puede
       *[other] pueden
    } estar
# The key is the text of fact-any-wheel, which takes no article.
fact-where =
    { $places ->
        [ninguna] en ninguna rueda
       *[other] en la { $places } rueda
    }
fact-not-at =
    { $count ->
        [one] { $symbols } no va { fact-where }
       *[other] { $symbols } no van { fact-where }
    }
fact-in-but-not-at =
    { $count ->
        [one] { $symbols } está, pero no { fact-where }
       *[other] { $symbols } están, pero no { fact-where }
    }
fact-any-wheel = ninguna
fact-wheels-are =
    { $opens ->
        [yes] En
       *[no] en
    } la { $places } rueda
fact-at-least =
    { $count ->
        [one] { fact-wheels-are } va una cifra mayor o igual que { $digit }
       *[other] { fact-wheels-are } van cifras mayores o iguales que { $digit }
    }
fact-at-most =
    { $count ->
        [one] { fact-wheels-are } va una cifra menor o igual que { $digit }
       *[other] { fact-wheels-are } van cifras menores o iguales que { $digit }
    }
fact-odd =
    { $count ->
        [one] { fact-wheels-are } va una cifra impar
       *[other] { fact-wheels-are } van cifras impares
    }
fact-even =
    { $count ->
        [one] { fact-wheels-are } va una cifra par
       *[other] { fact-wheels-are } van cifras pares
    }
fact-one-of = { fact-wheels-are } solo puede ir { $symbols }
fact-none-of = { fact-wheels-are } no puede ir { $symbols }
fact-cited = { $fact } (según { $clues })
facts-more =
    { $lists ->
        [yes] { $start }; { $end }
       *[no] { $start }, { $end }
    }
facts-and =
    { $lists ->
        [yes] { $start }; y { $end }
       *[no] { $start }, y { $end }
    }
facts-stated = { $facts }.
cite-guess = la pista { $number } ({ $guess })
cite-clues =
    { $count ->
        [one] la pista { $numbers }
       *[other] las pistas { $numbers }
    }
quote-hits =
    { $count ->
        [one] un acierto
       *[other] { $count_in_words } aciertos
    }
quote-right =
    { $count ->
        [0] { $guess } no tiene ningún acierto
       *[other] { $guess } tiene { quote-hits }
    }
quote-next =
    { $count ->
        [0] { $guess } no tiene ninguno
        [one] { $guess } tiene uno
       *[other] { $guess } tiene { $count_in_words }
    }
quote-each = { $guesses } tienen { quote-hits } cada uno
quote-in-place =
    { $count ->
        [0] { $guess } no tiene nada en su lugar
       *[other] { $guess } tiene { quote-hits } en su lugar
    }
quote-all-in-place =
    { $count ->
        [one] { $guess } tiene un solo acierto, y en su lugar
        [2] { $guess } tiene dos aciertos, ambos en su lugar
       *[other] { $guess } tiene { quote-hits }, todos en su lugar
    }
quote-all-misplaced =
    { $count ->
        [one] { $guess } tiene un solo acierto, y fuera de lugar
        [2] { $guess } tiene dos aciertos, ambos fuera de lugar
       *[other] { $guess } tiene { quote-hits }, todos fuera de lugar
    }
quote-mixed =
    { $guess } tiene { quote-hits }, { $placed ->
        [una] uno
       *[other] { $placed }
    } en su lugar
quote-between = { $guesses } tienen en total { quote-hits } en su lugar
quote-compared =
    { $count ->
        [0] { $guess } tiene tantos aciertos como { $other }, con { $own } en vez de { $others }
       *[other] { $guess } tiene { quote-hits } más que { $other }, con { $own } en vez de { $others }
    }
reason-premise =
    { $notes ->
        [0] { $quote }
        [one] { $quote }, y sabemos que { $known }
       *[other] { $quote }. Sabemos que { $known }
    }
clash-premise = Pero { $quote }.
clash-with-notes =
    { $notes ->
        [0] Pero { $quote }.
       *[other] Pero { $quote }. Eso es imposible si { $known }.
    }
reason-read =
    { $notes ->
        [0] { $quote }, así que { $found }.
       *[other] { $quote }. { $known }, así que { $found }.
    }
clash-read =
    { $notes ->
        [0] Pero { $quote }.
        [one] Pero { $quote }, y resulta que { $known }.
       *[other] Pero { $quote }, mientras que { $known }.
    }
reason-compare =
    { $notes ->
        [0] { $quote }. Por tanto, { $found }.
       *[other] { $quote }. Sabemos que { $known }, así que { $found }.
    }
reason-only =
    { $notes ->
        [0] Por tanto, { $found }.
       *[other] { $known }, así que { $found }.
    }
clash-no-symbol =
    { $notes ->
        [0] Entonces nada puede ir en la { $place } rueda.
       *[other] Pero { $known }, así que nada puede ir en la { $place } rueda.
    }
clash-no-place =
    { $notes ->
        [0] Así no queda sitio para { $symbol }.
       *[other] Pero { $known }, con lo que no queda sitio para { $symbol }.
    }
reason-search = Aquí no se encontró ningún razonamiento corto. Al probar los { $count } códigos con las pistas, resulta que { $found }.
add-that =
    { $adds ->
        [yes]
            { $shares ->
                [yes] Contando también { $added }, y aunque compartan { $shared }, eso
               *[no] Contando también { $added }, eso
            }
       *[no]
            { $shares ->
                [yes] Aunque compartan { $shared }, eso
               *[no] Eso
            }
    }
add-different =
    { $count ->
        [one]
            { $noun ->
                [digit] una cifra
                [letter] una letra
                [colour] un color
               *[symbol] un símbolo
            }
       *[other] { $count_in_words } { clue-nouns } diferentes
    }
reason-add = { add-that } ya ocupa todas las ruedas, así que { $found }.
clash-add = { add-that } ocuparía { $count_in_words } ruedas.
reason-add-to-limit = { add-that } da { add-different }, todo lo que permite { $clue }, así que { $found }.
clash-add-to-limit = { add-that } da { add-different }, más de lo que permite { $clue }.
reason-places = { reason-premise }. { $supply }, así que { $found }.
clash-places = Pero { reason-premise }. { $supply }.
places-none = Ninguna rueda puede dar un acierto así
places-one-each = Cada rueda solo puede dar uno
places-at-most = Como mucho pueden obtener { $shares }
places-share =
    { $count ->
        [one] uno
       *[other] { $count_in_words }
    } de la { $first ->
        [yes] { $place } rueda
       *[no] { $place }
    }
reason-clue = { CAPITAL(reason-premise) }, así que { $found }.
reason-bridge = { CAPITAL(reason-premise) }, así que { $bridge }. Por tanto, { $found }.
clash-bridge = Pero { reason-premise }, así que { $bridge }.
clash-code = Pero { $quote }, y { $how }.
reason-check = { CAPITAL(reason-premise) }, así que { $bridge }. { CAPITAL($other) }, lo que deja { $left }. Por tanto, { $found }.
clash-check = Pero { reason-premise }, así que { $bridge }. { CAPITAL($other) }, lo que descarta todas esas opciones.
isolate-premise =
    { $notes ->
        [0] { $quote }, y { $other }.
       *[other] { $quote }, y { $other }. Sabemos que { $known }.
    }
isolate-multiple =
    { $times ->
        [1] la { $place } cifra
        [2] el doble de la { $place } cifra
       *[other] { $times } veces la { $place } cifra
    }
reason-isolate =
    { $times ->
        [1] { CAPITAL(isolate-premise) } Al juntarlo todo, { $found }.
       *[other] { CAPITAL(isolate-premise) } Al juntarlo todo, { isolate-multiple } es { $value }. Por tanto, { $found }.
    }
clash-isolate = Pero { isolate-premise } Entonces { isolate-multiple } tendría que ser { $value }.
bridge-others =
    { $bound ->
        [least] sin la { $place } cifra suman al menos { $least }
        [most] sin la { $place } cifra suman como mucho { $most }
        [both] sin la { $place } cifra suman entre { $least } y { $most }
       *[exact] sin la { $place } cifra suman { $least }
    }
bridge-total = sumarían { $total }
bridge-total-at-least = sumarían al menos { $total }
bridge-factors = cada cifra es un divisor de { $product }
bridge-no-digit = ninguna de las cifras que quedan sirve al sumarla a { $total }
bridge-all-ways = las cifras deben ser { $ways }
bridge-rest-ways =
    { $count ->
        [one] la otra cifra debe ser { $ways }
       *[other] las otras { $count_in_words } cifras deben ser { $ways }
    }
bridge-rest-total =
    { $count ->
        [one] la otra cifra debe ser { $total }
       *[other] las otras { $count_in_words } cifras deben sumar { $total }
    }
bridge-rest-impossible =
    { $count ->
        [one] la otra cifra tendría que ser { $total }
       *[other] las otras { $count_in_words } cifras tendrían que sumar { $total }
    }
bridge-codes =
    { $whole ->
        [yes] el código es { $ways }
       *[no] el código tiene la forma { $ways }
    }
shortlist-empty = Pero no queda ningún código si { $known }.
shortlist-one = Eso da { $codes }.
shortlist-from-all = Todo esto solo deja { $codes }.
shortlist-from-notes =
    { $notes ->
        [0] El código es { $codes }.
       *[other] { $known }, lo que deja { $codes }.
    }
shortlist-one-out = { CAPITAL($quote) }, pero { $how }.
shortlist-some-out = { CAPITAL($quote) }, lo que descarta { $codes }.
ask-right =
    { $count ->
        [one] { reason-premise }. ¿Cuál es el acierto?
       *[other] { reason-premise }. ¿Cuáles son los { $count_in_words } aciertos?
    }
ask-placed =
    { $count ->
        [one] { reason-premise }. ¿Cuál está en su lugar?
       *[other] { reason-premise }. ¿Cuáles están en su lugar?
    }
ask-wheel =
    { $notes ->
        [0] En la { $place } rueda va { $symbols }.
       *[other] { $known }, así que en la { $place } rueda va { $symbols }.
    }
ask-place =
    { $notes ->
        [0] { $symbol } va en la { $places } rueda.
       *[other] { $known }, así que { $symbol } va en la { $places } rueda.
    }
step-suppose = Supongamos que { $facts }.
step-then = Entonces { $found }.
step-so = Por tanto, { $found }.
step-repeat = Se pueden repetir { clue-nouns }.
step-code = El código es { $code }.
frame-supposing = Solo suponemos que { $facts }.
frame-dead-end = Callejón sin salida, por suponer que { $facts }.
wheel-has-only = La { $place } rueda solo tiene { $symbols }.
wheels-differ = Cada rueda tiene su propio juego de { clue-nouns }.
wheels-with =
    { $count ->
        [one] Solo la { $places } rueda tiene { $symbol }.
       *[other] Solo las ruedas { $places } tienen { $symbol }.
    }
hint-why = En todos los códigos que encajan con tus notas y las pistas, { $facts }.
bridge-arrows =
    { $all ->
        [yes] las flechas son, en algún orden, { $ways }
       *[no]
            { $count ->
                [one] la otra flecha debe ser { $ways }
               *[other] las otras { $count_in_words } son, en algún orden, { $ways }
            }
    }
cite-rule = la regla de las repeticiones
cite-rule-and = la regla de las repeticiones y { $clues }
