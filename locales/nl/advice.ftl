### Advice on the next guess, and the review of a game.

advice-codes-fit = Er passen { $count } codes.
advice-only-code = Probeer { $guess }: geen andere code past.
advice-settles = Probeer { $guess }: daarna weet je de code hoe dan ook.
advice-leaves = Probeer { $guess }: er blijven er hooguit { $count } over.
advice-proven = Bewezen: geen poging vindt de code gemiddeld sneller.
advice-unproven = Het beste wat een korte zoektocht vond. Misschien kan het beter.
advice-assumed-letters = Geen regel noemt de letters, dus we gaan uit van { $symbols }. Zijn het er minder, voeg dan een regel toe als ‘Letters A-F’.
advice-assumed-colours = Geen regel noemt de kleuren, dus we gaan uit van { $symbols }. Zijn het andere, voeg dan een regel toe als ‘Kleuren: rood blauw groen geel zwart wit’.
review-too-early = alleen een afgelopen livespel heeft een terugblik
review-par-unfinished = Het doel was { $par }.
review-par-made = Het doel is { $par }, en dat heb je gehaald.
review-par-beaten = Het doel is { $par }. Jij zat er { $count_in_words } onder!
review-par-missed = Het doel is { $par }. Jij had er { $count } meer nodig.
review-known-after = De code stond na { count-tries } vast.
review-lucky = Je raadde de code voordat hij vaststond: het was er één van de { $count }.
review-unsettled = De aanwijzingen legden de code nog niet vast.
review-advised =
    Het doel is wat ons advies nodig had gehad: { $count ->
        [1] { $last }
       *[other] { $earlier } en dan { $last }
    }.
review-only-code = De enige code die nog over was.
review-missed-only-code = Alleen { $best } paste nog bij de aanwijzingen.
review-best = Even goed als de beste poging.
review-nearly-best = Bijna zo goed als de beste poging, { $best }.
review-slower = De beste poging, { $best }, vindt de code gemiddeld sneller.
review-risk-taken = Je poging kreeg de ongunstigste uitslag: er bleven { $left } codes over. De beste poging, { $best }, laat er nooit meer dan { $worst } over.
review-risk-escaped = Bij een ongunstiger uitslag waren er { $left } codes overgebleven. De beste poging, { $best }, laat er nooit meer dan { $worst } over.
review-ruled-out = De eerdere aanwijzingen hadden je poging al uitgesloten.
review-best-ruled-out = Volgens de aanwijzingen kon { $best } de code niet zijn, dus in de strenge modus mag die poging niet.
