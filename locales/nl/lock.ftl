### Playing a lock.

lock-name-plain = Hangslot
lock-name-daily = Dagslot
lock-name-endless = Eindeloos
lock-name-linked = Slot via link
lock-name-vault = De kluis
coach-rival-waits = Een vriend speelde dit al. Los het op en vergelijk jullie resultaten.
coach-cross-out = Niets in { $guess } is goed. Tik op elk cijfer om het weg te strepen.
coach-cross-out-again = Begin net zo: streep de cijfers van { $guess } weg.
coach-pegs = De pionnen zeggen hoeveel, niet welke. Wat overblijft staat goed: draai ernaartoe.
coach-misplaced = Verkeerde plek betekent: in de code, maar op een ander wieltje. Wat hoort waar?
coach-ring = Zit een cijfer zeker in de code? Tik twee keer om het te omcirkelen.
coach-notes = Houd een cijfer in een aanwijzing ingedrukt: ‘Hier’ of ‘Hier niet’. Alles staat in Notities.
coach-hints = Zit je vast? Een hint stelt een vraag en kan daarna uitleg geven. Hier is dat gratis.
coach-tutorials-over = Vanaf nu kost een hint de derde ster, en elke foute code halveert je punten.
coach-master-lock = Een meesterslot. Je hebt de ideeën uit dit hoofdstuk nodig, en een paar oudere.
coach-notes-spell = Je notities vormen { $code }. Probeer het op het slot.
coach-what-if = Wat als…? Je noteert met potlood, en elke aanwijzing toont of het klopt.
coach-marks-fit = Deze notities passen bij elke aanwijzing. Bewaar ze.
coach-marks-impossible = Geen code past bij al deze notities. Ga terug of gooi ze weg.
coach-marks-break = Deze notities botsen met { $clues }, dus er is er een fout.
try-anyway = Druk nog eens op Open om het toch te proberen.
ending-opened = Open! +{ count-points }
ending-opened-before = Geopend, voor { count-points }
ending-opened-again = Open! Eerste resultaat telt
ending-shown = Oplossing getoond. Geen punten
ending-shown-again = Oplossing getoond. Eerste resultaat telt
standing-score = Score { $score }
standing-pack = Score { $score } · { $opened } van { count-locks }
standing-endless = Eindeloos: { $opened } geopend, { count-points }
standing-links = Via links: { $opened } geopend, { count-points }
live-classic = Koeien en stieren
live-colours = Kleuren
coach-live-start = Draai een code en druk op Open. Elke poging wordt een aanwijzing.
coach-live-start-scored = Draai een code: elke poging wordt een aanwijzing. Open het in { $count } keer voor alle punten.
coach-live-answer = { $guess }: { $verdict }.
coach-live-tries-cost = Vanaf nu halveert een foute poging de punten.
foul-repeats = Geen { clue-noun } mag dubbel, en hier staat { $symbol } twee keer. De poging telt niet.
foul-tried = Dat is al aanwijzing { $clue }. Het telt niet.
foul-no-room = Er past geen aanwijzing meer bij. Nu telt alleen de code zelf.
live-opened =
    Geopend in { $hints ->
        [0] { count-tries }
        [one] { count-tries }, met { $hints } hint
       *[other] { count-tries }, met { $hints } hints
    }
live-given-up =
    Opgegeven na { $hints ->
        [0] { count-tries }
        [one] { count-tries }, met { $hints } hint
       *[other] { count-tries }, met { $hints } hints
    }
live-played = { $played } gespeeld
live-bests = { $played } gespeeld · record { count-tries } · gemiddeld { $whole },{ $tenths }
closing-look-back = Terugblik
closing-go-in = Ga binnen
try-strict = In de strenge modus telt zo’n poging niet.
live-strict = Streng: elke poging paste bij de aanwijzingen ervoor
