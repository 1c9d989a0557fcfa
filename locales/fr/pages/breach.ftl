### Playing a board.

board-target =
    { $target ->
        [vending] Distributeur
        [cash] Guichet bancaire
        [car] Voiture volante
        [servers] Salle serveurs
        [tower] Siège social
       *[rocket] Pas de tir
    }
board-guard =
    { $guard ->
        [camera] Caméra
        [lasers] Lasers
        [drone] Drone
        [dog] Molosse
        [turret] Tourelle
       *[shield] Bouclier
    }
board-scene =
    { $name } : { $down } { $down ->
        [one] défense neutralisée
       *[other] défenses neutralisées
    } sur { $all }.
board-overlap = Combo ×{ $count }
board-stamp =
    { $how ->
        [won] Accès autorisé
        [lastSlot] De justesse !
        [traced] Repéré
       *[lost] Accès refusé
    }
board-last-slot = Gagné à la toute dernière place du tampon.
heist-premise = Vole les indices du coffre en descendant. Tu ne peux pas tout prendre, et certains lots exigent un outil.
heist-vault = Le coffre
heist-needs-tool = Outil requis
heist-needs-slot-or-wildcard = Il faut une place ou un joker
heist-prize =
    { $fate ->
        [won] { $prize } : dans le sac
        [missed] { $prize } : occasion manquée
        [guarded] { $prize } : outil requis
       *[open] { $prize }
    }
heist-use-wildcard = Joker
heist-use-retry = Rejouer
heist-retry-costs = Une reprise annule ce résultat pour rejouer.
breach-hint = Essaie ligne { $row }, colonne { $column }. Avec l’aide, c’est un entraînement.
breach-no-clock = sans chrono
breach-which-code = Quel code ?
breach-sketch = Trace un chemin. Rien ne compte avant de le lancer.
breach-cancel = Annuler
breach-press-cell = Touche la case à changer en { $code }.
breach-pause = Pause
breach-other-modes = Autres modes
breach-tier = palier { $tier }
breach-mode =
    { $mode ->
        [endless] infini
        [classic] classique
        [practice] exercice
        [heist] casse
        [retry] reprise
       *[linked] par lien
    }
breach-buffer = Tampon
breach-reveal = Dévoiler
breach-resume = Reprendre
breach-friends-board = Matrice d’un ami
breach-paused = En pause
breach-pull-out = Se replier
breach-give-up = Abandonner
breach-how = Comment jouer
breach-first-counts = Seule ta première tentative compte.
breach-first-timed = Seule ta première tentative compte. Le chrono part quand tu dévoiles la matrice.
speech-planning = Mode plan. Les coups sont seulement esquissés.
speech-plan-dropped = Plan abandonné.
speech-plan-run = Plan lancé.
speech-taken-back = Coup annulé.
speech-used = utilisée
speech-empty = vide
speech-pick-from =
    Choisis dans la { $line ->
        [row] ligne
       *[column] colonne
    } { $number } : { $codes }.
speech-now =
    Maintenant, { $line ->
        [row] ligne
       *[column] colonne
    } { $number }.
speech-buffer = Tampon : { $codes }. Places libres : { $free } sur { $all }.
speech-daemon =
    Séquence { $number } : { $codes } ; { $state ->
        [uploaded] chargée
        [failed] ratée
       *[pending] avancement { $matched } sur { $all }
    }.
speech-change =
    Séquence { $number } : { $state ->
        [uploaded] chargée
        [failed] ratée
       *[pending] { $matched } sur { $all }
    }.
speech-time =
    Il reste { $count } { $count ->
        [one] seconde
       *[other] secondes
    }.
