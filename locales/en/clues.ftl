### Locks and their clues. What is printed must read back, so a new wording needs a new row in
### src/read/riddle/printed.txt.

## Nouns and numbers
## $noun is what the lock's symbols are: digit, letter, colour or symbol.

clue-noun =
    { $noun ->
        [digit] digit
        [letter] letter
        [colour] colour
       *[symbol] symbol
    }
clue-nouns =
    { $noun ->
        [digit] digits
        [letter] letters
        [colour] colours
       *[symbol] symbols
    }
# No words, but the key that other messages are given as $gender.
clue-gender = none
# It fills every argument whose name ends in _in_words, and is given the $gender of its noun.
clue-number =
    { $count ->
        [0] zero
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
       *[other] { $count }
    }
clue-ordinal =
    { $wheel ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
        [7] seventh
       *[8] eighth
    }

## The lock

puzzle-heading = Lock: { $wheels } wheels of { $symbols } (repeats allowed)
# Above clues that their writer may edit.
puzzle-as-typed = Lock: { $wheels } wheels of { $symbols }
# $symbols is "0–9", or the next message.
puzzle-summary =
    { $repeats ->
        [no] { $wheels } { clue-nouns }, { $symbols }, no repeats
       *[yes] { $wheels } { clue-nouns }, { $symbols }, may repeat
    }
puzzle-own-symbols = each wheel has its own
# The summary of the boards in one tier of Breach.
puzzle-tier = { $side }×{ $side }, { $daemons } daemons, buffer { $buffer }

## A clue as it is shown
## $claim is one of the clues below.

clue-sentence = { CAPITAL($claim) }.
clue-sentence-of-guess = { $guess }: { $claim }.
clue-label = { CAPITAL($claim) }

## Guesses
## Every clue has $noun, $gender and $form. The form is the full claim, a brief label of about
## 30 characters, or the gist that an explanation repeats. The claim can stand for the others.

# $count are in place, and it does not say how many are misplaced.
clue-untold =
    { $form ->
        [brief] { $count } in place, rest untold
       *[claim]
            { $count ->
                [0] no { clue-noun } is in its place, though some may be misplaced
                [one] exactly one { clue-noun } is in its place, and others may be misplaced
               *[other] exactly { $count_in_words } { clue-nouns } are in their places, and others may be misplaced
            }
    }
clue-placed =
    { $form ->
        [brief]
            { $count ->
                [0] nothing right
               *[other] { $count } in place
            }
       *[claim]
            { $count ->
                [0] no { clue-noun } is right
                [one] exactly one { clue-noun } is right, and it is in its place
                [2] exactly two { clue-nouns } are right, and both are in their places
               *[other] exactly { $count_in_words } { clue-nouns } are right, and all are in their places
            }
    }
clue-misplaced =
    { $form ->
        [brief] { $count } misplaced
       *[claim]
            { $count ->
                [one] exactly one { clue-noun } is right, but it is misplaced
                [2] exactly two { clue-nouns } are right, but both are misplaced
               *[other] exactly { $count_in_words } { clue-nouns } are right, but all are misplaced
            }
    }
# $count are right: $bulls in place and $cows misplaced.
clue-mixed =
    { $form ->
        [brief] { $bulls } in place, { $cows } misplaced
       *[claim]
            { $bulls ->
                [one] exactly { $count_in_words } { clue-nouns } are right, { $bulls_in_words } in its place and { $cows_in_words } misplaced
               *[other] exactly { $count_in_words } { clue-nouns } are right, { $bulls_in_words } in their places and { $cows_in_words } misplaced
            }
    }

## Other clues

clue-has = the code contains at least one { $symbol }
clue-lacks = the code contains no { $symbol }
clue-distinct =
    { $count ->
        [1] all the { clue-nouns } are the same
       *[other] the code uses exactly { $count_in_words } different { clue-nouns }
    }
