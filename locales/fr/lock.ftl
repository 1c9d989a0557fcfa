### Playing a lock.

lock-name-plain = Cadenas
lock-name-daily = Cadenas du jour
lock-name-endless = Infini
lock-name-linked = Cadenas reçu
lock-name-vault = Le coffre
coach-rival-waits = Un ami y a joué, et son résultat t’attend. Termine pour comparer.
coach-cross-out = Rien n’est correct dans { $guess }. Touche chacun de ses chiffres pour le barrer.
coach-cross-out-again = Commence pareil : barre les chiffres de { $guess }.
coach-pegs = Les marques comptent les chiffres, sans ordre. Ce qui reste est bien placé : tourne les molettes.
coach-misplaced = Mal placé : dans le code, mais sur une autre molette. Où va chacun ?
coach-ring = Un chiffre est à coup sûr dans le code ? Touche-le deux fois pour l’entourer.
coach-notes = Appuie longuement sur un chiffre d’un indice pour noter « bien placé » ou « pas ici ». Tout est dans Notes.
coach-hints = Tu bloques ? L’aide te pose une question, puis peut t’expliquer. Ici, tout est gratuit.
coach-tutorials-over = Désormais, l’aide coûte la troisième étoile, et chaque code faux divise les points par deux.
coach-master-lock = Un cadenas maître. Il demande les idées de ce chapitre, et quelques-unes des précédents.
coach-notes-spell = Tes notes donnent { $code }. Essaie-le sur le cadenas.
coach-what-if = Et si… ? Tu notes au crayon, et chaque indice montre s’il est respecté ou non.
coach-marks-fit = Ces notes respectent tous les indices. Garde-les.
coach-marks-impossible = Aucun code ne respecte toutes ces notes. Annule ou efface-les.
coach-marks-break = Ces notes contredisent { $clues } : l’une d’elles est fausse.
try-anyway = Appuie encore sur Ouvrir pour l’essayer quand même.
ending-opened = Ouvert ! +{ count-points }
ending-opened-before = Ouvert, pour { count-points }
ending-opened-again = Ouvert ! Le premier résultat compte
ending-shown = Solution affichée. Aucun point
ending-shown-again = Solution vue. Le premier résultat compte
standing-score = Score { $score }
standing-pack = Score { $score } · { $opened } sur { count-locks }
standing-endless =
    Infini : { $opened } { $opened ->
        [one] ouvert
       *[other] ouverts
    }, { count-points }
standing-links =
    Par lien : { $opened } { $opened ->
        [one] ouvert
       *[other] ouverts
    }, { count-points }
live-classic = Taureaux et vaches
live-colours = Couleurs
coach-live-start = Compose un code et appuie sur Ouvrir. Chaque essai devient un indice.
coach-live-start-scored = Compose un code : chaque essai devient un indice. Ouvre en { $count } essais pour tous les points.
coach-live-answer = { $guess } : { $verdict }.
coach-live-tries-cost = Désormais, chaque essai raté divise les points par deux.
foul-repeats =
    { $noun ->
        [digit] Aucun chiffre
        [letter] Aucune lettre
        [colour] Aucune couleur
       *[symbol] Aucun symbole
    } ne doit se répéter, et cet essai a deux fois { $symbol }. Il ne compte pas.
foul-tried = C’est déjà l’indice { $clue }. Cet essai ne compte pas.
foul-no-room = Plus de place pour un autre indice. Seul le bon code compte désormais.
live-opened =
    Ouvert en { $hints ->
        [0] { count-tries }
        [one] { count-tries }, avec { $hints } aide
       *[other] { count-tries }, avec { $hints } aides
    }
live-given-up =
    Abandon après { $hints ->
        [0] { count-tries }
        [one] { count-tries }, avec { $hints } aide
       *[other] { count-tries }, avec { $hints } aides
    }
live-played =
    { $played } { $played ->
        [one] partie
       *[other] parties
    }
live-bests = { live-played } · record { count-tries } · moyenne { $whole },{ $tenths }
closing-look-back = Souvenirs
closing-go-in = Entrer
try-strict = En mode strict, un tel essai ne compte pas.
live-strict = Strict : chaque essai respectait les indices précédents
