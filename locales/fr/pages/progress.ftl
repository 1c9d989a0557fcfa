### The progress page.

progress-best-streak = Record : { $count }
progress-best-run = Record { $score }
progress-level = Niveau
progress-difficulty = { CAPITAL(under-way-difficulty) }
progress-flawless = Sans faute
progress-some-of = { $some } sur { $all }
progress-in-a-row = D’affilée
progress-best-time = Temps record
progress-last-ten = 10 derniers
progress-stars = Étoiles : { $stars }
progress-flawless-means = Un sans-faute, c’est sans aide ni essai raté.
progress-techniques = Techniques vues : { $some } sur { $all }
progress-name = Nom
progress-score = Score
progress-locks = Ouverts
progress-tier = Palier
progress-streak = Série
progress-you = Toi
progress-remove-friend = Retirer { $name }
progress-friend-removed = { $name } n’est plus dans la liste.
calendar-game =
    { $page ->
        [lock] Cadenas
       *[breach] Matrice
    }
calendar-unplayed = défi non joué
calendar-begun = en cours
calendar-missed = défi manqué, { count-points }
calendar-solved = défi résolu, { count-points }
calendar-late = défi résolu en retard, { count-points }
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-rule = Résous le cadenas (●) ou la matrice (■) pour prolonger ta série. Les jours passés restent jouables, mais seul un défi commencé le jour même compte.
backup-copy-all = Copie tout ceci
backup-copied = Copié. Sur l’autre appareil, colle-le dans Importer.
backup-export = Exporter
backup-holds = Tes résultats, parties, chasses et amis, et tout ce que tu as créé.
backup-save-file = Enregistrer
backup-copy = Copier le texte
backup-import = Importer
backup-adds = L’import s’ajoute à ce qui est ici, sans rien enlever.
backup-choose = Choisir un fichier
backup-paste = Ou colle une sauvegarde copiée
backup-keep = Garder
backup-reset = Effacer tes progrès ?
backup-reset-means = Les cadenas ouverts, records, séries, chasses et parties en cours de cet appareil seront tous perdus. Tes amis, tes réglages et tes créations restent.
backup-export-first = Exporter avant
backup-erase = Tout effacer
backup-too-large = « { $name } » est trop gros pour être une sauvegarde Picklock
backup-file = « { $name } »
backup-pasted = Ce texte
backup-newer = { $what } vient d’un Picklock plus récent : mets à jour, puis importe-le. Rien n’a été modifié
backup-damaged = { $what } n’est pas une sauvegarde Picklock, ou il est tronqué ou altéré. Rien n’a été modifié
