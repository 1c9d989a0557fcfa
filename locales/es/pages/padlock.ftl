### The lock page.

padlock-tries-left =
    { $count ->
        [one] Queda { count-tries }
       *[other] Quedan { count-tries }
    }
padlock-heist = golpe
padlock-live = en vivo
padlock-lost = { $said } −{ $count } pts
padlock-code-is = El código es { $code }.
padlock-new-locks = Hay candados nuevos
padlock-tried = Probados
padlock-review = Repasar
padlock-explain = Explicar
padlock-change = Cambiar
padlock-replay = Repetir
padlock-debrief = Informe
padlock-new-game = Jugar otra
padlock-next = Siguiente
padlock-shown = Revelado
padlock-stars = { $count } de 3 estrellas
padlock-done = Listo
padlock-keypad = Teclado de la rueda { $wheel }
padlock-wheel-shows = Rueda { $wheel }: { $symbol }
padlock-clock = Tiempo
padlock-ideas = Ideas clave
padlock-daily-waits = Te espera el candado de hoy
padlock-show-time = Ver tiempo
padlock-time = Tiempo: { $time }
padlock-next-daily =
    { $hours ->
        [0] Otro en { $minutes } min
       *[other] Otro en { $hours } h { $minutes } min
    }
padlock-number = N.º
padlock-timer = Tu tiempo
padlock-timer-shown = Visible
padlock-timer-hidden = Oculto
shape-colours = Colores
shape-arrows = Flechas
shape-wheels = Ruedas
shape-symbols = Símbolos
endless-difficulty = Dificultad
endless-make = Crear candado
endless-title = Sin fin: un candado a tu gusto
shape-classic = Dígitos
shape-about-classic = Cuatro cifras diferentes, como en Toros y vacas.
shape-about-colours = Cuatro fichas de seis colores, que se pueden repetir, como en Mastermind.
shape-allowed = Sí
shape-not-allowed = No
shape-repeats = Repetidos
shape-game = Juego
shape-own = A medida
shape-some-colours = { $count } colores
legend-title = Reglas
legend-vault-points = En una bóveda no hay ayudas. Cuanto antes se abra, mayor será el botín.
legend-live-points = En una partida en vivo cuentan los intentos, no los puntos. Las ayudas son gratis, pero con ellas no hay récord.
legend-live-scored = Los primeros intentos son gratis, y los siguientes cuestan puntos. Verás lo que cuesta una ayuda antes de pedirla.
legend-notes = Notas
legend-tap-again = Toca otra vez: sí está en el código.
legend-pencil = A lápiz: es solo una suposición.
legend-keys = Toca el texto de una pista para darla por vista. Con teclado, escribe el código y pulsa Intro.
legend-what-if = ¿Y si…?
legend-about-what-if = Prueba una idea sin costo. Las notas nuevas van a lápiz, y cada pista indica si la cumplen (✓), la contradicen (✕) o la dejan en duda (?). Luego guárdalas o quítalas.
legend-guide = Guía de técnicas
legend-points = Puntos
legend-in-full = Pista { $number } completa: { $clue }
legend-lock = Este candado: { $summary }. Solo un código cumple todas las pistas, y nunca hace falta adivinar.
legend-live-lock = Este candado: { $summary }. Cada intento se convierte en una pista.
legend-in-place = En su lugar: { legend-a-noun } del intento está en el código, y en esa misma rueda.
legend-misplaced = Fuera de lugar: { legend-a-noun } del intento está en el código, pero en otra rueda.
legend-wrong = Sin acierto: { legend-a-noun } del intento no recibe ninguna de las dos marcas.
legend-exact = Las cantidades son exactas, y las marcas nunca dicen a qué { clue-noun } se refieren. Cada { clue-noun } del código da como mucho una marca, igual que cada { clue-noun } del intento: si el código es { $code }, el intento { $guess } tiene un acierto en su lugar y ninguno fuera de lugar.
legend-tap-once = Toca { legend-a-noun } una vez: no está.
legend-a-noun =
    { $noun ->
        [digit] una cifra
        [letter] una letra
        [colour] un color
       *[symbol] un símbolo
    }
grid-code = Cód.
grid-overall =
    { $mark ->
        [out] no está
        [in] está en el código
       *[blank] sin nota
    }
grid-on-wheel =
    { $mark ->
        [out] aquí no
        [in] aquí
       *[blank] sin nota
    }
grid-in-pencil = { $note }, a lápiz
walk-again = Desde el inicio
walk-back = Atrás
walk-opens-guide = Abre la guía
walk-next = Seguir
walk-step = Paso { $step } de { $all }
walk-all-techniques = Todas las técnicas
walk-techniques = Técnicas
walk-your-code = Tu código
walk-show = Ver cómo
walk-task = Pruébalo con este candado: { $summary }.
