### Where the player stands, and the games that are under way.

home-lock-standing =
    Puntos: { $score } · { count-locks } { $count ->
        [one] abierto
       *[other] abiertos
    }
home-breach-standing = Récord: { $score } · nivel { $tier }
news-campaign = Nueva campaña
news-pack = Nueva colección
board-tier = Nivel { $tier }
under-way-difficulty =
    { $difficulty ->
        [easy] fácil
        [medium] medio
       *[hard] difícil
    }
under-way-points = { $count } pts
under-way-replay = de nuevo
under-way-second-attempt = otro intento
under-way-heist = Golpe
under-way-at-vault = en la bóveda
under-way-at-board = tablero { $board } de { $all }
under-way-clues =
    { $count ->
        [one] { $count } pista
       *[other] { $count } pistas
    }
under-way-run = Nivel { $tier } · { $score } pts · hackeos: { $cracked }
board-name-run = Partida sin fin
board-name-daily = Tablero diario
board-name-classic = Tablero clásico
board-name-practice = Tablero de práctica
board-name-linked = Tablero de enlace
board-name-retry = Reintento de un tablero
