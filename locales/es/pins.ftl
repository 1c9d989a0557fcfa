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
