### The page that plays a hunt.

hunt-page-title = { $title } · Picklock
hunt-progress = Ouverts : { $opened } sur { $count }
hunt-locked-again = Tous les cadenas sont refermés.
hunt-needs-link = Une chasse s’ouvre avec le lien qu’envoie son organisateur.
hunt-make-one = Créer une chasse
