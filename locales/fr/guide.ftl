### The guide to the techniques.

guide-title =
    { $technique ->
        [cross-off] Barrer
        [read-clue] Relire un indice
        [only-place] Dernière place
        [torn-symbol] Chiffre tiraillé
        [compare-counts] Comparer
        [add-counts] Additionner
        [count-places] Compter les places
        [odd-and-even] Pair et impair
        [count-repeats] Répétitions
        [keep-order] Suivre l’ordre
        [neighbours] Voisins
        [bounds] Encadrer
        [make-up-the-sum] Compléter la somme
        [list-ways] Lister les cas
        [shortlist] Derniers codes
        [suppose] Supposer
        [split] Cas par cas
       *[search] Tout essayer
    }
guide-about =
    { $technique ->
        [cross-off] Commence par ce qu’un indice dit clairement. Si rien n’est correct dans un essai, tous ses chiffres sont absents, dans les autres indices aussi.
        [read-clue] Reviens à un essai dès que tu en sais plus sur ses chiffres. Si un seul est correct et que tous sont absents sauf un, tu l’as trouvé. Si tu l’as trouvé, les autres sont absents.
        [only-place] Un chiffre présent doit bien aller quelque part, et chaque molette doit porter quelque chose. Quand il ne reste qu’un choix, prends-le.
        [torn-symbol] Cherche un chiffre à la même place dans deux essais. Si l’un n’a que des chiffres bien placés et que l’autre n’en a aucun, il ne peut pas être correct dans les deux : il est absent.
        [compare-counts] Quand deux essais sont presque identiques, l’écart entre leurs nombres de chiffres corrects vient forcément des chiffres qui changent.
        [add-counts] Additionne les chiffres corrects d’essais qui ont peu ou rien en commun. Si cela remplit le code, tous les chiffres qui n’y figurent pas sont absents.
        [count-places] Additionne les chiffres bien placés de plusieurs essais. Une molette ne compte pour deux essais que s’ils y ont le même chiffre : un total trop grand montre donc où chercher.
        [odd-and-even] Compte les chiffres pairs et impairs que tu connais. Si un camp est au complet, les chiffres restants sont de l’autre.
        [count-repeats] Compte les chiffres différents que tu connais. Si le code n’en a pas plus, les autres sont des répétitions ; s’il est sans répétition, les autres sont nouveaux.
        [keep-order] Quand les chiffres ne diminuent jamais, ou n’augmentent jamais, chacun de ceux que tu places limite ceux qui l’entourent.
        [neighbours] À côté d’un chiffre connu, soit l’écart est de 1, ce qui laisse deux choix, soit il ne l’est pas, ce qui en élimine deux. À côté d’une flèche connue, soit on continue tout droit, soit on change de direction.
        [bounds] Calcule le plus petit et le plus grand total possibles des autres chiffres. Celui qui reste n’a plus beaucoup de marge.
        [make-up-the-sum] Retire du total les chiffres que tu connais, puis liste les quelques façons d’obtenir le reste. Un chiffre qui n’apparaît dans aucune est absent.
        [list-ways] Quand il n’y a que quelques façons de respecter un indice, écris-les. Ce qu’elles ont toutes en commun est vrai ; ce qui n’est dans aucune est faux.
        [shortlist] Quand il ne reste que quelques codes, écris-les et confronte chacun aux indices.
        [suppose] Note une hypothèse au crayon et regarde où elle mène. Si elle contredit un indice, c’est le contraire qui est vrai. « Et si » tient le crayon pour toi.
       *[split] Pose une question qui a peu de réponses, par exemple : quel chiffre de cet essai est le bon ? Essaie-les une à une : si toutes sauf une contredisent un indice, celle qui reste est vraie.
    }
