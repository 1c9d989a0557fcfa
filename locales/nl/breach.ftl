### Playing a board.

coach-first-pick = Kies de codes van een reeks na elkaar. Begin in de bovenste rij.
coach-first-pick-ringed = Kies de codes van een reeks na elkaar om die te uploaden. Begin bij de ring.
coach-second-pick = Nu licht de kolom op. Daar doe je de volgende zet.
coach-third-pick = En nu de rij van dat vakje. Zo gaat het door: rij, kolom, rij…
coach-finish =
    { $count ->
        [one] Maak de laatste reeks af
       *[other] Nog { $count } reeksen
    } voor de buffer vol is.
coach-finish-untimed = { coach-finish } Later kan de klok meelopen.
coach-no-win-left = Zo kun je niet meer winnen. Ga terug.
coach-off-the-trail = Van het pad af, maar speel door. Om en om: rij, kolom, rij…
coach-clock-waits = De klok start bij je eerste zet.
coach-heist-take-all = Hier kun je ze alle drie pakken.
coach-heist-choose = Alles kan niet. Maak een plan en kies.
plan-uploads-all = Dit plan uploadt ze allemaal.
plan-ends-with = Dit plan eindigt met { $uploads } van { $all }.
plan-so-far =
    Plan: { $uploads } van { $all }, nog { $count } { $count ->
        [one] plek
       *[other] plekken
    } vrij.
