### The questions that a hint asks. A $clue begins with "a", so a "d" before it makes "da pista".

nudge-known = Você já sabe que { $known }.
nudge-from-notes = Comece pelas notas destacadas.
nudge-crossed =
    { $count ->
        [one] Lembre que { $clues } não tem nada no lugar certo.
       *[other] Lembre que { $clues } não têm nada no lugar certo.
    }
nudge-outright = { CAPITAL($quote) }. Só com isso, o que dá para anotar?
nudge-torn = Será que { $symbol } pode estar no código? Olhe { $clues } e repare onde aparece.
nudge-which-right =
    { $count ->
        [one] Qual é o acerto d{ $clue }?
       *[other] Quais são os { $count_in_words } acertos d{ $clue }?
    }
nudge-which-placed =
    { $count ->
        [one] Qual { clue-noun } d{ $clue } está no lugar certo?
       *[other] Quais são os { $count_in_words } acertos d{ $clue } que estão no lugar certo?
    }
nudge-a-right-one =
    { $count ->
        [one] Então, qual é o acerto d{ $clue }?
       *[other] Agora conte as marcas d{ $clue }. Quais { clue-nouns } têm que ser acertos?
    }
nudge-a-placed-one =
    { $count ->
        [one] Então, qual { clue-noun } d{ $clue } está no lugar certo?
       *[other] Já dá para apontar um acerto d{ $clue } que tem que estar no lugar certo?
    }
nudge-nowhere = Será que { $symbol } pode mesmo estar no código? Se estivesse, onde ficaria, segundo { $clue }?
nudge-still-in = { CAPITAL($clue) } tem alguma marca sobrando para { $symbols }?
nudge-still-at = { CAPITAL($clue) } ainda deixa { $symbol } ficar na { $place } roda?
nudge-place = Você já sabe que { $symbol } está no código. Em que roda ainda pode ficar?
nudge-any-place = Sobrou alguma roda em que { $symbol } possa ficar?
nudge-wheel = O que sobra para a { $place } roda?
nudge-shortlist =
    { $count ->
        [1] Pelas suas notas, que código sobra?
       *[other] Pelas suas notas, só sobram { $count_in_words } códigos. Que tal listá-los e conferir cada um com as pistas?
    }
nudge-search = Aqui não tem atalho. Qual roda tem menos opções? Teste cada uma com “E se…”.
nudge-compare = { CAPITAL($clues) } são bem parecidas. O que as marcas dizem sobre { hint-the-nouns } que mudam?
nudge-add =
    { $count ->
        [0] Ainda cabem mais { clue-nouns } no código?
        [one] Some os acertos d{ $clues }: sobra alguma roda para outra coisa?
       *[other] Quantos acertos { $clues } têm ao todo? Quanto espaço sobra para o resto?
    }
nudge-add-to-limit = { CAPITAL($quote) }. Olhe { $clues } e conte os acertos: quanta folga sobra?
nudge-count-places = { CAPITAL($clues) } têm, ao todo, { quote-hits } no lugar certo. De quais rodas isso pode vir? Procure onde as pistas coincidem.
nudge-bounds = { CAPITAL($quote) }. Quanto pode valer o algarismo da { $place } roda, no mínimo? E no máximo?
nudge-sets = { CAPITAL($quote) }. Com quais algarismos isso dá certo? Anote as combinações e veja quais algarismos nunca aparecem.
nudge-rest = { CAPITAL($quote) }. Quanto os outros algarismos precisam dar, e quais serviriam?
nudge-parity = { CAPITAL($quote) }. Quantos de cada tipo você já tem, e como devem ser os outros?
nudge-repeats = { CAPITAL($quote) }. Nas rodas que faltam, vem algo novo ou algo repetido?
nudge-ends = { CAPITAL($quote) }. Que setas levariam você até lá, em qualquer ordem?
nudge-turns = { CAPITAL($quote) }. A { $place } seta tem que ser igual à vizinha, ou diferente?
nudge-order = { CAPITAL($quote) }. O que sobra, então, para a { $place } roda?
nudge-neighbours = { CAPITAL($quote) }. Olhando os vizinhos, que algarismo pode ficar na { $place } roda?
nudge-ways =
    { $count ->
        [1] { CAPITAL($quote) }. Então, o que pode ficar na { $place } roda?
       *[other] { CAPITAL($quote) }. Pense nos jeitos de conseguir isso: o que pode ficar na { $place } roda?
    }
nudge-check = { CAPITAL($quote) }. Anote os jeitos de conseguir isso. Em quais também é verdade que { $other }?
nudge-isolate = { CAPITAL($quote) }, e { $other }. Dá para juntar as duas coisas de modo que só sobre o algarismo da { $place } roda?
nudge-could-be-in = Será que { $symbol } pode estar no código?
nudge-could-be-out = Será que { $symbol } pode ficar fora do código?
nudge-could-be-at = Será que { $symbol } pode ficar na { $place } roda?
nudge-must-be-at = Será que a { $place } roda pode ter algo que não seja { $symbol }?
nudge-which-symbol = O que fica na { $place } roda: { $symbols }?
nudge-where = Você já sabe que { $symbol } está no código, mas onde?
nudge-first-case = São { $count_in_words } casos. Suponha primeiro que { $facts }.
nudge-follow = Siga por aí até sobrarem poucos códigos, e confira cada um.
nudge-route =
    { $count ->
        [one] Confira isso com { $clues }.
        [2] Confira isso com { $clues }.
       *[other] Siga essa ideia usando { $clues }, nessa ordem.
    }
nudge-long-route =
    { $compares ->
        [yes] Comece comparando { $clues }, e veja o que acontece com a pista { $last }.
       *[no] Comece com { $clues }, e veja o que acontece com a pista { $last }.
    }
hint-doubt =
    { $count ->
        [0] { hint-doubt-notes }
        [one] { hint-doubt-notes } Confira com { $clues }.
        [2] { hint-doubt-notes } Confira com { $clues }.
        [3] { hint-doubt-notes } Confira com { $clues }.
       *[other] { hint-doubt-notes } Quais você provou, e quais foram chute?
    }
hint-doubt-notes = Tem certeza das suas notas sobre { $symbol }?
hint-why-mistake =
    { $count ->
        [one] Você anotou que { $facts }. Assim, nenhum código respeita { $clues }, então essa nota está errada.
       *[other] Você anotou que { $facts }. Assim, nenhum código respeita { $clues } ao mesmo tempo, então essa nota está errada.
    }
hint-first-try = Sem tentar, não dá para saber nada. Que tentativa testaria mais { clue-nouns } de uma vez?
hint-next-try =
    { $count ->
        [1] Só um código combina com todas as respostas. Consegue vê-lo nas suas notas?
       *[other] Não dá para deduzir mais nada, e { $count } códigos ainda servem. Consegue achar um que teria dado todas essas respostas?
    }
hint-try = A melhor tentativa é { $guess }, e ela já está nas rodas.
hint-about = O que dá para deduzir sobre { $symbol }?
hint-the-nouns =
    { $noun ->
        [digit] os algarismos
        [letter] as letras
        [colour] as cores
       *[symbol] os símbolos
    }
