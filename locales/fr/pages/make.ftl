### The page that makes puzzles, sets and hunts.

make-game = Type d’énigme
make-game-lock = Cadenas
make-game-hunt = Chasse
make-game-board = Breach
make-optional = facultatif
make-not-whole = « { $field } » doit être un petit nombre entier
make-deal-again = Relancer
make-by-hand = Retoucher
make-count = Nombre d’énigmes
make-your-lock = Ton cadenas
make-number-lock = Chiffres
make-directional-lock = Flèches
make-colour-lock = Couleurs
make-word-lock = Mot
make-code = Son code
make-code-example =
    { $kind ->
        [number] 4071, ou vide : au hasard
        [directional] haut haut gauche, ou vide : au hasard
        [colour] rouge bleu rouge, ou vide : au hasard
        [word] PONT, ou vide : au hasard
       *[other] vide : au hasard
    }
make-rub-out = Effacer le dernier
make-lock-replaced = Les symboles et les mots de l’autre cadenas sont effacés.
make-difficulty = Difficulté
make-gentle = Très facile
make-easy = Facile
make-medium = Moyen
make-hard = Difficile
make-own-lock = Ce que portent ses molettes
make-wheels = Molettes
make-wheels-usual = Par défaut, ou selon mes mots
make-symbols = Les symboles de chaque molette, s’ils sont inhabituels
make-wheels-letters = Ou les lettres de chaque molette, une molette par ligne
make-wheels-example =
    BCDFHLMPST
    AEHILNORUY
    ACELNORSTU
    DEGKLMNST_  (_ est un blanc)
make-words = Tes propres mots pour les essais, par exemple ceux de la dictée
make-words-note = S’il en manque, des mots courants dans la langue de la fiche complètent ta liste. Il n’y en a ni en russe ni en chinois.
make-words-credit = D’où viennent ces mots
make-clues = Choisir ou écrire les indices
make-kinds = Types d’indices
make-making = Les étapes de sa création
make-making-needless = Finalement inutile.
make-editor-note = Touche un type d’indice pour avoir un exemple vrai, puis modifie-le.
make-editor = Un indice par ligne
make-undo = Annuler
make-clear = Vider
make-use-dealt-clues = Prendre les indices tirés
make-class = Une série pour la classe
make-mixed = Mélanger les difficultés
make-sheets =
    { $level ->
        [gentle] Fiches très faciles
        [easy] Fiches faciles
        [medium] Fiches moyennes
       *[hard] Fiches difficiles
    }
make-sharing = Leurs codes
make-sharing-same = Un code, des indices différents
make-sharing-add = Un code chacun, et une addition
make-sharing-separate = Énigmes indépendantes
make-sharing-note =
    { $sharing ->
        [same] Pour des équipes qui font la course vers un même cadenas.
        [add] Chaque fiche dit quoi ajouter à son code pour obtenir le tien : une réponse criée ne gâche rien.
       *[separate] Chacune a un code au hasard, et le tien n’est pas utilisé.
    }
make-hunt-note = Ouvre une étape pour lui donner ton code et une histoire.
make-part = Étape { $number }
make-team-part = Équipe { $team }, étape { $number }
make-on-part = { $label } : étape { $number }
make-part-id = Son identifiant ou son lien
make-story = Histoire, racontée avant
make-story-example = Les pirates ont laissé un coffre dans l’entrée.
make-message = Message, à l’ouverture
make-message-example = Va voir dans la cabane.
make-move-up = Monter
make-remove = Retirer
make-part-removed = Étape { $number } retirée.
make-add-lock = Ajouter un cadenas
make-add-board = Ajouter une matrice
make-teams = Équipes
make-minutes = Temps imparti, en minutes
make-staggered = Chaque équipe part d’une étape différente
make-staggered-note = Toutes finissent par la dernière étape. Les histoires et les messages d’avant doivent se comprendre dans n’importe quel ordre.
make-hunt-empty = Ajoute un cadenas ou une matrice.
make-hunt-flawed = L’étape { $number } est à corriger.
make-hunt-ready =
    { $teams ->
        [one] La chasse est prête.
       *[other] La chasse est prête. Chacune des { $teams } équipes a ses propres indices.
    }
