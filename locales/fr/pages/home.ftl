### The home page, and games under way.

home-campaign = Une campagne de { count-locks }
home-endless = Un parcours infini, palier par palier
home-play = Jouer
home-continue = Continuer
home-remove = Retirer { $name }
home-removed = Partie retirée : { $name }.
week-streak =
    { $count ->
        [0] Aucune série
        [one] Série de { $count } jour
       *[other] Série de { $count } jours
    }
week-solved = Résolus cette semaine : { $days }
week-solved-none = Résolus cette semaine : aucun pour l’instant
