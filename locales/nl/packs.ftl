### The names of packs, chapters and locks.

pack-phrase =
    { $key ->
        [campaign] Campagne
        [the-garden] De tuin
        [each-clue-is-a-guess-and-how-close-it-came-cross-off-then-read-again] Elke aanwijzing is een poging met uitslag. Streep weg en lees opnieuw.
        [garden-gate] Tuinhek
        [bike-shed] Fietsenhok
        [biscuit-tin] Koektrommel
        [the-classic] De klassieker
        [potting-bench] Oppottafel
        [greenhouse] Kas
        [beehive] Bijenkorf
        [the-door-in-the-wall] De deur in de muur
        [the-bicycle-yard] De fietsenstalling
        [a-digit-cannot-be-both-in-place-and-misplaced-and-a-code-may-repeat-one] Een cijfer staat nooit tegelijk goed en verkeerd. En het mag vaker in de code zitten.
        [tricycle] Driewieler
        [paper-round] Krantenwijk
        [baker-s-bike] Bakkersfiets
        [tandem] Tandem
        [racer] Racefiets
        [penny-farthing] Hoge bi
        [unicycle] Eenwieler
        [the-head-s-bicycle] Fiets van de directrice
        [school-lockers] Schoolkluisjes
        [when-nothing-follows-suppose-something-and-see-what-breaks-what-if-pencils-it-in] Kom je niet verder, neem dan iets aan en kijk wat er misgaat. ‘Wat als’ noteert het met potlood.
        [bottom-row] Onderste rij
        [games-kit] Gymtas
        [lost-property] Gevonden spullen
        [science-block] Practicum
        [art-room] Tekenlokaal
        [detention] Nablijven
        [prefects-row] Rij van de oudsten
        [the-staff-room] De lerarenkamer
        [the-diary] Het dagboek
        [letters-now-count-what-two-guesses-have-right-compare-them-or-add-them-up] Nu letters. Tel wat twee pogingen goed hebben: vergelijk ze, of tel ze op.
        [january] Januari
        [february] Februari
        [april] April
        [june] Juni
        [august] Augustus
        [october] Oktober
        [november] November
        [december] December
        [the-corner-shop] De buurtwinkel
        [the-digits-add-up-take-away-what-you-know-and-see-what-can-make-the-rest] Je kent de som van de cijfers. Trek af wat je al weet, en kijk hoe je aan de rest komt.
        [penny-tray] Centenbakje
        [sweet-counter] Snoephoek
        [cheese-counter] Kaashoek
        [stockroom] Magazijn
        [weighing-scales] Weegschaal
        [saturday-rush] Drukke zaterdag
        [stocktaking] Inventaris
        [closing-time] Bijna dicht
        [the-secret-service] De geheime dienst
        [facts-from-informers-odd-or-even-in-or-out-how-many-different-put-two-together] Feiten van tipgevers: even of oneven, erin of niet, hoeveel verschillende. Combineer er twee.
        [left-luggage] Bagagedepot
        [the-courier] De koerier
        [dead-drop] Geheime bus
        [border-post] Grenspost
        [double-agent] Dubbelspion
        [the-embassy] De ambassade
        [top-secret] Topgeheim
        [the-last-job] De laatste klus
        [the-funfair] De kermis
        [colours-and-some-locks-with-no-clues-at-all-there-each-try-comes-back-as-one] Kleuren, en een paar sloten zonder aanwijzingen: daar wordt elke poging er een.
        [hook-a-duck] Eendjes vissen
        [coconut-shy] Ballentent
        [candyfloss] Suikerspin
        [fortune-teller] Waarzegster
        [dodgems] Botsauto’s
        [carousel] Draaimolen
        [ghost-train] Spookhuis
        [the-big-wheel] Het reuzenrad
        [the-voyage] De zeereis
        [digits-that-run-one-way-hem-each-other-in-so-do-neighbours-one-apart] Cijfers die één kant op lopen, beperken elkaar. Buren die 1 schelen ook.
        [ditty-box] Plunjezak
        [galley-stores] Kombuis
        [bosun-s-chest] Kist van de bootsman
        [chart-locker] Kaartenkast
        [castaway] Schipbreuk
        [low-tide] Eb
        [ten-paces-north] Tien passen noord
        [the-captain-s-chest] Kist van de kapitein
        [the-lighthouse] De vuurtoren
        [one-digit-is-tied-to-another-rule-out-one-and-its-partner-goes-too] Het ene cijfer hangt af van het andere. Valt er één af, dan valt zijn partner ook af.
        [landing-stage] Steiger
        [oil-store] Olieopslag
        [kitchen] Keuken
        [nursery] Kinderkamer
        [gallery] Omloop
        [fog-signal] Mistsein
        [watch-room] Wachtpost
        [the-lamp] De lamp
        [the-tomb] De graftombe
        [no-guesses-at-all-start-from-the-fact-that-leaves-the-fewest-ways] Geen enkele poging. Begin bij het feit dat het minst openlaat.
        [the-steps] De trap
        [antechamber] Voorkamer
        [hall-of-jars] Kruikenzaal
        [false-door] Schijndeur
        [snake-pit] Slangenkuil
        [scribe-s-room] Schrijfkamer
        [sand-trap] Zandval
        [the-king-s-door] De koningsdeur
        [the-clockmaker] De klokkenmaker
        [arithmetic-list-the-few-ways-to-meet-a-clue-and-see-what-they-share] Rekenen. Noteer de paar manieren waarop een aanwijzing kan kloppen, en kijk wat ze gemeen hebben.
        [shop-window] Etalage
        [workbench] Werkbank
        [mainspring] Drijfveer
        [pendulum] Slinger
        [alarm] Wekker
        [chimes] Klokkenspel
        [masterpiece] Meesterstuk
        [midnight] Middernacht
        [the-vault] De kluis
        [nothing-new-everything-you-know-all-at-once] Niets nieuws. Alles wat je weet, tegelijk.
        [night-safe] Nachtkluis
        [the-grille] Het traliehek
        [deposit-boxes] Kluisjes
        [time-lock] Tijdslot
        [bullion-room] Goudkamer
        [the-inner-door] De binnendeur
        [the-last-but-one] Het voorlaatste
        [gran-s-lock] Oma’s slot
        [pin-by-pin] Pin voor pin
        [first-clicks] Eerste klikken
        [prove-one-thing-and-the-next-clue-turns-up] Bewijs één ding, en de volgende aanwijzing verschijnt.
        [first-click] Eerste klik
        [side-gate] Zijhek
        [coal-hole] Kolenhok
        [rabbit-hutch] Konijnenhok
        [apple-store] Appelzolder
        [torn-both-ways] In tweestrijd
        [if-one-clue-would-have-a-digit-in-place-and-another-would-not-it-is-out] Zou een cijfer volgens de ene aanwijzing goed staan en volgens de andere niet, dan valt het af.
        [scooter] Step
        [go-kart] Skelter
        [butcher-s-bike] Slagersfiets
        [sidecar] Zijspan
        [spot-the-difference] Zoek de verschillen
        [two-guesses-that-are-nearly-alike-must-differ-in-their-counts-for-a-reason] Scoren twee bijna gelijke pogingen anders, dan heeft dat een reden.
        [boot-room] Kleedkamer
        [music-cupboard] Muziekkast
        [paint-store] Verfhok
        [trophy-case] Prijzenkast
        [in-so-many-words] Met zoveel woorden
        [once-the-right-letters-fill-the-wheels-every-other-letter-is-out] Vullen de goede letters alle wieltjes, dan valt elke andere letter af.
        [recipe-book] Kookboek
        [autograph-book] Poëziealbum
        [address-book] Adresboek
        [book-of-riddles] Raadselboek
        [small-change] Kleingeld
        [a-sum-says-little-until-a-few-pins-are-set-then-it-says-a-lot] Een som zegt weinig, tot er een paar pinnen staan. Dan zegt ze veel.
        [honesty-box] Geldbusje
        [tip-jar] Fooienpot
        [petty-cash] Kleine kas
        [showing-colours] Kleur bekennen
        [with-only-six-colours-two-guesses-always-overlap-count-what-they-share] Met maar zes kleuren overlappen twee pogingen altijd. Tel wat ze delen.
        [hoopla] Ringwerpen
        [helter-skelter] Glijtoren
        [swing-boats] Zweefmolen
        [steam-organ] Draaiorgel
        [just-suppose] Stel nou eens
        [when-nothing-follows-try-a-digit-in-what-if-and-see-which-clue-it-breaks] Kom je niet verder, probeer dan een cijfer in ‘Wat als’ en kijk met welke aanwijzing het botst.
        [false-bottom] Dubbele bodem
        [sealed-orders] Geheime orders
        [higher-and-lower] Hoger en lager
        [one-digit-hems-in-another-ask-how-high-or-low-each-can-be] Het ene cijfer sluit het andere in. Vraag hoe hoog of laag elk kan zijn.
        [tide-gauge] Peilschaal
        [spiral-stair] Wenteltrap
        [signal-locker] Vlaggenkast
        [lamp-gallery] Lichtomloop
        [wheels-within-wheels] Radertjes
        [arguments-take-a-few-lines-now-pencil-in-what-you-cannot-pin-yet] Een bewijs kost nu een paar regels. Noteer met potlood wat je nog niet kunt vastpinnen.
        [egg-timer] Eierwekker
        [metronome] Metronoom
        [music-box] Speeldoos
        [orrery] Planetarium
        [the-last-pins] De laatste pinnen
        [every-idea-so-far-and-no-two-pins-alike] Alle ideeën tot nu toe, en geen twee pinnen gelijk.
        [deed-box] Aktekist
        [the-password] Het wachtwoord
        [bullion-cage] Goudkooi
        [the-final-click] De laatste klik
        [the-night-train] De nachttrein
        [the-dining-car] De restauratiewagen
        [the-stewards-lock-everything-with-the-four-suits-four-wheels-so-expect-repeats] De kelners sluiten alles af met de vier kaartkleuren. Vier wieltjes, dus reken op herhaling.
        [cutlery-drawer] Bestekla
        [tea-caddy] Theeblik
        [card-table] Kaarttafel
        [wine-rack] Wijnrek
        [cigar-case] Sigarenkoker
        [steward-s-purse] Kelnersbeurs
        [the-mail-van] De postwagen
        [five-dice-to-a-lock-and-each-shows-1-to-6] Vijf dobbelstenen per slot, elk van 1 tot en met 6.
        [parcel-cage] Pakketkooi
        [hatbox] Hoedendoos
        [guard-s-locker] Dienstcoupé
        [steamer-trunk] Hutkoffer
        [diplomatic-bag] Koerierstas
        [the-payroll] De loonkist
        [the-first-collection] De eerste verzameling
        [first-turns] Warmdraaien
        [each-clue-is-a-guess-and-how-close-it-came] Elke aanwijzing is een poging met uitslag.
        [letterbox] Brievenbus
        [toy-chest] Speelkist
        [tool-shed] Schuurtje
        [attic-hatch] Zolderluik
        [seeing-double] Dubbel zien
        [a-digit-can-be-in-the-code-more-than-once] Een cijfer kan vaker dan één keer in de code zitten.
        [echo] Echo
        [bookends] Boekensteun
        [twin-beds] Stapelbed
        [carbon-copy] Doorslag
        [mirror-hall] Spiegelzaal
        [encore] Toegift
        [doppelganger] Dubbelganger
        [two-at-once] Twee tegelijk
        [no-single-clue-gets-you-there-hold-two-side-by-side] Met één aanwijzing kom je er niet. Leg er twee naast elkaar.
        [handshake] Handdruk
        [seesaw] Wip
        [duet] Duet
        [crossroads] Kruispunt
        [pincers] Nijptang
        [dovetail] Zwaluwstaart
        [tug-of-war] Touwtrekken
        [crossfire] Kruisvuur
        [the-guest-list] De gastenlijst
        [some-clues-say-outright-that-a-digit-is-in-or-out] Sommige aanwijzingen zeggen ronduit of een cijfer erin zit of niet.
        [doorbell] Deurbel
        [cloakroom] Garderobe
        [name-tag] Naamkaartje
        [plus-one] Introducé
        [velvet-rope] Rode loper
        [side-door] Zijdeur
        [gatecrasher] Ongenode gast
        [last-orders] Laatste ronde
        [the-counting-house] De rekenkamer
        [the-digits-add-up-to-a-total] Je krijgt de som van de cijfers.
        [piggy-bank] Spaarvarken
        [loose-change] Wisselgeld
        [abacus] Telraam
        [till-drawer] Kassalade
        [ledger] Kasboek
        [strongbox] Geldkist
        [the-audit] De kascontrole
        [a-fourth-wheel] Een vierde wieltje
        [ten-thousand-codes-and-the-same-way-in] Tienduizend codes, en dezelfde aanpak.
        [glovebox] Kofferbak
        [roof-rack] Dakkoffer
        [spare-tyre] Reserveband
        [toll-booth] Tolpoort
        [tow-truck] Takelwagen
        [lorry-park] Truckstop
        [pit-lane] Pitstraat
        [armoured-car] Geldwagen
        [odds-and-evens] Even en oneven
        [which-are-there-more-of-remember-that-0-is-even] Waarvan zijn er meer? Onthoud dat 0 even is.
        [odd-sock] Losse sok
        [even-keel] Evenwicht
        [coin-toss] Kop of munt
        [odd-job] Even puzzelen
        [break-even] Gelijkspel
        [long-odds] Kleine kans
        [evensong] Evenaar
        [odd-one-out] Vreemde eend
        [letters] Letters
        [the-wheels-carry-a-to-f-in-place-of-digits] Op de wieltjes staan A tot en met F, geen cijfers.
        [postcard] Ansichtkaart
        [pencil-case] Etui
        [diary] Dagboek
        [wax-seal] Lakzegel
        [telegram] Telegram
        [card-index] Kaartenbak
        [dead-letter] Dode letter
        [cipher-desk] Codekamer
        [the-staircase] Het trappenhuis
        [one-clue-says-which-way-the-digits-run-they-may-also-stay-level] Eén aanwijzing zegt welke kant de cijfers op gaan. Ze mogen ook gelijk blijven.
        [doorstep] Drempel
        [stile] Opstapje
        [stepladder] Keukentrap
        [cellar-steps] Keldertrap
        [fire-escape] Brandtrap
        [funicular] Kabelbaan
        [bell-tower] Klokkentoren
        [summit-hut] Berghut
        [compass-points] Windstreken
        [a-lock-of-arrows-up-right-down-and-left] Een slot met pijlen: omhoog, rechts, omlaag en links.
        [signpost] Wegwijzer
        [weathervane] Windhaan
        [roundabout] Rotonde
        [hedge-maze] Doolhof
        [sea-chest] Zeemanskist
        [chart-room] Kaartenkamer
        [lighthouse] Vuurtoren
        [true-north] Poolster
        [family-ties] Familiebanden
        [one-digit-is-tied-to-another-twice-it-three-more-the-same] Het ene cijfer hangt af van het andere: het dubbele, drie meer of hetzelfde.
        [little-sister] Kleine zus
        [big-brother] Grote broer
        [next-of-kin] Naaste familie
        [second-cousin] Achterneef
        [in-laws] Schoonzus
        [family-album] Familiealbum
        [heirloom] Erfstuk
        [the-will] Het testament
        [the-collector] De verzamelaar
        [you-are-told-how-many-different-digits-there-are] Je hoort hoeveel verschillende cijfers er zijn.
        [marbles] Knikkers
        [sticker-book] Stickerboek
        [button-box] Knopendoos
        [stamp-album] Postzegels
        [coin-tray] Muntenlade
        [fossil-drawer] Fossielenla
        [curio-cabinet] Rariteiten
        [one-of-a-kind] Uniek exemplaar
        [prime-suspects] Priemende blikken
        [you-learn-what-sort-of-number-the-sum-is-but-not-which] Je hoort wat voor getal de som is, maar niet welk.
        [tip-off] Gouden tip
        [footprint] Voetafdruk
        [alibi] Alibi
        [line-up] Signalement
        [red-herring] Dwaalspoor
        [evidence-room] Bewijsstuk
        [cold-case] Oude zaak
        [confession] Bekentenis
        [good-neighbours] Goede buren
        [count-the-digits-that-sit-beside-one-just-one-higher-or-lower] Tel de cijfers die naast een cijfer staan dat 1 hoger of 1 lager is.
        [next-door] Hiernaast
        [picket-fence] Schutting
        [spare-key] Onder de mat
        [party-wall] Tussenmuur
        [allotment] Volkstuin
        [cul-de-sac] Woonerf
        [net-curtains] Vitrage
        [night-watch] Nachtwacht
        [the-fifth-wheel] Het vijfde wiel
        [a-hundred-thousand-codes-your-notes-will-earn-their-keep] Honderdduizend codes. Je notities komen nu goed van pas.
        [high-five] High five
        [starfish] Zeester
        [quintet] Kwintet
        [five-a-side] Vijfkamp
        [fiver] Vijfje
        [five-bells] Vijf voor twaalf
        [fifth-floor] Vijfhoog
        [pentagon] Vijfhoek
        [master-locks] Meestersloten
        [somewhere-you-must-hold-three-clues-in-mind-at-once] Ergens moet je drie aanwijzingen tegelijk in je hoofd houden.
        [deadbolt] Nachtslot
        [portcullis] Valhek
        [oubliette] Vergeetput
        [crown-jewels] Kroonjuwelen
        [skeleton-key] Loper
       *[other] { $text }
    }
