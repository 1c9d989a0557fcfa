### The home page, and games under way.

home-lock-standing =
    Score { $score } · { count-locks } { $count ->
        [one] ouvert
       *[other] ouverts
    }
home-breach-standing = Record { $score } · palier { $tier }
news-campaign = Nouvelle campagne
news-pack = Nouveau pack
board-tier = Palier { $tier }
under-way-difficulty =
    { $difficulty ->
        [easy] facile
        [medium] moyen
       *[hard] difficile
    }
under-way-points = { $count } pts
under-way-replay = rejoué
under-way-second-attempt = autre tentative
under-way-heist = Casse
under-way-at-vault = au coffre
under-way-at-board = matrice { $board } sur { $all }
under-way-clues =
    { $count } { $count ->
        [one] indice
       *[other] indices
    }
under-way-run =
    Palier { $tier } · score { $score } · { $cracked } { $cracked ->
        [one] piratée
       *[other] piratées
    }
board-name-run = Parcours infini
board-name-daily = Matrice du jour
board-name-classic = Matrice classique
board-name-practice = Entraînement
board-name-linked = Matrice reçue
board-name-retry = Matrice rejouée
