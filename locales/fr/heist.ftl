### The Heist.

heist-level-name =
    { $level ->
        [1] Le Mont-de-piété
        [2] Le Musée
       *[3] La Réserve d’or
    }
heist-weekly = Casse de la semaine
heist-level-summary = { $wheels } molettes · { $seconds } s par matrice
heist-bests =
    { $played ->
        [0] Pas encore tenté
       *[other] Réussis : { $opened } sur { $played } · { $first } du premier coup · meilleur butin { $haul }
    }
heist-place =
    { $board ->
        [1] Entrée
        [2] Caméras
        [3] Archives
        [4] Poste de garde
       *[5] PC du coffre
    }
heist-not-here = ce casse n’est pas sur cet appareil
heist-vault-too-early = le coffre vient après les matrices
heist-clue = Indice
heist-slots =
    +{ $count } { $count ->
        [one] place
       *[other] places
    }
heist-slots-lasting =
    { heist-slots } pour { $boards } { $boards ->
        [one] matrice
       *[other] matrices
    }
heist-seconds = +{ $count } s
heist-retries =
    { $count } { $count ->
        [one] reprise
       *[other] reprises
    }
heist-wildcards =
    { $count } { $count ->
        [one] joker
       *[other] jokers
    }
heist-worth-nothing = N’élimine aucun autre code
heist-worth-clue = De { $before } codes à { $after }
heist-worth-slot = Un tampon plus long pour deux matrices
heist-worth-seconds = Plus de temps pour la suite
heist-worth-retry = Rejoue une matrice qui a mal tourné
heist-worth-wildcard = Change une case en code de ton choix
heist-codes-fit =
    { $count } { $count ->
        [one] code possible
       *[other] codes possibles
    }
vault-one-code = { heist-codes-fit }. Pas besoin de chance : déduis-le.
vault-try-for-each = { heist-codes-fit }. Tu as un essai pour chacun.
vault-last-try = { heist-codes-fit }. C’est ton dernier essai.
vault-pegs = { heist-codes-fit }. Des marques répondent à chaque essai.
vault-opened =
    Coffre ouvert au { $tries ->
        [1] premier
        [2] deuxième
       *[other] dernier
    } essai
vault-haul = Butin { $haul }
heist-no-slip = Aucun choix ne t’a rien coûté : il ne restait qu’un code pour le coffre.
heist-slip =
    La matrice { $board } a été décisive. Avant, tu pouvais descendre à { $count } { $count ->
        [one] code
       *[other] codes
    } ; après, à { $after } au mieux.
heist-better-way =
    { $wildcard ->
        [yes] Avec un joker, il
       *[no] Il
    } fallait prendre : { $prizes }.
