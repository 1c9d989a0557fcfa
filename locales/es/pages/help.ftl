### Hints and notes on the lock page.

help-title = Ayuda
help-about = Una ayuda es una pregunta que te orienta hacia el siguiente paso. Si aun así no sale, puede explicártelo línea a línea.
help-about-star = Una ayuda es una pregunta que te orienta hacia el siguiente paso. No cuesta puntos, pero la tercera estrella es para quien no la pide.
help-about-unscored = Una ayuda es una pregunta que te orienta hacia el siguiente paso o intento. Una partida con ayudas no cuenta para el récord.
help-spelled = Tus notas forman { $code }. Solo falta abrir el candado.
help-only-a-try = No se deduce nada más hasta que hagas otro intento.
help-answered = ✓ ¡Eso es!
help-ask =
    { $count ->
        [0] Hazme una pregunta
       *[other] Otra pregunta
    }
help-suppose = Probar «¿Y si…?»
help-explain =
    { $cost ->
        [0] Explicar (gratis)
       *[other] Explicar (−{ $cost })
    }
help-stop = Ya lo veo
help-note = Anotar
help-to-lock = Al candado
help-solution = Solución
help-give-up =
    { $cost ->
        [0] ¿Rendirte y ver el código?
       *[other] ¿Rendirte y ver el código? Este candado no dará puntos.
    }
help-show-solution =
    { $cost ->
        [0] Verlo
       *[other] Verlo (−{ $cost })
    }
help-cancel = Cancelar
notes-cross-off-obvious = Tachar lo evidente
notes-cross-off = Tachar
notes-jotting = Una línea para apuntes
notes-jotting-example = Apunta: 3×8, 4×6
notes-place = ¿Va { $symbol } en la { clue-ordinal } rueda?
notes-in-place = En su lugar
notes-not-here = Aquí no
notes-standing =
    { $standing ->
        [met] Tus notas la cumplen
        [broken] Tus notas la contradicen
       *[open] Tus notas la dejan en duda
    }
open-untouched = Gira antes las ruedas: un fallo cuesta la mitad de los puntos. O pulsa Abrir otra vez.
open-untouched-live = Gira antes las ruedas: cada intento cuenta. O pulsa Abrir otra vez.
rules-not-here = Mantén pulsado, o haz clic derecho, y elige «Aquí no»: no va en esta rueda.
rules-in-place = O elige «En su lugar»: va en esta rueda.
rules-cross-off = Debajo de las Notas, «Tachar» te ahorra trabajo: tacha lo que una sola pista descarta a simple vista. Ctrl+Z deshace y Ctrl+Y rehace; en Mac, ⌘Z y ⇧⌘Z.
rules-points = Cada código erróneo distinto reduce a la mitad los puntos del candado. La pregunta de una ayuda solo cuesta la tercera estrella; su explicación, una décima parte de los puntos. Cuenta la primera vez que lo abres.