clue-all-distinct = no { clue-noun } appears more than once
# Digits go down and up. Other symbols go back and forward along $symbols.
clue-order =
    { $form ->
        [brief]
            { $turn ->
                [down] { clue-nouns } never go down
                [up] { clue-nouns } never go up
                [back] { clue-nouns } never go back in the order { $symbols }
               *[forward] { clue-nouns } never go forward in the order { $symbols }
            }
        [gist]
            { $turn ->
                [down] the { clue-nouns } never go down
                [up] the { clue-nouns } never go up
                [back] the { clue-nouns } never go back in the order { $symbols }
               *[forward] the { clue-nouns } never go forward in the order { $symbols }
            }
       *[claim]
            { $turn ->
                [down] from left to right, the { clue-nouns } never go down
                [up] from left to right, the { clue-nouns } never go up
                [back] from left to right, the { clue-nouns } never go back in the order { $symbols }
               *[forward] from left to right, the { clue-nouns } never go forward in the order { $symbols }
            }
    }
clue-disorder =
    { $turn ->
        [down] from left to right, the { clue-nouns } go down at least once
        [up] from left to right, the { clue-nouns } go up at least once
        [back] from left to right, the { clue-nouns } go back in the order { $symbols } at least once
       *[forward] from left to right, the { clue-nouns } go forward in the order { $symbols } at least once
    }
clue-more-odd =
    { $form ->
        [brief] more odd digits than even
        [gist] there are more odd digits than even ones
       *[claim] there are more odd digits than even ones (0 is even)
    }
clue-more-even =
    { $form ->
        [brief] more even digits than odd
        [gist] there are more even digits than odd ones
       *[claim] there are more even digits than odd ones (0 is even)
    }
clue-as-many =
    { $form ->
        [brief] as many odd digits as even
        [gist] there are as many odd digits as even ones
       *[claim] there are as many odd digits as even ones (0 is even)
    }
clue-sum = the digits add up to { $total }
clue-sum-is =
    { $form ->
        [brief]
            { $sort ->
                [odd] the sum is an odd number
                [even] the sum is an even number
                [prime] the sum is a prime number
               *[square] the sum is a square number
            }
        [gist]
            { $sort ->
                [odd] the sum is an odd number
                [even] the sum is an even number
                [prime] the sum is a prime number
               *[square] the sum is a square number
            }
       *[claim]
            { $sort ->
                [odd] the digits add up to an odd number
                [even] the digits add up to an even number
                [prime] the digits add up to a prime number (2, 3, 5, 7, 11…)
               *[square] the digits add up to a square number (0, 1, 4, 9, 16…)
            }
    }
clue-sum-is-not =
    { $form ->
        [brief]
            { $sort ->
                [odd] the sum is not an odd number
                [even] the sum is not an even number
                [prime] the sum is not a prime number
               *[square] the sum is not a square number
            }
        [gist]
            { $sort ->
                [odd] the sum is not an odd number
                [even] the sum is not an even number
                [prime] the sum is not a prime number
               *[square] the sum is not a square number
            }
       *[claim]
            { $sort ->
                [odd] the digits do not add up to an odd number
                [even] the digits do not add up to an even number
                [prime] the digits do not add up to a prime number (2, 3, 5, 7, 11…)
               *[square] the digits do not add up to a square number (0, 1, 4, 9, 16…)
            }
    }
clue-neighbours =
    { $form ->
        [brief]
            { $count ->
                [0] no neighbours differ by 1
               *[other] { $count } digits differ by 1 from a neighbour
            }
       *[claim]
            { $count ->
                [0] no digit sits next to a digit that is one higher or one lower
                [one] exactly { $count_in_words } digit sits next to a digit that is one higher or one lower
               *[other] exactly { $count_in_words } digits sit next to a digit that is one higher or one lower
            }
    }
clue-all-neighbours =
    { $form ->
        [brief] { $count } digits differ by 1 from a neighbour
       *[claim] every digit sits next to a digit that is one higher or one lower
    }

## Clues about a directional lock, whose code is a walk of one step for each arrow

