### A hint’s question, as a friend would ask it. It points at one thing, and never gives the answer.

nudge-known = Tu sais que { $known }.
nudge-from-notes = Pars des notes en surbrillance.
nudge-crossed =
    { $count ->
        [one] Rappelle-toi que { $clues } n’a rien de bien placé.
       *[other] Rappelle-toi que { $clues } n’ont rien de bien placé.
    }
nudge-outright = { CAPITAL($quote) }. Que peux-tu déjà noter ?
nudge-torn = { $symbol } peut-il être présent ? Regarde sa place dans { $clues }.
nudge-which-right =
    { $count ->
        [one] Dans { $clue }, { $noun ->
            [letter] quelle
            [colour] quelle
           *[other] quel
        } { clue-noun } est { $noun ->
            [letter] correcte
            [colour] correcte
           *[other] correct
        } ?
       *[other] Dans { $clue }, { $noun ->
            [letter] quelles
            [colour] quelles
           *[other] quels
        } sont les { $count_in_words } { clue-nouns } { $noun ->
            [letter] correctes
            [colour] correctes
           *[other] corrects
        } ?
    }
nudge-which-placed =
    { $count ->
        [one] Dans { $clue }, { $noun ->
            [letter] quelle
            [colour] quelle
           *[other] quel
        } { clue-noun } est bien { $noun ->
            [letter] placée
            [colour] placée
           *[other] placé
        } ?
       *[other] Dans { $clue }, { $noun ->
            [letter] quelles
            [colour] quelles
           *[other] quels
        } sont les { $count_in_words } { clue-nouns } bien { $noun ->
            [letter] placées
            [colour] placées
           *[other] placés
        } ?
    }
nudge-a-right-one =
    { $count ->
        [one] Alors, dans { $clue }, { $noun ->
            [letter] quelle
            [colour] quelle
           *[other] quel
        } { clue-noun } est { $noun ->
            [letter] correcte
            [colour] correcte
           *[other] correct
        } ?
       *[other] Compte les marques de { $clue }. { $noun ->
            [letter] Quelles
            [colour] Quelles
           *[other] Quels
        } { clue-nouns } en ont forcément gagné une ?
    }
nudge-a-placed-one =
    { $count ->
        [one] Alors, dans { $clue }, { $noun ->
            [letter] quelle
            [colour] quelle
           *[other] quel
        } { clue-noun } est bien { $noun ->
            [letter] placée
            [colour] placée
           *[other] placé
        } ?
       *[other] Dans { $clue }, vois-tu maintenant { $noun ->
            [letter] une
            [colour] une
           *[other] un
        } { clue-noun } forcément bien { $noun ->
            [letter] placée
            [colour] placée
           *[other] placé
        } ?
    }
nudge-nowhere = { $symbol } peut-il vraiment être présent ? Si oui, où irait-il d’après { $clue } ?
nudge-still-in = Dans { $clue }, reste-t-il une marque pour { $symbols } ?
nudge-still-at = D’après { $clue }, { $symbol } peut-il encore être en { $place } position ?
nudge-place = Tu sais que { $symbol } est présent. Quelle molette lui reste-t-il ?
nudge-any-place = Reste-t-il une molette où mettre { $symbol } ?
nudge-wheel = Que reste-t-il pour la { $place } molette ?
nudge-shortlist =
    { $count ->
        [one] Quel code reste-t-il d’après tes notes ?
       *[other] Tes notes ne laissent que { $count_in_words } codes. Peux-tu les écrire et vérifier chacun avec les indices ?
    }
nudge-search = Ici, pas de raccourci. Quelle molette a le moins de choix ? Teste-les un à un avec « Et si ».
nudge-compare = { CAPITAL($clues) } ont presque les mêmes { clue-nouns }. Que disent leurs marques sur ce qui change ?
nudge-add =
    { $count ->
        [0] Reste-t-il de la place dans le code pour { $noun ->
            [letter] une
            [colour] une
           *[other] un
        } autre { clue-noun } ?
        [one] Ajoute ce qui est correct dans { $clues } : reste-t-il une molette pour autre chose ?
       *[other] Combien de { clue-nouns } { $noun ->
            [letter] correctes
            [colour] correctes
           *[other] corrects
        } y a-t-il en tout dans { $clues } ? Quelle place reste-t-il pour les autres ?
    }
