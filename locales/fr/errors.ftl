### Errors.

id-damaged = cet identifiant est tronqué ou mal saisi : recopie-le en entier
id-other-game = cet identifiant est celui de l’autre jeu : il commence par L pour un cadenas, par B pour une matrice de Breach
id-newer = cet identifiant vient d’un Picklock plus récent : mets à jour pour l’ouvrir
save-is-damaged = la sauvegarde est endommagée
save-is-newer = la sauvegarde vient d’un Picklock plus récent
deal-mistyped = ce code de tirage est mal saisi : il a neuf caractères, comme 3-4B2M-9QXA
deal-newer = ce code de tirage vient d’un Picklock plus récent : mets à jour pour l’ouvrir
link-is-none = ce n’est ni un identifiant ni un lien. Celui d’un cadenas commence par L, celui d’une matrice par B ou par son palier
link-bad-heist = le code de ce casse est mal saisi : il a dix caractères, comme H2-4000-7812
link-bad-date = la date de ce lien est tronquée ou mal saisie
link-bad-time = le temps indiqué dans ce lien n’est pas un nombre de secondes : la matrice garde son temps normal
link-card-damaged = la carte de ce lien est tronquée ou modifiée. Demande à ton ami de la renvoyer
link-card-newer = cette carte vient d’un Picklock plus récent. Mets à jour, puis rouvre le lien
link-hunt-damaged = le lien de cette chasse est tronqué ou modifié. Redemande-le et copie-le en entier
link-hunt-newer = cette chasse vient d’un Picklock plus récent. Mets à jour, puis rouvre le lien
link-result-damaged = dans ce lien, le résultat de ton ami est tronqué ou modifié. L’énigme, elle, est intacte
link-result-newer = le résultat de ton ami vient d’un Picklock plus récent. Mets à jour pour le comparer au tien
link-not-out-yet = le défi de ce jour-là n’est pas encore paru
link-is-no-hunt = ce lien n’est pas une chasse : ouvre-le depuis l’accueil
link-is-no-puzzle = ce lien mène à { $what } : ouvre-le depuis l’accueil
link-to-lock = un cadenas
link-to-live-game = une partie en direct
link-to-board = une matrice de Breach
link-to-heist = un casse
link-to-card = une carte de scores
link-to-hunt = une chasse au trésor
address-malformed = ce n’est pas une adresse web : écris-la comme https://example.org/picklock/
address-local = cette adresse n’ouvre rien sur l’appareil de quelqu’un d’autre
terms-long-title = un titre a au plus { $most } caractères, pas { $found }
terms-long-name = le nom d’une séquence a au plus { $most } caractères, pas { $found }
terms-long-time = une matrice dure au plus { $most } secondes, pas { $found }
text-on-line = ligne { $line } : { $cause }
text-too-long = le texte d’une énigme ne peut pas dépasser 1 Mo
json-bad-at = JSON incorrect à la colonne { $column } : { $cause }
unknown-name = « { $name } » ne figure pas parmi { $known }
pack-size = un pack a de 1 à { $most } cadenas, pas { $found }
pack-name-length = le nom d’un pack a de 1 à { $most } caractères
pack-newer = ce pack vient d’un Picklock plus récent : mets à jour pour l’utiliser
pack-bad-lock = cadenas { $number }, « { $name } » : { $cause }
lock-wheel-count = un cadenas a de 2 à 8 molettes, pas { $found }
lock-wheels-listed = le cadenas a { $wheels } molettes, mais les symboles sont donnés pour { $listed }
lock-edition = le générateur de cadenas n’a pas d’édition { $number } : la plus récente est la { $newest }
alphabet-size = un alphabet a de 2 à 36 symboles, pas { $found }
alphabet-repeats = l’alphabet contient deux fois { $symbol }
alphabet-invisible = l’alphabet contient U+{ $number }, qui est invisible sur une molette
alphabet-compound = un symbole est un seul caractère ; un drapeau, une touche ou un émoji composé ou teinté en compte plusieurs
limit-arithmetic = les formules demandent trop de calculs : mets-en moins, ou moins de molettes dans chacune
limit-clues = une énigme a au plus { $most } indices, pas { $found }
limit-solving = ce cadenas a { $codes } codes ; pour résoudre, la limite est de { $most }
limit-reasoning = ce cadenas a { $codes } codes ; pour créer et expliquer, la limite est de { $most }
unplayable-no-code = ce cadenas est injouable : aucun code ne respecte ses indices
unplayable-several-codes = ce cadenas est injouable : plusieurs codes respectent ses indices
unplayable-ungraded = ce cadenas est injouable : il a trop d’indices faibles pour être évalué
unplayable-few-symbols = sans répétition, il faut au moins autant de symboles que de molettes
unplayable-secret-repeats = cette partie est sans répétition : son code secret ne peut pas en avoir
code-unknown-symbol = « { $symbol } » ne fait pas partie des symboles du cadenas, { $alphabet }
code-length =
    il a { $found } { $found ->
        [one] symbole
       *[other] symboles
    }, mais le cadenas a { $wheels } molettes
