### Playing a lock.

lock-name-plain = Candado
lock-name-daily = Candado diario
lock-name-endless = Sin fin
lock-name-linked = Reto recibido
lock-name-vault = La bóveda
coach-rival-waits = Un amigo ya lo ha jugado y su resultado te espera. Termínalo para comparar.
coach-cross-out = En { $guess } no hay nada correcto. Toca cada cifra para tacharla.
coach-cross-out-again = Empieza igual: tacha las cifras de { $guess }.
coach-pegs = Las marcas cuentan cifras, sin orden. Lo que queda está en su lugar: ponlo en las ruedas.
coach-misplaced = Fuera de lugar: está en el código, pero en otra rueda. ¿Dónde va cada cifra?
coach-ring = ¿Sabes que una cifra está en el código? Tócala dos veces para rodearla.
coach-notes = Mantén pulsada una cifra de una pista para anotar «en su lugar» o «aquí no». Todo queda en Notas.
coach-hints = ¿No sale? La ayuda te hace una pregunta y luego puede explicártelo. Aquí es gratis.
coach-tutorials-over = Desde ahora, una ayuda cuesta la tercera estrella, y cada fallo, la mitad de los puntos.
coach-master-lock = Un candado maestro. Combina las ideas de este capítulo y algunas anteriores.
coach-notes-spell = Tus notas forman { $code }. Pruébalo en el candado.
coach-what-if = ¿Y si…? Las notas nuevas van a lápiz, y cada pista indica si la cumplen o no.
coach-marks-fit = Estas notas cumplen todas las pistas. Guárdalas.
coach-marks-impossible = Ningún código encaja con todas estas notas. Deshaz la última o quítalas.
coach-marks-break = Estas notas contradicen { $clues }: alguna está mal.
try-anyway = Pulsa Abrir otra vez para probarlo igualmente.
ending-opened =
    { $count ->
        [one] ¡Abierto! +{ $count } punto
       *[other] ¡Abierto! +{ $count } puntos
    }
ending-opened-before = Abierto, con { count-points }
ending-opened-again = ¡Abierto! Vale el primer resultado
ending-shown = Solución vista. Sin puntos
ending-shown-again = Solución vista. Vale el primer resultado
standing-score = Puntos: { $score }
standing-pack = Puntos: { $score } · { $opened } de { count-locks }
standing-endless =
    Sin fin: { $opened ->
        [one] { $opened } abierto
       *[other] { $opened } abiertos
    }, { count-points }
standing-links =
    De enlaces: { $opened ->
        [one] { $opened } abierto
       *[other] { $opened } abiertos
    }, { count-points }
live-classic = Toros y vacas
live-colours = Colores
coach-live-start = Pon cualquier código y pulsa Abrir. Cada intento se convierte en una pista.
coach-live-start-scored = Pon cualquier código: cada intento da una pista. Ábrelo en { $count } y no perderás puntos.
coach-live-answer = { $guess }: { $verdict }.
coach-live-tries-cost = Desde ahora, cada fallo reduce los puntos a la mitad.
foul-repeats = No se pueden repetir { clue-nouns } en un intento, y aquí { $symbol } sale dos veces. No cuenta.
foul-tried = Eso ya es la pista { $clue }. No cuenta.
foul-no-room = No caben más pistas. Ahora solo cuenta el código correcto.
live-opened =
    { $hints ->
        [0] Abierto en { count-tries }
        [one] Abierto en { count-tries }, con { $hints } ayuda
       *[other] Abierto en { count-tries }, con { $hints } ayudas
    }
live-given-up =
    { $hints ->
        [0] Abandonado tras { count-tries }
        [one] Abandonado tras { count-tries }, con { $hints } ayuda
       *[other] Abandonado tras { count-tries }, con { $hints } ayudas
    }
live-played =
    { $played ->
        [one] { $played } partida
       *[other] { $played } partidas
    }
live-bests = { live-played } · récord: { count-tries } · promedio: { $whole },{ $tenths }
closing-look-back = Recordar
closing-go-in = Entrar
try-strict = En modo estricto, un intento así no cuenta.
live-strict = Modo estricto: cada intento cumplía las pistas anteriores
