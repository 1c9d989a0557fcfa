### What clues.ftl lacks: ordinals, kinds of clue, and how a code breaks a clue.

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
# The reader needs the brackets to understand this line.
puzzle-as-typed = Cadeado: { $wheels } rodas com { $symbols } (pode haver repetições)
puzzle-tier = { $side }×{ $side }, { $daemons } sequências, buffer { $buffer }
signs-joined = { $start }{ $end }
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
       *[formula] Aritmética
    }
condition-no-repeats = nenhum símbolo se repete no código
condition-at-least = as contagens significam “pelo menos”
condition-per-guess = todo símbolo do palpite que está no código conta como acerto
condition-per-code = um símbolo do palpite conta tantas vezes quantas aparece no código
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
