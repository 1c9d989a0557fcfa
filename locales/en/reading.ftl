### What the readers of riddles, boards and pictures say. Errors and warnings start with a small
### letter and have no full stop, as in errors.ftl. Examples to type must stay in words that are read.

## Riddles

riddle-guess-example = "682: two digits are right, one in its place and one misplaced"
riddle-no-clues = found no clues; write them like { riddle-guess-example }
riddle-no-length = the length of the code is not given; add a line such as "The code has 4 digits"
riddle-no-symbols = add a line that names the symbols, such as "Letters A-F" or "Lock: 4 wheels of RGBY"
riddle-numbered-rows = the first digit of each guess may be the number of its row; write the guesses without spaces
riddle-bad-guess = the guess "{ $guess }": { $cause }
riddle-unread = cannot read "{ $text }": { $cause }
# $advice is one of the two below.
riddle-unread-advice = { riddle-unread }. { $advice }
riddle-advice-guess = Write it like { riddle-guess-example }
riddle-advice-rule = Write it like "The digits add up to 14" or "The first digit is twice the third"
riddle-no-one-code = there is no one code to send
riddle-code-fits = { $code } fits every clue.

## Why a piece of a riddle is not read. "It" is the piece.

riddle-not-understood = it is not understood
riddle-unknown-word = "{ $word }" is not understood here
riddle-no-such-kind = no kind of clue can say "{ $word }"
riddle-unclear-verdict = its verdict is not clear
riddle-not-one-meaning = it does not fit the lock, or can be taken in more than one way
riddle-after-reply = it follows an answer or a reply, and may be no clue
riddle-contested = it can be taken in two ways, and the other clues do not settle which. Say "exactly", "at least", "from … to" or how many are in place
riddle-why =
    { $why ->
        [struck-out] it is struck out, and may have been taken back
        [takes-back] it takes something back
        [changes-a-clue] it may change an earlier clue
        [may-be-false] clues that may be false cannot be read
        [counts-are-exact] counts are exact, unless the reading "at-least" is chosen
        [other-pegs] it gives the pegs another meaning than the usual
        [cut-short] it is cut short
        [odd-verdict] its verdict is not understood
        [no-verdict] no verdict goes with it
        [no-guess] it is a verdict, and no guess goes with it
        [listed-as-clue] it is listed as a clue, but is not understood
        [of-the-digits] it speaks of the digits, but not in a way that is understood
        [of-the-code] it speaks of the code, but not in a way that is understood
        [number-without-verdict] no verdict goes with its number
        [like-a-clue] it looks like a clue, but is not understood
        [odd-signs] not every sign and number in it is understood
        [has-a-number] it has a number, but is not understood
        [counts-right-digits] it counts right digits, but not in a way that is understood
        [follows-a-clue] it follows a clue, but is not understood
        [other-language] its words are in none of the languages that are known
        [colour-a-wheel] a colour for each wheel is no verdict that is known
        [needs-headings] its counts need headings, such as "Guess, Bulls, Cows"
       *[other] { riddle-not-understood }
    }

## Mending a riddle, with a keypad on which a statement is tapped in

mend-no-clue = those words are no clue that is understood
mend-unfinished = that statement is not finished
# What is on the keys.
keypad-wheel =
    { $wheel ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $wheel }th
    }
keypad-sign =
    { $sign ->
        [Sum] sum
        [Product] product
        [Code] code
        [Reversed] reversed
        [Largest] largest
        [Smallest] smallest
        [Plus] +
        [Minus] −
        [Times] ×
        [Over] ÷
        [Difference] differs from
        [Squared] squared
        [Open] (
        [Close] )
        [Equal] =
        [Unequal] ≠
        [Less] <
        [Greater] >
        [AtMost] ≤
        [AtLeast] ≥
        [Not] not
        [Odd] odd
        [Even] even
        [Prime] prime
        [Square] a square
        [MultipleOf] multiple of
        [EveryDigit] every digit
        [DigitsAre] digits are
        [Or] or
        [If] if
        [Then] then
        [Contains] contains
        [Lacks] has no
        [AllDifferent] no repeats
        [Rising] going up
       *[Falling] going down
    }
