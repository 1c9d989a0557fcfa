### The page that makes puzzles.

make-game = Qué crear
make-game-lock = Candado
make-game-hunt = Búsqueda
make-game-board = Breach
make-optional = opcional
make-not-whole = «{ $field }» debe ser un número entero pequeño
make-deal-again = Generar otro
make-by-hand = Editar a mano
make-count = Cuántos retos
make-your-lock = Tu candado
make-number-lock = Números
make-directional-lock = Flechas
make-colour-lock = Colores
make-word-lock = Letras
make-code = Su código
make-code-example =
    { $kind ->
        [number] 4071, o vacío: al azar
        [directional] arriba arriba abajo, o vacío: al azar
        [colour] rojo azul rojo, o vacío: al azar
        [word] MESA, o vacío: al azar
       *[other] vacío: al azar
    }
make-rub-out = Borrar el último
make-lock-replaced = Se han borrado los símbolos y las palabras del otro candado.
make-difficulty = Dificultad
make-gentle = Muy fácil
make-easy = Fácil
make-medium = Medio
make-hard = Difícil
make-own-lock = Qué hay en sus ruedas
make-wheels = Ruedas
make-wheels-usual = Las de siempre, o según mis palabras
make-symbols = Los símbolos de todas las ruedas, si no son los habituales
make-wheels-letters = O las letras de cada rueda, una rueda por línea
make-wheels-example =
    BCDFHLMPST
    AEHILNORUY
    ACELNORSTU
    ADELMNOST_  (_ es un espacio)
make-words = Tus palabras para los intentos, como las del dictado de esta semana
make-words-note = Si las tuyas no bastan, se completan con palabras comunes en el idioma de la hoja. No las hay en ruso ni en chino.
make-words-credit = De dónde proceden
make-clues = Elegir o escribir las pistas
make-kinds = Tipos de pista
make-making = Cómo se hizo
make-making-needless = Al final sobraba.
make-editor-note = Toca un tipo de pista para añadir un ejemplo verdadero, y luego cámbialo.
make-editor = Una pista por línea
make-undo = Deshacer
make-clear = Borrar
make-use-dealt-clues = Usar las pistas generadas
make-class = Una serie para una clase
make-mixed = Mezclar dificultades
make-sheets =
    { $level ->
        [gentle] Hojas muy fáciles
        [easy] Hojas fáciles
        [medium] Hojas intermedias
       *[hard] Hojas difíciles
    }
make-sharing = Sus códigos
make-sharing-same = Un código, pistas distintas
make-sharing-add = Un código por hoja y una suma
make-sharing-separate = Retos independientes
make-sharing-note =
    { $sharing ->
        [same] Para equipos que compiten por abrir un mismo candado.
        [add] Cada hoja dice qué sumar a su código para obtener el tuyo: si alguien grita su respuesta, no estropea nada.
       *[separate] Cada uno tiene un código al azar, y el tuyo no se usa.
    }
make-hunt-note = Abre una parte para ponerle tu código y una historia.
make-part = Parte { $number }
make-team-part = Equipo { $team }, parte { $number }
make-on-part = { $label }: parte { $number }
make-part-id = Su ID o enlace
make-story = Historia, que se cuenta antes
make-story-example = Los piratas dejaron un cofre en la entrada.
make-message = Mensaje, para cuando se abra
make-message-example = Ahora busca en el garaje.
make-move-up = Subir
make-remove = Quitar
make-part-removed = Se ha quitado la parte { $number }.
make-add-lock = Añadir candado
make-add-board = Añadir tablero
make-teams = Equipos
make-minutes = Límite en minutos
make-staggered = Cada equipo empieza en una parte distinta
make-staggered-note = Todos acaban en la última parte. Las historias y los mensajes anteriores deben tener sentido en cualquier orden.
make-hunt-empty = Añade un candado o un tablero.
make-hunt-flawed = Hay que corregir la parte { $number }.
make-hunt-ready =
    { $teams ->
        [1] La búsqueda está lista.
       *[other] La búsqueda está lista. Cada uno de los { $teams } equipos tiene sus propias pistas.
    }
