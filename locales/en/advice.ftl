### Advice in a live game, and the review of one that has ended.

## The next guess

advice-codes-fit = { $count } codes fit.
advice-only-code = Try { $guess }: no other code fits.
advice-settles = Try { $guess }: whatever the answer, you will know the code.
advice-leaves = Try { $guess }: at worst { $count } are left.
advice-proven = Proven best: no guess finds the code sooner on average.
advice-unproven = The best that a quick search found. It is not proven best.
advice-assumed-letters = No line says which letters there are, so { $symbols } are assumed. If there are fewer, add a line such as "Letters A-F".
advice-assumed-colours = No line says which colours there are, so { $symbols } are assumed. If there are others, add a line such as "Colours: red blue green yellow black white".

## The game as a whole

review-too-early = only a live game that has ended has a review
review-par-unfinished = Par was { $par }.
review-par-made = Par is { $par }, and you made it.
review-par-beaten = Par is { $par }. You beat it by { $count_in_words }!
review-par-missed = Par is { $par }. You took { $count } more.
review-known-after =
    { $count ->
        [one] The code could be known after { $count } try.
       *[other] The code could be known after { $count } tries.
    }
review-lucky = You hit on the code before it could be known: it was one of { $count }.
review-unsettled = The clues did not yet settle the code.
# There are $count guesses: a list of $earlier ones, and the $last.
review-advised =
    { $count ->
        [1] Par is what our advice would have needed: { $last }.
       *[other] Par is what our advice would have needed: { $earlier } then { $last }.
    }

## One try beside the $best guess, which leaves $worst codes at most.

review-only-code = The only code left.
review-missed-only-code = Only { $best } still fitted the clues.
review-best = As good as the best guess.
review-nearly-best = Close to the best guess, { $best }.
review-slower = The best guess, { $best }, finds the code sooner on average.
review-risk-taken = Your try got its worst answer, which left { $left } codes. The best guess, { $best }, never leaves more than { $worst }.
review-risk-escaped = A worse answer to your try would have left { $left } codes. The best guess, { $best }, never leaves more than { $worst }.
review-ruled-out = The earlier clues had already ruled out your try.
review-best-ruled-out = The clues ruled out { $best } as the code, so strict mode would not allow it.
