### The guide to the techniques.

guide-title =
    { $technique ->
        [cross-off] Wegstrepen
        [read-clue] Goed lezen
        [only-place] Laatste plek
        [torn-symbol] Tweestrijd
        [compare-counts] Tellen en vergelijken
        [add-counts] Optellen
        [count-places] Plekken tellen
        [odd-and-even] Even en oneven
        [count-repeats] Herhaling tellen
        [keep-order] Volgorde
        [neighbours] Buren
        [bounds] Grenzen
        [make-up-the-sum] Som aanvullen
        [list-ways] Manieren op een rij
        [shortlist] Kort lijstje
        [suppose] Stel dat
        [split] Gevallen nagaan
       *[search] Alle codes testen
    }
guide-about =
    { $technique ->
        [cross-off] Begin met wat een aanwijzing ronduit zegt. Is niets in een poging goed, dan vallen al die cijfers af, ook in elke andere aanwijzing.
        [read-clue] Lees een poging opnieuw zodra je iets over de cijfers ervan weet. Is er één goed en vallen ze op één na allemaal af, dan heb je het gevonden. Heb je het gevonden, dan valt de rest af.
        [only-place] Een cijfer dat in de code zit, moet ergens staan, en op elk wieltje moet iets staan. Blijft er één keuze over, neem die dan.
        [torn-symbol] Zoek een cijfer dat in twee pogingen op dezelfde plek staat. Heeft de ene alleen cijfers op de goede plek en de andere geen enkel, dan kan het niet in allebei goed zijn en valt het af.
        [compare-counts] Zijn twee pogingen bijna gelijk, dan komt elk verschil in het aantal goede door de cijfers die anders zijn.
        [add-counts] Tel de goede cijfers op van pogingen die weinig of niets gemeen hebben. Vult dat de code, dan valt elk cijfer af dat er niet in staat.
        [count-places] Tel op hoeveel cijfers een paar pogingen op de goede plek hebben. Een wieltje telt alleen voor twee pogingen waar ze gelijk zijn. Zijn het er te veel, dan wijst dat naar die plek.
        [odd-and-even] Tel de even en oneven cijfers die je kent. Zit de ene soort aan haar maximum, dan is de rest van de andere.
        [count-repeats] Tel de verschillende cijfers die je kent. Heeft de code er niet meer, dan is de rest een herhaling; heeft hij geen herhaling, dan is de rest nieuw.
        [keep-order] Gaan de cijfers nooit omlaag, of nooit omhoog, dan is elk cijfer dat je plaatst een grens voor de cijfers links en rechts ervan.
        [neighbours] Een cijfer naast een bekend cijfer scheelt er 1 mee, en dan zijn er twee keuzes, of juist niet, en dan vallen er twee af. Een pijl naast een bekende pijl gaat rechtdoor of verandert van richting.
        [bounds] Reken uit wat de andere cijfers samen minstens en hooguit zijn. Dan blijft er voor één cijfer maar weinig ruimte.
        [make-up-the-sum] Trek de bekende cijfers van de som af en noteer de paar manieren om de rest te maken. Een cijfer dat in geen ervan zit, valt af.
        [list-ways] Kan een aanwijzing maar op een paar manieren kloppen, schrijf die dan op. Wat ze allemaal delen is waar, en wat geen ervan heeft niet.
        [shortlist] Zijn er nog maar een paar codes over, schrijf ze dan op en toets ze aan de aanwijzingen.
        [suppose] Vul iets met potlood in en kijk waar het toe leidt. Botst het met een aanwijzing, dan is het tegendeel waar. ‘Wat als’ doet het potloodwerk voor je.
       *[split] Stel een vraag met weinig antwoorden, zoals welk cijfer van een poging het goede is. Probeer ze om de beurt: lopen ze op één na allemaal vast, dan is dat ene waar.
    }
