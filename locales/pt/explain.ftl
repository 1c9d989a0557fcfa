### Explanations and hints. Ordinals are feminine, and counts in words masculine.

fact-the =
    { $opens ->
        [yes] O
       *[no] o
    }
fact-code = { fact-the } código é { $code }
fact-pattern = { fact-the } código tem a forma { $pattern }
fact-at = { $symbol } fica na { $places } roda
fact-two-at = { $symbol } fica na { $place } roda e { $other_symbol } na { $other_place }
fact-in =
    { $count ->
        [one] { $symbols } está no código
       *[other] { $symbols } estão no código
    }
fact-out =
    { $count ->
        [one] { $symbols } não está no código
       *[other] { $symbols } não estão no código
    }
fact-only =
    { $opens ->
        [yes] Só
       *[no] só
    } { $symbols } { $count ->
        [one] pode
       *[other] podem
    } estar no código
# The key is the text of fact-any-wheel, which takes no article.
fact-where =
    { $places ->
        [nenhuma] em nenhuma roda
       *[other] na { $places } roda
    }
fact-not-at =
    { $count ->
        [one] { $symbols } não fica { fact-where }
       *[other] { $symbols } não ficam { fact-where }
    }
fact-in-but-not-at =
    { $count ->
        [one] { $symbols } está no código, mas não { fact-where }
       *[other] { $symbols } estão no código, mas não { fact-where }
    }
fact-any-wheel = nenhuma
fact-wheels-are =
    { $opens ->
        [yes] Na
       *[no] na
    } { $places } roda
fact-at-least =
    { $count ->
        [one] { fact-wheels-are } fica um algarismo maior ou igual a { $digit }
       *[other] { fact-wheels-are } ficam algarismos maiores ou iguais a { $digit }
    }
fact-at-most =
    { $count ->
        [one] { fact-wheels-are } fica um algarismo menor ou igual a { $digit }
       *[other] { fact-wheels-are } ficam algarismos menores ou iguais a { $digit }
    }
fact-odd =
    { $count ->
        [one] { fact-wheels-are } fica um algarismo ímpar
       *[other] { fact-wheels-are } ficam algarismos ímpares
    }
fact-even =
    { $count ->
        [one] { fact-wheels-are } fica um algarismo par
       *[other] { fact-wheels-are } ficam algarismos pares
    }
fact-one-of = { fact-wheels-are } só pode ficar { $symbols }
fact-none-of = { fact-wheels-are } não pode ficar { $symbols }
fact-cited = { $fact } (veja { $clues })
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
cite-guess = a pista { $number } ({ $guess })
cite-clues =
    { $count ->
        [one] a pista { $numbers }
       *[other] as pistas { $numbers }
    }
quote-hits =
    { $count ->
        [1] um acerto
       *[other] { $count_in_words } acertos
    }
quote-right =
    { $count ->
        [0] { $guess } não tem nenhum acerto
       *[other] { $guess } tem { quote-hits }
    }
quote-next =
    { $count ->
        [0] { $guess } não tem nenhum
       *[other] { $guess } tem { $count_in_words }
    }
quote-each = { $guesses } têm { quote-hits } cada
quote-in-place =
    { $count ->
        [0] { $guess } não tem nada no lugar certo
       *[other] { $guess } tem { quote-hits } no lugar certo
    }
quote-all-in-place =
    { $count ->
        [1] { $guess } tem um só acerto, e no lugar certo
        [2] { $guess } tem dois acertos, ambos no lugar certo
       *[other] { $guess } tem { quote-hits }, todos no lugar certo
    }
quote-all-misplaced =
    { $count ->
        [1] { $guess } tem um só acerto, e no lugar errado
        [2] { $guess } tem dois acertos, ambos no lugar errado
       *[other] { $guess } tem { quote-hits }, todos no lugar errado
    }
quote-mixed = { $guess } tem { quote-hits }, { $placed } no lugar certo
quote-between = { $guesses } têm, ao todo, { quote-hits } no lugar certo
quote-compared =
    { $count ->
        [0] { $guess } tem tantos acertos quanto { $other }, com { $own } em vez de { $others }
       *[other] { $guess } tem { quote-hits } a mais que { $other }, com { $own } em vez de { $others }
    }
