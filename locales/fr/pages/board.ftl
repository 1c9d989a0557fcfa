### Solving a board.

terminal-enter-cell = Saisis ligne { $row }, colonne { $column }
terminal-enter-daemon = Saisis une séquence
terminal-check = Vérifie la matrice
terminal-searching = Recherche
terminal-choose-buffer = Choisis la taille du tampon
terminal-nothing = Rien d’utile à charger
terminal-doubtful = douteux
terminal-empty = vide
terminal-matrix = Matrice
terminal-picks = Coups
terminal-uploaded = ✓ chargée
terminal-missed = manquée
terminal-skipped = ignorée
terminal-add-daemon = Ajouter une séquence
terminal-more = + séquence
terminal-daemons = Séquences
terminal-keypad = Clavier
terminal-erase = Effacer
terminal-next-daemon = Séq. suivante
terminal-done = OK
terminal-result =
    { $some } { $some ->
        [one] séquence
       *[other] séquences
    } sur { $all } en { count-picks }
terminal-pick = coup
terminal-row = lig. { $row }
terminal-column = col. { $column }
terminal-want = Je veux la séquence { $number }
terminal-code-of = { $code }, code { $at } de la séquence { $number }
terminal-lengthen = Allonger la séquence { $number }
terminal-to-check = À vérifier
terminal-board = Matrice
terminal-limit = Limite de recherche atteinte : il y a peut-être un meilleur chemin.
terminal-play = Jouer cette matrice
terminal-other-size = Si la grille a une autre taille, choisis-la : les codes suivront.
terminal-buffer = Taille du tampon
terminal-grid = Grille
terminal-goal = Séquences à favoriser
terminal-goal-most = Un maximum
terminal-goal-last = La dernière
terminal-doubts = Les codes marqués d’un ? étaient peu lisibles. Touche-les pour les confirmer ou les corriger.
terminal-make-it = Mettre { $code }
terminal-on-line = Ligne { $line } : { $warning }
picture-may-be-riddle = Aucune matrice trouvée. Si c’est une énigme, copie son texte (la plupart des téléphones le font) et colle-le dans le champ, ou saisis ses indices ci-dessous. Si c’est une matrice de Breach, touche ses coins.
picture-reading = Lecture de l’image…
picture-yours = Ton image
picture-corners = Toucher les coins
picture-remove = Retirer
picture-title = Image
picture-zoom-out = Réduire
picture-zoom-in = Agrandir
picture-unopened = ce navigateur ne peut pas ouvrir cette image : essaie un PNG ou un JPEG
picture-read = Lue sur cet appareil. Touche un code pour le corriger.
picture-no-daemons = Lue sur cet appareil. Aucune séquence trouvée : saisis-les.
picture-tap-corner =
    Touche le coin { $corner ->
        [1] en haut à gauche
        [2] en haut à droite
        [3] en bas à droite
       *[other] en bas à gauche
    } de la grille de codes.
picture-aim = Coins de la grille : vise avec les flèches, puis place avec Entrée
watch-doubtful = Vérifie la lecture
watch-screen-ended = Le suivi est terminé, car la fenêtre n’est plus partagée.
watch-camera-ended = Le suivi est terminé, car la caméra a été éteinte ou prise par un autre programme.
watch-waiting = En attente d’une matrice…
watch-begun = Cette matrice était déjà entamée : pas de chemin pour elle. En attente de la suivante…
watch-video = Image suivie
watch-on-top = Premier plan
watch-title = Suivi
watch-stop = Arrêter le suivi
watch-private = Chaque matrice est lue sur cet appareil, et rien n’en sort.
watch-screen = Suivre mon jeu
watch-camera = Utiliser la caméra
watch-screen-refused = Rien n’a été partagé. Appuie à nouveau sur « Suivre mon jeu » et choisis la fenêtre du jeu. Si rien ne t’a été demandé, autorise ce navigateur à enregistrer l’écran.
watch-camera-refused = La caméra n’a pas été autorisée. Autorise-la dans les réglages de ce site, ou choisis plutôt une image.
watch-buffer-assumed = impossible de compter les places du tampon : on en garde { $count }, comme avant
watch-unopened =
    Impossible d’ouvrir { $source ->
        [screen] l’écran
       *[camera] la caméra
    }. Un autre programme l’utilise peut-être.
