### The Solve page.

solve-prompt =
    { $kind ->
        [riddle] Colle ou tape l’énigme
        [game] Ou tape les essais déjà faits, comme « 1234 : 1 taureau, 2 vaches »
       *[board] Ou colle ou tape les codes
    }
solve-tap-riddle = Saisir les indices
solve-tap-board = Saisir les codes
solve-choose-picture = Choisir une capture
solve-first-guess = Premier essai
solve-examples = Essaie :
example-classic = le classique
example-classic-text =
    Peux-tu trouver le code ?
    682 - un chiffre est correct et bien placé
    614 - un chiffre est correct mais mal placé
    206 - deux chiffres sont corrects mais mal placés
    738 - rien n’est correct
    380 - un chiffre est correct mais mal placé
example-sums = calculs
example-sums-text =
    Mon code a quatre chiffres.
    Le premier chiffre est le double du dernier.
    Le deuxième chiffre est égal au dernier plus 5.
    Le troisième chiffre est égal au premier moins 1.
    La somme des chiffres est 22.
example-flawed = une énigme bancale
example-flawed-text =
    7 6 8 : deux vaches
    1 2 0 : rien
    6 8 3 : une vache
    9 4 7 : un taureau
example-board = une matrice
solve-from-message = Voici l’énigme vers laquelle mène le message.
solve-problem = Problème
solve-several = Plusieurs énigmes
solve-back-to = Retour :
solve-leave-out = Ignorer
solve-go-to-line = Voir la ligne { $line }
solve-other-riddle = Énigme { $number }
solve-first-of-several = Ce texte contient { $count } énigmes ; voici la première.
solve-kept-text = mon texte « { $start }… »
solve-kept-board = ma matrice { $rows }×{ $columns }
solve-kept-riddle = mon énigme ({ under-way-clues })
solve-text-too-large = le texte d’une énigme ne peut pas dépasser 1 Mo
solve-file-unknown = « { $name } » n’est ni une image ni un texte UTF-8 : ouvre-le et colle son contenu
