### Making puzzles, handing them out, and their keys.

verdict-one-code = Encaja un solo código: { $code }. Nivel: { make-level }.
make-level =
    { $level ->
        [gentle] muy fácil
        [easy] fácil
        [medium] medio
       *[hard] difícil
    }
verdict-no-code = No encaja ningún código: { $cause }.
verdict-conflict =
    { $count ->
        [1] es imposible cumplir la pista { $numbers }
       *[other] las pistas { $numbers } se contradicen
    }
verdict-ungraded = Solo encaja { $codes }, pero hay demasiadas pistas débiles para jugarlo.
verdict-several-codes = Encajan { $count } códigos: { $codes }.
verdict-many-codes = Encajan { $count } códigos: { $codes }…
verdict-same-code = { $count } retos diferentes, todos para { $code }.
verdict-own-codes = { $count } retos diferentes. Sus códigos están en las soluciones.
verdict-one-padlock = { $count } códigos diferentes, y todos llevan a { $code }.
verdict-can-be-won = Se puede ganar. Meta: { $par } jugadas.
verdict-no-upload = No se puede cargar ninguna secuencia.
verdict-partly-won = No se puede ganar del todo.
verdict-boards = { $count } tableros diferentes. Todos se pueden ganar.
verdict-search-cut-short = La búsqueda llegó a su límite, así que puede haber una ruta mejor.
make-own-code-misfit = Tu código no encaja. { $why }
make-line-ignored = La línea { $line } no es una pista y se omite.
make-needless =
    { $count ->
        [1] La pista { $numbers } sobra.
       *[other] Se puede quitar una cualquiera de las pistas { $numbers }.
    }
make-next-clue =
    { $left ->
        [1] Esta pista deja uno solo: «{ $clue }»
       *[other] Esta pista deja { $left }: «{ $clue }»
    }
make-add-clue = Añadir esa pista
make-drop-needless = Quitar las que sobran
make-all-codes = Todos
make-in-grid = Matriz, línea { $line }: { $cause }
make-in-daemons = Secuencias, línea { $line }: { $cause }
make-no-buffer = indica cuántos huecos tiene el búfer
make-left-out =
    { $count ->
        [1] La mejor ruta deja fuera la secuencia { $numbers }.
       *[other] La mejor ruta deja fuera las secuencias { $numbers }.
    }
plan-is-none = esto no es un plan: un plan es un archivo JSON guardado por Picklock
plan-newer = este plan viene de un Picklock más reciente: actualiza para abrirlo
plan-set-or-chain = un plan tiene o bien "set" o bien "chain"
plan-bad-row = escribe «{ $text }» con la forma «8 gentle, 16 easy»
plan-part-of-two-kinds = indica solo uno de estos: "lock", "tier" o "id"
plan-part-is-no-puzzle = una cadena se compone de candados y tableros, y este enlace no trae ni lo uno ni lo otro
plan-unwinnable-board = este tablero no se puede ganar del todo
plan-part-note = Parte { $number }: { $note }
plan-code-unused = Son independientes, así que tu código { $code } no se usa.
plan-code-misfit = el código no sirve para este candado: { $cause }
plan-code-length = un código tiene de 2 a { $most } símbolos
plan-in-wheel = rueda { $wheel }: { $cause }
plan-alphabet-and-wheels = indica un solo alfabeto o los símbolos de cada rueda, no ambas cosas
plan-fewer-letters = De la A a la Z en { $wheels } ruedas son demasiados códigos, así que las ruedas llevan { $symbols }. Si tu candado tiene sus propias letras, indícalas.
plan-many-words = una lista admite hasta { $most } palabras, no { $found }
plan-words-taken =
    { $count ->
        [one] Se usa { $count } palabra de tu lista: { $words }.
       *[other] Se usan { $count } palabras de tu lista: { $words }.
    }
plan-words-misfit =
    { $count ->
        [one] Se omite { $count } palabra, porque el candado tiene { $wheels } ruedas: { $words }.
       *[other] Se omiten { $count } palabras, porque el candado tiene { $wheels } ruedas: { $words }.
    }
plan-words-unspelled =
    { $count ->
        [one] Se omite { $count } palabra, porque a las ruedas les falta alguna letra: { $words }.
       *[other] Se omiten { $count } palabras, porque a las ruedas les falta alguna letra: { $words }.
    }
