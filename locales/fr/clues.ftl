### Locks and their clues. What is printed must read back, so a new wording needs a new row in
### src/read/riddle/printed.txt. The English file says what each argument is.

## Nouns and numbers

clue-noun =
    { $noun ->
        [digit] chiffre
        [letter] lettre
        [colour] couleur
       *[symbol] symbole
    }
clue-nouns =
    { $noun ->
        [digit] chiffres
        [letter] lettres
        [colour] couleurs
       *[symbol] symboles
    }
clue-gender =
    { $noun ->
        [digit] masculine
        [letter] feminine
        [colour] feminine
       *[symbol] masculine
    }
clue-number =
    { $count ->
        [0] zéro
        [1]
            { $gender ->
                [feminine] une
               *[masculine] un
            }
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
       *[other] { $count }
    }
clue-ordinal =
    { $wheel ->
        [1] première
        [2] deuxième
        [3] troisième
        [4] quatrième
        [5] cinquième
        [6] sixième
        [7] septième
       *[8] huitième
    }

## The lock

puzzle-heading = Cadenas : { $wheels } molettes avec { $symbols } (répétitions possibles)
puzzle-as-typed = { puzzle-heading }
puzzle-summary =
    { $repeats ->
        [no] { $wheels } { clue-nouns }, { $symbols }, sans répétition
       *[yes] { $wheels } { clue-nouns }, { $symbols }, répétitions possibles
    }
puzzle-own-symbols = un jeu propre à chaque molette
puzzle-tier = { $side }×{ $side }, { $daemons } séquences, tampon { $buffer }

## A clue as it is shown

clue-sentence = { CAPITAL($claim) }.
clue-sentence-of-guess = { $guess } : { $claim }.
clue-label = { CAPITAL($claim) }

## Guesses. They keep their capital, since no explanation quotes them.

clue-untold =
    { $form ->
        [brief]
            { $count ->
                [0] rien de bien placé, le reste est inconnu
                [one]
                    { $gender ->
                        [feminine] { $count } bien placée, le reste est inconnu
                       *[masculine] { $count } bien placé, le reste est inconnu
                    }
               *[other]
                    { $gender ->
                        [feminine] { $count } bien placées, le reste est inconnu
                       *[masculine] { $count } bien placés, le reste est inconnu
                    }
            }
       *[claim]
            { $count ->
                [0]
                    { $gender ->
                        [feminine] Aucune { clue-noun } n’est bien placée, mais il peut y en avoir de mal placées
                       *[masculine] Aucun { clue-noun } n’est bien placé, mais il peut y en avoir de mal placés
                    }
                [one]
                    { $gender ->
                        [feminine] Exactement { $count_in_words } { clue-noun } est bien placée, et il peut y en avoir de mal placées
                       *[masculine] Exactement { $count_in_words } { clue-noun } est bien placé, et il peut y en avoir de mal placés
                    }
               *[other]
                    { $gender ->
                        [feminine] Exactement { $count_in_words } { clue-nouns } sont bien placées, et il peut y en avoir de mal placées
                       *[masculine] Exactement { $count_in_words } { clue-nouns } sont bien placés, et il peut y en avoir de mal placés
                    }
            }
    }
clue-placed =
    { $form ->
        [brief]
            { $count ->
                [0] rien de correct
                [one]
                    { $gender ->
                        [feminine] { $count } bien placée
                       *[masculine] { $count } bien placé
                    }
               *[other]
                    { $gender ->
                        [feminine] { $count } bien placées
                       *[masculine] { $count } bien placés
                    }
            }
       *[claim]
            { $count ->
                [0]
                    { $gender ->
                        [feminine] Aucune { clue-noun } n’est correcte
                       *[masculine] Aucun { clue-noun } n’est correct
                    }
                [one]
                    { $gender ->
                        [feminine] Exactement { $count_in_words } { clue-noun } est correcte et bien placée
                       *[masculine] Exactement { $count_in_words } { clue-noun } est correct et bien placé
                    }
               *[other]
                    { $gender ->
                        [feminine] Exactement { $count_in_words } { clue-nouns } sont correctes et bien placées
                       *[masculine] Exactement { $count_in_words } { clue-nouns } sont corrects et bien placés
                    }
            }
    }
clue-misplaced =
    { $form ->
        [brief]
            { $count ->
                [one]
                    { $gender ->
                        [feminine] { $count } mal placée
                       *[masculine] { $count } mal placé
                    }
               *[other]
                    { $gender ->
                        [feminine] { $count } mal placées
                       *[masculine] { $count } mal placés
                    }
            }
       *[claim]
            { $count ->
                [one]
                    { $gender ->
                        [feminine] Exactement { $count_in_words } { clue-noun } est correcte, mais mal placée
                       *[masculine] Exactement { $count_in_words } { clue-noun } est correct, mais mal placé
                    }
               *[other]
                    { $gender ->
                        [feminine] Exactement { $count_in_words } { clue-nouns } sont correctes, mais mal placées
                       *[masculine] Exactement { $count_in_words } { clue-nouns } sont corrects, mais mal placés
                    }
            }
    }
