### Locks that are played pin by pin.

## The cards of a lock that goes pin by pin

pin-out =
    { $count ->
        [one] { $symbols } no está
       *[other] { $symbols } no están
    }
pin-many-out = otros { $count } no están
pin-in =
    { $count ->
        [one] { $symbols } está
       *[other] { $symbols } están
    }
pin-at = { $symbol } va en la rueda { $wheel }
pins-face-up = Perno a perno. Pistas boca arriba al empezar: { $count }.
pins-cards-how = Cada vez que se demuestre que un símbolo no está, está o va en cierta rueda, se destapa la siguiente pista.
pins-card-earned = Se destapa al demostrar que { $pins }.

## Making and playing them

pins-no-edition = no existe la edición { $edition } de los candados perno a perno: la última es la 1
pins-no-cut = un candado perno a perno no admite recorte
pins-none-found = no se encontró un candado así para jugar perno a perno: prueba con 3 a 5 ruedas, más símbolos o tipos de pista, u otra dificultad
pins-start = Demuestra algo con estas pistas y fíjalo abajo. Cada perno destapa otra pista.
pins-click = ¡Clic! { $pin }.
pins-click-with = ¡Clic! { $pin }. Y de paso: { $others }.
pins-teach =
    { $set ->
        [0] En 123 no hay nada correcto. Toca el 1 bajo el candado y luego «No», porque no está.
        [1] ¡Clic! El 2 y el 3 caen con él. Una cifra de 172 está en su lugar: elígela, y luego su rueda.
        [2] Un perno solo se fija si es seguro. ¿Qué demuestra 341: un lugar, o solo que sí está?
       *[3] Queda un perno. ¿Dónde tiene que ir el 4?
    }
pins-slip-out = Sin demostrar: { $code } cumple todas las pistas vistas y contiene { $symbol }.
pins-slip-in = Sin demostrar: { $code } cumple todas las pistas vistas y no contiene { $symbol }.
pins-slip-at = Sin demostrar: { $code } cumple todas las pistas vistas y no lleva { $symbol } en la { clue-ordinal } rueda.
pins-slip-clues =
    { $count ->
        [0] Si { $pin }, los pernos ya fijados no dejan ningún código.
        [one] Si { $pin }, ningún código cumple la pista { $clues }.
       *[other] Si { $pin }, ningún código cumple a la vez las pistas { $clues }.
    }
pins-share-lock =
    { $difficulty ->
        [easy] Perno a perno, fácil
        [medium] Perno a perno, medio
       *[hard] Perno a perno, difícil
    }
