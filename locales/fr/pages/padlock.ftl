### The lock page.

padlock-review = Bilan
legend-title = Règles
legend-notes = Notes
legend-what-if = Et si
padlock-explain = Expliquer
padlock-replay = Rejouer
padlock-next = Suivant
walk-next = Suivant
padlock-tries-left = Encore { count-tries }
padlock-heist = casse
padlock-live = en direct
padlock-lost = { $said } −{ $count } pts
padlock-code-is = Le code est { $code }.
padlock-new-locks = Il y a de nouveaux cadenas
padlock-tried = Déjà essayé
padlock-change = Changer
padlock-debrief = Rapport
padlock-new-game = Autre partie
padlock-shown = Dévoilé
padlock-stars =
    { $count ->
        [one] { $count } étoile sur 3
       *[other] { $count } étoiles sur 3
    }
padlock-done = Terminé
padlock-keypad = Clavier de la molette { $wheel }
padlock-wheel-shows = Molette { $wheel } : { $symbol }
padlock-clock = Temps
padlock-ideas = Idées clés
padlock-daily-waits = Le cadenas du jour t’attend
padlock-show-time = Voir le temps
padlock-time = Temps { $time }
padlock-next-daily =
    { $hours ->
        [0] Suivant dans { $minutes } min
       *[other] Suivant dans { $hours } h { $minutes } min
    }
padlock-number = N°
padlock-timer = Ton temps
padlock-timer-shown = Affiché
padlock-timer-hidden = Masqué
shape-colours = Couleurs
shape-arrows = Flèches
shape-wheels = Molettes
shape-symbols = Symboles
endless-difficulty = Difficulté
endless-make = Créer un cadenas
endless-title = Infini : un cadenas à ta façon
shape-classic = Chiffres
shape-about-classic = Quatre chiffres différents, comme au jeu Taureaux et vaches.
shape-about-colours = Quatre pions parmi six couleurs, qui peuvent se répéter, comme au Mastermind.
shape-allowed = Permises
shape-not-allowed = Interdites
shape-repeats = Répétitions
shape-game = Jeu
shape-own = Sur mesure
shape-some-colours = { $count } couleurs
legend-vault-points = Pas d’aide pour un coffre. Plus tôt il s’ouvre, plus le butin est gros.
legend-live-points = En direct, on compte les essais, pas les points. L’aide est gratuite, mais exclut tout record.
legend-live-scored = Les premiers essais sont gratuits, les suivants coûtent des points. L’aide annonce son prix d’avance.
legend-tap-again = Touche-le encore : il est présent.
legend-pencil = Au crayon : simple supposition.
legend-keys = Touche le texte d’un indice pour le cocher. Au clavier, tape le code puis Entrée.
legend-about-what-if = Teste une idée gratuitement. Tu notes au crayon, et chaque indice montre s’il est respecté (✓), contredit (✕) ou en suspens (?). Puis garde ou efface ces notes.
legend-guide = Guide des techniques
legend-points = Points
legend-in-full = Indice { $number } en entier : { $clue }
legend-lock = Ce cadenas : { $summary }. Un seul code respecte tous les indices, et tu n’as jamais à deviner.
legend-live-lock = Ce cadenas : { $summary }. Chaque essai devient un indice.
legend-in-place =
    Bien placé : { $noun ->
            [letter] une
            [colour] une
           *[other] un
        } { clue-noun } de l’essai est dans le code, sur la bonne molette.
legend-misplaced =
    Mal placé : { $noun ->
            [letter] une
            [colour] une
           *[other] un
        } { clue-noun } de l’essai est dans le code, mais sur une autre molette.
legend-wrong =
    Faux : { $noun ->
            [letter] une
            [colour] une
           *[other] un
        } { clue-noun } de l’essai ne compte dans aucun des deux cas.
legend-exact =
    Chaque compte est exact, et les marques ne disent jamais { $noun ->
            [letter] quelle
            [colour] quelle
           *[other] quel
        } { clue-noun } elles visent. Chaque { clue-noun } du code, comme de l’essai, vaut une marque au plus : si le code est { $code }, l’essai { $guess } reçoit une marque « bien placé » et aucune marque « mal placé ».
legend-tap-once =
    Touche { $noun ->
            [letter] une
            [colour] une
           *[other] un
        } { clue-noun } une fois : { $noun ->
            [letter] elle est absente
            [colour] elle est absente
           *[other] il est absent
        }.
grid-code = Code
grid-overall =
    { $mark ->
        [out] absent
        [in] dans le code
       *[blank] sans note
    }
grid-on-wheel =
    { $mark ->
        [out] pas ici
        [in] ici
       *[blank] sans note
    }
grid-in-pencil = { $note }, au crayon
walk-again = Depuis le début
walk-back = Retour
walk-opens-guide = Ouvre le guide
walk-step = Étape { $step } sur { $all }
walk-all-techniques = Les techniques
walk-techniques = Techniques
walk-your-code = Ton code
walk-show = Montrer
walk-task = Essaie sur ce cadenas : { $summary }.
