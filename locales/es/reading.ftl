### Reading riddles, boards and pictures.

riddle-guess-example = «682: dos cifras son correctas, una en su lugar y una fuera de lugar»
riddle-no-clues = no se encontraron pistas; escríbelas así: { riddle-guess-example }
riddle-no-length = no se dice cuánto mide el código; añade una línea como «El código tiene 4 cifras»
riddle-no-symbols = añade una línea que indique los símbolos, como «Letras A-F» o «Candado: 4 ruedas con RGBY (se puede repetir)»
riddle-numbered-rows = la primera cifra de cada intento podría ser el número de su fila; escribe los intentos sin espacios
riddle-bad-guess = el intento «{ $guess }»: { $cause }
riddle-unread = no se puede leer «{ $text }»: { $cause }
riddle-unread-advice = { riddle-unread }. { $advice }
riddle-advice-guess = Escríbelo así: { riddle-guess-example }
riddle-advice-rule = Escríbelo así: «Las cifras suman 14» o «La primera cifra es el doble de la tercera»
riddle-no-one-code = no hay un código único que enviar
riddle-code-fits = { $code } cumple todas las pistas.
riddle-not-understood = no se entiende
riddle-unknown-word = aquí no se entiende «{ $word }»
riddle-no-such-kind = ningún tipo de pista puede decir «{ $word }»
riddle-unclear-verdict = su resultado no está claro
riddle-not-one-meaning = no encaja con el candado, o se puede entender de varias formas
riddle-after-reply = viene tras una solución o una respuesta, y quizá no sea una pista
riddle-contested = se puede entender de dos formas, y las demás pistas no aclaran cuál. Di «exactamente», «al menos», «de … a» o cuántas están en su lugar
riddle-why =
    { $why ->
        [struck-out] está tachado, y quizá se haya retirado
        [takes-back] retira algo ya dicho
        [changes-a-clue] puede que cambie una pista anterior
        [may-be-false] no se pueden leer pistas que quizá sean falsas
        [counts-are-exact] las cantidades son exactas, salvo que se elija la lectura "at-least"
        [other-pegs] da a las marcas un significado distinto del habitual
        [cut-short] está cortado
        [odd-verdict] no se entiende su resultado
        [no-verdict] le falta el resultado
        [no-guess] es un resultado, y le falta el intento
        [listed-as-clue] figura como pista, pero no se entiende
        [of-the-digits] habla de las cifras, pero de un modo que no se entiende
        [of-the-code] habla del código, pero de un modo que no se entiende
        [number-without-verdict] a su número le falta el resultado
        [like-a-clue] parece una pista, pero no se entiende
        [odd-signs] no se entienden todos sus signos y números
        [has-a-number] tiene un número, pero no se entiende
        [counts-right-digits] cuenta cifras correctas, pero de un modo que no se entiende
        [follows-a-clue] sigue a una pista, pero no se entiende
        [other-language] no está en ninguno de los idiomas conocidos
        [colour-a-wheel] un color por rueda no es un resultado conocido
        [needs-headings] sus cantidades necesitan encabezados, como «Intento, Toros, Vacas»
       *[other] { riddle-not-understood }
    }
mend-no-clue = esas palabras no forman una pista que se entienda
mend-unfinished = esa frase está sin terminar
keypad-wheel = { $wheel }.ª
keypad-sign =
    { $sign ->
        [Sum] suma
        [Product] producto
        [Code] código
        [Reversed] al revés
        [Largest] la mayor
        [Smallest] la menor
        [Plus] +
        [Minus] −
        [Times] ×
        [Over] ÷
        [Difference] difiere de
        [Squared] al cuadrado
        [Open] (
        [Close] )
        [Equal] =
        [Unequal] ≠
        [Less] <
        [Greater] >
        [AtMost] ≤
        [AtLeast] ≥
        [Not] no
        [Odd] impar
        [Even] par
        [Prime] primo
        [Square] un cuadrado
        [MultipleOf] múltiplo de
        [EveryDigit] cada cifra
        [DigitsAre] cifras son
        [Or] o
        [If] si
        [Then] entonces
        [Contains] contiene
        [Lacks] no tiene
        [AllDifferent] sin repetir
        [Rising] sube
       *[Falling] baja
    }
