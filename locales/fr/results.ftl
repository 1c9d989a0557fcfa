### Results.

count-points =
    { $count } { $count ->
        [one] point
       *[other] points
    }
count-locks = { $count } cadenas
count-tries =
    { $count } { $count ->
        [one] essai
       *[other] essais
    }
count-picks =
    { $count } { $count ->
        [one] coup
       *[other] coups
    }
result-marked = { $marks } { $outcome }
result-opened = Ouvert
result-shown = Solution affichée
result-breached = Piratée
result-failed = Échec
result-vault-opened = Coffre ouvert
result-locked-out = Accès refusé
result-unscored = hors score
result-points =
    { $count ->
        [0] aucun point
        [one] { $count } point
       *[other] { $count } points
    }
result-wrong-tries =
    { $count ->
        [0] aucun essai raté
        [one] { $count } essai raté
       *[other] { $count } essais ratés
    }
result-hints =
    { $count ->
        [0] sans aide
        [one] { $count } aide
       *[other] { $count } aides
    }
result-picks =
    { $count ->
        [0] aucun coup
        [one] { $count } coup
       *[other] { $count } coups
    }
result-daemons =
    { $count ->
        [0] aucune séquence
        [one] { $count } séquence
       *[other] { $count } séquences
    }
result-codes-left =
    { $count ->
        [0] aucun code restant
        [one] { $count } code restant
       *[other] { $count } codes restants
    }
result-no-clock = sans chrono
result-time = { $seconds },{ $tenths } s
result-time-from-first-pick = { $seconds },{ $tenths } s depuis le premier coup
result-double-time = { $time } (temps doublé)
compare-won = Tu gagnes cette fois
compare-lost = Ton ami gagne cette fois
compare-tied = Ex æquo
compare-no-winner = Côte à côte
compare-why-unscored = L’un de vous a joué hors score : il n’y a pas de gagnant.
compare-why-clocks = Vous n’aviez peut-être pas le même chrono : il n’y a pas de gagnant.
compare-result = Résultat
compare-stars = Étoiles
compare-wrong-tries = Essais ratés
compare-hints = Aides
compare-daemons = Séquences
compare-picks = Coups
compare-time = Temps
compare-tries = Essais
compare-codes-left = Codes restants
compare-points = Points
share-heading = Picklock · { $what }
share-lock =
    { $difficulty ->
        [easy] cadenas facile
        [medium] cadenas moyen
        [hard] cadenas difficile
       *[other] cadenas
    }
share-board =
    { $tier ->
        [0] matrice
       *[other] matrice de palier { $tier }
    }
share-heist = Casse : { $name }
share-heist-about = Cinq matrices, puis un coffre.
share-secret =
    Picklock · { $game }
    Trouveras-tu mon code ?
share-riddle = Picklock · Trouveras-tu ce code ?
share-card = { $name } sur Picklock : score { $score } · { count-locks } · Breach palier { $tier } · série de défis { $streak }
share-paste-id = Pour y jouer, colle cet identifiant sur l’accueil de Picklock :
share-paste-card = Pour l’ajouter à ton classement, colle ceci sur l’accueil de Picklock :
share-typed-puzzle =
    { $puzzle }

    { share-paste-id }
share-too-early = il n’y a pas de résultat tant que l’énigme n’est pas finie
card-missing = ce lien ne contient pas de carte de scores
card-needs-name = il faut un nom sur la carte
result-slips =
    { $count ->
        [0] sans raté
        [one] { $count } raté
       *[other] { $count } ratés
    }
compare-slips = Ratés
