### Locks and their clues. What is printed must read back, so a new wording needs a new row in
### src/read/riddle/printed.txt. The English file says what each argument is.

## Nouns and numbers

clue-noun =
    { $noun ->
        [digit] algarismo
        [letter] letra
        [colour] cor
       *[symbol] símbolo
    }
clue-nouns =
    { $noun ->
        [digit] algarismos
        [letter] letras
        [colour] cores
       *[symbol] símbolos
    }
clue-gender =
    { $noun ->
        [digit] masculine
        [letter] feminine
        [colour] feminine
       *[symbol] masculine
    }
clue-number =
    { $count ->
        [0] zero
        [1]
            { $gender ->
                [feminine] uma
               *[masculine] um
            }
        [2]
            { $gender ->
                [feminine] duas
               *[masculine] dois
            }
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
        [10] dez
       *[other] { $count }
    }
# Feminine, to go with "roda".
clue-ordinal =
    { $wheel ->
        [1] primeira
        [2] segunda
        [3] terceira
        [4] quarta
        [5] quinta
        [6] sexta
        [7] sétima
       *[8] oitava
    }

## The lock

puzzle-heading = Cadeado: { $wheels } rodas com { $symbols } (pode haver repetições)
# The reader needs the brackets to understand this line.
puzzle-as-typed = Cadeado: { $wheels } rodas com { $symbols } (pode haver repetições)
puzzle-summary =
    { $repeats ->
        [no] { $wheels } { clue-nouns }, { $symbols }, sem repetições
       *[yes] { $wheels } { clue-nouns }, { $symbols }, podem se repetir
    }
puzzle-own-symbols = cada roda com seu próprio conjunto
puzzle-tier = { $side }×{ $side }, { $daemons } sequências, buffer { $buffer }

## A clue as it is shown

clue-sentence = { CAPITAL($claim) }.
clue-sentence-of-guess = { $guess }: { $claim }.
clue-label = { CAPITAL($claim) }

## Guesses
## These have their own capital, since no explanation quotes them.

clue-untold =
    { $form ->
        [brief] { $count } no lugar, do resto não se sabe
       *[claim]
            { $count ->
                [0]
                    { $gender ->
                        [feminine] Nenhuma { clue-noun } está no lugar certo, mas pode haver alguma no lugar errado
                       *[masculine] Nenhum { clue-noun } está no lugar certo, mas pode haver algum no lugar errado
                    }
                [one]
                    { $gender ->
                        [feminine] Exatamente { $count_in_words } { clue-noun } está no lugar certo, e pode haver outras no lugar errado
                       *[masculine] Exatamente { $count_in_words } { clue-noun } está no lugar certo, e pode haver outros no lugar errado
                    }
               *[other]
                    { $gender ->
                        [feminine] Exatamente { $count_in_words } { clue-nouns } estão no lugar certo, e pode haver outras no lugar errado
                       *[masculine] Exatamente { $count_in_words } { clue-nouns } estão no lugar certo, e pode haver outros no lugar errado
                    }
            }
    }
clue-placed =
    { $form ->
        [brief]
            { $count ->
                [0] nada certo
               *[other] { $count } no lugar
            }
       *[claim]
            { $count ->
                [0]
                    { $gender ->
                        [feminine] Nenhuma { clue-noun } está correta
                       *[masculine] Nenhum { clue-noun } está correto
                    }
                [one]
                    { $gender ->
                        [feminine] Exatamente { $count_in_words } { clue-noun } está correta e no lugar certo
                       *[masculine] Exatamente { $count_in_words } { clue-noun } está correto e no lugar certo
                    }
               *[other]
                    { $gender ->
                        [feminine] Exatamente { $count_in_words } { clue-nouns } estão corretas e no lugar certo
                       *[masculine] Exatamente { $count_in_words } { clue-nouns } estão corretos e no lugar certo
                    }
            }
    }
clue-misplaced =
    { $form ->
        [brief] { $count } fora do lugar
       *[claim]
            { $count ->
                [one]
                    { $gender ->
                        [feminine] Exatamente { $count_in_words } { clue-noun } está correta, mas no lugar errado
                       *[masculine] Exatamente { $count_in_words } { clue-noun } está correto, mas no lugar errado
                    }
               *[other]
                    { $gender ->
                        [feminine] Exatamente { $count_in_words } { clue-nouns } estão corretas, mas no lugar errado
                       *[masculine] Exatamente { $count_in_words } { clue-nouns } estão corretos, mas no lugar errado
                    }
            }
    }