reason-premise =
    { $notes ->
        [0] { $quote }
        [one] { $quote }, e sabemos que { $known }
       *[other] { $quote }. Sabemos que { $known }
    }
clash-premise = Mas { $quote }.
clash-with-notes =
    { $notes ->
        [0] Mas { $quote }.
       *[other] Mas { $quote }. Isso é impossível quando { $known }.
    }
reason-read =
    { $notes ->
        [0] { $quote }, então { $found }.
       *[other] { $quote }. { $known }, então { $found }.
    }
clash-read =
    { $notes ->
        [0] Mas { $quote }.
        [one] Mas { $quote }, e acontece que { $known }.
       *[other] Mas { $quote }, enquanto { $known }.
    }
reason-compare =
    { $notes ->
        [0] { $quote }. Logo, { $found }.
       *[other] { $quote }. Sabemos que { $known }, então { $found }.
    }
reason-only =
    { $notes ->
        [0] Logo, { $found }.
       *[other] { $known }, então { $found }.
    }
clash-no-symbol =
    { $notes ->
        [0] Então nada pode ficar na { $place } roda.
       *[other] Mas { $known }, então nada pode ficar na { $place } roda.
    }
clash-no-place =
    { $notes ->
        [0] Assim não sobra lugar para { $symbol }.
       *[other] Mas { $known }, e assim não sobra lugar para { $symbol }.
    }
reason-search = Aqui não foi encontrado um raciocínio curto. Testando todos os { $count } códigos com as pistas, vemos que { $found }.
add-that =
    { $adds ->
        [yes]
            { $shares ->
                [yes] Contando também { $added }, e mesmo que tenham { $shared } em comum, isso
               *[no] Contando também { $added }, isso
            }
       *[no]
            { $shares ->
                [yes] Mesmo que tenham { $shared } em comum, isso
               *[no] Isso
            }
    }
add-different =
    { $count ->
        [1]
            { $noun ->
                [letter] uma
                [colour] uma
               *[other] um
            } { clue-noun }
        [2]
            { $noun ->
                [letter] duas
                [colour] duas
               *[other] dois
            } { clue-nouns } diferentes
       *[other] { $count_in_words } { clue-nouns } diferentes
    }
reason-add = { add-that } já ocupa todas as rodas, então { $found }.
clash-add =
    { add-that } ocuparia { $count ->
        [2] duas
       *[other] { $count_in_words }
    } rodas.
reason-add-to-limit = { add-that } dá { add-different }, tudo o que { $clue } permite, então { $found }.
clash-add-to-limit = { add-that } dá { add-different }, mais do que { $clue } permite.
reason-places = { reason-premise }. { $supply }, então { $found }.
clash-places = Mas { reason-premise }. { $supply }.
places-none = Nenhuma roda pode dar um acerto desses
places-one-each = Cada roda só pode dar um
places-at-most = Dá para obter no máximo { $shares }
places-share =
    { $first ->
        [yes] { $count_in_words } da { $place } roda
       *[no] { $count_in_words } da { $place }
    }
reason-clue = { CAPITAL(reason-premise) }, então { $found }.
reason-bridge = { CAPITAL(reason-premise) }, então { $bridge }. Logo, { $found }.
clash-bridge = Mas { reason-premise }, então { $bridge }.
clash-code = Mas { $quote }, e { $how }.
reason-check = { CAPITAL(reason-premise) }, então { $bridge }. { CAPITAL($other) }, o que deixa { $left }. Logo, { $found }.
clash-check = Mas { reason-premise }, então { $bridge }. { CAPITAL($other) }, o que descarta todas essas opções.
isolate-premise =
    { $notes ->
        [0] { $quote }, e { $other }.
       *[other] { $quote }, e { $other }. Sabemos que { $known }.
    }
isolate-multiple =
    { $times ->
        [1] o valor da { $place } roda
        [2] o dobro do valor da { $place } roda
       *[other] { $times } vezes o valor da { $place } roda
    }
