### Solving a riddle.

riddle-undo = Deshacer
riddle-clues = Pistas
riddle-understood = Las pistas, tal como se entendieron
riddle-first-clue = Escribe un intento y toca lo que el acertijo dice de él.
riddle-to-check = { under-way-clues } por revisar
riddle-summary = { $lock }. Toca una pista para corregirla.
riddle-setting = Enunciado
riddle-ignored = No es pista
riddle-doubted = Sin entender
riddle-left-out = Omitida
riddle-assumed = Supuesto
riddle-mended = Corregida
riddle-more-pieces =
    { $count ->
        [one] Y { $count } fragmento más.
       *[other] Y { $count } fragmentos más.
    }
riddle-correct = Corregir esta pista
riddle-verdict = Resultado
riddle-save = Guardar
riddle-remove = Quitar
riddle-add = Añadir pista
riddle-done = Listo
riddle-cancel = Cancelar
riddle-build = Teclear una cuenta o regla
riddle-guess = Intento
riddle-clue = Pista { $number }
riddle-rewrite = Reescribir
riddle-mend = Editar
riddle-verdict-on = Resultado de { $guess }
riddle-what-of = ¿Qué dice de { $guess }?
riddle-key-back = Borrar lo último
riddle-keys = Teclas
riddle-more-keys = Más teclas
riddle-use = Usar
riddle-tap-as-said = Tecléala tal como la dirías.
riddle-fit =
    { $count ->
        [0] No encaja ningún código
        [1] Encaja un solo código
       *[other] Encajan { $count } códigos
    }
riddle-fit-so-far =
    { $count ->
        [0] Sin terminar: por ahora no encaja ningún código
        [1] Sin terminar: por ahora encaja un código
       *[other] Sin terminar: por ahora encajan { $count } códigos
    }
riddle-fit-if = { riddle-fit } si { $condition }
riddle-spare =
    { $count ->
        [1] La pista { $clues } se podría quitar.
       *[other] Se podría quitar cualquiera de las pistas { $clues }.
    }
riddle-conflict =
    { $count ->
        [1] Es imposible cumplir la pista { $clues }.
       *[other] Las pistas { $clues } se contradicen. Mira si hay alguna errata.
    }
riddle-answer = Solución
riddle-partial = No incluye lo que queda por revisar.
riddle-check-ignored = Revisa el texto marcado «No es pista», por si se escapó alguna.
riddle-without = No se entendió «{ $text }», y no se ha tenido en cuenta. Si es una pista, comprueba que el código la cumple.
riddle-as-written = Tomarlo tal cual
riddle-reasons = Razones
riddle-steps = Paso a paso
riddle-dwindling = Cómo se reducen los códigos
riddle-hidden = Código oculto
riddle-reveal = Mostrar el código
riddle-play = Jugarlo
riddle-send = Responder
riddle-code-is = El código es { $code }
riddle-one-line = ¿No sale? Ve línea a línea.
riddle-no-steps = Estas pistas no determinan nada de ninguna rueda.
riddle-first-step = Primer paso
riddle-at-first = Al inicio
riddle-why-not = ¿Por qué no…? Prueba un código
riddle-after-clue = Tras la pista { $clue }
riddle-send-picture = Como imagen
riddle-send-text = Como texto
riddle-send-puzzle = Para jugar, sin la solución
riddle-next-guess = Próximo intento
riddle-came-back = Qué salió
riddle-tap-verdict = Toca el resultado:
riddle-codes-left =
    { $count ->
        [0] imposible
        [one] queda { $count }
       *[other] quedan { $count }
    }
