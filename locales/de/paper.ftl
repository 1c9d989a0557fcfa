### What players get on paper, in a chat and in a hunt. A printed text must read back, so a new wording
### of a "-line" or of the first rule needs a new row in printed.txt, in src/read/riddle or src/read/board.
### The English file says what each argument is.

## Every sheet

paper-number = Nr. { $number }
paper-set = Satz { $mark }
paper-name = Name
paper-scan = Scannen, spielen
paper-title-line = Titel: { $text }
paper-story-line = Geschichte: { $text }
paper-play-line = Spielen: { $link }

## Locks

paper-lock-title = Knacke den Code
paper-aim = Finde den einen Code, der zu allen Hinweisen passt: { $summary }.
paper-aim-with-blank = { paper-aim } _ ist ein leeres Feld.
paper-bull = richtig und am richtigen Platz
paper-cow = richtig, aber am falschen Platz
paper-pegs =
    { $noun ->
        [digit] Die Zeichen verraten nicht, welche.
        [letter] Die Zeichen verraten nicht, welcher.
        [colour] Die Zeichen verraten nicht, welche.
       *[symbol] Die Zeichen verraten nicht, welches.
    }
paper-cross-out = Streiche durch, was auf dem Rad nicht stimmen kann.
paper-wheel = Rad { $wheel }
paper-cross-out-moves = Streiche durch, was bei dem Zug nicht stimmen kann.
paper-move = Zug { $number }
paper-the-code = Der Code
paper-your-code = Dein Code
paper-add = Addiere
paper-padlock = Schloss
paper-add-line = Addiere: { $turns }. { $how }
paper-add-digits = Addiere Rad für Rad und lass die Zehner weg: 7 + 5 ergibt 2.
paper-add-steps = Gehe auf jedem Rad so viele Schritte weiter. Am Ende geht es von vorn los.
paper-add-steps-of = { paper-add-steps } ({ $symbols })
paper-cards = Hinweiskarten zu finden: { $count }. Du brauchst alle.
paper-card = Hinweis { $number } von { $count }

## Boards

paper-board-title = Hacke die Matrix
paper-rule-picks = Wähle in der obersten Zeile, dann in dieser Spalte, dann in dieser Zeile usw.; kein Feld zweimal.
paper-rule-buffer = Deine Züge füllen den Puffer. Jede Sequenz muss darin am Stück stehen; sie dürfen sich überlappen.
paper-rules-line = Regeln: { paper-rule-picks } { paper-rule-buffer }
paper-grid-line = Matrix:
paper-daemons-line = Sequenzen:
paper-buffer-line = Puffer: { $slots }
paper-daemon = Sequenz { $number }
paper-buffer = Puffer
paper-picks =
    { $picks ->
        [one] { $picks } Zug
       *[other] { $picks } Züge
    }
paper-par-line = Ziel: { paper-picks }.
paper-partial-par-line =
    { $daemons ->
        [one] Ziel: { paper-picks } für { $daemons } Sequenz.
       *[other] Ziel: { paper-picks } für { $daemons } Sequenzen.
    }
paper-par-and-time = { $par } Zeit: { $seconds } s.

## Hunts

paper-part = Teil { $number } von { $count }
paper-opened = Offen!
paper-team = Team { $team }
paper-hint = Tipp { $number }
paper-answer = Die Lösung
paper-box = Kiste { $number }
paper-time-allowed = Zeit: { $minutes } Min.

example-title = So knackst du einen Code
example-none = Keine davon ist im Code. Streiche 1, 2 und 3 auf jedem Rad durch.
example-in-place = 1 und 2 sind gestrichen, also ist die 4 richtig. Sie steht an ihrem Platz, auf Rad 2.
example-misplaced = Die 5 ist richtig, aber nicht auf Rad 1. Rad 2 ist besetzt, also gehört sie auf Rad 3.
example-last = 2 und 3 sind gestrichen, also steht die 6 auf Rad 1. Jetzt bleibt auf jedem Rad eine Ziffer!

stuck-found = Der Code enthält { $symbol }.
stuck-out = Streiche { $symbols } durch.
stuck-half-the-code = Der Code sieht so aus: { $pattern }.
stuck-first-pick = Beginne mit { $code } in Spalte { $column }.
stuck-half-the-buffer = Der Puffer beginnt mit { $codes }.
stuck-whole-buffer = Der ganze Puffer ist { $codes }.

paper-colour =
    { $colour ->
        [red] Rot
        [orange] Orange
        [yellow] Gelb
        [green] Grün
        [blue] Blau
        [purple] Lila
        [brown] Braun
        [black] Schwarz
       *[white] Weiß
    }
paper-lock =
    { $kind ->
        [number] Zahlenschloss
        [directional] Richtungsschloss
        [colour] Farbschloss
        [word] Buchstabenschloss
       *[other] Schloss
    }
