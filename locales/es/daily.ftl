### The daily puzzles.

date-short = { date-weekday } { $day } { date-month }
date-weekday =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }
date-month =
    { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
daily-number = N.º { $number }
daily-numbered = Diario n.º { $number }
daily-dated = Diario, { $date }
daily-solved = ✓ { count-points }
daily-missed = Fallado
twist-name =
    { $twist ->
        [warm-up] Arranque
        [letters] Letras
        [words] Palabras inglesas
        [live] En vivo
        [arithmetic] Aritmética
        [no-guesses] Solo datos
        [colours] Colores
        [mixed-bag] De todo
       *[master-lock] Maestro
    }
twist-about =
    { $twist ->
        [warm-up] Tres ruedas, para empezar la semana con calma.
        [letters] Las ruedas llevan letras de la A a la H en vez de cifras.
        [live] Empiezas sin pistas: cada intento se convierte en una.
        [arithmetic] Algunas pistas de hoy piden hacer cuentas.
        [no-guesses] Ni un intento entre las pistas: solo datos sobre el código.
        [mixed-bag] Intentos y datos, y tendrás que combinarlos.
       *[master-lock] El más difícil de la semana. Ten un lápiz a mano.
    }
twist-about-pins =
    { $twist ->
        [words] El código también es una palabra en inglés, pero una corazonada no es un perno. Demuestra algo y fíjalo abajo.
        [arithmetic] Algunas pistas son cuentas. Demuestra algo y fíjalo abajo para destapar la siguiente.
        [mixed-bag] Tendrás que combinar intentos y datos. Demuestra algo y fíjalo abajo.
       *[other] { pins-start }
    }
