### Playing a board.

coach-first-pick = Choisis à la suite les codes d’une séquence. Pars de la ligne du haut.
coach-first-pick-ringed = Choisis à la suite les codes d’une séquence pour la charger. Pars du cercle.
coach-second-pick = Sa colonne s’allume. Le prochain coup s’y joue.
coach-third-pick = Puis la ligne de cette case. Et ainsi de suite : ligne, colonne, ligne…
coach-finish =
    { $count ->
        [one] Finis la dernière séquence
       *[other] Encore { $count } séquences
    } avant que le tampon soit plein.
coach-finish-untimed = { coach-finish } La suite peut être chronométrée.
coach-no-win-left = Tu ne peux plus gagner. Annule pour réessayer.
coach-off-the-trail = Hors piste, mais continue. Les coups alternent : ligne, colonne, ligne…
coach-clock-waits = Le chrono part à ton premier coup.
coach-heist-take-all = Ici, tu peux avoir les trois.
coach-heist-choose = Tu ne peux pas tout avoir. Réfléchis et choisis.
plan-uploads-all = Ce plan les charge toutes.
plan-ends-with = Ce plan en charge { $uploads } sur { $all }.
plan-so-far =
    Plan : { $uploads } sur { $all }, { $count } { $count ->
        [one] place libre
       *[other] places libres
    }.
