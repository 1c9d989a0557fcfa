### The scene after a master lock. Gran does the talking.

closing-chapter = Capítulo { $number }: { $name }
closing-the-end = Fin
closing-on-to = Seguir: { $next }
closing-another-lock = Otro candado
closing-last-words =
    { $chapter ->
        [1] Hasta aquí el jardín. Yo tenía siete años y un lápiz, y oía un timbre al otro lado del muro.
        [2] Me fui del pueblo con una copita, un calcetín suelto y cierta fama. La fama llegó al colegio antes que yo.
        [3] Ellos me enseñaron latín, y yo a ellos, a comprar mejores casilleros. Lo que pensaba de verdad iba a mi diario.
        [4] Ciérralo con cuidado, cielo. Qué bonito es saber lo que quieres a los diecisiete. Más bonito aún es tener el dinero.
        [5] Colgué el delantal y tomé el tren. Inventario se quedó con la tienda, a todos los efectos.
        [6] Es todo lo que puedo contarte, y bastante más. Fui a la feria por un asunto, y el asunto sigue pendiente.
        [7] Es el único encierro del que nunca intenté escapar. Cincuenta y un años, y jamás busqué la llave.
        [8] Perdimos el barco y salvamos el rubí. El abuelo dijo que nadaba muy bien para llevar un puño cerrado.
        [9] Fueron los mejores años, y apenas abrí nada. Pero estaba aquella puerta, que no me dejaba dormir.
        [10] Dejé sus notas donde estaban y añadí una: «Un trabajo precioso». Y volví a casa con el engranaje en el sombrero.
       *[11] Y por fin quedó construido: dos toneladas de acero y todo lo que aprendí en la vida. Estoy al otro lado. Anda, ven.
    }
closing-workshop = La abuela alza su taza desde un sillón de su taller. El reloj marca las cuatro, y el té está servido junto a una silla vacía.
closing-welcome = Siéntate, cielo. Dediqué cuarenta años a un candado que nadie pudiera abrir, y nunca me alegré tanto de equivocarme.
closing-counted =
    { $missed ->
        [0] Los { $all }, del primero al último. Oí cada clic.
        [one] Dejaste uno cerrado por el camino. Puede esperar.
       *[other] Dejaste { $missed } cerrados por el camino. Pueden esperar.
    }
closing-farewell = Un candado no es más que una pregunta que alguien hizo con cariño. Gracias por responder a la mía. Y ahora, pastel.
closing-opened = abiertos
closing-stars = estrellas
closing-flawless = perfectos
closing-points = puntos
closing-your-record = Tu historial
closing-time = Pasaste { $all } entre candados. El que más resistió fue «{ $name }»: { $time }.