clue-mixed =
    { $form ->
        [brief]
            { $cows ->
                [one]
                    { $gender ->
                        [feminine] { $bulls } bien, { $cows } mal placée
                       *[masculine] { $bulls } bien, { $cows } mal placé
                    }
               *[other]
                    { $gender ->
                        [feminine] { $bulls } bien, { $cows } mal placées
                       *[masculine] { $bulls } bien, { $cows } mal placés
                    }
            }
       *[claim]
            { $bulls ->
                [one]
                    { $cows ->
                        [one]
                            { $gender ->
                                [feminine] Exactement { $count_in_words } { clue-nouns } sont correctes : { $bulls_in_words } bien placée et { $cows_in_words } mal placée
                               *[masculine] Exactement { $count_in_words } { clue-nouns } sont corrects : { $bulls_in_words } bien placé et { $cows_in_words } mal placé
                            }
                       *[other]
                            { $gender ->
                                [feminine] Exactement { $count_in_words } { clue-nouns } sont correctes : { $bulls_in_words } bien placée et { $cows_in_words } mal placées
                               *[masculine] Exactement { $count_in_words } { clue-nouns } sont corrects : { $bulls_in_words } bien placé et { $cows_in_words } mal placés
                            }
                    }
               *[other]
                    { $cows ->
                        [one]
                            { $gender ->
                                [feminine] Exactement { $count_in_words } { clue-nouns } sont correctes : { $bulls_in_words } bien placées et { $cows_in_words } mal placée
                               *[masculine] Exactement { $count_in_words } { clue-nouns } sont corrects : { $bulls_in_words } bien placés et { $cows_in_words } mal placé
                            }
                       *[other]
                            { $gender ->
                                [feminine] Exactement { $count_in_words } { clue-nouns } sont correctes : { $bulls_in_words } bien placées et { $cows_in_words } mal placées
                               *[masculine] Exactement { $count_in_words } { clue-nouns } sont corrects : { $bulls_in_words } bien placés et { $cows_in_words } mal placés
                            }
                    }
            }
    }

## Other clues

clue-has = le code contient au moins un { $symbol }
clue-lacks = le code ne contient aucun { $symbol }
clue-distinct =
    { $count ->
        [1]
            { $gender ->
                [feminine] toutes les { clue-nouns } sont identiques
               *[masculine] tous les { clue-nouns } sont identiques
            }
       *[other]
            { $gender ->
                [feminine] le code a exactement { $count_in_words } { clue-nouns } différentes
               *[masculine] le code a exactement { $count_in_words } { clue-nouns } différents
            }
    }
clue-all-distinct =
    { $gender ->
        [feminine] aucune { clue-noun } ne se répète
       *[masculine] aucun { clue-noun } ne se répète
    }
clue-order =
    { $turn ->
        [down] de gauche à droite, les { clue-nouns } ne vont jamais en diminuant
        [up] de gauche à droite, les { clue-nouns } ne vont jamais en augmentant
        [back] de gauche à droite, les { clue-nouns } ne vont jamais en arrière dans l’ordre { $symbols }
       *[forward] de gauche à droite, les { clue-nouns } ne vont jamais en avant dans l’ordre { $symbols }
    }
clue-disorder =
    { $turn ->
        [down] de gauche à droite, les { clue-nouns } vont au moins une fois en diminuant
        [up] de gauche à droite, les { clue-nouns } vont au moins une fois en augmentant
        [back] de gauche à droite, les { clue-nouns } vont au moins une fois en arrière dans l’ordre { $symbols }
       *[forward] de gauche à droite, les { clue-nouns } vont au moins une fois en avant dans l’ordre { $symbols }
    }
clue-more-odd =
    { $form ->
        [gist] il y a plus de chiffres impairs que de pairs
       *[claim] il y a plus de chiffres impairs que de pairs (0 est pair)
    }
clue-more-even =
    { $form ->
        [gist] il y a plus de chiffres pairs que d’impairs
       *[claim] il y a plus de chiffres pairs que d’impairs (0 est pair)
    }
clue-as-many =
    { $form ->
        [gist] il y a autant de chiffres impairs que de pairs
       *[claim] il y a autant de chiffres impairs que de pairs (0 est pair)
    }
clue-turns =
    { $count ->
        [0] le chemin des flèches ne change jamais de direction
        [1] le chemin des flèches change de direction exactement une fois
       *[other] le chemin des flèches change de direction exactement { $count } fois
    }
clue-ends = le chemin des flèches se termine { $place }
clue-place-start = à son point de départ
clue-place-in-line = à { $steps } du départ
clue-place-aslant = à { $one } et { $other } du départ
clue-steps = { $count } pas { $arrow }
clue-sum = la somme des chiffres est { $total }
clue-sum-is =
    { $form ->
        [gist]
            { $sort ->
                [odd] la somme des chiffres est un nombre impair
                [even] la somme des chiffres est un nombre pair
                [prime] la somme des chiffres est un nombre premier
               *[square] la somme des chiffres est un carré parfait
            }
       *[claim]
            { $sort ->
                [odd] la somme des chiffres est un nombre impair
                [even] la somme des chiffres est un nombre pair
                [prime] la somme des chiffres est un nombre premier (2, 3, 5, 7, 11…)
               *[square] la somme des chiffres est un carré parfait (0, 1, 4, 9, 16…)
            }
    }
