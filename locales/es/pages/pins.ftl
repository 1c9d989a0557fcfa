### Playing a lock pin by pin.

pins-name = Perno a perno
pins-shortcut = Pernos
pins-classic = Todas las pistas
pins-how-played = Modo
pins-rack = Fija un perno: elige un símbolo y luego lo que has demostrado de él
pins-lever =
    { $kind ->
        [out] No
        [in] Sí
       *[at] { $wheel }.ª
    }
pins-set =
    { $kind ->
        [out] Fijar el perno: { $symbol } no está
        [in] Fijar el perno: { $symbol } sí está
       *[at] Fijar el perno: { $symbol } va en la { clue-ordinal } rueda
    }
pins-symbol =
    { $mark ->
        [out] { $symbol }, demostrado que no está
        [in] { $symbol }, demostrado que está
       *[blank] { $symbol }
    }
pins-cutaway = Pernos fijados: { $set } de { $count }. Las ruedas muestran { $code }.
pins-fits-too = también encaja
pins-put-away = Ocultar este código
pins-hint-done = Eso demuestra un perno. Fíjalo y se destapará la siguiente pista.
pins-rules = Las pistas se destapan de una en una. Cuando demuestres que un símbolo no está, sí está o va en cierta rueda, elígelo bajo el candado y fija ese perno. Lo que se deduce de un vistazo se fija solo, y el último perno abre el candado.
pins-rules-slip = Un perno que aún no es seguro resbala, aunque resulte ser cierto, y verás un código que has pasado por alto.
pins-rules-keys = Toca el texto de una pista para darla por vista. Con teclado, escribe un símbolo y luego − si no está o + si está, o pulsa Intro y elige con las flechas.
pins-rules-points = Cada resbalón distinto cuesta un quinto de los puntos del candado, y cada ayuda muestra su precio antes de usarla. Cuenta la primera vez que lo abres.
pins-make-note = Las pistas se destapan de una en una, cada vez que se demuestra algo. Envía el enlace, o imprime las tarjetas y ve destapándolas ante la clase.
