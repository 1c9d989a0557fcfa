### The daily puzzles.

date-short = { date-weekday } { $day } { date-month }
date-weekday =
    { $weekday ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    }
date-month =
    { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
daily-number = N° { $number }
daily-numbered = Défi n° { $number }
daily-dated = Défi du { $date }
daily-solved = ✓ { count-points }
daily-missed = Manqué
twist-name =
    { $twist ->
        [warm-up] Mise en train
        [letters] Lettres
        [words] Mots anglais
        [live] Direct
        [arithmetic] Calcul
        [no-guesses] Sans essais
        [colours] Couleurs
        [mixed-bag] Méli-mélo
       *[master-lock] Cadenas maître
    }
twist-about =
    { $twist ->
        [warm-up] Trois molettes, pour commencer la semaine en douceur.
        [letters] Les molettes portent les lettres A à H au lieu de chiffres.
        [live] Aucun indice au départ : chaque essai en devient un.
        [arithmetic] Aujourd’hui, certains indices sont des calculs.
        [no-guesses] Pas un seul essai parmi les indices : rien que des faits sur le code.
        [mixed-bag] Des essais et des faits, qu’il faudra combiner.
       *[master-lock] Le plus dur de la semaine. Sors ton crayon.
    }
twist-about-pins =
    { $twist ->
        [words] Le code est lui aussi un mot anglais, mais deviner ne suffit pas. Prouve une chose et cale-la en bas.
        [arithmetic] Certains indices sont des calculs. Prouve une chose et cale-la en bas pour dévoiler le suivant.
        [mixed-bag] Il faudra croiser essais et faits. Prouve une chose et cale-la en bas.
       *[other] { pins-start }
    }
