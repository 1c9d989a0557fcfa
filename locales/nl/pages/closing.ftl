### The scene after a master lock. Gran does the talking.

closing-chapter = Hoofdstuk { $number }: { $name }
closing-the-end = Einde
closing-on-to = Verder: { $next }
closing-another-lock = Nog een slot
closing-last-words =
    { $chapter ->
        [1] Tot zover de tuin. Ik was zeven, ik had een potlood, en achter de muur hoorde ik een bel.
        [2] Ik verliet het dorp met een bekertje, een losse sok en een reputatie. De reputatie was eerder op school dan ik.
        [3] Zij leerden mij Latijn, en ik leerde hun betere kluisjes te kopen. Wat ik echt dacht, kwam in mijn dagboek.
        [4] Doe maar zachtjes dicht, lieverd. Het is mooi om op je zeventiende te weten wat je wilt. Het geld ervoor hebben is mooier.
        [5] Ik hing mijn schort aan de wilgen en nam de trein. Kascontrole, de muis, kreeg de winkel, in elk opzicht dat ertoe doet.
        [6] Meer mag ik je niet vertellen, en dit was al te veel. Ik ging voor zaken naar de kermis, en die zaken heb ik nooit afgemaakt.
        [7] Het is het enige waar ik ooit in vastzat zonder eruit te willen. Eenenvijftig jaar, en nooit heb ik de sleutel gezocht.
        [8] De boot raakten we kwijt, de robijn niet. Opa vond dat ik prima zwom voor een vrouw met één vuist dicht.
        [9] Dat waren de beste jaren, en ik maakte bijna niets open. Maar er was die ene deur, en daar lag ik wakker van.
        [10] Ik liet haar briefjes liggen en legde er een bij: ‘Mooi werk.’ Toen ging ik naar huis, met het tandwiel in mijn hoed.
       *[11] En zo was het eindelijk af: twee ton staal en alles wat ik ooit heb geleerd. Ik zit aan de andere kant. Kom je?
    }
closing-workshop = Oma heft haar kopje, in een leunstoel in haar werkplaats. De klok wijst vier uur, en bij een lege stoel staat de thee klaar.
closing-welcome = Ga zitten, lieverd. Veertig jaar werkte ik aan een slot dat niemand open zou krijgen, en nooit had ik zo graag ongelijk.
closing-counted =
    { $missed ->
        [0] Alle { $all }. Ik heb elke klik gehoord.
        [one] Je hebt er onderweg één dicht gelaten. Dat loopt niet weg.
       *[other] Je hebt er onderweg { $missed } dicht gelaten. Die lopen niet weg.
    }
closing-farewell = Een slot is alleen maar een vraag die iemand de moeite waard vond. Dank je dat je de mijne hebt beantwoord. En nu: taart.
closing-opened = geopend
closing-stars = sterren
closing-flawless = foutloos
closing-points = punten
closing-your-record = Jouw resultaten
closing-time = Je tijd aan de sloten: { $all }. ‘{ $name }’ hield het langst stand: { $time }.