clue-mixed =
    { $form ->
        [brief] { $bulls } no lugar, { $cows } fora
       *[claim]
            { $gender ->
                [feminine] Exatamente { $count_in_words } { clue-nouns } estão corretas: { $bulls_in_words } no lugar certo e { $cows_in_words } no lugar errado
               *[masculine] Exatamente { $count_in_words } { clue-nouns } estão corretos: { $bulls_in_words } no lugar certo e { $cows_in_words } no lugar errado
            }
    }

## Other clues

clue-has = o código contém { $symbol } pelo menos uma vez
clue-lacks = o código não contém { $symbol }
clue-distinct =
    { $count ->
        [1]
            { $gender ->
                [feminine] todas as { clue-nouns } são iguais
               *[masculine] todos os { clue-nouns } são iguais
            }
       *[other] o código tem exatamente { $count_in_words } { clue-nouns } diferentes
    }
clue-all-distinct =
    { $gender ->
        [feminine] nenhuma { clue-noun } se repete
       *[masculine] nenhum { clue-noun } se repete
    }
clue-order =
    { $form ->
        [gist] { clue-order-kept }
       *[claim] da esquerda para a direita, { clue-order-kept }
    }
clue-order-kept =
    { $turn ->
        [down]
            { $gender ->
                [feminine] as { clue-nouns } nunca diminuem
               *[masculine] os { clue-nouns } nunca diminuem
            }
        [up]
            { $gender ->
                [feminine] as { clue-nouns } nunca aumentam
               *[masculine] os { clue-nouns } nunca aumentam
            }
        [back]
            { $gender ->
                [feminine] as { clue-nouns } nunca recuam na ordem { $symbols }
               *[masculine] os { clue-nouns } nunca recuam na ordem { $symbols }
            }
       *[forward]
            { $gender ->
                [feminine] as { clue-nouns } nunca avançam na ordem { $symbols }
               *[masculine] os { clue-nouns } nunca avançam na ordem { $symbols }
            }
    }
clue-disorder =
    { $turn ->
        [down]
            { $gender ->
                [feminine] da esquerda para a direita, as { clue-nouns } diminuem pelo menos uma vez
               *[masculine] da esquerda para a direita, os { clue-nouns } diminuem pelo menos uma vez
            }
        [up]
            { $gender ->
                [feminine] da esquerda para a direita, as { clue-nouns } aumentam pelo menos uma vez
               *[masculine] da esquerda para a direita, os { clue-nouns } aumentam pelo menos uma vez
            }
        [back]
            { $gender ->
                [feminine] da esquerda para a direita, as { clue-nouns } recuam na ordem { $symbols } pelo menos uma vez
               *[masculine] da esquerda para a direita, os { clue-nouns } recuam na ordem { $symbols } pelo menos uma vez
            }
       *[forward]
            { $gender ->
                [feminine] da esquerda para a direita, as { clue-nouns } avançam na ordem { $symbols } pelo menos uma vez
               *[masculine] da esquerda para a direita, os { clue-nouns } avançam na ordem { $symbols } pelo menos uma vez
            }
    }
clue-more-odd =
    { $form ->
        [gist] há mais algarismos ímpares do que pares
       *[claim] há mais algarismos ímpares do que pares (0 é par)
    }
clue-more-even =
    { $form ->
        [gist] há mais algarismos pares do que ímpares
       *[claim] há mais algarismos pares do que ímpares (0 é par)
    }
clue-as-many =
    { $form ->
        [gist] há tantos algarismos ímpares quanto pares
       *[claim] há tantos algarismos ímpares quanto pares (0 é par)
    }
clue-turns =
    { $count ->
        [0] o caminho das setas nunca muda de direção
        [1] o caminho das setas muda de direção exatamente uma vez
       *[other] o caminho das setas muda de direção exatamente { $count } vezes
    }
clue-ends = o caminho das setas termina { $place }
clue-place-start = onde começou
clue-place-in-line = a { $steps } da partida
clue-place-aslant = a { $one } e { $other } da partida
clue-steps =
    { $count ->
        [one] { $count } passo { $arrow }
       *[other] { $count } passos { $arrow }
    }
clue-sum = a soma dos algarismos é { $total }
clue-sum-is =
    { $sort ->
        [odd] a soma dos algarismos é um número ímpar
        [even] a soma dos algarismos é um número par
        [prime]
            { $form ->
                [gist] a soma dos algarismos é um número primo
               *[claim] a soma dos algarismos é um número primo (2, 3, 5, 7, 11…)
            }
       *[square]
            { $form ->
                [gist] a soma dos algarismos é um quadrado perfeito
               *[claim] a soma dos algarismos é um quadrado perfeito (0, 1, 4, 9, 16…)
            }
    }