make-tier = Palier
make-grid = Grille, ligne par ligne
make-daemons = Séquences, une par ligne
make-buffer = Tampon
make-use-dealt-board = Prendre la matrice tirée
make-board-replaced = La matrice tirée a remplacé la tienne.
make-names-and-time = Noms et temps
make-daemon-name = Nom de la séquence { $number }
make-seconds = Secondes, ou 0 sans chrono
make-board-shape = Régler ou écrire la matrice
make-side = Cases par côté
make-slots = Taille du tampon
make-by-tier = selon le palier
make-lengths = Longueur des séquences
make-lengths-example = par ex. 2 3 4
make-boards = Série de matrices
make-paper-fold = Titre, thème et papier
make-title = Titre
make-language = Langue des fiches
make-theme = Thème
make-theme-plain = Sobre
make-theme-chest = Coffre des pirates
make-theme-tomb = Tombeau
make-theme-lighthouse = Phare
make-theme-vault = Coffre-fort
make-example = Ajouter un exemple résolu, pour les plus jeunes
make-layout = Par page
make-layout-puzzles =
    { $count ->
        [one] { $count } énigme
       *[other] { $count } énigmes
    }
make-layout-cards = Cartes-indices
make-paper = Papier
make-paper-letter = US Letter
make-key = Corrigé
make-key-hints = Aides
make-key-worked = Détaillé
make-key-answers = Réponses
make-key-none = Aucun
make-print = Imprimer
make-print-pages =
    { $count ->
        [one] Imprimer { $count } page
       *[other] Imprimer { $count } pages
    }
make-preparing = Préparation…
make-not-ready = Les fiches ne sont pas prêtes. Reviens au formulaire et relance l’impression.
make-key-alone = Corrigé seul
make-key-progress = Calcul du corrigé : { $number } sur { $count }…
make-previous-page = Page précédente
make-next-page = Page suivante
make-page = Page { $number } sur { $count }
make-page-of-key = Page { $number } sur { $count } : corrigé
make-preview = Aperçu. { $page }
make-send = Envoyer en lien, en texte ou en image
make-which = Quelle énigme
make-numbered = N° { $number }
make-link = Lien. Il ne révèle pas la réponse.
make-copy-link = Copier le lien
make-part-link = Le lien de cette étape
make-copy-part-link = Le copier
make-qr = QR code du lien
make-qr-on-sheets = QR code sur les fiches
make-hints = Aides et solution dans le jeu
make-copy-text = Copier le texte
make-try = Essayer
make-as-text = En texte
make-for-chat = En message
make-copied = Copié.
make-selected = C’est sélectionné : à toi de le copier.
make-no-address = Pour un lien, il faut un Picklock en ligne que tes joueurs puissent ouvrir. Pour le papier, il ne faut rien.
make-address = Où mènent les liens
make-plans = Enregistrer ou ouvrir un plan
make-plans-note = Un plan est un petit fichier qui redonne les mêmes énigmes, sur n’importe quel appareil.
make-open-plan = Ouvrir un plan
make-save-plan = Enregistrer le plan
make-plan-too-large = « { $name } » est trop gros pour être un plan
make-plan-opened = « { $name } » a remplacé ton brouillon.
make-printed = Séries imprimées
make-printed-cards = { $mark }, cartes
make-print-key = Imprimer le corrigé
make-print-cards = Imprimer les cartes
make-print-sheets = Imprimer les fiches
make-forget = Oublier
make-set-forgotten = { $name } n’est plus dans la liste.
make-cannot-save = Ce navigateur ne laisse pas Picklock enregistrer : imprime le corrigé avant de quitter la page.
make-other-forms = Tes autres brouillons
make-untitled = Sans titre
make-swap-in = Reprendre
make-form-forgotten = « { $name } » n’est plus dans la liste.
make-printed-count =
    { $game ->
        [lock]
            { $count ->
                [one] { $count } cadenas
               *[other] { $count } cadenas
            }
        [breach]
            { $count ->
                [one] { $count } matrice
               *[other] { $count } matrices
            }
       *[chain]
            { $count ->
                [one] { $count } étape
               *[other] { $count } étapes
            }
    }
