### The Breach page.

board-target =
    { $target ->
        [vending] Expendedora
        [cash] Cajero
        [car] Auto volador
        [servers] Servidores
        [tower] Sede central
       *[rocket] Base espacial
    }
board-guard =
    { $guard ->
        [camera] Cámara
        [lasers] Láseres
        [drone] Dron
        [dog] Sabueso
        [turret] Torreta
       *[shield] Escudo
    }
board-scene = { $name }: { $down } de { $all } defensas anuladas.
board-overlap = Combo ×{ $count }
board-stamp =
    { $how ->
        [won] Acceso concedido
        [lastSlot] ¡Al límite!
        [traced] Rastreado
       *[lost] Bloqueado
    }
board-last-slot = Victoria en el último hueco.
heist-premise = Roba las pistas de la bóveda mientras bajas. No puedes llevarte todos los premios, y algunos requieren una herramienta.
heist-vault = La bóveda
heist-needs-tool = Requiere herramienta
heist-needs-slot-or-wildcard = Requiere hueco o comodín
heist-prize =
    { $fate ->
        [won] { $prize }: en tu poder
        [missed] { $prize }: sin recoger
        [guarded] { $prize }: requiere herramienta
       *[open] { $prize }
    }
heist-use-wildcard = Comodín
heist-use-retry = Reintentar
heist-retry-costs = Al reintentar, renuncias a este resultado.
breach-hint = Prueba fila { $row }, columna { $column }. Con ayudas, es práctica.
breach-no-clock = sin reloj
breach-which-code = ¿Qué código?
breach-sketch = Traza una ruta. Nada cuenta hasta que la lances.
breach-cancel = Cancelar
breach-press-cell = Pulsa la casilla que pasará a ser { $code }.
breach-pause = Pausa
breach-other-modes = Otros modos
breach-tier = nivel { $tier }
breach-mode =
    { $mode ->
        [endless] sin fin
        [classic] clásico
        [practice] práctica
        [heist] golpe
        [retry] de nuevo
       *[linked] enlace
    }
breach-buffer = Búfer
breach-reveal = Mostrar
breach-resume = Seguir
breach-friends-board = Tablero de un amigo
breach-paused = En pausa
breach-pull-out = Retirarse
breach-give-up = Rendirse
breach-how = Cómo se juega
breach-first-counts = Solo cuenta tu primer intento.
breach-first-timed = Solo cuenta tu primer intento. El reloj arranca al mostrar el tablero.
speech-planning = Planeando. Las jugadas son solo un borrador.
speech-plan-dropped = Plan anulado.
speech-plan-run = Plan lanzado.
speech-taken-back = Jugada deshecha.
speech-used = usada
speech-empty = vacío
speech-pick-from =
    { $line ->
        [row] Elige en la fila { $number }: { $codes }.
       *[column] Elige en la columna { $number }: { $codes }.
    }
speech-now =
    { $line ->
        [row] Ahora, fila { $number }.
       *[column] Ahora, columna { $number }.
    }
speech-buffer = Búfer: { $codes }. Huecos libres: { $free } de { $all }.
speech-daemon =
    { $state ->
        [uploaded] Secuencia { $number }: { $codes }; cargada.
        [failed] Secuencia { $number }: { $codes }; fallida.
       *[pending] Secuencia { $number }: { $codes }; llevas { $matched } de { $all }.
    }
speech-change =
    { $state ->
        [uploaded] Secuencia { $number } cargada.
        [failed] Secuencia { $number } fallida.
       *[pending] Secuencia { $number }: { $matched } de { $all }.
    }
speech-time =
    { $count ->
        [one] Queda { $count } segundo.
       *[other] Quedan { $count } segundos.
    }