clue-sum-is-not =
    { $sort ->
        [odd] a soma dos algarismos não é um número ímpar
        [even] a soma dos algarismos não é um número par
        [prime]
            { $form ->
                [gist] a soma dos algarismos não é um número primo
               *[claim] a soma dos algarismos não é um número primo (2, 3, 5, 7, 11…)
            }
       *[square]
            { $form ->
                [gist] a soma dos algarismos não é um quadrado perfeito
               *[claim] a soma dos algarismos não é um quadrado perfeito (0, 1, 4, 9, 16…)
            }
    }
clue-neighbours =
    { $count ->
        [0] nenhum algarismo está ao lado de outro que seja uma unidade maior ou menor
        [one] exatamente { $count_in_words } algarismo está ao lado de outro que é uma unidade maior ou menor
       *[other] exatamente { $count_in_words } algarismos estão ao lado de outro que é uma unidade maior ou menor
    }
clue-all-neighbours = cada algarismo está ao lado de outro que é uma unidade maior ou menor

## Arithmetic

clue-arithmetic = { $signs }
signs-place =
    { $wheel ->
        [1] primeiro algarismo
        [2] segundo algarismo
        [3] terceiro algarismo
        [4] quarto algarismo
        [5] quinto algarismo
        [6] sexto algarismo
        [7] sétimo algarismo
       *[8] oitavo algarismo
    }
signs-digit-is =
    { $sort ->
        [odd] o { $place } é um número ímpar
        [even] o { $place } é um número par
        [prime] o { $place } é um número primo
       *[square] o { $place } é um quadrado perfeito
    }
signs-multiple = o código é múltiplo de { $factor }
signs-with-letters = se os algarismos forem { $letters }: { $formula }
signs-word =
    { $word ->
        [odd] ímpar
        [even] par
        [prime] primo
        [square] quadrado
        [cube] cubo
        [multiple] múltiplo
        [count] quantos
        [not] não
        [and] e
        [or] ou
        [if] se
        [then] então
       *[other] { $word }
    }
signs-joined = { $start }{ $end }

## Choosing a kind of clue

clue-kind =
    { $kind ->
        [guess] Palpite
        [has] Contém
        [distinct] Repetições
        [order] Ordem
        [parity] Par e ímpar
        [sum] Soma
        [sum_is] Soma prima ou quadrada
        [neighbours] Vizinhos
        [linear] Comparações
        [turns] Curvas
        [ends] Onde termina
       *[formula] Aritmética
    }

## Other ways to read a riddle

condition-no-repeats = nenhum símbolo se repete no código
condition-at-least = as contagens significam “pelo menos”
condition-per-guess = todo símbolo do palpite que está no código conta como acerto
condition-per-code = um símbolo do palpite conta tantas vezes quantas aparece no código

## How a code breaks a clue

objection = A pista { $clue } descarta isso: { $how }.
observed-none = zero
observed-hits =
    { $placed ->
        [um] um acerto
       *[other] { $placed } acertos
    }
observed-placed = { $code } daria { observed-hits } no lugar certo
observed-nothing-right = { $code } não daria nenhum acerto
observed-score = { $code } daria { observed-hits } no lugar certo e { $misplaced } no lugar errado
observed-other-score = { $code } daria outro resultado
observed-symbol =
    { $has ->
        [yes] { $code } contém { $symbol }
       *[no] { $code } não contém { $symbol }
    }
observed-distinct =
    { $count ->
        [1] { $code } usa só { add-different }
       *[other] { $code } usa { add-different }
    }
observed-order =
    { $turn ->
        [down] { $code } nunca diminui
        [up] { $code } nunca aumenta
        [back] { $code } nunca recua na ordem { $symbols }
       *[forward] { $code } nunca avança na ordem { $symbols }
    }
observed-disorder =
    { $turn ->
        [down] { $code } diminui em algum ponto
        [up] { $code } aumenta em algum ponto
        [back] { $code } recua na ordem { $symbols }
       *[forward] { $code } avança na ordem { $symbols }
    }
observed-parity =
    { $code } tem { $odd ->
        [um] um algarismo ímpar
       *[other] { $odd } algarismos ímpares
    } e { $even ->
        [um] um par
       *[other] { $even } pares
    }
observed-sum = os algarismos de { $code } somam { $total }
observed-neighbours = { $code } tem { $count } com um vizinho assim
observed-untrue = isso não vale para { $code }
observed-digits = { $code } tem { $digits }
observed-digit = { $digit } na { $place } roda
observed-turns =
    { $count ->
        [0] { $code } nunca muda de direção
        [1] { $code } muda de direção uma vez
       *[other] { $code } muda de direção { $count } vezes
    }
observed-ends = { $code } termina { $place }
