### The Solve page.

solve-prompt =
    { $kind ->
        [riddle] Pega o escribe el acertijo
        [game] O escribe los intentos que llevas, como «1234: 1 toro, 2 vacas»
       *[board] O pega o escribe los códigos
    }
solve-tap-riddle = Teclear las pistas
solve-tap-board = Teclear los códigos
solve-choose-picture = Elegir una captura
solve-first-guess = Primer intento
solve-examples = Prueba:
example-classic = el clásico
example-classic-text =
    ¿Puedes descifrar el código?
    682 - un número es correcto y está en su lugar
    614 - un número es correcto, pero está fuera de lugar
    206 - dos números son correctos, pero están fuera de lugar
    738 - nada es correcto
    380 - un número es correcto, pero está fuera de lugar
example-sums = cuentas
example-sums-text =
    Mi código tiene cuatro cifras.
    La primera es el doble de la última.
    La segunda es 5 más que la última.
    La tercera es 1 menos que la primera.
    Las cifras suman 22.
example-flawed = uno con un error
example-flawed-text =
    7 6 8: dos vacas
    1 2 0: nada
    6 8 3: una vaca
    9 4 7: un toro
example-board = un tablero
solve-from-message = Este es el reto al que enlaza el mensaje.
solve-problem = Problema
solve-several = Varios acertijos
solve-back-to = Volver a:
solve-leave-out = Omitir
solve-go-to-line = Ir a la línea { $line }
solve-other-riddle = Acertijo { $number }
solve-first-of-several = Este texto tiene { $count } acertijos, y se muestra el primero.
solve-kept-text = mi texto «{ $start }…»
solve-kept-board = mi tablero de { $rows }×{ $columns }
solve-kept-riddle = mi acertijo de { under-way-clues }
solve-text-too-large = el texto de un reto no puede pasar de 1 MB
solve-file-unknown = «{ $name }» no es una imagen ni un texto UTF-8: ábrelo y pega su contenido
