### The questions that a hint asks. Ordinals and counts in words are feminine.

nudge-known = Ya sabes que { $known }.
nudge-from-notes = Empieza por las notas resaltadas.
nudge-crossed =
    { $count ->
        [one] Recuerda que { $clues } no tiene nada en su lugar.
       *[other] Recuerda que { $clues } no tienen nada en su lugar.
    }
nudge-outright = { CAPITAL($quote) }. Solo con eso, ¿qué puedes anotar?
nudge-torn = ¿Puede estar { $symbol } en el código? Fíjate en qué lugar ocupa en { $clues }.
nudge-which-right =
    { $count ->
        [one] ¿Cuál es el acierto de { $clue }?
       *[other] ¿Cuáles son los { $count_in_words } aciertos de { $clue }?
    }
nudge-which-placed =
    { $count ->
        [one] ¿Qué { clue-noun } de { $clue } está en su lugar?
       *[other] ¿Qué { $count_in_words } { clue-nouns } de { $clue } están en su lugar?
    }
nudge-a-right-one =
    { $count ->
        [one] Entonces, ¿cuál es el acierto de { $clue }?
       *[other] Ahora cuenta las marcas de { $clue }. ¿Qué { clue-nouns } tienen que ser aciertos?
    }
nudge-a-placed-one =
    { $count ->
        [one] Entonces, ¿qué { clue-noun } de { $clue } está en su lugar?
       *[other] ¿Ves ya algún acierto de { $clue } que tenga que estar en su lugar?
    }
nudge-nowhere = ¿Seguro que { $symbol } puede estar en el código? Si estuviera, ¿dónde iría según { $clue }?
nudge-still-in = ¿Le sobra a { $clue } alguna marca para { $symbols }?
nudge-still-at = Según { $clue }, ¿todavía puede ir { $symbol } en la { $place } rueda?
nudge-place = Ya sabes que { $symbol } está en el código. ¿Qué rueda le queda?
nudge-any-place = ¿Queda alguna rueda en la que pueda ir { $symbol }?
nudge-wheel = ¿Qué queda para la { $place } rueda?
nudge-shortlist =
    { $count ->
        [one] ¿Qué código queda, según tus notas?
       *[other] Según tus notas, solo quedan { $count_in_words } códigos. ¿Puedes escribirlos y comprobar cada uno con las pistas?
    }
nudge-search = Aquí no hay atajo. ¿A qué rueda le quedan menos opciones? Prueba cada una con «¿Y si…?».
nudge-compare = { CAPITAL($clues) } se parecen mucho. ¿Qué dicen sus marcas sobre { hint-the-nouns } que cambian?
nudge-add =
    { $count ->
        [0] ¿Queda sitio en el código para más { clue-nouns }?
        [one] Añade los aciertos de { $clues }: ¿queda alguna rueda para algo más?
       *[other] ¿Cuántos aciertos suman { $clues }? ¿Cuánto sitio queda para lo demás?
    }
nudge-add-to-limit = { CAPITAL($quote) }. Si cuentas los aciertos de { $clues }, ¿cuánto falta para llegar a ese número?
nudge-count-places = { CAPITAL($clues) } tienen en total { quote-hits } en su lugar. ¿De qué ruedas pueden salir? Busca dónde coinciden.
nudge-bounds = { CAPITAL($quote) }. ¿Cuánto puede valer la { $place } cifra como mínimo? ¿Y como máximo?
nudge-sets = { CAPITAL($quote) }. ¿Con qué cifras se consigue? Apunta las combinaciones y mira qué cifras no salen nunca.
nudge-rest = { CAPITAL($quote) }. ¿Cuánto tienen que dar las demás cifras, y cuáles servirían?
nudge-parity = { CAPITAL($quote) }. ¿Cuántas tienes ya de cada tipo, y cómo deben ser las demás?
nudge-repeats = { CAPITAL($quote) }. En las ruedas que faltan, ¿irá algo nuevo o algo repetido?
nudge-ends = { CAPITAL($quote) }. ¿Qué flechas te llevarían hasta ahí, sin importar el orden?
nudge-turns = { CAPITAL($quote) }. ¿La { $place } flecha tiene que ser igual que la de al lado, o distinta?
nudge-order = { CAPITAL($quote) }. ¿Qué queda entonces para la { $place } rueda?
nudge-neighbours = { CAPITAL($quote) }. ¿Cuál puede ser la { $place } cifra, viendo las que tiene al lado?
nudge-ways =
    { $count ->
        [one] { CAPITAL($quote) }. Entonces, ¿qué puede ir en la { $place } rueda?
       *[other] { CAPITAL($quote) }. Repasa las formas de conseguirlo: ¿qué puede ir en la { $place } rueda?
    }
nudge-check = { CAPITAL($quote) }. Apunta las formas de conseguirlo. ¿En cuáles se cumple también que { $other }?
nudge-isolate = { CAPITAL($quote) }, y { $other }. ¿Puedes combinar las dos cosas para que solo quede la { $place } cifra?
nudge-could-be-in = ¿Podría estar { $symbol } en el código?
nudge-could-be-out = ¿Podría faltar { $symbol } en el código?
nudge-could-be-at = ¿Podría ir { $symbol } en la { $place } rueda?
nudge-must-be-at = ¿Podría ir en la { $place } rueda algo que no sea { $symbol }?
nudge-which-symbol = ¿Qué va en la { $place } rueda: { $symbols }?
nudge-where = Ya sabes que { $symbol } está en el código, pero ¿dónde?
nudge-first-case = Hay { $count_in_words } posibilidades. Supón primero que { $facts }.
nudge-follow = Tira del hilo hasta que queden pocos códigos, y compruébalos.
nudge-route =
    { $count ->
        [one] Compruébalo con { $clues }.
        [2] Compruébalo con { $clues }.
       *[other] Sigue el hilo por { $clues }, en ese orden.
    }
nudge-long-route =
    { $compares ->
        [yes] Empieza comparando { $clues }, y mira qué pasa con la pista { $last }.
       *[no] Empieza por { $clues }, y mira qué pasa con la pista { $last }.
    }
hint-doubt =
    { $count ->
        [0] { hint-doubt-notes }
        [one] { hint-doubt-notes } Compruébalas con { $clues }.
        [2] { hint-doubt-notes } Compruébalas con { $clues }.
        [3] { hint-doubt-notes } Compruébalas con { $clues }.
       *[other] { hint-doubt-notes } ¿Cuáles demostraste y cuáles pusiste a ojo?
    }
hint-doubt-notes = ¿Seguro que tus notas sobre { $symbol } están bien?
hint-why-mistake =
    { $count ->
        [one] Anotaste que { $facts }. Así ningún código cumple { $clues }, de modo que esa nota está mal.
       *[other] Anotaste que { $facts }. Así ningún código cumple a la vez { $clues }, de modo que esa nota está mal.
    }
hint-first-try = No sabrás nada hasta que pruebes. ¿Con qué intento pondrías a prueba más { clue-nouns } a la vez?
hint-next-try =
    { $count ->
        [one] Solo un código encaja con todas las respuestas. ¿Lo ves en tus notas?
       *[other] No se puede deducir nada más, y aún encajan { $count } códigos. ¿Encuentras uno que habría dado todas estas respuestas?
    }
hint-try = El mejor intento es { $guess }, y ya está puesto en las ruedas.
hint-about = ¿Qué puedes deducir sobre { $symbol }?
hint-the-nouns =
    { $noun ->
        [digit] las cifras
        [letter] las letras
        [colour] los colores
       *[symbol] los símbolos
    }
