### Reading riddles and boards.

riddle-guess-example = « 682 : deux chiffres sont corrects, un bien placé et un mal placé »
riddle-no-clues = aucun indice trouvé ; écris-les comme { riddle-guess-example }
riddle-no-length = la longueur du code n’est pas donnée ; ajoute une ligne comme « Le code a 4 chiffres »
riddle-no-symbols = ajoute une ligne qui donne les symboles, comme « Lettres A-F » ou « Cadenas : 4 molettes avec RGBY (répétitions possibles) »
riddle-numbered-rows = le premier chiffre de chaque essai est peut-être le numéro de sa ligne ; écris les essais sans espaces
riddle-bad-guess = l’essai « { $guess } » : { $cause }
riddle-unread = impossible de lire « { $text } » : { $cause }
riddle-unread-advice = { riddle-unread }. { $advice }
riddle-advice-guess = Écris-le comme { riddle-guess-example }
riddle-advice-rule = Écris-le comme « La somme des chiffres est 14 » ou « Le premier chiffre est le double du troisième »
riddle-no-one-code = il n’y a pas de code unique à envoyer
riddle-code-fits = { $code } respecte tous les indices.
riddle-not-understood = ce passage n’est pas compris
riddle-unknown-word = « { $word } » n’est pas compris ici
riddle-no-such-kind = aucun type d’indice ne peut exprimer « { $word } »
riddle-unclear-verdict = son verdict n’est pas clair
riddle-not-one-meaning = il ne convient pas au cadenas, ou peut se lire de plusieurs façons
riddle-after-reply = il suit une solution ou une réponse, et n’est peut-être pas un indice
riddle-contested = il peut se lire de deux façons, et les autres indices ne tranchent pas. Précise « exactement », « au moins », « de … à » ou combien sont bien placés
riddle-why =
    { $why ->
        [struck-out] il est barré, et a peut-être été retiré
        [takes-back] il revient sur quelque chose
        [changes-a-clue] il modifie peut-être un indice précédent
        [may-be-false] les indices qui peuvent être faux ne sont pas lus
        [counts-are-exact] les nombres sont exacts, sauf si la lecture « at-least » est choisie
        [other-pegs] il donne aux marques un sens inhabituel
        [cut-short] il est tronqué
        [odd-verdict] son verdict n’est pas compris
        [no-verdict] aucun verdict ne l’accompagne
        [no-guess] c’est un verdict sans essai
        [listed-as-clue] il figure parmi les indices, mais n’est pas compris
        [of-the-digits] il parle des chiffres, mais d’une façon qui n’est pas comprise
        [of-the-code] il parle du code, mais d’une façon qui n’est pas comprise
        [number-without-verdict] aucun verdict n’accompagne son nombre
        [like-a-clue] il ressemble à un indice, mais n’est pas compris
        [odd-signs] certains de ses signes ou nombres ne sont pas compris
        [has-a-number] il contient un nombre, mais n’est pas compris
        [counts-right-digits] il compte des chiffres corrects, mais d’une façon qui n’est pas comprise
        [follows-a-clue] il suit un indice, mais n’est pas compris
        [other-language] ses mots ne sont dans aucune des langues connues
        [colour-a-wheel] une couleur par molette n’est pas un verdict connu
        [needs-headings] ses nombres ont besoin d’en-têtes, comme « Essai, Taureaux, Vaches »
       *[other] { riddle-not-understood }
    }
mend-no-clue = ces mots ne forment pas un indice reconnu
mend-unfinished = cette phrase n’est pas finie
keypad-wheel =
    { $wheel ->
        [1] 1er
       *[other] { $wheel }e
    }
keypad-sign =
    { $sign ->
        [Sum] somme
        [Product] produit
        [Code] code
        [Reversed] à l’envers
        [Largest] max
        [Smallest] min
        [Plus] +
        [Minus] −
        [Times] ×
        [Over] ÷
        [Difference] écart avec
        [Squared] au carré
        [Open] (
        [Close] )
        [Equal] =
        [Unequal] ≠
        [Less] <
        [Greater] >
        [AtMost] ≤
        [AtLeast] ≥
        [Not] non
        [Odd] impair
        [Even] pair
        [Prime] premier
        [Square] un carré
        [MultipleOf] multiple de
        [EveryDigit] chaque chiffre
        [DigitsAre] chiffres sont
        [Or] ou
        [If] si
        [Then] alors
        [Contains] contient
        [Lacks] sans
        [AllDifferent] tous différents
        [Rising] croissant
       *[Falling] décroissant
    }
