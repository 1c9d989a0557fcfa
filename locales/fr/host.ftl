### Making puzzles and handing them out.

verdict-one-code = Un seul code convient : { $code }. Niveau { make-level }.
make-level =
    { $level ->
        [gentle] très facile
        [easy] facile
        [medium] moyen
       *[hard] difficile
    }
verdict-no-code = Aucun code ne convient : { $cause }.
verdict-conflict =
    { $count ->
        [1] rien ne peut respecter l’indice { $numbers }
       *[other] les indices { $numbers } se contredisent
    }
verdict-ungraded = Seul { $codes } convient, mais il y a trop d’indices faibles pour y jouer.
verdict-several-codes = { $count } codes conviennent : { $codes }.
verdict-many-codes = { $count } codes conviennent : { $codes }…
verdict-same-code = { $count } énigmes différentes, toutes pour { $code }.
verdict-own-codes = { $count } énigmes différentes. Leurs codes sont dans le corrigé.
verdict-one-padlock = { $count } codes différents, qui mènent tous à { $code }.
verdict-can-be-won = On peut gagner. Objectif : { $par }.
verdict-no-upload = Aucune séquence ne peut être chargée.
verdict-partly-won = On ne peut pas tout charger.
verdict-boards = { $count } matrices différentes, toutes gagnables.
verdict-search-cut-short = La recherche a atteint sa limite : il existe peut-être un meilleur chemin.
make-own-code-misfit = Ton propre code ne convient pas. { $why }
make-line-ignored = La ligne { $line } n’est pas un indice : elle est ignorée.
make-needless =
    { $count ->
        [1] L’indice { $numbers } est inutile.
       *[other] On pourrait retirer un des indices { $numbers }, au choix.
    }
make-next-clue =
    Cet indice { $left ->
        [1] suffit à trancher
       *[other] en laisse { $left }
    } : « { $clue } »
make-add-clue = Ajouter cet indice
make-drop-needless = Ôter les indices inutiles
make-all-codes = Tous les codes
make-in-grid = Grille, ligne { $line } : { $cause }
make-in-daemons = Séquences, ligne { $line } : { $cause }
make-no-buffer = indique le nombre de places du tampon
make-left-out =
    Le meilleur chemin laisse de côté { $count ->
        [1] la séquence
       *[other] les séquences
    } { $numbers }.
plan-is-none = ce n’est pas un plan : un plan est un fichier JSON enregistré par Picklock
plan-newer = ce plan vient d’un Picklock plus récent : mets à jour pour l’ouvrir
plan-set-or-chain = un plan contient soit « set », soit « chain »
plan-bad-row = écris « { $text } » sur le modèle « 8 gentle, 16 easy »
plan-part-of-two-kinds = ne donne qu’un seul champ parmi « lock », « tier » et « id »
plan-part-is-no-puzzle = une chaîne est faite de cadenas et de matrices, et ce lien n’en contient pas
plan-unwinnable-board = on ne peut pas tout charger sur cette matrice
plan-part-note = Étape { $number } : { $note }
plan-code-unused = Les énigmes sont indépendantes : ton code { $code } n’est pas utilisé.
plan-code-misfit = le code ne convient pas au cadenas : { $cause }
plan-code-length = un code a de 2 à { $most } symboles
plan-in-wheel = molette { $wheel } : { $cause }
plan-alphabet-and-wheels = donne soit un alphabet, soit les symboles de chaque molette, mais pas les deux
plan-fewer-letters = De A à Z sur { $wheels } molettes, cela fait trop de codes : les molettes portent donc { $symbols }. Si ton cadenas a ses propres lettres, indique-les.
plan-many-words = une liste a au plus { $most } mots, pas { $found }
plan-words-taken =
    { $count } { $count ->
        [one] mot est tiré
       *[other] mots sont tirés
    } de ta liste : { $words }.
plan-words-misfit =
    { $count } { $count ->
        [one] mot est écarté
       *[other] mots sont écartés
    }, car le cadenas a { $wheels } molettes : { $words }.
plan-words-unspelled =
    { $count } { $count ->
        [one] mot est écarté
       *[other] mots sont écartés
    }, car une lettre manque sur les molettes : { $words }.
