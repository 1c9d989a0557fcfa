### What clues.ftl lacks: ordinals, kinds of clue, and how a code breaks a clue.

# Feminine, to go with "rueda" and "cifra".
clue-ordinal =
    { $wheel ->
        [1] primera
        [2] segunda
        [3] tercera
        [4] cuarta
        [5] quinta
        [6] sexta
        [7] séptima
       *[8] octava
    }
# The reader needs the brackets to understand this line.
puzzle-as-typed = Candado: { $wheels } ruedas con { $symbols } (se puede repetir)
puzzle-tier = { $side }×{ $side }, { $daemons } secuencias, búfer { $buffer }
signs-joined = { $start }{ $end }
clue-kind =
    { $kind ->
        [guess] Intento
        [has] Contiene
        [distinct] Repetidos
        [order] Orden
        [parity] Par e impar
        [sum] Suma
        [sum_is] Suma prima o cuadrada
        [neighbours] Vecinas
        [linear] Comparar cifras
       *[formula] Aritmética
    }
condition-no-repeats = ningún símbolo se repite en el código
condition-at-least = las cantidades significan «al menos»
condition-per-guess = cuenta como acierto todo símbolo del intento que esté en el código
condition-per-code = un símbolo del intento cuenta tantas veces como aparece en el código
objection = La pista { $clue } lo descarta: { $how }.
observed-none = cero
# Counts in words come as feminine, and "acierto" is masculine.
observed-hits =
    { $placed ->
        [una] un acierto
       *[other] { $placed } aciertos
    }
observed-placed = { $code } daría { observed-hits } en su lugar
observed-nothing-right = { $code } no daría ningún acierto
observed-score =
    { $code } daría { observed-hits } en su lugar y { $misplaced ->
        [una] uno
       *[other] { $misplaced }
    } fuera de lugar
observed-other-score = { $code } daría otro resultado
observed-symbol =
    { $has ->
        [yes] { $code } contiene { $symbol }
       *[no] { $code } no contiene { $symbol }
    }
observed-distinct =
    { $count ->
        [one]
            { $code } repite siempre { $noun ->
                [digit] la misma cifra
                [letter] la misma letra
                [colour] el mismo color
               *[symbol] el mismo símbolo
            }
       *[other] { $code } tiene { $count_in_words } { clue-nouns } diferentes
    }
observed-order =
    { $turn ->
        [down] { $code } nunca baja
        [up] { $code } nunca sube
        [back] { $code } nunca retrocede en el orden { $symbols }
       *[forward] { $code } nunca avanza en el orden { $symbols }
    }
observed-disorder =
    { $turn ->
        [down] { $code } baja alguna vez
        [up] { $code } sube alguna vez
        [back] { $code } retrocede en el orden { $symbols }
       *[forward] { $code } avanza en el orden { $symbols }
    }
observed-parity =
    { $code } tiene { $odd ->
        [una] una cifra impar
       *[other] { $odd } cifras impares
    } y { $even ->
        [una] una par
       *[other] { $even } pares
    }
observed-sum = las cifras de { $code } suman { $total }
observed-neighbours = { $code } tiene { $count } con una vecina así
observed-untrue = { $code } no lo cumple
observed-digits = { $code } tiene { $digits }
observed-digit = un { $digit } en la { $place } rueda
