### Results.

count-points =
    { $count } { $count ->
        [one] punt
       *[other] punten
    }
count-locks =
    { $count } { $count ->
        [one] slot
       *[other] sloten
    }
count-tries =
    { $count } { $count ->
        [one] poging
       *[other] pogingen
    }
count-picks =
    { $count } { $count ->
        [one] zet
       *[other] zetten
    }
result-marked = { $marks } { $outcome }
result-opened = Geopend
result-shown = Oplossing getoond
result-breached = Gekraakt
result-failed = Mislukt
result-vault-opened = Kluis geopend
result-locked-out = Geblokkeerd
result-unscored = geen score
result-points =
    { $count ->
        [0] geen punten
       *[other] { count-points }
    }
result-wrong-tries =
    { $count ->
        [0] geen foute poging
        [one] { $count } foute poging
       *[other] { $count } foute pogingen
    }
result-hints =
    { $count ->
        [0] geen hints
        [one] { $count } hint
       *[other] { $count } hints
    }
result-picks =
    { $count ->
        [0] geen zetten
       *[other] { count-picks }
    }
result-daemons =
    { $count ->
        [0] geen reeksen
        [one] { $count } reeks
       *[other] { $count } reeksen
    }
result-codes-left =
    { $count ->
        [0] geen codes
        [one] { $count } code
       *[other] { $count } codes
    } over
result-no-clock = geen klok
result-time = { $seconds },{ $tenths } s
result-time-from-first-pick = { $seconds },{ $tenths } s vanaf de eerste zet
result-double-time = { $time } (dubbele tijd)
compare-won = Deze win jij
compare-lost = Deze wint je vriend
compare-tied = Gelijkspel
compare-no-winner = Naast elkaar
compare-why-unscored = Een van jullie speelde zonder punten, dus er is geen winnaar.
compare-why-clocks = Jullie hadden misschien niet evenveel tijd, dus er is geen winnaar.
compare-result = Uitslag
compare-stars = Sterren
compare-wrong-tries = Foute pogingen
compare-hints = Hints
compare-daemons = Reeksen
compare-picks = Zetten
compare-time = Tijd
compare-tries = Pogingen
compare-codes-left = Codes over
compare-points = Punten
share-heading = Picklock · { $what }
share-lock =
    { $difficulty ->
        [easy] makkelijk slot
        [medium] gemiddeld slot
        [hard] moeilijk slot
       *[other] slot
    }
share-board =
    { $tier ->
        [0] bord
       *[other] bord van niveau { $tier }
    }
share-heist = Kraak: { $name }
share-heist-about = Vijf borden, en dan een kluis.
share-secret =
    Picklock · { $game }
    Kraak jij mijn code?
share-riddle = Picklock · Kraak jij deze code?
share-card = { $name } op Picklock: score { $score } · { count-locks } · Breach-niveau { $tier } · dagstreak { $streak }
share-paste-id = Plak deze ID op de startpagina van Picklock om te spelen:
share-paste-card = Plak dit op de startpagina van Picklock om het aan je tabel toe te voegen:
share-typed-puzzle =
    { $puzzle }
    
    { share-paste-id }
share-too-early = er is pas een resultaat als de puzzel af is
card-missing = deze link bevat geen scorekaart
card-needs-name = de kaart heeft een naam nodig
result-slips =
    { $count ->
        [0] geen missers
        [one] { $count } misser
       *[other] { $count } missers
    }
compare-slips = Missers
