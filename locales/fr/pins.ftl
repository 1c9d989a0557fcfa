## The cards of a lock that goes pin by pin

pin-out =
    { $count ->
        [one] { $symbols } n’y est pas
       *[other] { $symbols } n’y sont pas
    }
pin-many-out = { $count } autres n’y sont pas
pin-in =
    { $count ->
        [one] { $symbols } y est
       *[other] { $symbols } y sont
    }
pin-at = { $symbol } est sur la molette { $wheel }
pins-face-up = Goupille par goupille. Indices visibles au départ : { $count }.
pins-cards-how = Retourne l’indice suivant à chaque preuve qu’un symbole est absent, présent ou sur une certaine molette.
pins-card-earned = À retourner une fois prouvé que { $pins }.
