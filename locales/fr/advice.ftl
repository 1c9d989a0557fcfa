### Advice on the next guess, and the review of a live game.

advice-codes-fit =
    { $count ->
        [one] { $count } code convient.
       *[other] { $count } codes conviennent.
    }
advice-only-code = Essaie { $guess } : aucun autre code ne convient.
advice-settles = Essaie { $guess } : quelle que soit la réponse, tu connaîtras le code.
advice-leaves = Essaie { $guess } : au pire, il en restera { $count }.
advice-proven = C’est prouvé : en moyenne, aucun essai ne trouve le code plus vite.
advice-unproven = Le meilleur essai d’une recherche rapide. Il en existe peut-être un meilleur.
advice-assumed-letters = Aucune ligne ne donne les lettres : on suppose { $symbols }. S’il y en a moins, ajoute une ligne comme « Lettres A-F ».
advice-assumed-colours = Aucune ligne ne donne les couleurs : on suppose { $symbols }. S’il y en a d’autres, ajoute une ligne comme « Couleurs : rouge bleu vert jaune noir blanc ».
review-too-early = seule une partie en direct terminée a un bilan
review-par-unfinished = L’objectif était de { $par }.
review-par-made = Objectif : { $par }. Tu l’as atteint.
review-par-beaten = Objectif : { $par }. Il t’en a fallu { $count_in_words } de moins !
review-par-missed = Objectif : { $par }. Il t’en a fallu { $count } de plus.
review-known-after = On pouvait connaître le code après { count-tries }.
review-lucky = Tu as trouvé le code avant de pouvoir le déduire : il y en avait { $count } possibles.
review-unsettled = Les indices ne suffisaient pas encore à fixer le code.
review-advised =
    L’objectif, c’est ce qu’il aurait fallu avec nos conseils : { $count ->
        [1] { $last }
       *[other] { $earlier } puis { $last }
    }.
review-only-code = Le seul code restant.
review-missed-only-code = Seul { $best } respectait encore les indices.
review-best = Aussi bon que le meilleur essai.
review-nearly-best = Presque aussi bon que le meilleur essai, { $best }.
review-slower = En moyenne, le meilleur essai, { $best }, trouve le code plus vite.
review-risk-taken = Ton essai a reçu la pire réponse : il restait { $left } codes. Le meilleur essai, { $best }, n’en laisse jamais plus de { $worst }.
review-risk-escaped = Une moins bonne réponse aurait laissé { $left } codes. Le meilleur essai, { $best }, n’en laisse jamais plus de { $worst }.
review-ruled-out = Les indices précédents excluaient déjà ton essai.
review-best-ruled-out = Les indices excluaient { $best } : le mode strict le refuserait.