keypad-so-far = { CAPITAL($said) }…
keypad-then = { $start } { $end }
keypad-then-figure = { $start }{ $end }
keypad-then-wheel = { $start } seguida de { $end }
keypad-wheel-said = la { clue-ordinal } cifra
keypad-said =
    { $sign ->
        [Sum] la suma de las cifras
        [Product] el producto de las cifras
        [Code] el código
        [Reversed] el código al revés
        [Largest] la cifra mayor
        [Smallest] la cifra menor
        [Plus] más
        [Minus] menos
        [Times] por
        [Over] entre
        [Difference] difiere de
        [Squared] al cuadrado
        [Open] (
        [Close] )
        [Equal] es
        [Unequal] no es
        [Less] es menor que
        [Greater] es mayor que
        [AtMost] es como máximo
        [AtLeast] es al menos
        [Not] no es
        [Odd] es impar
        [Even] es par
        [Prime] es un número primo
        [Square] es un cuadrado perfecto
        [MultipleOf] es múltiplo de
        [EveryDigit] cada cifra
        [DigitsAre] de las cifras tienen un valor
        [Or] o
        [If] si
        [Then] entonces
        [Contains] el código contiene
        [Lacks] el código no contiene
        [AllDifferent] nada se repite
        [Rising] va subiendo
       *[Falling] va bajando
    }
keypad-said-without-verb =
    { $sign ->
        [Unequal] distinto de
        [Less] menor que
        [Greater] mayor que
        [AtMost] como máximo
        [AtLeast] al menos
        [Not] no
        [Odd] impar
        [Even] par
        [Prime] primo
        [Square] cuadrado perfecto
        [MultipleOf] múltiplo de
       *[other] { keypad-said }
    }
board-no-grid = no se encontró ningún tablero: escribe la matriz con una fila por línea, como «1C 55 BD»
board-no-daemons = no se encontraron secuencias: ponlas tras la matriz y una línea en blanco
board-no-buffer = falta el tamaño del búfer: añade una línea como «Búfer: 7» o usa --buffer
board-bad-buffer = indica el búfer con un solo número entero, como «Búfer: 7»
board-not-whole = los tamaños y las recompensas deben ser números enteros
board-some-rewards = da una recompensa a cada secuencia, o a ninguna
board-stray-number =
    { $number } no corresponde a ningún tamaño: { $size }, con { $daemons ->
        [one] { $daemons } secuencia
       *[other] { $daemons } secuencias
    }
board-too-much = es demasiado para un solo tablero
board-line-twice = «{ $text }» aparece por segunda vez; separa los tableros con una línea «---»
board-line-ignored = se omitió «{ $text }»
board-took-for-daemon = se tomó como la primera secuencia; una línea en blanco antes lo dejaría claro
board-second-grid = parece una segunda matriz; separa los tableros con una línea «---»
board-slip = { $code } solo aparece una vez: ¿querías decir { $meant }?
board-lone-code = { $code } solo aparece una vez
board-code-not-in-grid = { $code } no aparece en la matriz
json-bad = JSON no válido: { $cause }
json-empty = JSON no válido: está vacío
json-field-twice = "{ $name }" aparece dos veces
board-json-fields = un tablero en JSON necesita "grid" y "daemons"
board-json-flat-daemons = cada secuencia debe ser una lista aparte
board-json-no-square = { $count } códigos no forman un cuadrado: da la matriz por filas
board-outside-json = «{ $text }» está fuera del JSON y se omite
picture-too-large = una imagen admite hasta 65 megapíxeles, y esta mide { $size }
picture-lacks-pixels = los píxeles no llenan la imagen
picture-no-board = no se encontró ningún tablero de Breach en esta imagen
picture-cut-off = la matriz de códigos está cortada o tapada: solo se ven { $rows } filas de { $columns } códigos
picture-board-begun = este tablero ya está empezado y faltan los códigos elegidos: haz la captura antes de la primera jugada
picture-doubtful-cell = la fila { $row }, columna { $place } se lee mal: comprueba que sea { $code }
picture-doubtful-daemon = el código { $place } de la secuencia { $daemon } se lee mal: comprueba que sea { $code }
picture-more-codes = la secuencia { $daemon } puede tener más códigos, tapados o cortados
picture-unread-daemon = no se pudo leer algo que parece una secuencia: comprueba que no falte ninguna
picture-other-codes = se omitieron códigos junto a las secuencias: comprueba que no falte ninguno
