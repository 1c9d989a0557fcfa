### Locks and their clues. What is printed must read back, so a new wording needs a new row in
### src/read/riddle/printed.txt. The English file says what each argument is.

## Nouns and numbers

clue-noun =
    { $noun ->
        [digit] cifra
        [letter] letra
        [colour] color
       *[symbol] símbolo
    }
clue-nouns =
    { $noun ->
        [digit] cifras
        [letter] letras
        [colour] colores
       *[symbol] símbolos
    }
clue-gender =
    { $noun ->
        [digit] feminine
        [letter] feminine
        [colour] masculine
       *[symbol] masculine
    }
clue-number =
    { $count ->
        [0] cero
        [1]
            { $gender ->
                [feminine] una
               *[masculine] uno
            }
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
       *[other] { $count }
    }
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

## The lock

puzzle-heading = Candado: { $wheels } ruedas con { $symbols } (se puede repetir)
# The reader needs the brackets to understand this line.
puzzle-as-typed = Candado: { $wheels } ruedas con { $symbols } (se puede repetir)
puzzle-summary =
    { $repeats ->
        [no] { $wheels } { clue-nouns }, { $symbols }, sin repetir
       *[yes] { $wheels } { clue-nouns }, { $symbols }, se pueden repetir
    }
puzzle-own-symbols = cada rueda con su propio juego
puzzle-tier = { $side }×{ $side }, { $daemons } secuencias, búfer { $buffer }

## A clue as it is shown

clue-sentence = { CAPITAL($claim) }.
clue-sentence-of-guess = { $guess }: { $claim }.
clue-label = { CAPITAL($claim) }

## Guesses
## These have their own capital, since no explanation quotes them.

clue-untold =
    { $form ->
        [brief] { $count } en su lugar, del resto no se sabe
       *[claim]
            { $count ->
                [0]
                    { $gender ->
                        [feminine] Ninguna { clue-noun } está en su lugar, aunque puede haber alguna fuera de lugar
                       *[masculine] Ningún { clue-noun } está en su lugar, aunque puede haber alguno fuera de lugar
                    }
                [one]
                    { $gender ->
                        [feminine] Exactamente una { clue-noun } está en su lugar, y puede haber otras fuera de lugar
                       *[masculine] Exactamente un { clue-noun } está en su lugar, y puede haber otros fuera de lugar
                    }
               *[other]
                    { $gender ->
                        [feminine] Exactamente { $count_in_words } { clue-nouns } están en su lugar, y puede haber otras fuera de lugar
                       *[masculine] Exactamente { $count_in_words } { clue-nouns } están en su lugar, y puede haber otros fuera de lugar
                    }
            }
    }
clue-placed =
    { $form ->
        [brief]
            { $count ->
                [0] nada correcto
               *[other] { $count } en su lugar
            }
       *[claim]
            { $count ->
                [0]
                    { $gender ->
                        [feminine] Ninguna { clue-noun } es correcta
                       *[masculine] Ningún { clue-noun } es correcto
                    }
                [one]
                    { $gender ->
                        [feminine] Exactamente una { clue-noun } es correcta y está en su lugar
                       *[masculine] Exactamente un { clue-noun } es correcto y está en su lugar
                    }
               *[other]
                    { $gender ->
                        [feminine] Exactamente { $count_in_words } { clue-nouns } son correctas y están en su lugar
                       *[masculine] Exactamente { $count_in_words } { clue-nouns } son correctos y están en su lugar
                    }
            }
    }
clue-misplaced =
    { $form ->
        [brief] { $count } fuera de lugar
       *[claim]
            { $count ->
                [one]
                    { $gender ->
                        [feminine] Exactamente una { clue-noun } es correcta, pero está fuera de lugar
                       *[masculine] Exactamente un { clue-noun } es correcto, pero está fuera de lugar
                    }
               *[other]
                    { $gender ->
                        [feminine] Exactamente { $count_in_words } { clue-nouns } son correctas, pero están fuera de lugar
                       *[masculine] Exactamente { $count_in_words } { clue-nouns } son correctos, pero están fuera de lugar
                    }
            }
    }
clue-mixed =
    { $form ->
        [brief] { $bulls } en su lugar, { $cows } fuera
       *[claim]
            { $gender ->
                [feminine] Exactamente { $count_in_words } { clue-nouns } son correctas: { $bulls_in_words } en su lugar y { $cows_in_words } fuera de lugar
               *[masculine] Exactamente { $count_in_words } { clue-nouns } son correctos: { $bulls_in_words } en su lugar y { $cows_in_words } fuera de lugar
            }
    }

## Other clues

clue-has = el código contiene { $symbol } al menos una vez
clue-lacks = el código no contiene { $symbol }
clue-distinct =
    { $count ->
        [1]
            { $gender ->
                [feminine] todas las { clue-nouns } son iguales
               *[masculine] todos los { clue-nouns } son iguales
            }
       *[other] el código tiene exactamente { $count_in_words } { clue-nouns } diferentes
    }
clue-all-distinct =
    { $gender ->
        [feminine] ninguna { clue-noun } se repite
       *[masculine] ningún { clue-noun } se repite
    }
clue-order =
    { $form ->
        [gist] { clue-order-kept }
       *[claim] de izquierda a derecha, { clue-order-kept }
    }
clue-order-kept =
    { $turn ->
        [down]
            { $gender ->
                [feminine] las { clue-nouns } nunca bajan
               *[masculine] los { clue-nouns } nunca bajan
            }
        [up]
            { $gender ->
                [feminine] las { clue-nouns } nunca suben
               *[masculine] los { clue-nouns } nunca suben
            }
        [back]
            { $gender ->
                [feminine] las { clue-nouns } nunca retroceden en el orden { $symbols }
               *[masculine] los { clue-nouns } nunca retroceden en el orden { $symbols }
            }
       *[forward]
            { $gender ->
                [feminine] las { clue-nouns } nunca avanzan en el orden { $symbols }
               *[masculine] los { clue-nouns } nunca avanzan en el orden { $symbols }
            }
    }
