### The lock page's dialogs.

map-title = Les cadenas
map-show = Afficher
map-locks = Cadenas
map-finds = Trésors
map-daily = Défi
map-endless = Infini
map-live = Direct
map-new = Nouveau
map-master = Maître
map-some-of = { $some } sur { $all }
map-difficulty =
    { $difficulty ->
        [easy] facile
        [medium] moyen
        [hard] difficile
       *[live] direct
    }
map-state =
    { $state ->
        [tried] tenté
        [shown] dévoilé
       *[new] nouveau
    }
map-tally-score = score
map-tally-locks = cadenas
map-tally-endless = infini
map-tally-links = par lien
live-menu-about = Pas d’autres indices que les tiens : chaque essai reçoit ses marques. Trouve le code en un minimum d’essais.
live-menu-play = Jouer
live-menu-secret = Choisir un code pour un ami
live-menu-send = Envoyer
live-menu-delete = Effacer
live-misfit = Un essai déjà exclu par les indices
live-misfit-passes = Accepter
live-misfit-warns = M’avertir
live-misfit-refused = Strict : refuser
live-misfit-setting = En direct, un essai exclu par les indices
review-title = Bilan
review-key = L’adresse, c’est ce que promettait ton essai face au meilleur. La chance, c’est la part des autres codes qui t’en auraient laissé davantage.
review-narrowed =
    { $after ->
        [0] 1 sur { $before }
        [one] { $before } → { $after } code
       *[other] { $before } → { $after } codes
    }
review-skill = Adresse
review-luck = Chance
overview-title = Aperçu
overview-dwindle = Les codes qui restent
overview-steps = Pas à pas
overview-after =
    { $clue ->
        [0] au départ
       *[other] après l’indice { $clue }
    }