plan-quoted-word = « { $word } »
plan-more-words = d’autres
handout-needs-ids = une fiche se crée à partir d’identifiants
handout-set-size = une série a de 1 à { $most } énigmes, pas { $found }
handout-chain-size = une chaîne a de 1 à { $most } énigmes, pas { $found }
handout-in-part = étape { $number } : { $cause }
handout-long-story = une histoire a au plus { $most } caractères, pas { $found }
handout-long-message = un message a au plus { $most } caractères, pas { $found }
handout-many-names = il y a plus de noms ({ $names }) que de séquences ({ $daemons })
handout-board-cards = les cartes sont pour les cadenas : une matrice n’a pas d’indices à répartir
handout-small-print = Le texte est petit. Pour l’agrandir, mets moins d’énigmes par page, ou moins d’indices.
handout-needless-clues = Les indices inutiles n’ont pas de carte, ce qui peut rendre l’énigme plus dure.
handout-no-qr = Le lien est trop long pour un QR code. Raccourcis son titre et ses autres textes.
handout-message-cards = Les messages sont sur des cartes, à découper et à mettre sous clé.
handout-unknown-paper = le papier est a4 ou letter
handout-unknown-layout = la mise en page est 1, 2, 4 ou cards
handout-unknown-key = le corrigé est none, answers, hints ou worked
handout-unknown-level = un niveau est gentle, easy, medium ou hard
answer-key = Corrigé : { $title } · { $set }
answer-key-to-cards = Corrigé des cartes : { $title } · { $set }
answer-code = Le code est { $code }.
answer-code-and-turns = { answer-code } Ajoute { $turns }.
answer-shared-code = Le code de toutes les fiches est { $code }.
answer-unsettled = indéterminé
answer-padlock = Le cadenas s’ouvre avec { $code }.
answer-level-of-one = N° { $number } : { make-level }
answer-level-of-several = N° { $first } à { $last } : { make-level }
answer-number-column = N°
answer-code-column = Code
answer-add-column = Ajoute
answer-buffer = Tampon : { $codes }
answer-daemon-starts = { $name } ({ $codes }) commence au coup { $pick }.
answer-daemon-left-out = { $name } ({ $codes }) reste de côté.
answer-clue = Indice { $number }. { $clue }
answer-credit = Résolu par Picklock
link-long = Ce lien a { $length } caractères, trop pour un QR code. Envoie le lien lui-même.
link-too-long = Ce lien a { $length } caractères, trop pour un QR code, et certaines messageries le couperaient. Envoie-le par e-mail, ou envoie l’image.
link-hunt-long = Ce lien a { $length } caractères, trop pour un QR code. Chaque fiche a donc un QR code qui n’ouvre que son étape.
link-hunt-too-long = Ce lien a { $length } caractères, trop pour un QR code, et certaines messageries le couperaient. Chaque étape a donc son lien et son QR code. Par e-mail, le lien passe en entier.
plan-team-count = une chasse a de 1 à { $most } équipes, pas { $found }
plan-teams-of-a-set = seule une chasse a des équipes, un départ décalé ou un compte à rebours
plan-same-for-teams = Cette énigme est déjà faite : toutes les équipes auront les mêmes indices.
plan-unknown-lock = les cadenas sont number, directional, colour et word
plan-kind-and-symbols = ces symboles ne sont pas ceux de ce type de cadenas
typed-no-direction = « { $word } » n’est pas une direction : écris haut, bas, gauche et droite, ou utilise les flèches ↑ ↓ ← →
typed-no-colour = « { $word } » n’est pas une de ces couleurs : rouge, orange, jaune, vert, bleu, violet, marron, noir et blanc
setup-title = Mise en place : { $title } · { $set }
setup-boxes = Numérote une boîte par étape. Cache chacune là où mène ton histoire.
setup-start = Pour commencer, distribue l’étape 1.
setup-start-teams = Pour commencer, donne à chaque équipe son étape 1. Dans une boîte, chaque équipe ne prend que ses feuilles, puis referme le cadenas.
setup-estimate = Prévois environ { $minutes } min. Les durées sont estimées d’après le raisonnement que demande chaque étape : tes joueurs peuvent aller plus ou moins vite.
setup-minutes = environ { $minutes } min
setup-set = { $lock } : règle-le sur { $code }
setup-board = Ouvre-la toi-même quand { $sheet } est résolue. { $path }
setup-part = l’étape { $number }
setup-teams-part = l’étape { $number } ({ $team })
setup-sheets = Mets-y { $sheets }.
setup-hide = Cachette : { $blank }
setup-prize = Mets-y la récompense : c’est la dernière boîte.
setup-cards =
    { $count ->
        [1] Mets-y la carte : { $text }
       *[other] Mets-y la carte de chaque équipe : { $text }
    }
