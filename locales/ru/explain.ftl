### Explanations and hints.

fact-the =
    { $opens ->
        [yes] Код
       *[no] код
    }
ru-in-code =
    { $opens ->
        [yes] В коде
       *[no] в коде
    }
ru-on =
    { $opens ->
        [yes] На
       *[no] на
    }
ru-signs =
    { $count ->
        [1] один знак
        [2] два знака
        [few] { $count_in_words } знака
       *[many] { $count_in_words } знаков
    }
ru-right =
    { $count ->
        [1] один верный знак
        [2] два верных знака
        [few] { $count_in_words } верных знака
       *[many] { $count_in_words } верных знаков
    }
ru-digits =
    { $count ->
        [few] { $count_in_words } цифры
       *[many] { $count_in_words } цифр
    }
ru-how-many =
    { $count ->
        [0] ни одного
        [1] один
        [2] два
       *[other] { $count_in_words }
    }
fact-code = { fact-the } — { $code }
fact-pattern = { fact-the } имеет вид { $pattern }
fact-at = { $symbol } стоит на { $places } месте
fact-two-at = { $symbol } стоит на { $place } месте, { $other_symbol } — на { $other_place }
fact-in = { ru-in-code } есть { $symbols }
fact-out =
    { $count ->
        [1] { $symbols } отсутствует
       *[other] { $symbols } отсутствуют
    }
fact-only =
    { $count ->
        [1] { ru-in-code } может быть только { $symbols }
       *[other] { ru-in-code } могут быть только { $symbols }
    }
fact-not-at =
    { $count ->
        [1] { $symbols } не стоит на { $places } месте
       *[other] { $symbols } не стоят на { $places } месте
    }
fact-in-but-not-at = { $symbols } есть, но не на { $places } месте
fact-any-wheel = каком-либо
fact-wheels-are =
    { $count ->
        [1] { ru-on } { $places } месте стоит
       *[other] { ru-on } { $places } местах стоят
    }
fact-at-least =
    { fact-wheels-are } { $count ->
        [1] цифра
       *[other] цифры
    } не меньше { $digit }
fact-at-most =
    { fact-wheels-are } { $count ->
        [1] цифра
       *[other] цифры
    } не больше { $digit }
fact-odd =
    { fact-wheels-are } { $count ->
        [1] нечётная цифра
       *[other] нечётные цифры
    }
fact-even =
    { fact-wheels-are } { $count ->
        [1] чётная цифра
       *[other] чётные цифры
    }
fact-one-of =
    { $count ->
        [1] { fact-wheels-are } { $symbols }
       *[other] { ru-on } { $places } местах могут стоять только { $symbols }
    }
fact-none-of =
    { $count ->
        [1] { ru-on } { $places } месте не может стоять { $symbols }
       *[other] { ru-on } { $places } местах не могут стоять { $symbols }
    }
fact-cited = { $fact } ({ $clues })
facts-more =
    { $lists ->
        [yes] { $start }; { $end }
       *[no] { $start }, { $end }
    }
facts-and =
    { $lists ->
        [yes] { $start }; { $end }
       *[no] { $start }, а { $end }
    }
facts-stated = { $facts }.
cite-guess = подсказка { $number } ({ $guess })
cite-clues =
    { $count ->
        [1] подсказка { $numbers }
       *[other] подсказки { $numbers }
    }
quote-right =
    { $count ->
        [0] { $guess } не содержит верных знаков
       *[other] { $guess } содержит { ru-right }
    }
quote-next = { $guess } — { ru-how-many }
quote-each =
    { $guesses } содержат { $count ->
        [1] по одному верному знаку
       *[other] по { ru-right }
    }
quote-in-place =
    { $count ->
        [0] { $guess } не содержит знаков на своих местах
        [1] { $guess } содержит один знак на своём месте
       *[other] { $guess } содержит { ru-signs } на своих местах
    }
quote-all-in-place =
    { $count ->
        [1] { $guess } содержит один верный знак, и он на своём месте
        [2] { $guess } содержит два верных знака, оба на своих местах
       *[other] { $guess } содержит { ru-right }, все на своих местах
    }