clue-disorder =
    { $turn ->
        [down]
            { $gender ->
                [feminine] de izquierda a derecha, las { clue-nouns } bajan al menos una vez
               *[masculine] de izquierda a derecha, los { clue-nouns } bajan al menos una vez
            }
        [up]
            { $gender ->
                [feminine] de izquierda a derecha, las { clue-nouns } suben al menos una vez
               *[masculine] de izquierda a derecha, los { clue-nouns } suben al menos una vez
            }
        [back]
            { $gender ->
                [feminine] de izquierda a derecha, las { clue-nouns } retroceden en el orden { $symbols } al menos una vez
               *[masculine] de izquierda a derecha, los { clue-nouns } retroceden en el orden { $symbols } al menos una vez
            }
       *[forward]
            { $gender ->
                [feminine] de izquierda a derecha, las { clue-nouns } avanzan en el orden { $symbols } al menos una vez
               *[masculine] de izquierda a derecha, los { clue-nouns } avanzan en el orden { $symbols } al menos una vez
            }
    }
clue-more-odd =
    { $form ->
        [gist] hay más cifras impares que pares
       *[claim] hay más cifras impares que pares (el 0 es par)
    }
clue-more-even =
    { $form ->
        [gist] hay más cifras pares que impares
       *[claim] hay más cifras pares que impares (el 0 es par)
    }
clue-as-many =
    { $form ->
        [gist] hay tantas cifras impares como pares
       *[claim] hay tantas cifras impares como pares (el 0 es par)
    }
clue-turns =
    { $count ->
        [0] el camino de las flechas nunca cambia de dirección
        [1] el camino de las flechas cambia de dirección exactamente una vez
       *[other] el camino de las flechas cambia de dirección exactamente { $count } veces
    }
clue-ends = el camino de las flechas termina { $place }
clue-place-start = donde empezó
clue-place-in-line = a { $steps } de la salida
clue-place-aslant = a { $one } y { $other } de la salida
clue-steps =
    { $count ->
        [one] { $count } paso { $arrow }
       *[other] { $count } pasos { $arrow }
    }
clue-sum = las cifras suman { $total }
clue-sum-is =
    { $sort ->
        [odd] la suma de las cifras es un número impar
        [even] la suma de las cifras es un número par
        [prime]
            { $form ->
                [gist] la suma de las cifras es un número primo
               *[claim] la suma de las cifras es un número primo (2, 3, 5, 7, 11…)
            }
       *[square]
            { $form ->
                [gist] la suma de las cifras es un cuadrado perfecto
               *[claim] la suma de las cifras es un cuadrado perfecto (0, 1, 4, 9, 16…)
            }
    }
clue-sum-is-not =
    { $sort ->
        [odd] la suma de las cifras no es un número impar
        [even] la suma de las cifras no es un número par
        [prime]
            { $form ->
                [gist] la suma de las cifras no es un número primo
               *[claim] la suma de las cifras no es un número primo (2, 3, 5, 7, 11…)
            }
       *[square]
            { $form ->
                [gist] la suma de las cifras no es un cuadrado perfecto
               *[claim] la suma de las cifras no es un cuadrado perfecto (0, 1, 4, 9, 16…)
            }
    }
clue-neighbours =
    { $count ->
        [0] ninguna cifra está junto a otra que sea una unidad mayor o menor
        [one] exactamente { $count_in_words } cifra está junto a otra que es una unidad mayor o menor
       *[other] exactamente { $count_in_words } cifras están junto a otra que es una unidad mayor o menor
    }
clue-all-neighbours = cada cifra está junto a otra que es una unidad mayor o menor

## Arithmetic

clue-arithmetic = { $signs }
signs-place =
    { $wheel ->
        [1] primera cifra
        [2] segunda cifra
        [3] tercera cifra
        [4] cuarta cifra
        [5] quinta cifra
        [6] sexta cifra
        [7] séptima cifra
       *[8] octava cifra
    }
signs-digit-is =
    { $sort ->
        [odd] la { $place } es un número impar
        [even] la { $place } es un número par
        [prime] la { $place } es un número primo
       *[square] la { $place } es un cuadrado perfecto
    }
signs-multiple = el código es múltiplo de { $factor }
signs-with-letters = si las cifras son { $letters }: { $formula }
signs-word =
    { $word ->
        [odd] impar
        [even] par
        [prime] primo
        [square] cuadrado
        [cube] cubo
        [multiple] múltiplo
        [count] cuántas
        [not] no
        [and] y
        [or] o
        [if] si
        [then] entonces
       *[other] { $word }
    }
signs-joined = { $start }{ $end }

## Choosing a kind of clue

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
        [turns] Giros
        [ends] Dónde termina
       *[formula] Aritmética
    }

## Other ways to read a riddle

condition-no-repeats = ningún símbolo se repite en el código
condition-at-least = las cantidades significan «al menos»
condition-per-guess = cuenta como acierto todo símbolo del intento que esté en el código
condition-per-code = un símbolo del intento cuenta tantas veces como aparece en el código

## How a code breaks a clue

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
observed-turns =
    { $count ->
        [0] { $code } nunca cambia de dirección
        [1] { $code } cambia de dirección una vez
       *[other] { $code } cambia de dirección { $count } veces
    }
observed-ends = { $code } termina { $place }
