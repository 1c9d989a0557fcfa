### What players get on paper, in a chat and in a hunt. A printed text must read back, so a new wording
### of a "-line" or of the first rule needs a new row in printed.txt, in src/read/riddle or src/read/board.
### The English file says what each argument is.

## Every sheet

paper-number = N.º { $number }
paper-set = Serie { $mark }
paper-name = Nombre
paper-scan = Escanea y juega
paper-title-line = Título: { $text }
paper-story-line = Historia: { $text }
paper-play-line = Jugar: { $link }

## Locks

paper-lock-title = Descifra el código
paper-aim = Encuentra el único código que cumple todas las pistas: { $summary }.
paper-aim-with-blank = { paper-aim } _ es un espacio en blanco.
paper-bull =
    { $noun ->
        [digit] correcta y en su lugar
        [letter] correcta y en su lugar
       *[symbol] correcto y en su lugar
    }
paper-cow =
    { $noun ->
        [digit] correcta, pero fuera de lugar
        [letter] correcta, pero fuera de lugar
       *[symbol] correcto, pero fuera de lugar
    }
paper-pegs = Las marcas no dicen cuál.
paper-cross-out = Tacha lo que no puede ir en cada rueda.
paper-wheel = Rueda { $wheel }
paper-cross-out-moves = Tacha lo que no puede ser cada paso.
paper-move = Paso { $number }
paper-the-code = El código
paper-your-code = Tu código
paper-add = Suma
paper-padlock = Candado
paper-add-line = Suma: { $turns }. { $how }
paper-add-digits = Suma rueda por rueda y quita las decenas: 7 + 5 da 2.
paper-add-steps =
    { $noun ->
        [digit] Avanza esos pasos en cada rueda. Después de la última cifra viene la primera.
        [letter] Avanza esos pasos en cada rueda. Después de la última letra viene la primera.
        [colour] Avanza esos pasos en cada rueda. Después del último color viene el primero.
       *[symbol] Avanza esos pasos en cada rueda. Después del último símbolo viene el primero.
    }
paper-add-steps-of = { paper-add-steps } ({ $symbols })
paper-cards = Tarjetas que hay que encontrar: { $count }. Las necesitas todas.
paper-card = Pista { $number } de { $count }

## Boards

paper-board-title = Hackea la matriz
paper-rule-picks = Elige en la fila de arriba, luego en esa columna, luego en esa fila, etc.; no repitas casilla.
paper-rule-buffer = Lo elegido llena el búfer. Cada secuencia debe aparecer en él seguida; pueden solaparse.
paper-rules-line = Reglas: { paper-rule-picks } { paper-rule-buffer }
paper-grid-line = Matriz:
paper-daemons-line = Secuencias:
paper-buffer-line = Búfer: { $slots }
paper-daemon = Secuencia { $number }
paper-buffer = Búfer
paper-picks =
    { $picks ->
        [one] { $picks } jugada
       *[other] { $picks } jugadas
    }
paper-par-line = Meta: { paper-picks }.
paper-partial-par-line =
    { $daemons ->
        [one] Meta: { paper-picks } para { $daemons } secuencia.
       *[other] Meta: { paper-picks } para { $daemons } secuencias.
    }
paper-par-and-time = { $par } Tiempo: { $seconds } s.

## Hunts

paper-part = Parte { $number } de { $count }
paper-opened = ¡Abierto!
paper-team = Equipo { $team }
paper-hint = Ayuda { $number }
paper-answer = La solución
paper-box = Caja { $number }
paper-time-allowed = Tiempo: { $minutes } min

example-title = Cómo descifrar un código
example-none = Ninguno está en el código. Tacha el 1, el 2 y el 3 en todas las ruedas.
example-in-place = El 1 y el 2 están tachados, así que el correcto es el 4. Está en su sitio: la rueda 2.
example-misplaced = El correcto es el 5, pero no en la rueda 1. La 2 está ocupada, así que va en la 3.
example-last = El 2 y el 3 están tachados, así que el 6 va en la rueda 1. ¡Ya queda uno en cada rueda!

stuck-found = El código contiene { $symbol }.
stuck-out = Tacha { $symbols }.
stuck-half-the-code = El código es así: { $pattern }.
stuck-first-pick = Empieza por { $code }, en la columna { $column }.
stuck-half-the-buffer = El búfer empieza por { $codes }.
stuck-whole-buffer = El búfer completo es { $codes }.

paper-colour =
    { $colour ->
        [red] rojo
        [orange] naranja
        [yellow] amarillo
        [green] verde
        [blue] azul
        [purple] morado
        [brown] marrón
        [black] negro
       *[white] blanco
    }
paper-lock =
    { $kind ->
        [number] Candado de números
        [directional] Candado de direcciones
        [colour] Candado de colores
        [word] Candado de letras
       *[other] Candado
    }
