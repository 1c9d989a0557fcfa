### The daily puzzles.

# As in "Wed 9 Apr". Monday is 1.
date-short = { date-weekday } { $day } { date-month }
date-weekday =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
date-month =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
daily-number = No. { $number }
daily-numbered = Daily No. { $number }
daily-dated = Daily, { $date }
daily-solved = ✓ { count-points }
daily-missed = Missed

## What sets each weekday's lock apart.

twist-name =
    { $twist ->
        [warm-up] Warm-up
        [letters] Letters
        [words] Words
        [live] Live
        [arithmetic] Arithmetic
        [no-guesses] No guesses
        [colours] Colours
        [mixed-bag] Mixed bag
       *[master-lock] Master lock
    }
twist-about =
    { $twist ->
        [warm-up] Three wheels, to start the week gently.
        [letters] The wheels carry A to H in place of digits.
        [live] No clues to begin with: each try comes back as one.
        [arithmetic] Some of today’s clues are sums to do.
        [no-guesses] Not one guess among the clues: only facts about the code.
        [mixed-bag] Guesses and facts, and you will need them together.
       *[master-lock] The hardest of the week. Bring a pencil.
    }
# Before the first pin of a lock that goes pin by pin.
twist-about-pins =
    { $twist ->
        [words] The code is an English word too, but a hunch is no pin. Prove one thing, and set it below.
        [arithmetic] Some clues are sums to do. Prove one thing, and set it below to turn up the next.
        [mixed-bag] You will need guesses and facts together. Prove one thing, and set it below.
       *[other] { pins-start }
    }
