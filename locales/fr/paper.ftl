### What players get on paper, in a chat and in a hunt. A printed text must read back, so a new wording
### of a "-line" or of the first rule needs a new row in printed.txt, in src/read/riddle or src/read/board.
### The English file says what each argument is.

## Every sheet

paper-number = N° { $number }
paper-set = Série { $mark }
paper-name = Nom
paper-scan = Scanne et joue
paper-title-line = Titre : { $text }
paper-story-line = Histoire : { $text }
paper-play-line = Jouer : { $link }

## Locks

paper-lock-title = Trouve le code
paper-aim = Trouve le seul code qui respecte tous les indices : { $summary }.
paper-aim-with-blank = { paper-aim } _ est un blanc.
paper-bull =
    { $noun ->
        [letter] correcte et bien placée
        [colour] correcte et bien placée
       *[symbol] correct et bien placé
    }
paper-cow =
    { $noun ->
        [letter] correcte, mais mal placée
        [colour] correcte, mais mal placée
       *[symbol] correct, mais mal placé
    }
paper-pegs =
    { $noun ->
        [letter] Les marques ne disent pas laquelle.
        [colour] Les marques ne disent pas laquelle.
       *[symbol] Les marques ne disent pas lequel.
    }
paper-cross-out = Barre ce qui est impossible sur chaque molette.
paper-wheel = Molette { $wheel }
paper-cross-out-moves = Barre ce qui est impossible à chaque pas.
paper-move = Pas { $number }
paper-the-code = Le code
paper-your-code = Ton code
paper-add = Ajoute
paper-padlock = Cadenas
paper-add-line = Ajoute : { $turns }. { $how }
paper-add-digits = Additionne molette par molette, sans retenue : 7 + 5 donne 2.
paper-add-steps =
    { $noun ->
        [digit] Avance d’autant de crans sur chaque molette. Après le dernier chiffre vient le premier.
        [letter] Avance d’autant de crans sur chaque molette. Après la dernière lettre vient la première.
        [colour] Avance d’autant de crans sur chaque molette. Après la dernière couleur vient la première.
       *[symbol] Avance d’autant de crans sur chaque molette. Après le dernier symbole vient le premier.
    }
paper-add-steps-of = { paper-add-steps } ({ $symbols })
paper-cards = Cartes à trouver : { $count }. Il te les faut toutes.
paper-card = Indice { $number } sur { $count }

## Boards

paper-board-title = Pirate la matrice
paper-rule-picks = Choisis dans la ligne du haut, puis dans cette colonne, puis dans cette ligne, etc. ; jamais deux fois la même case.
paper-rule-buffer = Tes choix remplissent le tampon. Chaque séquence doit s’y trouver d’un seul tenant ; elles peuvent se chevaucher.
paper-rules-line = Règles : { paper-rule-picks } { paper-rule-buffer }
paper-grid-line = Matrice :
paper-daemons-line = Séquences :
paper-buffer-line = Tampon : { $slots }
paper-daemon = Séquence { $number }
paper-buffer = Tampon
paper-picks =
    { $picks ->
        [1] { $picks } coup
       *[other] { $picks } coups
    }
paper-par-line = Objectif : { paper-picks }.
paper-partial-par-line =
    { $daemons ->
        [1] Objectif : { paper-picks } pour { $daemons } séquence.
       *[other] Objectif : { paper-picks } pour { $daemons } séquences.
    }
paper-par-and-time = { $par } Temps : { $seconds } s.

## Hunts

paper-part = Étape { $number } sur { $count }
paper-opened = Ouvert !
paper-team = Équipe { $team }
paper-hint = Aide { $number }
paper-answer = La réponse
paper-box = Boîte { $number }
paper-time-allowed = Temps imparti : { $minutes } min

example-title = Comment trouver un code
example-none = Aucun n’est dans le code. Barre 1, 2 et 3 sur chaque molette.
example-in-place = 1 et 2 sont barrés, donc le bon est 4. Il est à sa place, sur la molette 2.
example-misplaced = Le bon est 5, mais pas sur la molette 1. La 2 est prise, donc il va sur la 3.
example-last = 2 et 3 sont barrés, donc 6 est sur la molette 1. Il reste un seul chiffre par molette !

stuck-found = Le code contient { $symbol }.
stuck-out = Barre { $symbols }.
stuck-half-the-code = Le code ressemble à { $pattern }.
stuck-first-pick = Commence par { $code }, dans la colonne { $column }.
stuck-half-the-buffer = Le tampon commence par { $codes }.
stuck-whole-buffer = Le tampon complet est { $codes }.

paper-colour =
    { $colour ->
        [red] rouge
        [orange] orange
        [yellow] jaune
        [green] vert
        [blue] bleu
        [purple] violet
        [brown] marron
        [black] noir
       *[white] blanc
    }
paper-lock =
    { $kind ->
        [number] Cadenas à chiffres
        [directional] Cadenas directionnel
        [colour] Cadenas à couleurs
        [word] Cadenas à lettres
       *[other] Cadenas
    }
