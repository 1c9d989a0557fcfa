### Hints and notes on the lock page.

help-title = Hint
help-about = Een hint is een vraag die je naar de volgende stap leidt. Zit je dan nog vast, dan krijg je regel voor regel uitleg.
help-about-star = Een hint is een vraag die je naar de volgende stap leidt. Hij kost geen punten, maar de derde ster krijg je alleen zonder.
help-about-unscored = Een hint is een vraag die je naar de volgende stap of poging leidt. Een spel met hints telt niet als record.
help-spelled = Je notities vormen { $code }. Je hoeft het slot alleen nog te openen.
help-only-a-try = Je komt pas verder met een nieuwe poging.
help-answered = ✓ Je hebt het
help-ask =
    { $count ->
        [0] Stel me een vraag
       *[other] Volgende vraag
    }
help-suppose = Probeer ‘Wat als’
help-explain =
    { $cost ->
        [0] Leg uit (gratis)
       *[other] Leg uit (−{ $cost })
    }
help-stop = Ik zie het
help-note = Noteer
help-to-lock = Naar het slot
help-solution = Oplossing
help-give-up =
    { $cost ->
        [0] Opgeven en de code zien?
       *[other] Opgeven en de code zien? Dit slot levert dan geen punten op.
    }
help-show-solution =
    { $cost ->
        [0] Laat zien
       *[other] Laat zien (−{ $cost })
    }
help-cancel = Annuleer
notes-cross-off-obvious = Streep weg wat niet kan
notes-cross-off = Streep weg
notes-jotting = Een kladregel
notes-jotting-example = Klad: 3×8, 4×6
notes-place = Staat { $symbol } op de { clue-ordinal } plek?
notes-in-place = Hier
notes-not-here = Hier niet
notes-standing =
    { $standing ->
        [met] Je notities kloppen ermee
        [broken] Je notities botsen ermee
       *[open] Je notities laten het open
    }
open-untouched = Draai eerst aan de wieltjes: een foute code halveert je punten. Of druk nog eens op Open.
open-untouched-live = Draai eerst aan de wieltjes: elke poging telt. Of druk nog eens op Open.
rules-not-here = Houd het ingedrukt, of klik met rechts, en kies ‘Hier niet’: het staat niet op dit wieltje.
rules-in-place = Of kies ‘Hier’: het staat op dit wieltje.
rules-cross-off = ‘Streep weg’, onder de notities, doet het saaie werk: het schrapt alles wat één aanwijzing in één oogopslag uitsluit. Ctrl+Z gaat terug en Ctrl+Y weer vooruit, op een Mac ⌘Z en ⇧⌘Z.
rules-points = Elke nieuwe foute code halveert de punten van een slot. De vraag van een hint kost alleen de derde ster, de uitleg een tiende van de punten. De eerste keer dat je het opent, telt.
