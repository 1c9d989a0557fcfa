### Solving a riddle.

riddle-undo = Annuler
riddle-clues = Indices
riddle-understood = Les indices, tels qu’ils ont été compris
riddle-first-clue = Tape un essai, puis touche ce qu’en dit l’énigme.
riddle-to-check = { under-way-clues } à vérifier
riddle-summary = { $lock }. Touche un indice pour le corriger.
riddle-setting = L’énoncé
riddle-ignored = Pas un indice
riddle-doubted = Pas compris
riddle-left-out = Écarté
riddle-assumed = Supposé
riddle-mended = Corrigé
riddle-more-pieces =
    Et { $count } { $count ->
        [one] autre passage
       *[other] autres passages
    }.
riddle-correct = Corriger cet indice
riddle-verdict = Verdict
riddle-save = Valider
riddle-remove = Retirer
riddle-add = Nouvel indice
riddle-done = OK
riddle-cancel = Annuler
riddle-build = Saisir un calcul ou une règle
riddle-guess = Essai
riddle-clue = Indice { $number }
riddle-rewrite = Réécrire
riddle-mend = Revoir
riddle-verdict-on = Verdict sur { $guess }
riddle-what-of = Que dit l’énigme de { $guess } ?
riddle-key-back = Retour arrière
riddle-keys = Touches
riddle-more-keys = Autres touches
riddle-use = Utiliser
riddle-tap-as-said = Saisis-le comme tu le dirais.
riddle-fit =
    { $count ->
        [0] Aucun code possible
        [1] Un seul code possible
       *[other] { $count } codes possibles
    }
riddle-fit-so-far =
    Inachevé : { $count ->
        [0] aucun code possible
        [1] un seul code possible
       *[other] { $count } codes possibles
    } jusqu’ici
riddle-fit-if = { riddle-fit } si { $condition }
riddle-spare =
    On pourrait retirer { $count ->
        [1] l’indice { $clues }
       *[other] un des indices { $clues }, au choix
    }.
riddle-conflict =
    { $count ->
        [1] Rien ne peut respecter l’indice { $clues }.
       *[other] Les indices { $clues } se contredisent. Cherches-y une erreur.
    }
riddle-answer = Réponse
riddle-partial = Ce qui reste à vérifier n’est pas pris en compte.
riddle-check-ignored = Vérifie qu’aucun indice ne se cache dans le texte marqué « Pas un indice ».
riddle-without = « { $text } » n’a pas été compris et n’est pas pris en compte. Si c’est un indice, vérifie que le code le respecte.
riddle-as-written = Prendre à la lettre
riddle-reasons = Raisons
riddle-steps = Pas à pas
riddle-dwindling = Les codes qui restent
riddle-hidden = Code masqué
riddle-reveal = Dévoiler le code
riddle-play = Jouer ce cadenas
riddle-send = Répondre
riddle-code-is = Le code est { $code }
riddle-one-line = Tu bloques ? Avance ligne par ligne.
riddle-no-steps = Ces indices ne fixent rien sur aucune molette.
riddle-first-step = Première étape
riddle-at-first = Au départ
riddle-why-not = Pourquoi pas… ? Teste un code
riddle-after-clue = Après l’indice { $clue }
riddle-send-picture = En image
riddle-send-text = En texte
riddle-send-puzzle = À jouer, sans la réponse
riddle-next-guess = Essai suivant
riddle-came-back = La réponse
riddle-tap-verdict = Touche la réponse reçue :
riddle-codes-left =
    { $count ->
        [0] impossible
       *[other] reste { $count }
    }