# The keys so far are said back one by one, until they make a clue.
keypad-so-far = { CAPITAL($said) }…
keypad-then = { $start } { $end }
keypad-then-figure = { $start }{ $end }
keypad-then-wheel = { $start } followed by { $end }
keypad-wheel-said = the { clue-ordinal } digit
keypad-said =
    { $sign ->
        [Sum] the sum of the digits
        [Product] the product of the digits
        [Code] the code
        [Reversed] the code reversed
        [Largest] the largest digit
        [Smallest] the smallest digit
        [Plus] plus
        [Minus] minus
        [Times] times
        [Over] divided by
        [Difference] differs from
        [Squared] squared
        [Open] (
        [Close] )
        [Equal] is
        [Unequal] is not
        [Less] is less than
        [Greater] is greater than
        [AtMost] is at most
        [AtLeast] is at least
        [Not] is not
        [Odd] is odd
        [Even] is even
        [Prime] is prime
        [Square] is a square
        [MultipleOf] is a multiple of
        [EveryDigit] every digit
        [DigitsAre] of the digits are
        [Or] or
        [If] if
        [Then] then
        [Contains] the code contains
        [Lacks] the code has no
        [AllDifferent] nothing repeats
        [Rising] it goes up
       *[Falling] it goes down
    }
# At the start, and after "is not" or "of the digits are".
keypad-said-without-verb =
    { $sign ->
        [Unequal] not
        [Less] less than
        [Greater] greater than
        [AtMost] at most
        [AtLeast] at least
        [Not] not
        [Odd] odd
        [Even] even
        [Prime] prime
        [Square] a square
        [MultipleOf] a multiple of
       *[other] { keypad-said }
    }

## Boards as text

board-no-grid = found no board: type the grid a row a line, such as "1C 55 BD"
board-no-daemons = found no daemons: list them after the grid and a blank line
board-no-buffer = the buffer size is missing: add a line such as "Buffer: 7", or pass --buffer
board-bad-buffer = give the buffer as one whole number, such as "Buffer: 7"
board-not-whole = sizes and rewards must be whole numbers
board-some-rewards = give every daemon one reward, or none any
# $size is the grid's, such as 5×5.
board-stray-number =
    { $number } fits no size here: { $size }, with { $daemons ->
        [one] { $daemons } daemon
       *[other] { $daemons } daemons
    }
board-too-much = this is too much for one board
board-line-twice = "{ $text }" comes a second time; part two boards with a line "---"
board-line-ignored = ignored "{ $text }"
board-took-for-daemon = took this for the first daemon; a blank line before it would settle that
board-second-grid = this looks like a second grid; part two boards with a line "---"
board-slip = { $code } occurs only once: did you mean { $meant }?
board-lone-code = { $code } occurs only once
board-code-not-in-grid = { $code } is nowhere in the grid

## Boards as JSON, whose fields have English names

# $cause is in the JSON parser's own English.
json-bad = bad JSON: { $cause }
json-empty = bad JSON: it holds nothing
json-field-twice = "{ $name }" comes twice
board-json-fields = a board in JSON needs "grid" and "daemons"
board-json-flat-daemons = each daemon must be a list of its own
board-json-no-square = { $count } codes make no square: give the grid as rows
board-outside-json = "{ $text }" is outside the JSON, and is ignored

## Boards in pictures

picture-too-large = a picture may have at most 65 megapixels, and this one is { $size }
picture-lacks-pixels = the pixels do not fill the picture
picture-no-board = found no Breach board in this picture
picture-cut-off = the code matrix is cut off or covered: only { $rows } rows of { $columns } codes show
picture-board-begun = this board has begun, and its picked codes are gone: take the picture before the first pick
picture-doubtful-cell = row { $row }, column { $place } is hard to read: check that it is { $code }
picture-doubtful-daemon = daemon { $daemon }, code { $place } is hard to read: check that it is { $code }
picture-more-codes = daemon { $daemon } may have more codes, covered or cut off
picture-unread-daemon = something like a daemon could not be read: check that none is missing
picture-other-codes = codes beside the daemons were left out: check that none is missing
