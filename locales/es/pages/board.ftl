### Solving a board, from its codes, a picture or the screen.

terminal-enter-cell = Escribe la fila { $row }, columna { $column }
terminal-enter-daemon = Escribe una secuencia
terminal-check = Revisa el tablero
terminal-searching = Buscando
terminal-choose-buffer = Elige el tamaño del búfer
terminal-nothing = No merece la pena cargar nada
terminal-doubtful = dudoso
terminal-empty = vacío
terminal-matrix = Matriz de códigos
terminal-picks = Jugadas
terminal-uploaded = ✓ cargada
terminal-missed = perdida
terminal-skipped = omitida
terminal-add-daemon = Añadir secuencia
terminal-more = + secuencia
terminal-daemons = Secuencias
terminal-keypad = Teclado
terminal-erase = Borrar
terminal-next-daemon = Otra secuencia
terminal-done = Listo
terminal-result =
    { $all ->
        [one] { $some } de { $all } secuencia en { count-picks }
       *[other] { $some } de { $all } secuencias en { count-picks }
    }
terminal-pick = jugada
terminal-row = fila { $row }
terminal-column = col. { $column }
terminal-want = Quiero la secuencia { $number }
terminal-code-of = { $code }, código { $at } de la secuencia { $number }
terminal-lengthen = Alargar la secuencia { $number }
terminal-to-check = Por revisar
terminal-board = Tablero
terminal-limit = La búsqueda llegó a su límite: puede haber una ruta mejor.
terminal-play = Jugar este tablero
terminal-other-size = Si la matriz tiene otro tamaño, elígelo: los códigos se recolocan.
terminal-buffer = Huecos del búfer
terminal-grid = Matriz
terminal-goal = Secuencias preferidas
terminal-goal-most = El máximo
terminal-goal-last = La última
terminal-doubts = Los códigos con ? se leían mal. Toca uno para confirmarlo o corregirlo.
terminal-make-it = Cambiar a { $code }
terminal-on-line = Línea { $line }: { $warning }
picture-may-be-riddle = No se encontró ningún tablero. Si es un acertijo, copia su texto (casi todos los teléfonos pueden) y pégalo en el cuadro, o introduce sus pistas abajo. Si es un tablero de Breach, toca sus esquinas.
picture-reading = Leyendo la imagen…
picture-yours = Tu imagen
picture-corners = Marcar las esquinas
picture-remove = Quitar
picture-title = Imagen
picture-zoom-out = Alejar
picture-zoom-in = Acercar
picture-unopened = este navegador no puede abrir esa imagen: prueba con un PNG o un JPEG
picture-read = Leída en este dispositivo. Toca un código para corregirlo.
picture-no-daemons = Leída en este dispositivo. No se ven secuencias: escríbelas.
picture-tap-corner =
    { $corner ->
        [1] Toca la esquina superior izquierda de la matriz.
        [2] Toca la esquina superior derecha de la matriz.
        [3] Toca la esquina inferior derecha de la matriz.
       *[other] Toca la esquina inferior izquierda de la matriz.
    }
picture-aim = Esquinas de la matriz: apunta con las flechas y fija con Intro
watch-doubtful = Revisa la lectura
watch-screen-ended = El seguimiento terminó porque ya no se comparte la ventana.
watch-camera-ended = El seguimiento terminó porque la cámara se apagó o la usa otro programa.
watch-waiting = Esperando un tablero…
watch-begun = Este tablero ya estaba empezado, así que no tiene ruta. Esperando el siguiente…
watch-video = Lo que se está siguiendo
watch-on-top = Siempre visible
watch-title = Siguiendo
watch-stop = Dejar de seguir
watch-private = Cada tablero se lee en este dispositivo, y nada sale de él.
watch-screen = Mirar mi partida
watch-camera = Usar la cámara
watch-screen-refused = No se compartió nada. Vuelve a pulsar «Mirar mi partida» y elige la ventana del juego. Si no apareció ningún aviso, permite que este navegador grabe la pantalla.
watch-camera-refused = No hay permiso para la cámara. Dalo en los ajustes de este sitio, o elige una imagen.
watch-buffer-assumed = no se pudieron contar los huecos del búfer, así que se suponen { $count }, como antes
watch-unopened =
    { $source ->
        [screen] No se pudo abrir ninguna pantalla. Quizá la use otro programa.
       *[camera] No se pudo abrir ninguna cámara. Quizá la use otro programa.
    }
