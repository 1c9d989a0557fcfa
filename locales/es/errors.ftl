### What can go wrong.

id-damaged = este ID está cortado o mal escrito: vuelve a copiarlo entero
id-other-game = este ID es del otro juego: el de un candado empieza por L, y el de un tablero de Breach, por B
id-newer = este ID viene de un Picklock más reciente: actualiza para abrirlo
save-is-damaged = los datos guardados están dañados
save-is-newer = los datos guardados vienen de un Picklock más reciente
deal-mistyped = este código de tablero está mal escrito: debe tener nueve caracteres, como 3-4B2M-9QXA
deal-newer = este código de tablero viene de un Picklock más reciente: actualiza para abrirlo
link-is-none = eso no es un ID ni un enlace. El ID de un candado empieza por L; el de un tablero, por B o por su nivel
link-bad-heist = el código de este golpe está mal escrito: debe tener diez caracteres, como H2-4000-7812
link-bad-date = la fecha de este enlace está cortada o mal escrita
link-bad-time = el tiempo de este enlace no es un número de segundos, así que el tablero tiene su tiempo normal
link-card-damaged = la tarjeta de este enlace está cortada o alterada. Pide que te la envíen otra vez
link-card-newer = esta tarjeta viene de un Picklock más reciente. Actualiza y vuelve a abrir el enlace
link-hunt-damaged = el enlace de esta búsqueda del tesoro está cortado o alterado. Pídelo otra vez y cópialo entero
link-hunt-newer = esta búsqueda del tesoro viene de un Picklock más reciente. Actualiza y vuelve a abrir el enlace
link-result-damaged = el resultado de tu amigo está cortado o alterado en este enlace. El reto sí está entero
link-result-newer = el resultado de tu amigo viene de un Picklock más reciente. Actualiza para compararlo con el tuyo
link-not-out-yet = el reto de ese día aún no ha salido
link-is-no-hunt = este enlace no es una búsqueda del tesoro: ábrelo desde la página de inicio
link-is-no-puzzle = este enlace lleva a { $what }: ábrelo desde la página de inicio
link-to-lock = un candado
link-to-live-game = una partida en vivo
link-to-board = un tablero de Breach
link-to-heist = un golpe
link-to-card = una tarjeta de puntos
link-to-hunt = una búsqueda del tesoro
address-malformed = eso no es una dirección web: escríbela como https://example.org/picklock/
address-local = esa dirección no abre nada en los dispositivos de los demás
terms-long-title = un título admite hasta { $most } caracteres, no { $found }
terms-long-name = el nombre de una secuencia admite hasta { $most } caracteres, no { $found }
terms-long-time = un tablero dura como máximo { $most } segundos, no { $found }
text-on-line = línea { $line }: { $cause }
text-too-long = el texto de un reto no puede pasar de 1 MB
json-bad-at = JSON no válido en la columna { $column }: { $cause }
unknown-name = «{ $name }» no figura entre { $known }
pack-size = una colección tiene de 1 a { $most } candados, no { $found }
pack-name-length = el nombre de una colección tiene de 1 a { $most } caracteres
pack-newer = esta colección viene de un Picklock más reciente: actualiza para usarla
pack-bad-lock = candado { $number }, «{ $name }»: { $cause }
lock-wheel-count = un candado tiene de 2 a 8 ruedas, no { $found }
lock-wheels-listed = el candado tiene { $wheels } ruedas, pero se dan los símbolos de { $listed }
lock-edition = no existe la edición { $number } del generador de candados: la última es la { $newest }
alphabet-size = un alfabeto tiene de 2 a 36 símbolos, no { $found }
alphabet-repeats = { $symbol } aparece dos veces en el alfabeto
alphabet-invisible = el alfabeto contiene U+{ $number }, que no se vería en una rueda
alphabet-compound = un símbolo es un solo carácter, y las banderas, las teclas y los emojis combinados o con tono de piel son varios
limit-arithmetic = resolver estas fórmulas es demasiado trabajo: usa menos, o menos ruedas en cada una
limit-clues = un reto admite hasta { $most } pistas, no { $found }
limit-solving = este candado tiene { $codes } códigos; el límite para resolver es { $most }
limit-reasoning = este candado tiene { $codes } códigos; el límite para generar y explicar es { $most }
unplayable-no-code = este candado no se puede jugar: ningún código cumple sus pistas
unplayable-several-codes = este candado no se puede jugar: varios códigos cumplen sus pistas
unplayable-ungraded = este candado no se puede jugar: tiene demasiadas pistas débiles para medir su dificultad
unplayable-few-symbols = sin repeticiones, hacen falta al menos tantos símbolos como ruedas
unplayable-secret-repeats = esta partida es sin repeticiones, así que el código secreto no puede tenerlas
code-unknown-symbol = «{ $symbol }» no está entre los símbolos del candado, { $alphabet }
code-length =
    tiene { $found ->
        [one] { $found } símbolo
       *[other] { $found } símbolos
    }, pero el candado tiene { $wheels } ruedas