plan-quoted-word = «{ $word }»
plan-more-words = otras más
handout-needs-ids = para hacer una hoja hacen falta los ID
handout-set-size = una serie tiene de 1 a { $most } retos, no { $found }
handout-chain-size = una cadena tiene de 1 a { $most } retos, no { $found }
handout-in-part = parte { $number }: { $cause }
handout-long-story = una historia admite hasta { $most } caracteres, no { $found }
handout-long-message = un mensaje admite hasta { $most } caracteres, no { $found }
handout-many-names = hay más nombres ({ $names }) que secuencias ({ $daemons })
handout-board-cards = las tarjetas son para candados: un tablero no tiene pistas que repartir
handout-small-print = La letra sale pequeña. Con menos retos por página, o menos pistas, saldrá más grande.
handout-needless-clues = Las pistas que sobran no llevan tarjeta, y eso puede hacer el reto más difícil.
handout-no-qr = El enlace es demasiado largo para un código QR. Acorta el título y los demás textos.
handout-message-cards = Los mensajes van en tarjetas, para recortar y guardar bajo candado.
handout-unknown-paper = el papel debe ser a4 o letter
handout-unknown-layout = la disposición debe ser 1, 2, 4 o cards
handout-unknown-key = las soluciones deben ser none, answers, hints o worked
handout-unknown-level = el nivel debe ser gentle, easy, medium o hard
answer-key = Soluciones: { $title } · { $set }
answer-key-to-cards = Soluciones de las tarjetas: { $title } · { $set }
answer-code = El código es { $code }.
answer-code-and-turns = { answer-code } Suma { $turns }.
answer-shared-code = El código de todas las hojas es { $code }.
answer-unsettled = sin determinar
answer-padlock = El candado se abre con { $code }.
answer-level-of-one = N.º { $number }: { make-level }
answer-level-of-several = Del n.º { $first } al { $last }: { make-level }
answer-number-column = N.º
answer-code-column = Código
answer-add-column = Suma
answer-buffer = Búfer: { $codes }
answer-daemon-starts = { $name } ({ $codes }) empieza en la jugada { $pick }.
answer-daemon-left-out = { $name } ({ $codes }) queda fuera.
answer-clue = Pista { $number }. { $clue }
answer-credit = Resuelto por Picklock
link-long = Este enlace tiene { $length } caracteres, demasiados para un código QR. Envía el enlace tal cual.
link-too-long = Este enlace tiene { $length } caracteres, demasiados para un código QR, y algunos chats lo cortarían. Envíalo por correo, o envía la imagen.
link-hunt-long = Este enlace tiene { $length } caracteres, demasiados para un código QR. Por eso, cada hoja lleva un QR que abre solo su parte.
link-hunt-too-long = Este enlace tiene { $length } caracteres, demasiados para un código QR, y algunos chats lo cortarían. Por eso, cada parte tiene su enlace y su QR. Por correo llega entero.
plan-team-count = una búsqueda del tesoro tiene de 1 a { $most } equipos, no { $found }
plan-teams-of-a-set = solo una búsqueda del tesoro tiene equipos, salida escalonada o cuenta atrás
plan-same-for-teams = Ya está hecho, así que todos los equipos reciben las mismas pistas.
plan-unknown-lock = los candados son number, directional, colour y word
plan-kind-and-symbols = estos símbolos no son los de ese tipo de candado
typed-no-direction = «{ $word }» no es una dirección: escribe arriba, abajo, izquierda y derecha, o usa ↑ ↓ ← →
typed-no-colour = «{ $word }» no es ninguno de los colores: rojo, naranja, amarillo, verde, azul, morado, marrón, negro y blanco
setup-title = Preparación: { $title } · { $set }
setup-boxes = Numera una caja por cada parte. Esconde cada una donde lleve tu historia.
setup-start = Para empezar, reparte la parte 1.
setup-start-teams = Para empezar, da a cada equipo su parte 1. Cada equipo saca de la caja solo sus papeles y la vuelve a cerrar.
setup-estimate = Calcula unos { $minutes } minutos. Los tiempos se estiman según el razonamiento que pide cada parte, así que tus jugadores pueden tardar más o menos.
setup-minutes = { $minutes } min aprox.
setup-set = { $lock }: ponle el código { $code }
setup-board = Abre tú la caja cuando resuelvan { $sheet }. { $path }
setup-part = la parte { $number }
setup-teams-part = la parte { $number } ({ $team })
setup-sheets = Mete { $sheets }.
setup-hide = Escondite: { $blank }
setup-prize = Mete el premio: esta caja es la última.
setup-cards =
    { $count ->
        [1] Mete la tarjeta: { $text }
       *[other] Mete la tarjeta de cada equipo: { $text }
    }
