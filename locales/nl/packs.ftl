### The names of packs, chapters and locks.

pack-phrase =
    { $key ->
        [campaign] Campagne
        [the-garden] De tuin
        [each-clue-is-a-guess] Elke aanwijzing is een poging met uitslag. Streep weg en lees opnieuw.
        [garden-gate] Tuinhek
        [bike-shed] Fietsenhok
        [biscuit-tin] Koektrommel
        [the-classic] De klassieker
        [potting-bench] Oppottafel
        [greenhouse] Kas
        [beehive] Bijenkorf
        [the-door-in-the-wall] De deur in de muur
        [the-bicycle-yard] De fietsenstalling
        [a-digit-cannot-be-both] Een cijfer staat niet tegelijk goed en verkeerd. En een code mag er een herhalen.
        [tricycle] Driewieler
        [paper-round] Krantenwijk
        [baker-s-bike] Bakkersfiets
        [tandem] Tandem
        [racer] Racefiets
        [penny-farthing] Hoge bi
        [unicycle] Eenwieler
        [the-head-s-bicycle] Fiets van de directrice
        [school-lockers] Schoolkluisjes
        [when-nothing-follows-suppose-something] Volgt er niets, neem dan iets aan en kijk wat er misgaat. ‘Wat als’ noteert het met potlood.
        [bottom-row] Onderste rij
        [games-kit] Gymtas
        [lost-property] Gevonden spullen
        [science-block] Scheikundelokaal
        [art-room] Tekenlokaal
        [detention] Nablijven
        [prefects-row] Rij van de oudsten
        [the-staff-room] De lerarenkamer
        [the-diary] Het dagboek
        [letters-now-count-what-two] Nu letters. Tel wat twee pogingen goed hebben: vergelijk ze, of tel ze op.
        [january] Januari
        [february] Februari
        [april] April
        [june] Juni
        [august] Augustus
        [october] Oktober
        [november] November
        [december] December
        [the-corner-shop] De buurtwinkel
        [the-digits-add-up-take] De cijfers hebben een som. Trek af wat je weet, en kijk wat de rest kan maken.
        [penny-tray] Centenbakje
        [sweet-counter] Snoephoek
        [cheese-counter] Kaashoek
        [stockroom] Magazijn
        [weighing-scales] Weegschaal
        [saturday-rush] Zaterdagdrukte
        [stocktaking] Inventaris
        [closing-time] Sluitingstijd
        [the-secret-service] De geheime dienst
        [facts-from-informers-odd-or] Feiten van tipgevers: even of oneven, erin of niet, hoeveel verschillende. Combineer er twee.
        [left-luggage] Bagagedepot
        [the-courier] De koerier
        [dead-drop] Geheime bus
        [border-post] Grenspost
        [double-agent] Dubbelspion
        [the-embassy] De ambassade
        [top-secret] Topgeheim
        [the-last-job] De laatste klus
        [the-funfair] De kermis
        [colours-and-some-locks-with] Kleuren, en een paar sloten zonder aanwijzingen: daar wordt elke poging er een.
        [hook-a-duck] Eendjes vissen
        [coconut-shy] Ballentent
        [candyfloss] Suikerspin
        [fortune-teller] Waarzegster
        [dodgems] Botsauto’s
        [carousel] Draaimolen
        [ghost-train] Spookhuis
        [the-big-wheel] Het reuzenrad
        [the-voyage] De zeereis
        [digits-that-run-one-way] Cijfers die één kant op lopen, sluiten elkaar in. Buren die 1 schelen ook.
        [ditty-box] Plunjezak
        [galley-stores] Kombuis
        [bosun-s-chest] Bootsmanskist
        [chart-locker] Kaartenkast
        [castaway] Schipbreuk
        [low-tide] Eb
        [ten-paces-north] Tien passen noord
        [the-captain-s-chest] De kapiteinskist
        [the-lighthouse] De vuurtoren
        [one-digit-is-tied-to] Het ene cijfer hangt aan het andere. Valt er één af, dan gaat zijn partner mee.
        [landing-stage] Steiger
        [oil-store] Olieopslag
        [kitchen] Keuken
        [nursery] Kinderkamer
        [gallery] Omloop
        [fog-signal] Mistsein
        [watch-room] Wachtkamer
        [the-lamp] De lamp
        [the-tomb] De graftombe
        [no-guesses-at-all-start] Geen enkele poging. Begin bij het feit dat het minst openlaat.
        [the-steps] De trap
        [antechamber] Voorkamer
        [hall-of-jars] Kruikenzaal
        [false-door] Schijndeur
        [snake-pit] Slangenkuil
        [scribe-s-room] Schrijverskamer
        [sand-trap] Zandval
        [the-king-s-door] De koningsdeur
        [the-clockmaker] De klokkenmaker
        [arithmetic-list-the-few-ways] Rekenen. Noteer de paar manieren waarop een aanwijzing kan, en kijk wat ze delen.
        [shop-window] Etalage
        [workbench] Werkbank
        [mainspring] Drijfveer
        [pendulum] Slinger
        [alarm] Wekker
        [chimes] Klokkenspel
        [masterpiece] Meesterstuk
        [midnight] Middernacht
        [the-vault] De kluis
        [nothing-new-everything-you-know] Niets nieuws. Alles wat je weet, tegelijk.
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
        [prove-one-thing-and-the] Bewijs één ding, en de volgende aanwijzing verschijnt.
        [first-click] Eerste klik
        [side-gate] Zijhek
        [coal-hole] Kolenhok
        [rabbit-hutch] Konijnenhok
        [apple-store] Appelzolder
        [torn-both-ways] In tweestrijd
        [if-one-clue-would-have] Zou een cijfer volgens de ene aanwijzing goed staan en volgens de andere niet, dan valt het af.
        [scooter] Step
        [go-kart] Skelter
        [butcher-s-bike] Slagersfiets
        [sidecar] Zijspan
        [spot-the-difference] Zoek de verschillen
        [two-guesses-that-are-nearly] Scoren twee bijna gelijke pogingen anders, dan heeft dat een reden.
        [boot-room] Kleedkamer
        [music-cupboard] Muziekkast
        [paint-store] Verfhok
        [trophy-case] Prijzenkast
        [in-so-many-words] Met zoveel woorden
        [once-the-right-letters-fill] Vullen de goede letters alle wieltjes, dan valt elke andere letter af.
        [recipe-book] Kookboek
        [autograph-book] Poëziealbum
        [address-book] Adresboek
        [book-of-riddles] Raadselboek
        [small-change] Kleingeld
        [a-sum-says-little-until] Een som zegt weinig, tot er een paar pinnen staan. Dan zegt ze veel.
        [honesty-box] Geldbusje
        [tip-jar] Fooienpot
        [petty-cash] Kleine kas
        [showing-colours] Kleur bekennen
        [with-only-six-colours-two] Met maar zes kleuren overlappen twee pogingen altijd. Tel wat ze delen.
        [hoopla] Ringwerpen
        [helter-skelter] Glijtoren
        [swing-boats] Schommelschuit
        [steam-organ] Draaiorgel
        [just-suppose] Stel nou eens
        [when-nothing-follows-try-a] Volgt er niets, probeer dan een cijfer in ‘Wat als’ en kijk met welke aanwijzing het botst.
        [false-bottom] Dubbele bodem
        [sealed-orders] Geheime orders
        [higher-and-lower] Hoger en lager
        [one-digit-hems-in-another] Het ene cijfer sluit het andere in. Vraag hoe hoog of laag elk kan zijn.
        [tide-gauge] Peilschaal
        [spiral-stair] Wenteltrap
        [signal-locker] Vlaggenkast
        [lamp-gallery] Lichtomloop
        [wheels-within-wheels] Radertjes
        [arguments-take-a-few-lines] Een bewijs kost nu een paar regels. Noteer met potlood wat je nog niet kunt vastpinnen.
        [egg-timer] Eierwekker
        [metronome] Metronoom
        [music-box] Speeldoos
        [orrery] Planetarium
        [the-last-pins] De laatste pinnen
        [every-idea-so-far-and] Alle ideeën tot nu toe, en geen twee pinnen gelijk.
        [deed-box] Aktekist
        [the-password] Het wachtwoord
        [bullion-cage] Goudkooi
        [the-final-click] De laatste klik
        [the-night-train] De nachttrein
        [the-dining-car] De restauratiewagen
        [the-stewards-lock-everything-with] De kelners sluiten alles af met de vier kaartkleuren. Vier wieltjes, dus reken op herhaling.
        [cutlery-drawer] Bestekla
        [tea-caddy] Theeblik
        [card-table] Kaarttafel
        [wine-rack] Wijnrek
        [cigar-case] Sigarenkoker
        [steward-s-purse] Kelnersbeurs
        [the-mail-van] De postwagen
        [five-dice-to-a-lock] Vijf dobbelstenen per slot, elk van 1 tot en met 6.
        [parcel-cage] Pakketkooi
        [hatbox] Hoedendoos
        [guard-s-locker] Conducteurskast
        [steamer-trunk] Hutkoffer
        [diplomatic-bag] Diplomatenpost
        [the-payroll] De loonkist
       *[other] { $text }
    }
