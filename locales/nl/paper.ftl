### What players get on paper, in a chat and in a hunt. A printed text must read back, so a new wording
### of a "-line" or of the first rule needs a new row in printed.txt, in src/read/riddle or src/read/board.
### The English file says what each argument is.

## Every sheet

paper-number = Nr. { $number }
paper-set = Set { $mark }
paper-name = Naam
paper-scan = Scan en speel
paper-title-line = Titel: { $text }
paper-story-line = Verhaal: { $text }
paper-play-line = Spelen: { $link }

## Locks

paper-lock-title = Kraak de code
paper-aim = Vind de enige code die bij alle aanwijzingen past: { $summary }.
paper-aim-with-blank = { paper-aim } _ is een leeg vakje.
paper-bull = goed en op de goede plek
paper-cow = goed, maar op de verkeerde plek
paper-pegs =
    { $noun ->
        [letter] De tekens zeggen niet welke.
        [colour] De tekens zeggen niet welke.
       *[symbol] De tekens zeggen niet welk.
    }
paper-cross-out = Streep door wat niet kan op elk wieltje.
paper-wheel = Wiel { $wheel }
paper-cross-out-moves = Streep door wat niet kan bij elke zet.
paper-move = Zet { $number }
paper-the-code = De code
paper-your-code = Jouw code
paper-add = Tel op
paper-padlock = Slot
paper-add-line = Tel op: { $turns }. { $how }
paper-add-digits = Tel per wieltje op en laat de tientallen weg: 7 + 5 geeft 2.
paper-add-steps = Ga op elk wieltje zoveel stappen verder. Aan het eind begin je weer vooraan.
paper-add-steps-of = { paper-add-steps } ({ $symbols })
paper-cards = Kaarten om te vinden: { $count }. Je hebt ze allemaal nodig.
paper-card = Aanwijzing { $number } van { $count }

## Boards

paper-board-title = Hack de matrix
paper-rule-picks = Kies in de bovenste rij, dan in die kolom, dan in die rij, enzovoort; geen vakje twee keer.
paper-rule-buffer = Je keuzes vullen de buffer. Elke reeks moet er aaneengesloten in staan; ze mogen overlappen.
paper-rules-line = Regels: { paper-rule-picks } { paper-rule-buffer }
paper-grid-line = Matrix:
paper-daemons-line = Reeksen:
paper-buffer-line = Buffer: { $slots }
paper-daemon = Reeks { $number }
paper-buffer = Buffer
paper-picks =
    { $picks ->
        [one] { $picks } zet
       *[other] { $picks } zetten
    }
paper-par-line = Doel: { paper-picks }.
paper-partial-par-line =
    { $daemons ->
        [one] Doel: { paper-picks } voor { $daemons } reeks.
       *[other] Doel: { paper-picks } voor { $daemons } reeksen.
    }
paper-par-and-time = { $par } Tijd: { $seconds } s.

## Hunts

paper-part = Deel { $number } van { $count }
paper-opened = Open!
paper-team = Team { $team }
paper-hint = Hint { $number }
paper-answer = Het antwoord
paper-box = Kist { $number }
paper-time-allowed = Tijd: { $minutes } min.

example-title = Zo kraak je een code
example-none = Geen van deze zit in de code. Streep 1, 2 en 3 op elk wiel door.
example-in-place = 1 en 2 zijn doorgestreept, dus de 4 is goed. Die staat op zijn plek, op wiel 2.
example-misplaced = De 5 is goed, maar niet op wiel 1. Wiel 2 is bezet, dus hij hoort op wiel 3.
example-last = 2 en 3 zijn doorgestreept, dus de 6 staat op wiel 1. Nu heeft elk wiel nog één cijfer!

stuck-found = De code bevat { $symbol }.
stuck-out = Streep { $symbols } door.
stuck-half-the-code = De code ziet er zo uit: { $pattern }.
stuck-first-pick = Begin bij { $code } in kolom { $column }.
stuck-half-the-buffer = De buffer begint met { $codes }.
stuck-whole-buffer = De hele buffer is { $codes }.

paper-colour =
    { $colour ->
        [red] rood
        [orange] oranje
        [yellow] geel
        [green] groen
        [blue] blauw
        [purple] paars
        [brown] bruin
        [black] zwart
       *[white] wit
    }
paper-lock =
    { $kind ->
        [number] Cijferslot
        [directional] Richtingslot
        [colour] Kleurenslot
        [word] Letterslot
       *[other] Slot
    }
