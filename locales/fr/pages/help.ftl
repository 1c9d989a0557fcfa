### The lock page: the card that gives hints, and the notes.

help-title = Aide
help-about = L’aide est une question qui te guide vers l’étape suivante. Si tu bloques encore, elle t’explique, ligne par ligne.
help-about-star = L’aide est une question qui te guide vers l’étape suivante. Elle ne coûte aucun point, mais la troisième étoile se gagne sans aide.
help-about-unscored = L’aide est une question qui te guide vers l’étape ou l’essai suivant. Avec une aide, pas de record.
help-spelled = Tes notes donnent { $code }. Il ne reste qu’à ouvrir.
help-only-a-try = Rien d’autre à déduire sans un nouvel essai.
help-answered = ✓ Tu l’as
help-ask =
    { $count ->
        [0] Pose-moi une question
       *[other] Autre question
    }
help-suppose = Tenter « Et si »
help-explain =
    { $cost ->
        [0] Voir (gratuit)
       *[other] Voir (−{ $cost })
    }
help-stop = Compris
help-note = Noter
help-to-lock = Au cadenas
help-solution = Solution
help-give-up =
    { $cost ->
        [0] Abandonner et voir le code ?
       *[other] Abandonner et voir le code ? Ce cadenas ne rapportera rien.
    }
help-show-solution =
    { $cost ->
        [0] Afficher
       *[other] Afficher (−{ $cost })
    }
help-cancel = Annuler
notes-cross-off-obvious = Barrer ce qui est exclu
notes-cross-off = Barrer
notes-jotting = Une ligne de brouillon
notes-jotting-example = Ex. : 3×8, 4×6
notes-place = { $symbol } en { clue-ordinal } position ?
notes-in-place = Bien placé
notes-not-here = Pas ici
notes-standing =
    { $standing ->
        [met] Tes notes le respectent
        [broken] Tes notes le contredisent
       *[open] Tes notes ne tranchent pas
    }
open-untouched = Tourne d’abord les molettes : un code faux divise les points par deux. Ou rappuie sur Ouvrir.
open-untouched-live = Tourne d’abord les molettes : chaque essai compte. Ou rappuie sur Ouvrir.
rules-not-here = Appui long ou clic droit, puis « Pas ici » : pas sur cette molette.
rules-in-place = Ou choisis « Bien placé » : c’est sur cette molette.
rules-cross-off = Sous les Notes, « Barrer » élimine tout ce qu’un seul indice exclut d’un coup d’œil. Ctrl+Z annule et Ctrl+Y rétablit ; sur Mac, ⌘Z et ⇧⌘Z.
rules-points = Chaque nouveau code faux divise les points par deux. La question d’une aide ne coûte que la troisième étoile, et son explication un dixième des points. Seule ta première ouverture compte.
