## The cards of a lock that goes pin by pin

pin-out =
    { $count ->
        [one] { $symbols } est absent
       *[other] { $symbols } sont absents
    }
pin-many-out = { $count } autres sont absents
pin-in =
    { $count ->
        [one] { $symbols } est présent
       *[other] { $symbols } sont présents
    }
pin-at = { $symbol } est sur la molette { $wheel }
pins-face-up = Goupille par goupille. Indices visibles au départ : { $count }.
pins-cards-how = Retourne l’indice suivant à chaque preuve qu’un symbole est absent, présent ou sur une certaine molette.
pins-card-earned = À retourner une fois prouvé que { $pins }.

## Playing and making

pins-no-edition = les cadenas goupille par goupille n’ont pas d’édition { $edition } : la plus récente est la 1
pins-no-cut = un cadenas goupille par goupille n’accepte pas de réduction
pins-none-found = aucun cadenas de ce genre à jouer goupille par goupille : essaie 3 à 5 molettes, plus de symboles ou de types d’indices, ou une autre difficulté
pins-start = Prouve une chose avec ces indices et cale-la en bas. Chaque goupille dévoile un indice.
pins-click = Clic ! { $pin }.
pins-click-with = Clic ! { $pin }. Du coup : { $others }.
pins-teach =
    { $set ->
        [0] Rien n’est correct dans 123. Touche 1 sous le cadenas, puis Non.
        [1] Clic ! 2 et 3 ont suivi. Un chiffre de 172 est bien placé : choisis-le, puis sa molette.
        [2] Une goupille ne tient qu’avec une preuve. Que prouve 341 : une place, ou juste Oui ?
       *[3] Plus qu’une goupille. Où doit aller 4 ?
    }
pins-slip-out = Pas prouvé : { $code } respecte tous les indices visibles et contient un { $symbol }.
pins-slip-in = Pas prouvé : { $code } respecte tous les indices visibles, sans aucun { $symbol }.
pins-slip-at = Pas prouvé : { $code } respecte tous les indices visibles, sans { $symbol } en { clue-ordinal } position.
pins-slip-clues =
    Si { $pin }, { $count ->
        [0] les goupilles calées ne laissent aucun code
        [one] aucun code ne respecte l’indice { $clues }
       *[other] aucun code ne respecte à la fois les indices { $clues }
    }.
pins-share-lock =
    Goupille par goupille, { $difficulty ->
        [easy] facile
        [medium] moyen
       *[hard] difficile
    }
