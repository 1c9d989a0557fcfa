### The Solve page.

solve-prompt =
    { $kind ->
        [riddle] Paste or type the riddle
        [game] Or type the guesses so far, as in “1234: 1 bull, 2 cows”
       *[board] Or paste or type the codes
    }
solve-tap-riddle = Tap the clues in
solve-tap-board = Tap the codes in
solve-choose-picture = Choose a screenshot
solve-first-guess = First guess

## Examples. Each text must be one that the reader understands.

solve-examples = Try:
example-classic = the classic
example-classic-text =
    Can you crack the code?
    682 - one number is correct and well placed
    614 - one number is correct but wrongly placed
    206 - two numbers are correct but wrongly placed
    738 - nothing is correct
    380 - one number is correct but wrongly placed
example-sums = sums
example-sums-text =
    My code has four digits.
    The first is twice the last.
    The second is 5 more than the last.
    The third is 1 less than the first.
    They add up to 22.
example-flawed = a flawed riddle
example-flawed-text =
    7 6 8: two cows
    1 2 0: nothing
    6 8 3: one cow
    9 4 7: one bull
example-board = a board

## What was brought, and work that was put aside.

solve-from-message = This is the puzzle that the message links to.
solve-problem = Problem
solve-several = Several riddles
solve-back-to = Back to:
solve-leave-out = Leave it out
solve-go-to-line = Go to line { $line }
solve-other-riddle = Riddle { $number }
solve-first-of-several = This text has { $count } riddles, and the first is shown.
solve-kept-text = my text “{ $start }…”
solve-kept-board = my { $rows }×{ $columns } board
solve-kept-riddle = my riddle of { under-way-clues }
solve-text-too-large = one puzzle's text may be at most 1 MB
solve-file-unknown = “{ $name }” is no picture and no UTF-8 text: open it, and paste its words
