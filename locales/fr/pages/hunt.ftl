### The page that plays a hunt.

hunt-page-title = { $title } · Picklock
hunt-progress = Ouverts : { $opened } sur { $count }
hunt-locked-again = Tous les cadenas sont refermés.
hunt-needs-link = Une chasse s’ouvre avec le lien qu’envoie son organisateur.
hunt-make-one = Créer une chasse
hunt-start = Commencer
hunt-go-on = Continuer
hunt-the-end = Tu les as tous ouverts !
hunt-start-again = Recommencer
hunt-time-left = Temps restant
hunt-time-up = Temps écoulé
hunt-your-time = Ton temps