code-of-other-lock = se hizo para un candado con más símbolos
code-not-on-wheel = no se puede marcar: la rueda { $wheel } tiene { $symbols }, pero no «{ $symbol }»
bad-clue = pista { $number }: { $cause }
bad-clue-count = cuenta { $counted } símbolos correctos, pero el candado tiene { $wheels } ruedas
bad-clue-needs-digits = una pista de tipo { $kind } necesita un alfabeto de cifras
bad-clue-weights = necesita { $wheels } pesos entre -{ $most } y { $most }, y no pueden ser todos 0
bad-formula = fórmula no válida: { $cause }
bad-formula-wheel = menciona la rueda { $wheel }, y solo hay { $wheels }
bad-formula-no-wheel = no menciona ninguna rueda
bad-formula-size = admite hasta { $parts } partes y { $depth } niveles
bad-formula-place =
    { $ended ->
        [yes] al final
       *[no] antes de «{ $rest }»
    }
bad-formula-needs-end = debería terminar { bad-formula-place }
bad-formula-needs-sign = falta «{ $sign }» { bad-formula-place }
bad-formula-needs-comparison = falta una comparación { bad-formula-place }
bad-formula-needs-value = hace falta un valor, no una afirmación, { bad-formula-place }
bad-formula-needs-operand = falta un número, una rueda de la A a la H o una función { bad-formula-place }
bad-formula-needs-values =
    debe haber { $count ->
        [one] { $count } valor
       *[other] { $count } valores
    } entre los paréntesis { bad-formula-place }
recipe-no-kinds = no se ha permitido ningún tipo de pista
recipe-edition-1-mix = la edición 1 no admite recorte, mezcla ni técnica: pide la edición 2
recipe-edition-1-words = la edición 1 no admite palabras: pide la edición 2
recipe-edition-1-formulas = la edición 1 no genera fórmulas: pide la edición 2
recipe-gentle-mix = un reto muy fácil no admite recorte, mezcla ni técnica
recipe-bad-cut = un recorte va del 1 al 99 por ciento, con el valor menor primero
recipe-only-guesses = se piden pistas que no son intentos, pero solo se permiten intentos
recipe-few-symbols = un código sin repeticiones necesita al menos tantos símbolos como ruedas
recipe-code-repeats = el código repite un símbolo, pero no se permite repetir
recipe-gentle-is-easy = un reto muy fácil no admite más dificultad
recipe-gentle-needs-guesses = un reto muy fácil necesita intentos como pistas
recipe-try-wider = prueba con un recorte más amplio, o con otra mezcla, técnica o dificultad
recipe-try-more-kinds = permite más tipos de pista, como los intentos
recipe-try-harder = pide menos ruedas o más dificultad
recipe-try-easier = con tan pocos códigos hay poco que razonar; añade una rueda o pide menos
recipe-try-other-lock = prueba con otro número de ruedas o de símbolos
recipe-found-none =
    no se encontró ningún { $wanted ->
        [gentle] reto muy fácil
        [easy] reto fácil y justo
        [medium] reto justo de dificultad media
        [hard] reto difícil y justo
       *[any] reto justo
    } para { $wheels } ruedas con { $symbols }: { $advice }
set-runs-out =
    estos ajustes solo dan { $made ->
        [one] { $made } reto
       *[other] unos { $made } retos diferentes
    }, no { $wanted }
set-unknown-sharing = una serie para clase debe ser separate, same o add
board-not-a-code = «{ $text }» no es un código de dos letras o cifras
board-grid-size = una matriz tiene de 1 a { $most } filas y columnas, no { $size }
board-uneven-row =
    la fila { $row } tiene { $found ->
        [one] { $found } código
       *[other] { $found } códigos
    }, pero la primera tiene { $columns }
board-daemon-count = un tablero tiene de 1 a { $most } secuencias, no { $found }
board-daemon-length = la secuencia { $daemon } tiene { $found } códigos; debe tener de 1 a { $most }
board-buffer-size = un búfer tiene de 1 a { $most } huecos, no { $found }
board-reward-count =
    hay { $found ->
        [one] { $found } recompensa
       *[other] { $found } recompensas
    } para { $daemons ->
        [one] { $daemons } secuencia
       *[other] { $daemons } secuencias
    }
board-no-tier = los niveles van del 1 al 6; no existe el { $found }
board-edition = no existe la edición { $number } del generador de tableros: la última es la { $newest }
deal-small-grid = estas secuencias necesitan { $needed } jugadas, pero una matriz de { $rows }×{ $columns } permite { $allowed }
deal-small-buffer = estas secuencias necesitan un búfer de al menos { $needed }, no de { $found }
deal-many-daemons = dos secuencias no pueden empezar igual, así que con seis códigos caben 6, no { $found }
deal-found-none = no se encontró ningún tablero justo con estos ajustes: prueba con menos secuencias, o más largas
pick-after-end = el tablero ha terminado
pick-outside-grid = esa casilla está fuera de la matriz
pick-used = esa casilla ya está usada
pick-off-row =
    { $row ->
        [1] elige en la fila de arriba
       *[other] elige en la fila { $row }
    }
pick-off-column = elige en la columna { $column }
terms-unknown-theme = los temas son plain, chest, tomb, lighthouse y vault
terms-bad-countdown = la cuenta atrás es de 1 a { $most } minutos, no de { $found }
bad-clue-needs-arrows = el tipo de pista «{ $kind }» necesita un alfabeto de flechas: ↑→↓←
recipe-no-walks = solo hay pistas sobre un camino a partir de la edición 3, y nunca perno a perno