clue-turns =
    { $form ->
        [claim]
            { $count ->
                [0] a walk along the arrows never changes direction
                [1] a walk along the arrows changes direction exactly once
               *[other] a walk along the arrows changes direction exactly { $count } times
            }
       *[brief]
            { $count ->
                [0] the walk never changes direction
                [1] the walk changes direction once
               *[other] the walk changes direction { $count } times
            }
    }
# $place is one of the next three messages, and their arguments are the one after those.
clue-ends =
    { $form ->
        [claim] a walk along the arrows ends { $place }
       *[brief] the walk ends { $place }
    }
clue-place-start = where it started
clue-place-in-line = { $steps } from its start
clue-place-aslant = { $one } and { $other } from its start
clue-steps =
    { $count ->
        [one] { $count } step { $arrow }
       *[other] { $count } steps { $arrow }
    }

## Arithmetic

# For text that must read back. The reader knows $words (of formulas.ftl) only in English, and in
# other languages $signs, which are made of the messages below.
clue-arithmetic = { $words }
signs-place =
    { $wheel ->
        [1] 1st digit
        [2] 2nd digit
        [3] 3rd digit
       *[other] { $wheel }th digit
    }
signs-digit-is =
    { $sort ->
        [odd] the { $place } is an odd number
        [even] the { $place } is an even number
        [prime] the { $place } is a prime number
       *[square] the { $place } is a square number
    }
signs-multiple = the code is a multiple of { $factor }
# $letters is "ABC", and $formula is written in them.
signs-with-letters = with the digits as { $letters }, { $formula }
# A word of a formula: odd, even, prime, square, cube, multiple, count, not, and, or, if or then.
# Any other stays as it is.
signs-word = { $word }
signs-joined = { $start }{ $end }

## Choosing a kind of clue

clue-kind =
    { $kind ->
        [guess] Guess
        [has] Contains
        [distinct] Repeats
        [order] Order
        [parity] Odd and even
        [sum] Sum
        [sum_is] Prime or square sum
        [neighbours] Neighbours
        [linear] Compare digits
        [turns] Turns
        [ends] Where it ends
       *[formula] Arithmetic
    }

## Other ways to read a riddle. Each follows "if" or "assuming that".

condition-no-repeats = no symbol repeats in the code
condition-at-least = the counts mean "at least"
condition-per-guess = every guessed symbol that is anywhere in the code counts as right
condition-per-code = a guessed symbol counts as right each time the code holds it

## How a code breaks a clue. $how is one of the observations that follow, and so are the parts of
## some explanations. Their counts are in words.

objection = Clue { $clue } rules that out: { $how }.
observed-none = none
observed-placed = { $code } would score { $placed } in place
observed-nothing-right = { $code } would score nothing right
observed-score = { $code } would score { $placed } in place and { $misplaced } misplaced
# Of a guess that is scored by other rules than ours.
observed-other-score = { $code } would score otherwise
observed-symbol =
    { $has ->
        [yes] { $code } contains { $symbol }
       *[no] { $code } has no { $symbol }
    }
observed-distinct =
    { $count ->
        [one] { $code } uses only one { clue-noun }
       *[other] { $code } uses { $count_in_words } different { clue-nouns }
    }
observed-order =
    { $turn ->
        [down] { $code } never goes down
        [up] { $code } never goes up
        [back] { $code } never goes back in the order { $symbols }
       *[forward] { $code } never goes forward in the order { $symbols }
    }
observed-disorder =
    { $turn ->
        [down] { $code } goes down
        [up] { $code } goes up
        [back] { $code } goes back in the order { $symbols }
       *[forward] { $code } goes forward in the order { $symbols }
    }
observed-parity = { $code } has { $odd } odd and { $even } even
observed-sum = { $code } adds up to { $total }
observed-neighbours = { $code } has { $count } with such a neighbour
observed-turns =
    { $count ->
        [0] { $code } never changes direction
        [one] { $code } changes direction once
       *[other] { $code } changes direction { $count } times
    }
observed-ends = { $code } ends { $place }
observed-untrue = that is not true of { $code }
# $digits is a list of the next message: "4 first and 2 third".
observed-digits = { $code } has { $digits }
observed-digit = { $digit } { $place }