clue-sum-is-not =
    { $form ->
        [gist]
            { $sort ->
                [odd] la somme des chiffres n’est pas un nombre impair
                [even] la somme des chiffres n’est pas un nombre pair
                [prime] la somme des chiffres n’est pas un nombre premier
               *[square] la somme des chiffres n’est pas un carré parfait
            }
       *[claim]
            { $sort ->
                [odd] la somme des chiffres n’est pas un nombre impair
                [even] la somme des chiffres n’est pas un nombre pair
                [prime] la somme des chiffres n’est pas un nombre premier (2, 3, 5, 7, 11…)
               *[square] la somme des chiffres n’est pas un carré parfait (0, 1, 4, 9, 16…)
            }
    }
clue-neighbours =
    { $count ->
        [0] aucun chiffre n’a un voisin qui vaut 1 de plus ou 1 de moins
        [one] exactement { $count_in_words } chiffre a un voisin qui vaut 1 de plus ou 1 de moins
       *[other] exactement { $count_in_words } chiffres ont un voisin qui vaut 1 de plus ou 1 de moins
    }
clue-all-neighbours = chaque chiffre a un voisin qui vaut 1 de plus ou 1 de moins

## Arithmetic

clue-arithmetic = { $signs }
signs-place =
    { $wheel ->
        [1] premier chiffre
        [2] deuxième chiffre
        [3] troisième chiffre
        [4] quatrième chiffre
        [5] cinquième chiffre
        [6] sixième chiffre
        [7] septième chiffre
       *[8] huitième chiffre
    }
signs-digit-is =
    { $sort ->
        [odd] le { $place } est un nombre impair
        [even] le { $place } est un nombre pair
        [prime] le { $place } est un nombre premier
       *[square] le { $place } est un carré parfait
    }
signs-multiple = le code est un multiple de { $factor }
signs-with-letters = si les chiffres sont { $letters } : { $formula }
signs-word =
    { $word ->
        [odd] impair
        [even] pair
        [prime] premier
        [square] carré
        [cube] cube
        [multiple] multiple
        [count] combien
        [not] non
        [and] et
        [or] ou
        [if] si
        [then] alors
       *[other] { $word }
    }
signs-joined = { $start }{ $end }

## Choosing a kind of clue

clue-kind =
    { $kind ->
        [guess] Essai
        [has] Contient
        [distinct] Répétitions
        [order] Ordre
        [parity] Pair et impair
        [sum] Somme
        [sum_is] Somme première ou carrée
        [neighbours] Voisins
        [linear] Comparaison
        [turns] Virages
        [ends] Arrivée
       *[formula] Calcul
    }

## Other ways to read a riddle

condition-no-repeats = aucun symbole ne se répète dans le code
condition-at-least = les nombres veulent dire « au moins »
condition-per-guess = chaque symbole essayé qui figure dans le code compte comme correct
condition-per-code = un symbole essayé compte autant de fois qu’il figure dans le code

## How a code breaks a clue

objection = L’indice { $clue } l’exclut : { $how }.
observed-none = zéro
observed-placed = { $code } en donnerait { $placed } à la bonne place
observed-nothing-right = { $code } ne donnerait rien de correct
observed-score = { $code } en donnerait { $placed } à la bonne place et { $misplaced } à la mauvaise
observed-other-score = { $code } donnerait un autre résultat
observed-symbol =
    { $has ->
        [yes] { $code } contient un { $symbol }
       *[no] { $code } ne contient aucun { $symbol }
    }
observed-distinct =
    { $count ->
        [one] { $code } n’utilise qu’{ $noun ->
            [letter] une seule
            [colour] une seule
           *[other] un seul
        } { clue-noun }
       *[other] { $code } utilise { $count_in_words } { clue-nouns } { $noun ->
            [letter] différentes
            [colour] différentes
           *[other] différents
        }
    }
observed-order =
    { $code } ne va jamais { $turn ->
        [down] en diminuant
        [up] en augmentant
        [back] en arrière dans l’ordre { $symbols }
       *[forward] en avant dans l’ordre { $symbols }
    }
observed-disorder =
    { $code } va au moins une fois { $turn ->
        [down] en diminuant
        [up] en augmentant
        [back] en arrière dans l’ordre { $symbols }
       *[forward] en avant dans l’ordre { $symbols }
    }
observed-parity = dans { $code }, on en compte { $odd } pour les impairs et { $even } pour les pairs
observed-sum = la somme des chiffres de { $code } est { $total }
observed-neighbours = { $code } en a { $count } avec un tel voisin
observed-turns =
    { $count ->
        [0] { $code } ne change jamais de direction
        [one] { $code } change de direction une fois
       *[other] { $code } change de direction { $count } fois
    }
observed-ends = { $code } se termine { $place }
observed-untrue = ce n’est pas vrai pour { $code }
observed-digits = { $code } a { $digits }
observed-digit = { $digit } en { $place } position
