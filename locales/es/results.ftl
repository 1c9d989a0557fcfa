### Results: in a line, beside a friend’s, and as they are shared.

count-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
count-locks =
    { $count ->
        [one] { $count } candado
       *[other] { $count } candados
    }
count-tries =
    { $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }
count-picks =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
result-marked = { $marks } { $outcome }
result-opened = Abierto
result-shown = Solución vista
result-breached = Hackeado
result-failed = Fallido
result-vault-opened = Bóveda abierta
result-locked-out = Bloqueado
result-unscored = no puntúa
result-points =
    { $count ->
        [0] sin puntos
       *[other] { count-points }
    }
result-wrong-tries =
    { $count ->
        [0] sin fallos
        [one] { $count } fallo
       *[other] { $count } fallos
    }
result-hints =
    { $count ->
        [0] sin ayudas
        [one] { $count } ayuda
       *[other] { $count } ayudas
    }
result-picks =
    { $count ->
        [0] sin jugadas
       *[other] { count-picks }
    }
result-daemons =
    { $count ->
        [0] ninguna secuencia
        [one] { $count } secuencia
       *[other] { $count } secuencias
    }
result-codes-left =
    { $count ->
        [0] ningún código posible
        [one] { $count } código posible
       *[other] { $count } códigos posibles
    }
result-no-clock = sin reloj
result-time = { $seconds },{ $tenths } s
result-time-from-first-pick = { $seconds },{ $tenths } s desde la primera jugada
result-double-time = { $time } (tiempo doble)
compare-won = Esta vez ganas tú
compare-lost = Esta vez gana tu amigo
compare-tied = Empate
compare-no-winner = Cara a cara
compare-why-unscored = Una de las dos partidas no puntuaba, así que no gana nadie.
compare-why-clocks = Puede que el reloj no fuera el mismo, así que no gana nadie.
compare-result = Resultado
compare-stars = Estrellas
compare-wrong-tries = Fallos
compare-hints = Ayudas
compare-daemons = Secuencias
compare-picks = Jugadas
compare-time = Tiempo
compare-tries = Intentos
compare-codes-left = Códigos posibles
compare-points = Puntos
share-heading = Picklock · { $what }
share-lock =
    { $difficulty ->
        [easy] candado fácil
        [medium] candado medio
        [hard] candado difícil
       *[other] candado
    }
share-board =
    { $tier ->
        [0] tablero
       *[other] tablero de nivel { $tier }
    }
share-heist = Golpe: { $name }
share-heist-about = Cinco tableros y, al final, una bóveda.
share-secret =
    Picklock · { $game }
    ¿Puedes descifrar mi código?
share-riddle = Picklock · ¿Puedes descifrar este código?
share-card = { $name } en Picklock: { $score } pts · { count-locks } · nivel { $tier } en Breach · racha diaria: { $streak }
share-paste-id = Para jugarlo, pega este ID en la página de inicio de Picklock:
share-paste-card = Para añadirla a tu tabla, pega esto en la página de inicio de Picklock:
share-typed-puzzle =
    { $puzzle }
    
    { share-paste-id }
share-too-early = no hay resultado hasta terminar el reto
card-missing = este enlace no trae ninguna tarjeta de puntos
card-needs-name = la tarjeta necesita un nombre
result-slips =
    { $count ->
        [0] sin resbalones
        [one] { $count } resbalón
       *[other] { $count } resbalones
    }
compare-slips = Resbalones
