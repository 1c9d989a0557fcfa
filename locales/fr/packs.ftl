### The names of packs, chapters and locks.

pack-phrase =
    { $key ->
        [campaign] Campagne
        [the-garden] Le jardin
        [each-clue-is-a-guess-and-how-close-it-came-cross-off-then-read-again] Chaque indice est un essai, avec son résultat. Barre ce qui est exclu, puis relis.
        [garden-gate] Le portillon
        [bike-shed] L’abri à vélos
        [biscuit-tin] Boîte à biscuits
        [the-classic] Le classique
        [potting-bench] Table à rempoter
        [greenhouse] La serre
        [beehive] La ruche
        [the-door-in-the-wall] La porte dans le mur
        [the-bicycle-yard] La cour aux vélos
        [a-digit-cannot-be-both-in-place-and-misplaced-and-a-code-may-repeat-one] Un chiffre ne peut pas être à la fois bien et mal placé. Et un code peut en répéter un.
        [tricycle] Tricycle
        [paper-round] La tournée
        [baker-s-bike] Vélo du boulanger
        [tandem] Tandem
        [racer] Vélo de course
        [penny-farthing] Grand-bi
        [unicycle] Monocycle
        [the-head-s-bicycle] Vélo de la directrice
        [school-lockers] Les casiers
        [when-nothing-follows-suppose-something-and-see-what-breaks-what-if-pencils-it-in] Quand rien ne se déduit, fais une hypothèse et vois ce qui coince. « Et si » la note au crayon.
        [bottom-row] Rangée du bas
        [games-kit] Sac de sport
        [lost-property] Objets trouvés
        [science-block] Labo de sciences
        [art-room] Salle de dessin
        [detention] En retenue
        [prefects-row] Rang des grandes
        [the-staff-room] La salle des profs
        [the-diary] Le journal intime
        [letters-now-count-what-two-guesses-have-right-compare-them-or-add-them-up] Place aux lettres. Compte ce que deux essais ont de correct : compare, ou additionne.
        [january] Janvier
        [february] Février
        [april] Avril
        [june] Juin
        [august] Août
        [october] Octobre
        [november] Novembre
        [december] Décembre
        [the-corner-shop] L’épicerie du coin
        [the-digits-add-up-take-away-what-you-know-and-see-what-can-make-the-rest] Tu connais la somme des chiffres. Retire ceux que tu as trouvés, et cherche comment obtenir le reste.
        [penny-tray] Bonbons à un sou
        [sweet-counter] Rayon confiserie
        [cheese-counter] Rayon fromages
        [stockroom] La réserve
        [weighing-scales] La balance
        [saturday-rush] Cohue du samedi
        [stocktaking] L’inventaire
        [closing-time] La fermeture
        [the-secret-service] Les services secrets
        [facts-from-informers-odd-or-even-in-or-out-how-many-different-put-two-together] Des tuyaux d’indics : pair ou impair, présent ou absent, combien de chiffres différents. Recoupes-en deux.
        [left-luggage] La consigne
        [the-courier] Le messager
        [dead-drop] La cachette
        [border-post] Poste-frontière
        [double-agent] Agent double
        [the-embassy] L’ambassade
        [top-secret] Top secret
        [the-last-job] Dernière mission
        [the-funfair] La fête foraine
        [colours-and-some-locks-with-no-clues-at-all-there-each-try-comes-back-as-one] Des couleurs, et des cadenas sans aucun indice : là, chaque essai en devient un.
        [hook-a-duck] Pêche aux canards
        [coconut-shy] Chamboule-tout
        [candyfloss] Barbe à papa
        [fortune-teller] La voyante
        [dodgems] Tamponneuses
        [carousel] Le manège
        [ghost-train] Train fantôme
        [the-big-wheel] La grande roue
        [the-voyage] La traversée
        [digits-that-run-one-way-hem-each-other-in-so-do-neighbours-one-apart] Des chiffres rangés dans l’ordre se limitent entre eux. Des voisins à 1 d’écart aussi.
        [ditty-box] Sac de marin
        [galley-stores] La cambuse
        [bosun-s-chest] Coffre du bosco
        [chart-locker] Casier à cartes
        [castaway] Naufragés
        [low-tide] Marée basse
        [ten-paces-north] Dix pas au nord
        [the-captain-s-chest] Le coffre du capitaine
        [the-lighthouse] Le phare
        [one-digit-is-tied-to-another-rule-out-one-and-its-partner-goes-too] Un chiffre est lié à un autre. Élimine l’un, et son partenaire tombe aussi.
        [landing-stage] Le ponton
        [oil-store] Réserve d’huile
        [kitchen] La cuisine
        [nursery] Chambre d’enfant
        [gallery] La galerie
        [fog-signal] Corne de brume
        [watch-room] Salle de veille
        [the-lamp] La lanterne
        [the-tomb] Le tombeau
        [no-guesses-at-all-start-from-the-fact-that-leaves-the-fewest-ways] Aucun essai. Pars du fait qui laisse le moins de possibilités.
        [the-steps] Les marches
        [antechamber] Antichambre
        [hall-of-jars] Salle des jarres
        [false-door] Fausse porte
        [snake-pit] Fosse aux serpents
        [scribe-s-room] Salle du scribe
        [sand-trap] Piège de sable
        [the-king-s-door] La porte du roi
        [the-clockmaker] L’horloger
        [arithmetic-list-the-few-ways-to-meet-a-clue-and-see-what-they-share] Du calcul. Liste les quelques façons de respecter un indice, et vois leurs points communs.
        [shop-window] La vitrine
        [workbench] L’établi
        [mainspring] Grand ressort
        [pendulum] Balancier
        [alarm] Réveil
        [chimes] Carillon
        [masterpiece] Chef-d’œuvre
        [midnight] Minuit
        [the-vault] La chambre forte
        [nothing-new-everything-you-know-all-at-once] Rien de nouveau. Tout ce que tu sais, en même temps.
        [night-safe] Dépôt de nuit
        [the-grille] La grille
        [deposit-boxes] Salle des coffres
        [time-lock] La minuterie
        [bullion-room] Salle des lingots
        [the-inner-door] La porte du fond
        [the-last-but-one] L’avant-dernier
        [gran-s-lock] Serrure de Mamie
        [pin-by-pin] Goupille par goupille
        [first-clicks] Premiers clics
        [prove-one-thing-and-the-next-clue-turns-up] Prouve une chose, et l’indice suivant apparaît.
        [first-click] Premier clic
        [side-gate] Petit portail
        [coal-hole] Cave à charbon
        [rabbit-hutch] Le clapier
        [apple-store] Cellier à pommes
        [torn-both-ways] Tiraillé
        [if-one-clue-would-have-a-digit-in-place-and-another-would-not-it-is-out] Si un indice veut un chiffre bien placé et qu’un autre le refuse, ce chiffre est absent.
        [scooter] Trottinette
        [go-kart] Kart
        [butcher-s-bike] Vélo du boucher
        [sidecar] Side-car
        [spot-the-difference] Le jeu des différences
        [two-guesses-that-are-nearly-alike-must-differ-in-their-counts-for-a-reason] Si deux essais presque identiques n’ont pas le même résultat, il y a une raison.
        [boot-room] Le vestiaire
        [music-cupboard] Placard à musique
        [paint-store] Pots de peinture
        [trophy-case] Les trophées
        [in-so-many-words] En toutes lettres
        [once-the-right-letters-fill-the-wheels-every-other-letter-is-out] Quand les bonnes lettres remplissent les molettes, toutes les autres sont absentes.
        [recipe-book] Livre de recettes
        [autograph-book] Livre d’or
        [address-book] Carnet d’adresses
        [book-of-riddles] Livre d’énigmes
        [small-change] Petite monnaie
        [a-sum-says-little-until-a-few-pins-are-set-then-it-says-a-lot] Une somme en dit peu avant que quelques goupilles soient calées. Ensuite, elle en dit long.
        [honesty-box] La cagnotte
        [tip-jar] Pourboires
        [petty-cash] Petite caisse
        [showing-colours] Annonce la couleur
        [with-only-six-colours-two-guesses-always-overlap-count-what-they-share] Avec six couleurs seulement, deux essais se recoupent toujours. Compte ce qu’ils partagent.
        [hoopla] Jeu d’anneaux
        [helter-skelter] Le toboggan
        [swing-boats] Balançoires
        [steam-organ] Limonaire
        [just-suppose] Supposons
        [when-nothing-follows-try-a-digit-in-what-if-and-see-which-clue-it-breaks] Quand rien ne se déduit, essaie un chiffre avec « Et si » et vois quel indice il contredit.
        [false-bottom] Double fond
        [sealed-orders] Pli scellé
        [higher-and-lower] Plus haut, plus bas
        [one-digit-hems-in-another-ask-how-high-or-low-each-can-be] Un chiffre en limite un autre. Cherche jusqu’où chacun peut monter ou descendre.
        [tide-gauge] Marégraphe
        [spiral-stair] Le colimaçon
        [signal-locker] Casier à pavillons
        [lamp-gallery] Galerie du feu
        [wheels-within-wheels] Dans l’engrenage
        [arguments-take-a-few-lines-now-pencil-in-what-you-cannot-pin-yet] Les raisonnements tiennent maintenant en plusieurs lignes. Note au crayon ce que tu ne peux pas encore caler.
        [egg-timer] Minuteur
        [metronome] Métronome
        [music-box] Boîte à musique
        [orrery] Planétaire
        [the-last-pins] Dernières goupilles
        [every-idea-so-far-and-no-two-pins-alike] Toutes les idées vues jusqu’ici, et pas deux goupilles pareilles.
        [deed-box] La cassette
        [the-password] Le mot de passe
        [bullion-cage] Cage aux lingots
        [the-final-click] Le dernier clic
        [the-night-train] Le train de nuit
        [the-dining-car] Le wagon-restaurant
        [the-stewards-lock-everything-with-the-four-suits-four-wheels-so-expect-repeats] Les serveurs ferment tout avec pique, cœur, carreau et trèfle. Quatre molettes : attends-toi à des répétitions.
        [cutlery-drawer] Tiroir à couverts
        [tea-caddy] Boîte à thé
        [card-table] Table de jeu
        [wine-rack] Casier à vin
        [cigar-case] Étui à cigares
        [steward-s-purse] Bourse du serveur
        [the-mail-van] Le wagon postal
        [five-dice-to-a-lock-and-each-shows-1-to-6] Cinq dés par cadenas, chacun de 1 à 6.
        [parcel-cage] Cage à colis
        [hatbox] Boîte à chapeau
        [guard-s-locker] Casier du contrôleur
        [steamer-trunk] Malle-cabine
        [diplomatic-bag] Valise diplomatique
        [the-payroll] La paie
        [the-first-collection] La première collection
        [first-turns] Premiers tours
        [each-clue-is-a-guess-and-how-close-it-came] Chaque indice est un essai, avec son résultat.
        [letterbox] Boîte aux lettres
        [toy-chest] Coffre à jouets
        [tool-shed] Cabane à outils
        [attic-hatch] Trappe du grenier
        [seeing-double] Voir double
        [a-digit-can-be-in-the-code-more-than-once] Un chiffre peut figurer plusieurs fois dans le code.
        [echo] Écho
        [bookends] Serre-livres
        [twin-beds] Lits jumeaux
        [carbon-copy] Copie conforme
        [mirror-hall] Galerie des glaces
        [encore] Le rappel
        [doppelganger] Le sosie
        [two-at-once] Deux à la fois
        [no-single-clue-gets-you-there-hold-two-side-by-side] Aucun indice ne suffit à lui seul. Rapproches-en deux.
        [handshake] Poignée de main
        [seesaw] La bascule
        [duet] Duo
        [crossroads] Carrefour
        [pincers] Tenailles
        [dovetail] Queue d’aronde
        [tug-of-war] Tir à la corde
        [crossfire] Feux croisés
        [the-guest-list] La liste des invités
        [some-clues-say-outright-that-a-digit-is-in-or-out] Certains indices disent tout net qu’un chiffre est présent ou absent.
        [doorbell] La sonnette
        [cloakroom] Vestiaire
        [name-tag] Le badge
        [plus-one] Invité surprise
        [velvet-rope] Tapis rouge
        [side-door] Porte de service
        [gatecrasher] Pique-assiette
        [last-orders] Dernier service
        [the-counting-house] Les bons comptes
        [the-digits-add-up-to-a-total] Tu connais la somme des chiffres.
        [piggy-bank] Tirelire
        [loose-change] Menue monnaie
        [abacus] Boulier
        [till-drawer] Tiroir-caisse
        [ledger] Livre de comptes
        [strongbox] Coffre-fort
        [the-audit] Le contrôle
        [a-fourth-wheel] Une quatrième molette
        [ten-thousand-codes-and-the-same-way-in] Dix mille codes, et toujours la même méthode.
        [glovebox] Boîte à gants
        [roof-rack] Coffre de toit
        [spare-tyre] Roue de secours
        [toll-booth] Le péage
        [tow-truck] Dépanneuse
        [lorry-park] Relais routier
        [pit-lane] Arrêt au stand
        [armoured-car] Fourgon blindé
        [odds-and-evens] Pair et impair
        [which-are-there-more-of-remember-that-0-is-even] Lesquels sont les plus nombreux ? N’oublie pas que 0 est pair.
        [odd-sock] Chaussette seule
        [even-keel] Hors pair
        [coin-toss] Pile ou face
        [odd-job] Un impair
        [break-even] Match nul
        [long-odds] Pari risqué
        [evensong] Aller de pair
        [odd-one-out] L’intrus
        [letters] Lettres
        [the-wheels-carry-a-to-f-in-place-of-digits] Les molettes portent les lettres A à F au lieu de chiffres.
        [postcard] Carte postale
        [pencil-case] La trousse
        [diary] Journal intime
        [wax-seal] Cachet de cire
        [telegram] Télégramme
        [card-index] Le fichier
        [dead-letter] Lettre morte
        [cipher-desk] Bureau du chiffre
        [the-staircase] L’escalier
        [one-clue-says-which-way-the-digits-run-they-may-also-stay-level] Un indice dit dans quel sens vont les chiffres. Ils peuvent aussi rester égaux.
        [doorstep] Le perron
        [stile] Marchepied
        [stepladder] Escabeau
        [cellar-steps] Escalier de cave
        [fire-escape] Échelle de secours
        [funicular] Funiculaire
        [bell-tower] Le clocher
        [summit-hut] Le refuge
        [compass-points] Points cardinaux
        [a-lock-of-arrows-up-right-down-and-left] Un cadenas à flèches : haut, droite, bas et gauche.
        [signpost] Le panneau
        [weathervane] Girouette
        [roundabout] Rond-point
        [hedge-maze] Labyrinthe
        [sea-chest] Coffre de marin
        [chart-room] Salle des cartes
        [lighthouse] Phare
        [true-north] Plein nord
        [family-ties] Liens de famille
        [one-digit-is-tied-to-another-twice-it-three-more-the-same] Un chiffre est lié à un autre : le double, trois de plus, ou le même.
        [little-sister] Petite sœur
        [big-brother] Grand frère
        [next-of-kin] Proche parent
        [second-cousin] Cousin éloigné
        [in-laws] Belle-famille
        [family-album] Album de famille
        [heirloom] L’héritage
        [the-will] Le testament
        [the-collector] La collection
        [you-are-told-how-many-different-digits-there-are] On te dit combien il y a de chiffres différents.
        [marbles] Les billes
        [sticker-book] Album d’images
        [button-box] Boîte à boutons
        [stamp-album] Album de timbres
        [coin-tray] Médaillier
        [fossil-drawer] Tiroir à fossiles
        [curio-cabinet] Les curiosités
        [one-of-a-kind] Pièce unique
        [prime-suspects] Premiers suspects
        [you-learn-what-sort-of-number-the-sum-is-but-not-which] Tu apprends quel genre de nombre est la somme, mais pas sa valeur.
        [tip-off] Le tuyau
        [footprint] L’empreinte
        [alibi] Alibi
        [line-up] Portrait-robot
        [red-herring] Fausse piste
        [evidence-room] Salle des scellés
        [cold-case] Affaire classée
        [confession] Les aveux
        [good-neighbours] Bon voisinage
        [count-the-digits-that-sit-beside-one-just-one-higher-or-lower] Compte les chiffres dont un voisin vaut 1 de plus ou 1 de moins.
        [next-door] La porte à côté
        [picket-fence] La palissade
        [spare-key] Double des clés
        [party-wall] Mur mitoyen
        [allotment] Le potager
        [cul-de-sac] L’impasse
        [net-curtains] Les voilages
        [night-watch] Ronde de nuit
        [the-fifth-wheel] La cinquième roue
        [a-hundred-thousand-codes-your-notes-will-earn-their-keep] Cent mille codes. Tes notes vont bien servir.
        [high-five] Tope là
        [starfish] Étoile de mer
        [quintet] Quintette
        [five-a-side] Foot à cinq
        [fiver] Billet de cinq
        [five-bells] Cinq sur cinq
        [fifth-floor] Cinquième étage
        [pentagon] Pentagone
        [master-locks] Cadenas maîtres
        [somewhere-you-must-hold-three-clues-in-mind-at-once] À un moment, il faudra garder trois indices en tête à la fois.
        [deadbolt] Le verrou
        [portcullis] La herse
        [oubliette] Les oubliettes
        [crown-jewels] Joyaux royaux
        [skeleton-key] Passe-partout
       *[other] { $text }
    }