quote-all-misplaced =
    { $count ->
        [1] { $guess } содержит один верный знак, и он не на своём месте
        [2] { $guess } содержит два верных знака, оба не на своих местах
       *[other] { $guess } содержит { ru-right }, все не на своих местах
    }
quote-mixed =
    { $count ->
        [2] { $guess } содержит два верных знака, один из них на своём месте
       *[other] { $guess } содержит { ru-right } (угаданных позиций — { $placed })
    }
quote-between =
    { $guesses } вместе содержат { ru-signs } { $count ->
        [1] на своём месте
       *[other] на своих местах
    }
quote-compared =
    { $count ->
        [0] { $guess } содержит столько же верных знаков, сколько { $other }, а вместо { $others } там { $own }
       *[other] { $guess } содержит на { ru-right } больше, чем { $other }, а вместо { $others } там { $own }
    }
reason-premise =
    { $notes ->
        [0] { $quote }
        [1] { $quote }, причём { $known }
       *[other] { $quote }. Известно, что { $known }
    }
clash-premise = Но { $quote }.
clash-with-notes =
    { $notes ->
        [0] Но { $quote }.
       *[other] Но { $quote }. Это невозможно, если { $known }.
    }
reason-read =
    { $notes ->
        [0] { $quote }, поэтому { $found }.
       *[other] { $quote }. { $known }, поэтому { $found }.
    }
clash-read =
    { $notes ->
        [0] Но { $quote }.
       *[other] Но { $quote }, тогда как { $known }.
    }
reason-compare =
    { $notes ->
        [0] { $quote }. Значит, { $found }.
       *[other] { $quote }. Известно, что { $known }, поэтому { $found }.
    }
reason-only =
    { $notes ->
        [0] Значит, { $found }.
       *[other] { $known }, поэтому { $found }.
    }
clash-no-symbol =
    { $notes ->
        [0] Выходит, на { $place } месте ничего стоять не может.
       *[other] Но { $known }, так что на { $place } месте ничего стоять не может.
    }
clash-no-place =
    { $notes ->
        [0] Тогда для { $symbol } не остаётся места.
       *[other] Но { $known }, так что для { $symbol } не остаётся места.
    }
reason-search = Короткого рассуждения здесь не нашлось. Если сверить с подсказками все коды (их { $count }), окажется, что { $found }.
add-that =
    { $adds ->
        [yes]
            { $shares ->
                [yes] Вместе с { $added }, даже если знак { $shared } у них общий, это
               *[no] Вместе с { $added } это
            }
       *[no]
            { $shares ->
                [yes] Даже если знак { $shared } у них общий, это
               *[no] Это
            }
    }
add-different = { ru-different }
reason-add = { add-that } уже весь код, поэтому { $found }.
clash-add = { add-that } уже { ru-signs }, а дисков меньше.
reason-add-to-limit = { add-that } уже { add-different }, а больше { $clue } не допускает, поэтому { $found }.
clash-add-to-limit = { add-that } уже { add-different } — больше, чем допускает { $clue }.
reason-places = { reason-premise }. { $supply }, поэтому { $found }.
clash-places = Но { reason-premise }. { $supply }.
places-none = Ни один диск не может дать совпадения
places-one-each = Каждый диск даёт не больше одного совпадения
places-at-most = Совпасть может самое большее { $shares }
places-share =
    { $first ->
        [yes] { ru-signs } на { $place } диске
       *[no] { ru-how-many } на { $place }
    }
reason-clue = { CAPITAL(reason-premise) }, поэтому { $found }.
reason-bridge = { CAPITAL(reason-premise) }, поэтому { $bridge }. Значит, { $found }.
clash-bridge = Но { reason-premise }, поэтому { $bridge }. Это невозможно.
clash-code = Но { $quote }, а { $how }.
reason-check = { CAPITAL(reason-premise) }, поэтому { $bridge }. { CAPITAL($other) }, так что остаётся { $left }. Значит, { $found }.
clash-check = Но { reason-premise }, поэтому { $bridge }. При этом { $other }, так что ни один вариант не подходит.
isolate-premise =
    { $notes ->
        [0] { $quote }, а { $other }.
       *[other] { $quote }, а { $other }. Известно, что { $known }.
    }