make-tier = Nivel
make-grid = Matriz, una fila por línea
make-daemons = Secuencias, una por línea
make-buffer = Búfer
make-use-dealt-board = Usar el tablero generado
make-board-replaced = El tablero generado ha sustituido al tuyo.
make-names-and-time = Nombres y tiempo
make-daemon-name = Nombre de la secuencia { $number }
make-seconds = Segundos (0: sin reloj)
make-board-shape = Ajustar o escribir el tablero
make-side = Casillas por lado
make-slots = Huecos del búfer
make-by-tier = según el nivel
make-lengths = Longitud de cada secuencia
make-lengths-example = p. ej., 2 3 4
make-boards = Una serie de tableros
make-paper-fold = Título, tema y papel
make-title = Título
make-language = Idioma de las hojas
make-theme = Tema
make-theme-plain = Sencillo
make-theme-chest = Cofre pirata
make-theme-tomb = Tumba
make-theme-lighthouse = Faro
make-theme-vault = Bóveda de banco
make-example = Añadir un ejemplo resuelto, para niños
make-layout = Por página
make-layout-puzzles =
    { $count ->
        [1] { $count } reto
       *[other] { $count } retos
    }
make-layout-cards = Tarjetas
make-paper = Papel
make-paper-letter = Carta
make-key = Soluciones
make-key-hints = Ayudas
make-key-worked = Paso a paso
make-key-answers = Respuestas
make-key-none = No
make-print = Imprimir
make-print-pages =
    { $count ->
        [1] Imprimir { $count } pág.
       *[other] Imprimir { $count } págs.
    }
make-preparing = Preparando…
make-not-ready = Las hojas no están listas. Vuelve al formulario e imprime otra vez.
make-key-alone = Solo soluciones
make-key-progress = Calculando las soluciones: { $number } de { $count }…
make-previous-page = Página anterior
make-next-page = Página siguiente
make-page = Página { $number } de { $count }
make-page-of-key = Página { $number } de { $count }: soluciones
make-preview = Vista previa. { $page }
make-send = Enviar como enlace, texto o imagen
make-which = Qué reto
make-numbered = N.º { $number }
make-link = Enlace. No muestra la solución.
make-copy-link = Copiar enlace
make-part-link = Enlace solo de esta parte
make-copy-part-link = Copiar este
make-qr = Código QR del enlace
make-qr-on-sheets = Código QR en las hojas
make-hints = Ayudas y solución en el juego
make-copy-text = Copiar texto
make-try = Probar
make-as-text = Como texto
make-for-chat = Para un chat
make-copied = Copiado.
make-selected = Está seleccionado, para que lo copies.
make-no-address = Para un enlace hace falta un Picklock en la web que tus jugadores puedan abrir. En papel no hace falta nada.
make-address = Adónde llevan los enlaces
make-plans = Guardar o abrir un plan
make-plans-note = Un plan es un archivo pequeño que vuelve a dar los mismos retos, en cualquier dispositivo.
make-open-plan = Abrir un plan
make-save-plan = Guardar como plan
make-plan-too-large = «{ $name }» es demasiado grande para ser un plan
make-plan-opened = «{ $name }» ha sustituido al borrador.
make-printed = Series impresas
make-printed-cards = { $mark }, tarjetas
make-printed-count =
    { $game ->
        [lock]
            { $count ->
                [1] { $count } candado
               *[other] { $count } candados
            }
        [breach]
            { $count ->
                [1] { $count } tablero
               *[other] { $count } tableros
            }
       *[chain]
            { $count ->
                [1] { $count } parte
               *[other] { $count } partes
            }
    }
make-print-key = Imprimir soluciones
make-print-cards = Imprimir tarjetas
make-print-sheets = Imprimir hojas
make-forget = Borrar
make-set-forgotten = Se ha borrado: { $name }.
make-cannot-save = Este navegador no deja que Picklock guarde nada, así que imprime las soluciones antes de salir de la página.
make-other-forms = Tus otros borradores
make-untitled = Sin título
make-swap-in = Retomar
make-form-forgotten = Se ha borrado «{ $name }».