nudge-add-to-limit = { CAPITAL($quote) }. Combien en as-tu déjà, en comptant ce qui est correct dans { $clues } ?
nudge-count-places =
    { CAPITAL($clues) } ont en tout { $count_in_words } { clue-nouns } bien { $noun ->
            [letter] placées
            [colour] placées
           *[other] placés
        }. Sur quelles molettes est-ce possible ? Cherche leurs points communs.
nudge-bounds = { CAPITAL($quote) }. Combien la { $place } molette peut-elle valoir au minimum, et au maximum ?
nudge-sets = { CAPITAL($quote) }. Quels chiffres le permettent ? Écris les possibilités, et vois lesquels ne servent jamais.
nudge-rest = { CAPITAL($quote) }. Combien doivent faire les autres chiffres, et lesquels conviennent ?
nudge-parity = { CAPITAL($quote) }. Combien as-tu de pairs et d’impairs, et que doivent être les autres ?
nudge-repeats = { CAPITAL($quote) }. Pour le reste, faut-il du nouveau ou des répétitions ?
nudge-ends = { CAPITAL($quote) }. Quelles flèches t’y mèneraient, peu importe l’ordre ?
nudge-turns = { CAPITAL($quote) }. La { $place } flèche doit-elle être comme sa voisine, ou différente ?
nudge-order = { CAPITAL($quote) }. Que reste-t-il alors pour la { $place } molette ?
nudge-neighbours = { CAPITAL($quote) }. Que peut porter la { $place } molette, vu ses voisines ?
nudge-ways =
    { $count ->
        [one] { CAPITAL($quote) }. Alors, que peut porter la { $place } molette ?
       *[other] { CAPITAL($quote) }. Passe les possibilités en revue : que peut porter la { $place } molette ?
    }
nudge-check = { CAPITAL($quote) }. Écris les possibilités. Lesquelles respectent aussi ceci : { $other } ?
nudge-isolate = { CAPITAL($quote) }, et { $other }. Peux-tu combiner les deux pour ne garder que la { $place } molette ?
nudge-could-be-in = { $symbol } peut-il être présent ?
nudge-could-be-out = Le code peut-il se faire sans { $symbol } ?
nudge-could-be-at = { $symbol } peut-il être en { $place } position ?
nudge-must-be-at = La { $place } molette peut-elle porter autre chose que { $symbol } ?
nudge-which-symbol = La { $place } molette porte-t-elle { $symbols } ?
nudge-where = Tu sais que { $symbol } est présent, mais où ?
nudge-first-case = Il y a { $count_in_words } cas. Commence par celui où { $facts }.
nudge-follow = Continue jusqu’à ce qu’il reste peu de codes, puis vérifie-les.
nudge-route =
    { $count ->
        [one] Vérifie avec { $clues }.
        [2] Vérifie avec { $clues }.
       *[other] Suis cette piste avec { $clues }, dans cet ordre.
    }
nudge-long-route =
    { $compares ->
        [yes] Compare d’abord { $clues }, et vois ce que devient l’indice { $last }.
       *[no] Commence par { $clues }, et vois ce que devient l’indice { $last }.
    }
hint-doubt =
    { $count ->
        [0] Tes notes sur { $symbol } sont-elles sûres ?
        [one] Tes notes sur { $symbol } sont-elles sûres ? Vérifie-les avec { $clues }.
        [2] Tes notes sur { $symbol } sont-elles sûres ? Vérifie-les avec { $clues }.
        [3] Tes notes sur { $symbol } sont-elles sûres ? Vérifie-les avec { $clues }.
       *[other] Tes notes sur { $symbol } sont-elles sûres ? Lesquelles as-tu prouvées, et lesquelles devinées ?
    }
hint-why-mistake =
    { $count ->
        [one] Tu as noté que { $facts }. Aucun code ne respecte alors { $clues } : cette note est fausse.
       *[other] Tu as noté que { $facts }. Aucun code ne respecte alors à la fois { $clues } : cette note est fausse.
    }
hint-first-try = Sans essayer, on ne sait rien. Quel essai testerait plusieurs { clue-nouns } à la fois ?
hint-next-try =
    { $count ->
        [one] Un seul code respecte toutes les réponses. Le vois-tu dans tes notes ?
       *[other] Rien d’autre n’est sûr, et il reste { $count } codes. En trouves-tu un qui aurait reçu les mêmes réponses ?
    }
hint-try = Le meilleur essai est { $guess } : il est déjà sur les molettes.
hint-about = Que peux-tu déduire pour { $symbol } ?