code-of-other-lock = il a été fait pour un cadenas qui a plus de symboles
code-not-on-wheel = impossible de le composer : la molette { $wheel } porte { $symbols }, mais pas « { $symbol } »
bad-clue = indice { $number } : { $cause }
bad-clue-count = il compte { $counted } symboles corrects, mais le cadenas a { $wheels } molettes
bad-clue-needs-digits = un indice de type { $kind } demande un alphabet de chiffres
bad-clue-weights = il lui faut { $wheels } coefficients de -{ $most } à { $most }, pas tous nuls
bad-formula = formule incorrecte : { $cause }
bad-formula-wheel = elle parle de la molette { $wheel }, alors qu’il y en a { $wheels }
bad-formula-no-wheel = elle ne parle d’aucune molette
bad-formula-size = elle peut avoir au plus { $parts } éléments, sur { $depth } niveaux
bad-formula-place =
    { $ended ->
        [yes] à la fin
       *[no] avant « { $rest } »
    }
bad-formula-needs-end = elle doit s’arrêter { bad-formula-place }
bad-formula-needs-sign = il faut « { $sign } » { bad-formula-place }
bad-formula-needs-comparison = il faut une comparaison { bad-formula-place }
bad-formula-needs-value = il faut une valeur, et non une affirmation, { bad-formula-place }
bad-formula-needs-operand = il faut un nombre, une molette de A à H ou une fonction { bad-formula-place }
bad-formula-needs-values =
    il faut { $count } { $count ->
        [one] valeur
       *[other] valeurs
    } entre les parenthèses { bad-formula-place }
recipe-no-kinds = aucun type d’indice n’est autorisé
recipe-edition-1-mix = l’édition 1 n’accepte ni réduction, ni mélange, ni technique : demande l’édition 2
recipe-edition-1-words = l’édition 1 n’accepte pas de mots : demande l’édition 2
recipe-edition-1-formulas = l’édition 1 ne crée pas de formules : demande l’édition 2
recipe-gentle-mix = une énigme très facile n’accepte ni réduction, ni mélange, ni technique
recipe-bad-cut = une réduction va de 1 à 99 pour cent, la plus petite part en premier
recipe-only-guesses = des indices autres que des essais sont demandés, mais seuls les essais sont autorisés
recipe-few-symbols = un code sans répétition demande au moins autant de symboles que de molettes
recipe-code-repeats = le code répète un symbole, mais les répétitions sont interdites
recipe-gentle-is-easy = une énigme très facile ne peut être ni moyenne ni difficile
recipe-gentle-needs-guesses = une énigme très facile a besoin d’essais comme indices
recipe-try-wider = essaie une réduction plus large, ou change de mélange, de technique ou de difficulté
recipe-try-more-kinds = autorise d’autres types d’indices, comme les essais (guess)
recipe-try-harder = demande moins de molettes ou une difficulté plus élevée
recipe-try-easier = avec si peu de codes, il n’y a pas de quoi raisonner ; ajoute une molette ou demandes-en moins
recipe-try-other-lock = essaie un autre nombre de molettes ou de symboles
recipe-found-none =
    aucune énigme { $wanted ->
        [gentle] très facile
        [easy] facile et équitable
        [medium] moyenne et équitable
        [hard] difficile et équitable
       *[any] équitable
    } trouvée pour { $wheels } molettes avec { $symbols } : { $advice }
set-runs-out =
    ces réglages ne donnent qu’environ { $made } { $made ->
        [one] énigme
       *[other] énigmes différentes
    }, pas { $wanted }
set-unknown-sharing = une série pour la classe est separate, same ou add
board-not-a-code = « { $text } » n’est pas un code de deux lettres ou chiffres
board-grid-size = une grille a de 1 à { $most } lignes et colonnes, pas { $size }
board-uneven-row =
    la ligne { $row } a { $found } { $found ->
        [one] code
       *[other] codes
    }, mais la première en a { $columns }
board-daemon-count = une matrice a de 1 à { $most } séquences, pas { $found }
board-daemon-length =
    la séquence { $daemon } a { $found } { $found ->
        [one] code
       *[other] codes
    } ; il en faut de 1 à { $most }
board-buffer-size = un tampon a de 1 à { $most } places, pas { $found }
board-reward-count =
    il y a { $found } { $found ->
        [one] récompense
       *[other] récompenses
    } pour { $daemons } { $daemons ->
        [one] séquence
       *[other] séquences
    }
board-no-tier = les paliers vont de 1 à 6, pas { $found }
board-edition = le générateur de matrices n’a pas d’édition { $number } : la plus récente est la { $newest }
deal-small-grid = ces séquences demandent { $needed } coups, mais une grille de { $rows }×{ $columns } en permet { $allowed }
deal-small-buffer = ces séquences demandent un tampon d’au moins { $needed }, pas { $found }
deal-many-daemons = deux séquences ne peuvent pas commencer pareil : six codes en permettent donc 6, pas { $found }
deal-found-none = aucune matrice équitable avec ces réglages : essaie des séquences moins nombreuses ou plus longues
pick-after-end = la partie est finie
pick-outside-grid = cette case est hors de la grille
pick-used = cette case a déjà servi
pick-off-row =
    choisis dans la ligne { $row ->
        [1] du haut
       *[other] { $row }
    }
pick-off-column = choisis dans la colonne { $column }
terms-unknown-theme = les thèmes sont plain, chest, tomb, lighthouse et vault
terms-bad-countdown = un compte à rebours dure de 1 à { $most } minutes, pas { $found }
bad-clue-needs-arrows = le type d’indice « { $kind } » demande un alphabet de flèches : ↑→↓←
recipe-no-walks = les indices sur un chemin n’existent qu’à partir de l’édition 3, et jamais goupille par goupille
