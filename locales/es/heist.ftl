### The Heist: five boards, and then a vault.

heist-level-name =
    { $level ->
        [1] La casa de empeños
        [2] El museo
       *[3] La reserva de oro
    }
heist-weekly = Golpe de la semana
heist-level-summary = { $wheels } ruedas · { $seconds } s por tablero
heist-bests =
    { $played ->
        [0] Aún sin probar
       *[other] Abiertas: { $opened } de { $played } · { $first } a la primera · mejor botín: { $haul }
    }
heist-place =
    { $board ->
        [1] Entrada
        [2] Cámaras
        [3] Archivo
        [4] Vigilancia
       *[5] Control de bóveda
    }
heist-not-here = ese golpe no está en este dispositivo
heist-vault-too-early = la bóveda viene después de los tableros
heist-clue = Pista
heist-slots =
    { $count ->
        [one] +{ $count } hueco
       *[other] +{ $count } huecos
    }
heist-slots-lasting =
    { $boards ->
        [one] { heist-slots } en { $boards } tablero
       *[other] { heist-slots } en { $boards } tableros
    }
heist-seconds = +{ $count } s
heist-retries =
    { $count ->
        [one] { $count } reintento
       *[other] { $count } reintentos
    }
heist-wildcards =
    { $count ->
        [one] { $count } comodín
       *[other] { $count } comodines
    }
heist-worth-nothing = No descarta más códigos
heist-worth-clue = De { $before } códigos a { $after }
heist-worth-slot = Más búfer durante dos tableros
heist-worth-seconds = Más tiempo de ahí en adelante
heist-worth-retry = Repite un tablero si te sale mal
heist-worth-wildcard = Pon en una casilla el código que quieras
heist-codes-fit =
    { $count ->
        [one] Encaja { $count } código
       *[other] Encajan { $count } códigos
    }
vault-one-code = { heist-codes-fit }. No hace falta suerte: dedúcelo.
vault-try-for-each = { heist-codes-fit }. Tienes un intento para cada uno.
vault-last-try = { heist-codes-fit }. Es tu último intento.
vault-pegs = { heist-codes-fit }. Cada intento te muestra sus aciertos.
vault-opened =
    { $tries ->
        [1] Bóveda abierta a la primera
        [2] Bóveda abierta a la segunda
       *[other] Bóveda abierta al último intento
    }
vault-haul = Botín: { $haul }
heist-no-slip = Ninguna decisión te costó nada: dejaste un solo código posible para la bóveda.
heist-slip =
    { $count ->
        [one] El tablero { $board } fue el decisivo. Hasta ahí podías bajar a { $count } código; después, a { $after } en el mejor caso.
       *[other] El tablero { $board } fue el decisivo. Hasta ahí podías bajar a { $count } códigos; después, a { $after } en el mejor caso.
    }
heist-better-way =
    { $wildcard ->
        [yes] Convenía llevarse, usando un comodín: { $prizes }.
       *[no] Convenía llevarse: { $prizes }.
    }