isolate-multiple =
    { $times ->
        [1] цифра на { $place } месте
        [2] удвоенная цифра на { $place } месте
       *[other] цифра на { $place } месте, умноженная на { $times },
    }
reason-isolate =
    { $times ->
        [1] { CAPITAL(isolate-premise) } Вместе это означает, что { $found }.
       *[other] { CAPITAL(isolate-premise) } Вместе это означает, что { isolate-multiple } равна { $value }. Значит, { $found }.
    }
clash-isolate = Но { isolate-premise } Тогда { isolate-multiple } равнялась бы { $value }, а это невозможно.
bridge-others =
    без цифры на { $place } месте остальные дают { $bound ->
        [least] не меньше { $least }
        [most] не больше { $most }
        [both] от { $least } до { $most }
       *[exact] { $least }
    }
bridge-total = вместе цифры дали бы { $total }
bridge-total-at-least = вместе цифры дали бы не меньше { $total }
bridge-factors = каждая из этих цифр — делитель числа { $product }
bridge-no-digit = какую из оставшихся цифр ни прибавь к { $total }, нужной суммы не выйдет
bridge-all-ways = это может быть только { $ways }
bridge-rest-ways =
    { $count ->
        [1] оставшаяся цифра — это { $ways }
       *[other] остальные { ru-digits } — это { $ways }
    }
bridge-rest-total =
    { $count ->
        [1] оставшаяся цифра — это { $total }
       *[other] остальные { ru-digits } должны дать в сумме { $total }
    }
bridge-rest-impossible =
    { $count ->
        [1] оставшаяся цифра должна была бы равняться { $total }
       *[other] остальные { ru-digits } должны были бы дать в сумме { $total }
    }
bridge-codes =
    { $whole ->
        [yes] код — { $ways }
       *[no] код имеет вид { $ways }
    }
shortlist-empty = Но если { $known }, не остаётся ни одного кода.
shortlist-one = Получается { $codes }.
shortlist-from-all = После всего этого остаётся только { $codes }.
shortlist-from-notes =
    { $notes ->
        [0] Код — { $codes }.
       *[other] { $known }, так что остаётся { $codes }.
    }
shortlist-one-out = { CAPITAL($quote) }, но { $how }.
shortlist-some-out = { CAPITAL($quote) }, так что { $codes } отпадают.
ask-right =
    { reason-premise }. { $count ->
        [1] Какой именно?
       *[other] Какие именно?
    }
ask-placed =
    { $count ->
        [1] { reason-premise }. Какой знак на своём месте?
       *[other] { reason-premise }. Какие знаки на своих местах?
    }
ask-wheel =
    { $notes ->
        [0] На { $place } месте стоит { $symbols }.
       *[other] { $known }, поэтому на { $place } месте стоит { $symbols }.
    }
ask-place =
    { $notes ->
        [0] { $symbol } стоит на { $places } месте.
       *[other] { $known }, поэтому { $symbol } стоит на { $places } месте.
    }
step-suppose = Допустим, { $facts }.
step-then = Тогда { $found }.
step-so = Значит, { $found }.
step-repeat = { CAPITAL(clue-nouns) } могут повторяться.
step-code = Код — { $code }.
frame-supposing = Пока допускаем, что { $facts }.
frame-dead-end = Тупик: мы допустили, что { $facts }.
wheel-has-only = На { $place } диске есть только { $symbols }.
wheels-differ = На каждом диске только свои { clue-nouns }.
wheels-with =
    { $count ->
        [1] { $symbol } есть только на { $places } диске.
       *[other] { $symbol } есть только на { $places } дисках.
    }
hint-why = Какой бы код ни подходил к твоим заметкам и подсказкам, { $facts }.
bridge-arrows =
    { $all ->
        [yes] код состоит из стрелок { $ways } в каком-то порядке
       *[no]
            { $count ->
                [1] оставшаяся стрелка — это { $ways }
               *[other] остальные стрелки — это { $ways } в каком-то порядке
            }
    }
cite-rule = правило о повторах
cite-rule-and = правило о повторах и { $clues }