reason-isolate =
    { $times ->
        [1] { CAPITAL(isolate-premise) } Juntando tudo, { $found }.
       *[other] { CAPITAL(isolate-premise) } Juntando tudo, { isolate-multiple } é { $value }. Logo, { $found }.
    }
clash-isolate = Mas { isolate-premise } Então { isolate-multiple } teria que ser { $value }.
bridge-others =
    { $bound ->
        [least] sem a { $place } roda a soma é pelo menos { $least }
        [most] sem a { $place } roda a soma é no máximo { $most }
        [both] sem a { $place } roda a soma vai de { $least } a { $most }
       *[exact] sem a { $place } roda a soma é { $least }
    }
bridge-total = a soma seria { $total }
bridge-total-at-least = a soma seria pelo menos { $total }
bridge-factors = cada algarismo é divisor de { $product }
bridge-no-digit = nenhum algarismo restante serve, somado a { $total }
bridge-all-ways = os algarismos têm que ser { $ways }
bridge-rest-ways =
    { $count ->
        [one] o outro algarismo tem que ser { $ways }
       *[other] os outros { $count_in_words } algarismos têm que ser { $ways }
    }
bridge-rest-total =
    { $count ->
        [one] o outro algarismo tem que ser { $total }
       *[other] os outros { $count_in_words } algarismos têm que somar { $total }
    }
bridge-rest-impossible =
    { $count ->
        [one] o outro algarismo teria que ser { $total }
       *[other] os outros { $count_in_words } algarismos teriam que somar { $total }
    }
bridge-codes =
    { $whole ->
        [yes] o código é { $ways }
       *[no] o código tem a forma { $ways }
    }
shortlist-empty = Mas não sobra nenhum código quando { $known }.
shortlist-one = Isso dá { $codes }.
shortlist-from-all = Tudo isso deixa apenas { $codes }.
shortlist-from-notes =
    { $notes ->
        [0] O código é { $codes }.
       *[other] { $known }, o que deixa { $codes }.
    }
shortlist-one-out = { CAPITAL($quote) }, mas { $how }.
shortlist-some-out = { CAPITAL($quote) }, o que descarta { $codes }.
ask-right =
    { $count ->
        [one] { reason-premise }. Qual é o acerto?
       *[other] { reason-premise }. Quais são os { $count_in_words } acertos?
    }
ask-placed =
    { $count ->
        [one] { reason-premise }. Qual está no lugar certo?
       *[other] { reason-premise }. Quais estão no lugar certo?
    }
ask-wheel =
    { $notes ->
        [0] Na { $place } roda fica { $symbols }.
       *[other] { $known }, então na { $place } roda fica { $symbols }.
    }
ask-place =
    { $notes ->
        [0] { $symbol } fica na { $places } roda.
       *[other] { $known }, então { $symbol } fica na { $places } roda.
    }
step-suppose = Vamos supor: { $facts }.
step-then = Então { $found }.
step-so = Logo, { $found }.
step-repeat = Vale repetir { clue-nouns }.
step-code = O código é { $code }.
frame-supposing = Só supondo: { $facts }.
frame-dead-end = Beco sem saída. A suposição era: { $facts }.
wheel-has-only = A { $place } roda só tem { $symbols }.
wheels-differ = Cada roda tem seu próprio conjunto de { clue-nouns }.
wheels-with =
    { $count ->
        [one] Só a { $places } roda tem { $symbol }.
       *[other] Só a { $places } rodas têm { $symbol }.
    }
hint-why = Sempre que um código respeita suas notas e as pistas, { $facts }.
bridge-arrows =
    { $all ->
        [yes] as setas são, em alguma ordem, { $ways }
       *[no]
            { $count ->
                [one] a outra seta tem que ser { $ways }
                [2] as outras duas são, em alguma ordem, { $ways }
               *[other] as outras { $count_in_words } são, em alguma ordem, { $ways }
            }
    }
cite-rule = a regra das repetições
cite-rule-and = a regra das repetições e { $clues }