speech-cell = ligne { $row } colonne { $column }
speech-picked = Choix : { $codes }.
debrief-own-path = ton chemin
debrief-best-path = chemin idéal
debrief-won = Piratage réussi : tout est chargé
debrief-out-of-buffer = Échec : tampon plein
debrief-dead-end = Échec : plus de case à choisir
debrief-out-of-time = Échec : temps écoulé
debrief-gave-up = Arrêt : tu as abandonné
debrief-too-few-slots = Échec : plus assez de places
debrief-report = Rapport
debrief-not-kept = Tes coups n’ont pas été conservés.
debrief-compare = Comparer
debrief-share = Partager
debrief-nothing-won = Aucun gain
debrief-heist-goes-on = Le casse continue.
debrief-continue = Continuer
debrief-retry = Rejouer
debrief-new-board = Autre matrice
debrief-undo = Annuler
debrief-more-boards = Matrices
breach-clock-double = Temps doublé.
breach-clock-off = Sans chrono.
debrief-par = { count-picks }, objectif { $par }.
debrief-unwinnable = { count-picks }. On ne peut pas tout charger sur cette matrice.
debrief-losing-pick = Le coup { $pick } a rendu la victoire impossible.
debrief-unscored = Ne compte pas au score.
debrief-time-up = Temps écoulé.
debrief-daemons = séquences
debrief-time = temps
debrief-par-bonus = objectif
debrief-total = total
debrief-score-lost = Ton score de { $score } repart de zéro.
debrief-streak = Série de défis : { $count }.
debrief-prizes = Gains : { $prizes }
debrief-next-tier = Suite : palier { $tier }
debrief-try-tier = Essayer : palier { $tier }
debrief-endless-tier = Infini : palier { $tier }
dossier-no-clues = Pas encore d’indice.
dossier-enter = Connexion
dossier-to-vault = Au coffre
dossier-vault-terms = Plus de chrono. Trois essais, et le premier rapporte le plus.
dossier-title = Dossier
dossier-kit = Kit
dossier-haul = Butin
dossier-no-picks = aucun coup
dossier-nothing = Rien
dossier-own-route = Ton trajet
dossier-proven-route = Trajet prouvé
dossier-tracing = Calcul de tous les trajets…
dossier-another = Autre casse
lobby-mode = Mode
lobby-daily = Défi
lobby-endless = Infini
lobby-heist = Casse
lobby-classic = Classique
lobby-practice = Exercice
lobby-about-heist = Cinq matrices, puis un coffre. Vole ses indices, ou des outils pour en voler plus.
lobby-about-endless = Chaque victoire te fait monter d’un palier. Une défaite remet ton score à zéro.
lobby-about-daily = La même matrice pour tous, plus dure au fil de la semaine. Ta première tentative compte.
lobby-about-classic = Une matrice chronométrée. Le chrono part à ton premier coup.
lobby-about-practice = Ni chrono ni points, avec annulation et aide.
lobby-level = Niveau
lobby-start-heist = Lancer un casse
lobby-afresh = Ou repartir du palier
lobby-new-run = Repartir
lobby-run-waits = Le parcours que tu quittes t’attend à l’accueil.
lobby-past-days = jours passés
lobby-tier = Palier de difficulté
lobby-deal-board = Tirer une matrice
lobby-by-link = Jouer une matrice par lien, identifiant ou code de tirage
lobby-deal = Tirer
lobby-weekly = Cette semaine
lobby-resume-heist = Reprendre : { $name }
lobby-tier-timed = { $summary }, { $seconds } s
lobby-resume-run = Reprendre : palier { $tier }
lobby-continue-run = Continuer : palier { $tier }
lobby-bests = Série { $streak } · meilleure série { $best } · record { $score }
lobby-today-result = Résultat du jour : { $today }
lobby-today-board = Matrice du jour : { $today }
lobby-streak = Série de défis : { $count }
options-clock = Temps par nouvelle matrice
options-normal = Normal
options-double = Double
options-none = Sans
rules-picks = Choisis un code dans la ligne du haut, puis un dans sa colonne, puis un dans la ligne de celui-ci, et ainsi de suite. Jamais deux fois la même case.
rules-buffer = Chaque code choisi entre dans le tampon. Une séquence (ou démon) se charge quand ses codes s’y suivent.
rules-aim = Charge-les toutes avant la fin du tampon ou du temps. Un coup peut servir à deux séquences : observe bien avant de te lancer.
rules-plan = « Plan » esquisse un chemin et montre ce qu’il chargerait, pendant que le chrono tourne. Touche une case prévue pour la retirer.
keys-arrows = Flèches
keys-move = se déplacer ; Entrée ou Espace pour choisir
keys-plan = ouvrir ou abandonner un plan, et le lancer. Retour arrière le raccourcit
keys-pause = pause
keys-practice = annulation et aide, en mode Exercice
keys-speech = faire dire au lecteur d’écran la ligne active, le tampon, les séquences ou le temps
breach-fate =
    { $state ->
        [uploaded] chargée
       *[failed] échec
    }
breach-if-run =
    { $state ->
        [uploaded] passe
       *[failed] échoue
    }
