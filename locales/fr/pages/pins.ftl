### Pin by pin.

pins-name = Goupille par goupille
pins-shortcut = Goupilles
pins-classic = Tous les indices
pins-how-played = Mode
pins-rack = Cale une goupille : choisis un symbole, puis ce que tu as prouvé
pins-lever =
    { $kind ->
        [out] Non
        [in] Oui
       *[at] { $wheel ->
            [1] 1re
           *[other] { $wheel }e
        }
    }
pins-set =
    Caler la goupille : { $symbol } { $kind ->
        [out] n’y est pas
        [in] y est
       *[at] est en { clue-ordinal } position
    }
pins-symbol =
    { $mark ->
        [out] { $symbol }, absence prouvée
        [in] { $symbol }, présence prouvée
       *[blank] { $symbol }
    }
pins-cutaway = Goupilles calées : { $set } sur { $count }. Les molettes affichent { $code }.
pins-fits-too = convient aussi
pins-put-away = Ranger ce code
pins-hint-done = Voilà une goupille prouvée. Cale-la, et l’indice suivant apparaît.
pins-rules = Les indices apparaissent un à un. Quand tu as prouvé qu’un symbole est absent (Non), présent (Oui) ou sur une certaine molette, choisis-le sous le cadenas et cale cette goupille. Ce qui en découle aussitôt se cale tout seul, et la dernière goupille ouvre le cadenas.
pins-rules-slip = Une goupille qui n’est pas encore certaine glisse, même si tu as vu juste, et on te montre un code que tu as oublié.
pins-rules-keys = Touche le texte d’un indice pour le cocher. Au clavier, tape un symbole, puis − pour absent ou + pour présent, ou appuie sur Entrée et choisis avec les flèches.
pins-rules-points = Chaque nouveau raté coûte un cinquième des points du cadenas, et une aide affiche son prix à l’avance. Seule ta première ouverture compte.
pins-make-note = Les indices apparaissent un à un, à chaque preuve. Envoie le lien, ou imprime les cartes et retourne-les devant la classe.
