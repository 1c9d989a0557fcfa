### The daily puzzles.

date-short = { date-weekday } { $day } { date-month }
date-weekday =
    { $weekday ->
        [1] ma
        [2] di
        [3] wo
        [4] do
        [5] vr
        [6] za
       *[7] zo
    }
date-month =
    { $month ->
        [1] jan
        [2] feb
        [3] mrt
        [4] apr
        [5] mei
        [6] jun
        [7] jul
        [8] aug
        [9] sep
        [10] okt
        [11] nov
       *[12] dec
    }
daily-number = Nr. { $number }
daily-numbered = Dagpuzzel { $number }
daily-dated = Dagpuzzel, { $date }
daily-solved = ✓ { count-points }
daily-missed = Gemist
twist-name =
    { $twist ->
        [warm-up] Opwarmer
        [letters] Letters
        [words] Engelse woorden
        [live] Live
        [arithmetic] Rekenen
        [no-guesses] Alleen feiten
        [colours] Kleuren
        [mixed-bag] Van alles wat
       *[master-lock] Meesterslot
    }
twist-about =
    { $twist ->
        [warm-up] Drie wieltjes, om de week rustig te beginnen.
        [letters] Op de wieltjes staan A tot en met H, geen cijfers.
        [live] Je begint zonder aanwijzingen: elke poging wordt er een.
        [arithmetic] Bij sommige aanwijzingen moet je vandaag rekenen.
        [no-guesses] Geen enkele poging als aanwijzing, alleen feiten over de code.
        [mixed-bag] Pogingen en feiten, en je hebt ze allebei nodig.
       *[master-lock] Het moeilijkste van de week. Pak een potlood.
    }
twist-about-pins =
    { $twist ->
        [words] Ook de code is een Engels woord, maar een vermoeden is geen pin. Bewijs iets en zet het hieronder.
        [arithmetic] Sommige aanwijzingen zijn sommen. Bewijs iets en zet het hieronder, dan komt de volgende.
        [mixed-bag] Je hebt pogingen én feiten nodig. Bewijs iets en zet het hieronder.
       *[other] { pins-start }
    }
