### Advice on the next guess, and the review of a live game.

advice-codes-fit =
    { $count ->
        [one] Encaja { $count } código.
       *[other] Encajan { $count } códigos.
    }
advice-only-code = Prueba { $guess }: no encaja ningún otro código.
advice-settles = Prueba { $guess }: salga lo que salga, sabrás el código.
advice-leaves = Prueba { $guess }: en el peor caso quedarán { $count }.
advice-proven = Está demostrado: ningún otro intento encuentra antes el código, en promedio.
advice-unproven = Es lo mejor que halló una búsqueda rápida. Puede haber algo mejor.
advice-assumed-letters = Ninguna línea dice qué letras hay, así que se toman estas: { $symbols }. Si hay menos, añade una línea como «Letras A-F».
advice-assumed-colours = Ninguna línea dice qué colores hay, así que se toman estos: { $symbols }. Si hay otros, añade una línea como «Colores: rojo azul verde amarillo negro blanco».
review-too-early = solo se puede repasar una partida en vivo que haya terminado
review-par-unfinished = La meta era { $par }.
review-par-made = La meta es { $par }, y la has igualado.
review-par-beaten =
    La meta es { $par }. ¡La has mejorado en { $count_in_words ->
        [una] un intento
       *[other] { $count_in_words } intentos
    }!
review-par-missed = La meta es { $par }. Has necesitado { $count } más.
review-known-after =
    { $count ->
        [one] El código se podía saber tras { $count } intento.
       *[other] El código se podía saber tras { $count } intentos.
    }
review-lucky = Diste con el código antes de poder saberlo: era uno de { $count } posibles.
review-unsettled = Las pistas aún no determinaban el código.
review-advised =
    { $count ->
        [1] La meta son los intentos que harían falta con nuestros consejos: { $last }.
       *[other] La meta son los intentos que harían falta con nuestros consejos: { $earlier } y luego { $last }.
    }
review-only-code = El único código que quedaba.
review-missed-only-code = Ya solo { $best } cumplía las pistas.
review-best = Tan bueno como el mejor intento.
review-nearly-best = Casi tan bueno como el mejor intento, { $best }.
review-slower = El mejor intento, { $best }, encuentra antes el código, en promedio.
review-risk-taken = Tu intento recibió la peor respuesta posible, que dejó { $left } códigos. El mejor, { $best }, nunca deja más de { $worst }.
review-risk-escaped = Una respuesta peor a tu intento habría dejado { $left } códigos. El mejor intento, { $best }, nunca deja más de { $worst }.
review-ruled-out = Las pistas anteriores ya descartaban tu intento.
review-best-ruled-out = Las pistas descartaban { $best } como código, así que el modo estricto no lo permitiría.
