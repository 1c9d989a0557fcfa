### The names of packs, chapters and locks.

pack-phrase =
    { $key ->
        [campaign] Kampagne
        [the-garden] Der Garten
        [each-clue-is-a-guess-and-how-close-it-came-cross-off-then-read-again] Jeder Hinweis ist ein Versuch samt Wertung. Streiche durch und lies noch einmal.
        [garden-gate] Gartentor
        [bike-shed] Radschuppen
        [biscuit-tin] Keksdose
        [the-classic] Der Klassiker
        [potting-bench] Pflanztisch
        [greenhouse] Gewächshaus
        [beehive] Bienenstock
        [the-door-in-the-wall] Die Tür in der Mauer
        [the-bicycle-yard] Der Fahrradhof
        [a-digit-cannot-be-both-in-place-and-misplaced-and-a-code-may-repeat-one] Keine Ziffer steht zugleich richtig und falsch. Und im Code darf sich eine wiederholen.
        [tricycle] Dreirad
        [paper-round] Postrad
        [baker-s-bike] Bäckerrad
        [tandem] Tandem
        [racer] Rennrad
        [penny-farthing] Hochrad
        [unicycle] Einrad
        [the-head-s-bicycle] Das Rad der Rektorin
        [school-lockers] Die Schulspinde
        [when-nothing-follows-suppose-something-and-see-what-breaks-what-if-pencils-it-in] Kommst du nicht weiter, nimm etwas an und sieh, was schiefgeht. „Was wenn“ notiert es mit Bleistift.
        [bottom-row] Unterste Reihe
        [games-kit] Turnbeutel
        [lost-property] Fundkiste
        [science-block] Chemieraum
        [art-room] Kunstraum
        [detention] Nachsitzen
        [prefects-row] Reihe der Großen
        [the-staff-room] Das Lehrerzimmer
        [the-diary] Das Tagebuch
        [letters-now-count-what-two-guesses-have-right-compare-them-or-add-them-up] Jetzt Buchstaben. Zähle die Treffer zweier Versuche: Vergleiche oder addiere sie.
        [january] Januar
        [february] Februar
        [april] April
        [june] Juni
        [august] August
        [october] Oktober
        [november] November
        [december] Dezember
        [the-corner-shop] Der Laden an der Ecke
        [the-digits-add-up-take-away-what-you-know-and-see-what-can-make-the-rest] Du kennst die Summe der Ziffern. Zieh ab, was du schon hast, und überlege, wie der Rest zustande kommt.
        [penny-tray] Münzteller
        [sweet-counter] Bonbontheke
        [cheese-counter] Käsetheke
        [stockroom] Lager
        [weighing-scales] Waage
        [saturday-rush] Großer Andrang
        [stocktaking] Inventur
        [closing-time] Ladenschluss
        [the-secret-service] Der Geheimdienst
        [facts-from-informers-odd-or-even-in-or-out-how-many-different-put-two-together] Fakten von Spitzeln: gerade oder ungerade, drin oder raus, wie viele verschiedene. Verbinde zwei.
        [left-luggage] Gepäckfach
        [the-courier] Der Kurier
        [dead-drop] Toter Briefkasten
        [border-post] Grenzposten
        [double-agent] Doppelagent
        [the-embassy] Die Botschaft
        [top-secret] Streng geheim
        [the-last-job] Der letzte Auftrag
        [the-funfair] Der Jahrmarkt
        [colours-and-some-locks-with-no-clues-at-all-there-each-try-comes-back-as-one] Farben, und manche Schlösser ganz ohne Hinweise: Dort wird jeder Versuch zu einem.
        [hook-a-duck] Entenangeln
        [coconut-shy] Wurfbude
        [candyfloss] Zuckerwatte
        [fortune-teller] Wahrsagerin
        [dodgems] Autoscooter
        [carousel] Karussell
        [ghost-train] Geisterbahn
        [the-big-wheel] Das Riesenrad
        [the-voyage] Die Seereise
        [digits-that-run-one-way-hem-each-other-in-so-do-neighbours-one-apart] Ziffern, die in eine Richtung laufen, engen einander ein. Nachbarn mit Abstand 1 auch.
        [ditty-box] Seesack
        [galley-stores] Kombüse
        [bosun-s-chest] Kiste des Bootsmanns
        [chart-locker] Seekarten
        [castaway] Schiffbruch
        [low-tide] Ebbe
        [ten-paces-north] Zehn Schritte nördlich
        [the-captain-s-chest] Truhe des Kapitäns
        [the-lighthouse] Der Leuchtturm
        [one-digit-is-tied-to-another-rule-out-one-and-its-partner-goes-too] Eine Ziffer hängt von einer anderen ab. Fällt eine weg, fällt auch ihr Partner weg.
        [landing-stage] Anleger
        [oil-store] Öllager
        [kitchen] Küche
        [nursery] Kinderzimmer
        [gallery] Galerie
        [fog-signal] Nebelsignal
        [watch-room] Wachstube
        [the-lamp] Die Lampe
        [the-tomb] Das Grab
        [no-guesses-at-all-start-from-the-fact-that-leaves-the-fewest-ways] Gar keine Versuche. Beginne mit dem Fakt, der am wenigsten offenlässt.
        [the-steps] Die Stufen
        [antechamber] Vorkammer
        [hall-of-jars] Saal der Krüge
        [false-door] Scheintür
        [snake-pit] Grube der Schlangen
        [scribe-s-room] Schreibstube
        [sand-trap] Sandfalle
        [the-king-s-door] Die Königstür
        [the-clockmaker] Der Uhrmacher
        [arithmetic-list-the-few-ways-to-meet-a-clue-and-see-what-they-share] Rechnen. Notiere die wenigen Möglichkeiten für einen Hinweis und sieh, was sie gemeinsam haben.
        [shop-window] Schaufenster
        [workbench] Werkbank
        [mainspring] Zugfeder
        [pendulum] Pendel
        [alarm] Wecker
        [chimes] Glockenspiel
        [masterpiece] Meisterstück
        [midnight] Mitternacht
        [the-vault] Der Tresor
        [nothing-new-everything-you-know-all-at-once] Nichts Neues. Alles, was du kannst, auf einmal.
        [night-safe] Nachttresor
        [the-grille] Das Gitter
        [deposit-boxes] Schließfächer
        [time-lock] Zeitschloss
        [bullion-room] Goldkammer
        [the-inner-door] Die innere Tür
        [the-last-but-one] Das Vorletzte
        [gran-s-lock] Omas Schloss
        [pin-by-pin] Stift für Stift
        [first-clicks] Erste Klicks
        [prove-one-thing-and-the-next-clue-turns-up] Beweise eine Sache, und der nächste Hinweis erscheint.
        [first-click] Erster Klick
        [side-gate] Seitentor
        [coal-hole] Kohlenkeller
        [rabbit-hutch] Hasenstall
        [apple-store] Apfelkeller
        [torn-both-ways] In der Zwickmühle
        [if-one-clue-would-have-a-digit-in-place-and-another-would-not-it-is-out] Stünde eine Ziffer laut einem Hinweis richtig und laut einem anderen nicht, fällt sie weg.
        [scooter] Roller
        [go-kart] Seifenkiste
        [butcher-s-bike] Metzgerrad
        [sidecar] Beiwagen
        [spot-the-difference] Finde den Unterschied
        [two-guesses-that-are-nearly-alike-must-differ-in-their-counts-for-a-reason] Haben zwei fast gleiche Versuche verschieden viele Treffer, hat das einen Grund.
        [boot-room] Umkleide
        [music-cupboard] Notenschrank
        [paint-store] Farbenlager
        [trophy-case] Pokalvitrine
        [in-so-many-words] Wort für Wort
        [once-the-right-letters-fill-the-wheels-every-other-letter-is-out] Füllen die richtigen Buchstaben alle Räder, fällt jeder andere weg.
        [recipe-book] Kochbuch
        [autograph-book] Poesiealbum
        [address-book] Adressbuch
        [book-of-riddles] Rätselbuch
        [small-change] Kleingeld
        [a-sum-says-little-until-a-few-pins-are-set-then-it-says-a-lot] Eine Summe sagt wenig, bis ein paar Stifte sitzen. Dann sagt sie viel.
        [honesty-box] Kasse des Vertrauens
        [tip-jar] Trinkgeld
        [petty-cash] Portokasse
        [showing-colours] Farbe bekennen
        [with-only-six-colours-two-guesses-always-overlap-count-what-they-share] Bei nur sechs Farben überschneiden sich zwei Versuche immer. Zähle, was sie teilen.
        [hoopla] Ringwerfen
        [helter-skelter] Rutschturm
        [swing-boats] Schaukel
        [steam-organ] Kirmesorgel
        [just-suppose] Nur mal angenommen
        [when-nothing-follows-try-a-digit-in-what-if-and-see-which-clue-it-breaks] Kommst du nicht weiter, probiere eine Ziffer in „Was wenn“ und sieh, welchem Hinweis sie widerspricht.
        [false-bottom] Doppelter Boden
        [sealed-orders] Geheimbefehl
        [higher-and-lower] Höher und tiefer
        [one-digit-hems-in-another-ask-how-high-or-low-each-can-be] Eine Ziffer engt die andere ein. Frage, wie hoch oder tief jede sein kann.
        [tide-gauge] Pegel
        [spiral-stair] Wendeltreppe
        [signal-locker] Flaggenkiste
        [lamp-gallery] Umlauf
        [wheels-within-wheels] Rad im Rad
        [arguments-take-a-few-lines-now-pencil-in-what-you-cannot-pin-yet] Beweise brauchen jetzt ein paar Zeilen. Notiere mit Bleistift, was du noch nicht setzen kannst.
        [egg-timer] Eieruhr
        [metronome] Metronom
        [music-box] Spieldose
        [orrery] Planetenuhr
        [the-last-pins] Die letzten Stifte
        [every-idea-so-far-and-no-two-pins-alike] Alle bisherigen Ideen, und kein Stift gleicht dem anderen.
        [deed-box] Urkunden
        [the-password] Die Parole
        [bullion-cage] Goldkäfig
        [the-final-click] Der letzte Klick
        [the-night-train] Der Nachtzug
        [the-dining-car] Der Speisewagen
        [the-stewards-lock-everything-with-the-four-suits-four-wheels-so-expect-repeats] Die Kellner verschließen alles mit den vier Kartenfarben. Vier Räder: Rechne mit Wiederholungen.
        [cutlery-drawer] Besteckfach
        [tea-caddy] Teedose
        [card-table] Spieltisch
        [wine-rack] Weinregal
        [cigar-case] Zigarrenetui
        [steward-s-purse] Kellnerbörse
        [the-mail-van] Der Postwagen
        [five-dice-to-a-lock-and-each-shows-1-to-6] Fünf Würfel je Schloss, und jeder zeigt 1 bis 6.
        [parcel-cage] Paketkäfig
        [hatbox] Hutschachtel
        [guard-s-locker] Dienstabteil
        [steamer-trunk] Reisekoffer
        [diplomatic-bag] Kuriertasche
        [the-payroll] Die Lohngelder
        [the-first-collection] Die erste Sammlung
        [first-turns] Erste Drehungen
        [each-clue-is-a-guess-and-how-close-it-came] Jeder Hinweis ist ein Versuch samt Wertung.
        [letterbox] Briefkasten
        [toy-chest] Spielkiste
        [tool-shed] Schuppen
        [attic-hatch] Dachluke
        [seeing-double] Doppelt gesehen
        [a-digit-can-be-in-the-code-more-than-once] Eine Ziffer kann mehrmals im Code vorkommen.
        [echo] Echo
        [bookends] Buchstützen
        [twin-beds] Stockbett
        [carbon-copy] Durchschlag
        [mirror-hall] Spiegelsaal
        [encore] Zugabe
        [doppelganger] Doppelgänger
        [two-at-once] Zwei auf einmal
        [no-single-clue-gets-you-there-hold-two-side-by-side] Ein Hinweis allein reicht nicht. Halte zwei nebeneinander.
        [handshake] Handschlag
        [seesaw] Wippe
        [duet] Duett
        [crossroads] Kreuzung
        [pincers] Kneifzange
        [dovetail] Verzahnt
        [tug-of-war] Tauziehen
        [crossfire] Kreuzfeuer
        [the-guest-list] Die Gästeliste
        [some-clues-say-outright-that-a-digit-is-in-or-out] Manche Hinweise sagen geradeheraus, ob eine Ziffer vorkommt oder nicht.
        [doorbell] Türklingel
        [cloakroom] Garderobe
        [name-tag] Namensschild
        [plus-one] Begleitung
        [velvet-rope] Roter Teppich
        [side-door] Seitentür
        [gatecrasher] Zaungast
        [last-orders] Letzte Runde
        [the-counting-house] Das Kontor
        [the-digits-add-up-to-a-total] Du erfährst die Summe der Ziffern.
        [piggy-bank] Sparschwein
        [loose-change] Wechselgeld
        [abacus] Abakus
        [till-drawer] Ladenkasse
        [ledger] Kassenbuch
        [strongbox] Geldkassette
        [the-audit] Kassensturz
        [a-fourth-wheel] Ein viertes Rad
        [ten-thousand-codes-and-the-same-way-in] Zehntausend Codes, und der Weg bleibt derselbe.
        [glovebox] Kofferraum
        [roof-rack] Dachbox
        [spare-tyre] Ersatzreifen
        [toll-booth] Mautstelle
        [tow-truck] Pannenhilfe
        [lorry-park] Autohof
        [pit-lane] Boxengasse
        [armoured-car] Geldwagen
        [odds-and-evens] Gerade und ungerade
        [which-are-there-more-of-remember-that-0-is-even] Wovon gibt es mehr? Denk daran: 0 ist gerade.
        [odd-sock] Einzelne Socke
        [even-keel] Zielgerade
        [coin-toss] Kopf oder Zahl
        [odd-job] Krumme Sache
        [break-even] Gleichstand
        [long-odds] Außenseiter
        [evensong] Gerade noch
        [odd-one-out] Aus der Reihe
        [letters] Buchstaben
        [the-wheels-carry-a-to-f-in-place-of-digits] Auf den Rädern stehen A bis F statt Ziffern.
        [postcard] Postkarte
        [pencil-case] Mäppchen
        [diary] Tagebuch
        [wax-seal] Wachssiegel
        [telegram] Telegramm
        [card-index] Zettelkasten
        [dead-letter] Unzustellbar
        [cipher-desk] Geheimtext
        [the-staircase] Die Treppe
        [one-clue-says-which-way-the-digits-run-they-may-also-stay-level] Ein Hinweis sagt, in welche Richtung die Ziffern laufen. Sie dürfen auch gleich bleiben.
        [doorstep] Türschwelle
        [stile] Trittstufe
        [stepladder] Stehleiter
        [cellar-steps] Kellertreppe
        [fire-escape] Feuerleiter
        [funicular] Bergbahn
        [bell-tower] Glockenturm
        [summit-hut] Gipfelhütte
        [compass-points] Himmelsrichtungen
        [a-lock-of-arrows-up-right-down-and-left] Ein Schloss mit Pfeilen: oben, rechts, unten und links.
        [signpost] Wegweiser
        [weathervane] Wetterhahn
        [roundabout] Kreisverkehr
        [hedge-maze] Irrgarten
        [sea-chest] Seekiste
        [chart-room] Kartenraum
        [lighthouse] Leuchtturm
        [true-north] Nordstern
        [family-ties] Familienbande
        [one-digit-is-tied-to-another-twice-it-three-more-the-same] Eine Ziffer hängt von einer anderen ab: das Doppelte, drei mehr oder gleich viel.
        [little-sister] Kleine Schwester
        [big-brother] Großer Bruder
        [next-of-kin] Nah verwandt
        [second-cousin] Großcousine
        [in-laws] Schwägerin
        [family-album] Fotoalbum
        [heirloom] Erbstück
        [the-will] Das Testament
        [the-collector] Der Sammler
        [you-are-told-how-many-different-digits-there-are] Du erfährst, wie viele verschiedene Ziffern es gibt.
        [marbles] Murmeln
        [sticker-book] Stickeralbum
        [button-box] Knopfdose
        [stamp-album] Briefmarken
        [coin-tray] Münzsammlung
        [fossil-drawer] Fossilien
        [curio-cabinet] Wunderkammer
        [one-of-a-kind] Einzelstück
        [prime-suspects] Prima Verdächtige
        [you-learn-what-sort-of-number-the-sum-is-but-not-which] Du erfährst, was für eine Zahl die Summe ist, aber nicht, welche.
        [tip-off] Heiße Spur
        [footprint] Fußabdruck
        [alibi] Alibi
        [line-up] Phantombild
        [red-herring] Falsche Fährte
        [evidence-room] Beweisstück
        [cold-case] Ungelöster Fall
        [confession] Geständnis
        [good-neighbours] Gute Nachbarn
        [count-the-digits-that-sit-beside-one-just-one-higher-or-lower] Zähle die Ziffern, deren Nachbar um 1 größer oder kleiner ist.
        [next-door] Nebenan
        [picket-fence] Lattenzaun
        [spare-key] Unter der Fußmatte
        [party-wall] Wand an Wand
        [allotment] Kleingarten
        [cul-de-sac] Sackgasse
        [net-curtains] Gardinen
        [night-watch] Nachtwache
        [the-fifth-wheel] Das fünfte Rad
        [a-hundred-thousand-codes-your-notes-will-earn-their-keep] Hunderttausend Codes. Jetzt zahlen sich deine Notizen aus.
        [high-five] Gib mir fünf
        [starfish] Seestern
        [quintet] Quintett
        [five-a-side] Fünfkampf
        [fiver] Fünfer
        [five-bells] Fünf vor zwölf
        [fifth-floor] Fünfter Stock
        [pentagon] Fünfeck
        [master-locks] Meisterschlösser
        [somewhere-you-must-hold-three-clues-in-mind-at-once] Irgendwo musst du drei Hinweise zugleich im Kopf haben.
        [deadbolt] Riegel
        [portcullis] Fallgitter
        [oubliette] Verlies
        [crown-jewels] Kronjuwelen
        [skeleton-key] Dietrich
       *[other] { $text }
    }