speech-cell = fila { $row } columna { $column }
speech-picked = Has elegido { $codes }.
debrief-own-path = tu ruta
debrief-best-path = ruta óptima
debrief-won = Hackeado: todo cargado
debrief-out-of-buffer = Fallo: búfer lleno
debrief-dead-end = Fallo: no quedan casillas
debrief-out-of-time = Fallo: tiempo agotado
debrief-gave-up = Cancelado: te rendiste
debrief-too-few-slots = Fallo: faltan huecos
debrief-report = Informe
debrief-not-kept = Tus jugadas no se guardaron.
debrief-compare = Comparar
debrief-share = Enviar
debrief-nothing-won = Sin premios
debrief-heist-goes-on = El golpe continúa.
debrief-continue = Continuar
debrief-retry = Repetir
debrief-new-board = Otro tablero
debrief-undo = Atrás
debrief-more-boards = Más tableros
breach-clock-double = Tiempo doble.
breach-clock-off = Sin reloj.
debrief-par = { count-picks }; meta: { $par }.
debrief-unwinnable = { count-picks }. Este tablero no se puede ganar del todo.
debrief-losing-pick = Tras la jugada { $pick } ya no se podía ganar.
debrief-unscored = No puntúa.
debrief-time-up = Tiempo agotado.
debrief-daemons = secuencias
debrief-time = tiempo
debrief-par-bonus = bono de meta
debrief-total = total
debrief-score-lost = Tu puntuación de { $score } vuelve a cero.
debrief-streak = Racha diaria: { $count }.
debrief-prizes = Te llevas: { $prizes }
debrief-next-tier = Seguir: nivel { $tier }
debrief-try-tier = Probar nivel { $tier }
debrief-endless-tier = Sin fin: nivel { $tier }
dossier-no-clues = Aún no hay pistas.
dossier-enter = Conectar
dossier-to-vault = A la bóveda
dossier-vault-terms = Ya no hay reloj. Tres intentos, y el primero paga más.
dossier-title = Dosier
dossier-kit = Kit
dossier-haul = Botín
dossier-no-picks = sin jugadas
dossier-nothing = Nada
dossier-own-route = Tu ruta
dossier-proven-route = Ruta segura
dossier-tracing = Trazando todas las rutas…
dossier-another = Otro golpe
lobby-mode = Modo
lobby-daily = Diario
lobby-endless = Sin fin
lobby-heist = Golpe
lobby-classic = Clásico
lobby-practice = Práctica
lobby-about-heist = Cinco tableros y una bóveda. Roba sus pistas, o herramientas para robar más.
lobby-about-endless = Cada victoria te sube de nivel. Si pierdes, tus puntos vuelven a cero.
lobby-about-daily = El mismo tablero para todos, más difícil según avanza la semana. Cuenta tu primer intento.
lobby-about-classic = Un tablero contrarreloj. El reloj arranca con tu primera jugada.
lobby-about-practice = Sin reloj ni puntos, con ayudas y marcha atrás.
lobby-level = Nivel
lobby-start-heist = Dar un golpe
lobby-afresh = O empieza de cero en el nivel
lobby-new-run = Otra partida
lobby-run-waits = La partida que dejas te espera en la página de inicio.
lobby-past-days = días pasados
lobby-tier = Nivel de dificultad
lobby-deal-board = Generar tablero
lobby-by-link = Juega un tablero por su enlace, ID o código
lobby-deal = Jugar
lobby-weekly = Semanal
lobby-resume-heist = Seguir: { $name }
lobby-tier-timed = { $summary }, { $seconds } s
lobby-resume-run = Retomar: nivel { $tier }
lobby-continue-run = Continuar: nivel { $tier }
lobby-bests = Racha: { $streak } · mejor racha: { $best } · récord: { $score }
lobby-today-result = Resultado de hoy: { $today }
lobby-today-board = Tablero de hoy: { $today }
lobby-streak = Racha diaria: { $count }
options-clock = Tiempo de cada tablero nuevo
options-normal = Normal
options-double = Doble
options-none = Libre
rules-picks = Elige un código de la fila de arriba, luego uno de su columna, luego uno de la fila de este, y así sucesivamente. No se puede repetir casilla.
rules-buffer = Cada jugada entra en el búfer. Una secuencia (o daemon) se carga cuando sus códigos quedan seguidos en él.
rules-aim = Cárgalas todas antes de que se acabe el búfer o el tiempo. Una jugada puede servir para dos secuencias, así que mira antes de empezar.
rules-plan = Con Plan trazas una ruta y ves qué cargaría, mientras corre el reloj. Pulsa una casilla del plan para quitarla.
keys-arrows = Flechas
keys-move = moverse; Intro o Espacio elige
keys-plan = empezar o anular un plan, y lanzarlo. Retroceso lo acorta
keys-pause = pausa
keys-practice = deshacer y ayuda, en práctica
keys-speech = el lector de pantalla dice la línea activa, el búfer, las secuencias o el tiempo
breach-fate =
    { $state ->
        [uploaded] cargada
       *[failed] fallida
    }
breach-if-run =
    { $state ->
        [uploaded] carga
       *[failed] falla
    }
