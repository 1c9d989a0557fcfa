### The scene after a master lock: the end of a chapter, or of the story. Gran does the talking.

closing-chapter = Chapitre { $number } : { $name }
closing-the-end = Fin
closing-on-to = Suite : { $next }
closing-another-lock = Autre cadenas
closing-last-words =
    { $chapter ->
        [1] Voilà pour le jardin. J’avais sept ans, un crayon, et j’entendais une sonnette derrière le mur.
        [2] J’ai quitté le village avec une petite coupe, une chaussette dépareillée et une réputation. La réputation est arrivée à l’école avant moi.
        [3] Ils m’ont appris le latin, je leur ai appris à acheter de meilleurs casiers. Le fond de ma pensée allait dans mon journal.
        [4] Referme doucement, mon chou. C’est beau de savoir ce qu’on veut à dix-sept ans. C’est mieux d’en avoir les moyens.
        [5] J’ai rendu mon tablier et pris le train. Déficit a eu la boutique, pour tout ce qui compte.
        [6] C’est tout ce que je peux te dire, et même un peu plus. J’allais à la foire pour affaires, et je ne les ai jamais conclues.
        [7] C’est la seule fois où, enfermée, je n’ai pas tenté de sortir. Cinquante et un ans sans chercher la clé.
        [8] On a perdu le bateau et gardé le rubis. Papi trouvait que je nageais très bien, pour une femme au poing fermé.
        [9] Ce furent les plus belles années, et je n’ai presque rien ouvert. Mais il y avait cette porte, qui m’empêchait de dormir.
        [10] J’ai laissé ses notes à leur place, et j’en ai ajouté une : « Beau travail. » Puis je suis rentrée, le rouage dans mon chapeau.
       *[11] Le voilà enfin construit : deux tonnes d’acier, et tout mon savoir. Je suis de l’autre côté. Viens donc.
    }
closing-workshop = Dans un fauteuil de son atelier, Mamie lève sa tasse. Il est quatre heures, et le thé est servi devant une chaise vide.
closing-welcome = Assieds-toi, mon chou. J’ai passé quarante ans sur un cadenas que personne n’ouvrirait, et je n’ai jamais été si heureuse d’avoir tort.
closing-counted =
    { $missed ->
        [0] Les { $all }, sans exception. J’ai entendu chaque déclic.
        [one] Tu en as laissé un fermé. Il attendra.
       *[other] Tu en as laissé { $missed } fermés. Ils attendront.
    }
closing-farewell = Un cadenas n’est qu’une question que quelqu’un a pris la peine de poser. Merci d’avoir répondu à la mienne. Et maintenant, le gâteau.
closing-opened = ouverts
closing-stars = étoiles
closing-flawless = sans faute
closing-points = points
closing-your-record = Ton palmarès
closing-time = Tu as passé { $all } sur les cadenas. Le plus coriace : { $name }, en { $time }.