keypad-so-far = { CAPITAL($said) }…
keypad-then = { $start } { $end }
keypad-then-figure = { $start }{ $end }
keypad-then-wheel = { $start } puis { $end }
keypad-wheel-said =
    le { $wheel ->
        [1] premier
       *[other] { clue-ordinal }
    } chiffre
keypad-said =
    { $sign ->
        [Sum] la somme des chiffres
        [Product] le produit des chiffres
        [Code] le code
        [Reversed] le code à l’envers
        [Largest] le plus grand chiffre
        [Smallest] le plus petit chiffre
        [Plus] plus
        [Minus] moins
        [Times] fois
        [Over] divisé par
        [Difference] a un écart avec
        [Squared] au carré
        [Open] (
        [Close] )
        [Equal] vaut
        [Unequal] ne vaut pas
        [Less] vaut moins que
        [Greater] vaut plus que
        [AtMost] vaut au plus
        [AtLeast] vaut au moins
        [Not] n’est pas
        [Odd] est un nombre impair
        [Even] est un nombre pair
        [Prime] est un nombre premier
        [Square] est un carré
        [MultipleOf] est un multiple de
        [EveryDigit] chaque chiffre
        [DigitsAre] des chiffres sont
        [Or] ou
        [If] si
        [Then] alors
        [Contains] le code contient
        [Lacks] le code ne contient aucun
        [AllDifferent] rien ne se répète
        [Rising] les chiffres augmentent
       *[Falling] les chiffres diminuent
    }
keypad-said-without-verb =
    { $sign ->
        [Unequal] autre que
        [Less] moins que
        [Greater] plus que
        [AtMost] au plus
        [AtLeast] au moins
        [Not] non
        [Odd] impair
        [Even] pair
        [Prime] premier
        [Square] un carré
        [MultipleOf] un multiple de
       *[other] { keypad-said }
    }
board-no-grid = aucune matrice trouvée : tape la grille ligne par ligne, comme « 1C 55 BD »
board-no-daemons = aucune séquence trouvée : liste-les après la grille et une ligne vide
board-no-buffer = la taille du tampon manque : ajoute une ligne comme « Tampon : 7 », ou utilise --buffer
board-bad-buffer = indique le tampon par un seul nombre entier, comme « Tampon : 7 »
board-not-whole = les tailles et les récompenses doivent être des nombres entiers
board-some-rewards = donne une récompense à chaque séquence, ou à aucune
board-stray-number =
    { $number } ne correspond à aucune taille ici : { $size }, avec { $daemons } { $daemons ->
        [one] séquence
       *[other] séquences
    }
board-too-much = c’est trop pour une seule matrice
board-line-twice = « { $text } » revient une seconde fois ; sépare deux matrices par une ligne « --- »
board-line-ignored = texte ignoré : « { $text } »
board-took-for-daemon = ceci a été pris pour la première séquence ; une ligne vide avant lèverait le doute
board-second-grid = on dirait une seconde grille ; sépare deux matrices par une ligne « --- »
board-slip = { $code } n’apparaît qu’une fois : voulais-tu dire { $meant } ?
board-lone-code = { $code } n’apparaît qu’une fois
board-code-not-in-grid = { $code } n’est nulle part dans la grille
json-bad = JSON incorrect : { $cause }
json-empty = JSON incorrect : il est vide
json-field-twice = « { $name } » apparaît deux fois
board-json-fields = une matrice en JSON doit avoir « grid » et « daemons »
board-json-flat-daemons = chaque séquence doit être une liste à part
board-json-no-square = { $count } codes ne forment pas un carré : donne la grille ligne par ligne
board-outside-json = « { $text } » est en dehors du JSON et n’est pas lu
picture-too-large = une image a au plus 65 mégapixels, et celle-ci fait { $size }
picture-lacks-pixels = les pixels ne remplissent pas l’image
picture-no-board = aucune matrice de Breach dans cette image
picture-cut-off = la matrice est coupée ou masquée : on ne voit que { $rows } lignes de { $columns } codes
picture-board-begun = cette matrice est entamée, et les codes choisis ont disparu : prends l’image avant le premier coup
picture-doubtful-cell = ligne { $row }, colonne { $place }, le code est peu lisible : vérifie que c’est { $code }
picture-doubtful-daemon = le code { $place } de la séquence { $daemon } est peu lisible : vérifie que c’est { $code }
picture-more-codes = la séquence { $daemon } a peut-être d’autres codes, masqués ou coupés
picture-unread-daemon = ce qui ressemble à une séquence n’a pas pu être lu : vérifie qu’il n’en manque aucune
picture-other-codes = des codes près des séquences ont été écartés : vérifie qu’il n’en manque aucune
