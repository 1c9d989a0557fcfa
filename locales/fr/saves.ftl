### Saves.

save-blocked = Ce navigateur empêche Picklock de sauvegarder. Tu peux jouer, mais rien ne sera conservé.
save-newer-left = Ta sauvegarde vient d’un Picklock plus récent. Elle reste intacte, et cette partie n’est donc pas sauvegardée.
save-damaged-set-aside = Une sauvegarde endommagée n’a pas pu être ouverte. Elle a été mise de côté, pas supprimée.
save-damaged-left = Une sauvegarde endommagée n’a pas pu être ouverte. Elle reste telle quelle, et rien n’est donc sauvegardé.
game-moved-on = cette partie a continué dans un autre onglet
import-no-room = rien n’a été importé, car le stockage de ce navigateur est plein ou bloqué. Garde la sauvegarde
import-bettered = Import terminé. Certains records ou résultats sont améliorés.
import-nothing-new = Import terminé, mais rien de nouveau pour cet appareil.
import-left-out =
    { $count ->
        [one] { $count } sauvegarde illisible a été écartée.
       *[other] { $count } sauvegardes illisibles ont été écartées.
    }
import-brought = Import terminé. Nouveau sur cet appareil : { $things }.
import-opened-locks =
    { $count } cadenas { $count ->
        [one] ouvert
       *[other] ouverts
    }
import-dailies =
    { $count } { $count ->
        [one] défi
       *[other] défis
    } du jour
import-friends =
    { $count } { $count ->
        [one] ami
       *[other] amis
    }
import-live-games =
    { $count } { $count ->
        [one] partie
       *[other] parties
    } en direct
import-heists =
    { $count } { $count ->
        [one] casse
       *[other] casses
    }
import-games-under-way =
    { $count } { $count ->
        [one] partie
       *[other] parties
    } en cours
import-hunts =
    { $count } { $count ->
        [one] chasse
       *[other] chasses
    }
import-printed-sets =
    { $count } { $count ->
        [one] série imprimée
       *[other] séries imprimées
    }
import-forms =
    { $count } { $count ->
        [one] formulaire
       *[other] formulaires
    } dans Créer
