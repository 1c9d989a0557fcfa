### What players get on paper, in a chat and in a hunt. A printed text must read back, so a new wording
### of a "-line" or of the first rule needs a new row in printed.txt, in src/read/riddle or src/read/board.

## Every sheet

paper-number = No. { $number }
# $mark ties a sheet to its key, such as K7-QM.
paper-set = Set { $mark }
paper-name = Name
paper-scan = Scan to play
paper-title-line = Title: { $text }
paper-story-line = Story: { $text }
paper-play-line = Play: { $link }

## Locks. $noun is what the symbols are: digit, letter, colour or symbol.

paper-lock-title = Crack the code
# $summary is such as "3 digits, 0–9, may repeat".
paper-aim = Find the one code that fits every clue: { $summary }.
paper-aim-with-blank = { paper-aim } _ is a blank.
# Beside the marks of a guess.
paper-bull = right and in its place
paper-cow = right but misplaced
paper-pegs = Marks do not say which.
paper-cross-out = Cross out what each wheel cannot be.
paper-wheel = Wheel { $wheel }
paper-the-code = The code
# The three rows of a sum that gives a real padlock's code.
paper-your-code = Your code
paper-add = Add
paper-padlock = Padlock
# $turns is a number for each wheel, and $how one of the three below.
paper-add-line = Add: { $turns }. { $how }
paper-add-digits = Add wheel by wheel, and drop any tens: 7 + 5 gives 2.
paper-add-steps =
    { $noun ->
        [digit] Go that many steps along each wheel. After the last digit comes the first.
        [letter] Go that many steps along each wheel. After the last letter comes the first.
        [colour] Go that many steps along each wheel. After the last colour comes the first.
       *[symbol] Go that many steps along each wheel. After the last symbol comes the first.
    }
paper-add-steps-of = { paper-add-steps } ({ $symbols })
paper-cards = Clue cards to find: { $count }. You need every one.
paper-card = Clue { $number } of { $count }

## Boards

paper-board-title = Breach the grid
paper-rule-picks = Pick from the top row, then that column, then that row, and so on; no cell twice.
paper-rule-buffer = Picks fill the buffer. Every daemon must appear in it unbroken; they may overlap.
paper-rules-line = Rules: { paper-rule-picks } { paper-rule-buffer }
paper-grid-line = Grid:
paper-daemons-line = Daemons:
paper-buffer-line = Buffer: { $slots }
paper-daemon = Daemon { $number }
paper-buffer = Buffer
paper-picks =
    { $picks ->
        [one] { $picks } pick
       *[other] { $picks } picks
    }
paper-par-line = Par: { paper-picks }.
# Where not every daemon can be uploaded.
paper-partial-par-line =
    { $daemons ->
        [one] Par: { paper-picks } for { $daemons } daemon.
       *[other] Par: { paper-picks } for { $daemons } daemons.
    }
# $par is one of the two above.
paper-par-and-time = { $par } Time: { $seconds } s.

## Hunts

paper-part = Part { $number } of { $count }
paper-start = Start
paper-go-on = Next
paper-opened = Open!
paper-the-end = You have opened them all!
paper-start-again = Start again
