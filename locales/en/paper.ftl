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
# The same for a directional lock.
paper-cross-out-moves = Cross out what each move cannot be.
paper-move = Move { $number }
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
paper-opened = Open!
# $team is a letter.
paper-team = Team { $team }
paper-hint = Hint { $number }
paper-answer = The answer
# What a part's lock shuts.
paper-box = Box { $number }
paper-time-allowed = Time allowed: { $minutes } min

## The worked example. Its guesses are 123, 142, 512 and 623, and each of these follows one.

example-title = How to crack a code
example-none = None of these is in the code. Cross out 1, 2 and 3 on every wheel.
example-in-place = 1 and 2 are crossed out, so the right one is 4. It is in its place, on wheel 2.
example-misplaced = The right one is 5, but not on wheel 1. Wheel 2 is taken, so it goes on wheel 3.
example-last = 2 and 3 are crossed out, so 6 is on wheel 1. Now each wheel has one digit left!

## Hints for someone who is stuck

stuck-found = { $symbol } is in the code.
# $symbols is a list.
stuck-out = Cross out { $symbols }.
# $pattern is such as "7 ? ? 4".
stuck-half-the-code = The code looks like { $pattern }.
stuck-first-pick = Start on { $code } in column { $column }.
stuck-half-the-buffer = The buffer starts { $codes }.
stuck-whole-buffer = The whole buffer is { $codes }.

## Locks as they are drawn

# Under its shape, and in brackets after it in a sentence.
paper-colour =
    { $colour ->
        [red] red
        [orange] orange
        [yellow] yellow
        [green] green
        [blue] blue
        [purple] purple
        [brown] brown
        [black] black
       *[white] white
    }
paper-lock =
    { $kind ->
        [number] Number lock
        [directional] Directional lock
        [colour] Colour lock
        [word] Word lock
       *[other] Lock
    }
