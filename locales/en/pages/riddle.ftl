### The Solve page, with a riddle or a game that is played elsewhere.

## The clues.

riddle-undo = Undo
riddle-clues = Clues
riddle-understood = The clues, as understood
riddle-first-clue = Type a guess, then tap what the riddle says of it.
riddle-to-check = { under-way-clues } to check
riddle-summary = { $lock }. Tap a clue to correct it.
riddle-setting = The set-up
riddle-ignored = No clue
riddle-doubted = Not understood
riddle-left-out = Left out
riddle-assumed = Assumed
riddle-mended = Mended
riddle-more-pieces =
    { $count ->
        [one] And { $count } more piece of text.
       *[other] And { $count } more pieces of text.
    }
riddle-correct = Correct this clue

## Entering or mending a clue.

riddle-verdict = Verdict
riddle-save = Save
riddle-remove = Remove
riddle-add = Add a clue
riddle-done = Done
riddle-cancel = Cancel
riddle-build = Tap in a sum or a rule
riddle-guess = Guess
riddle-clue = Clue { $number }
riddle-rewrite = Rewrite it
riddle-mend = Mend
riddle-verdict-on = Verdict on { $guess }
riddle-what-of = What does it say of { $guess }?
riddle-key-back = Take back a key
riddle-keys = Keys
riddle-more-keys = More keys
riddle-use = Use it
riddle-tap-as-said = Tap it in as you would say it.

## The answer. $clues lists the numbers of $count clues, and $condition is another way to count.

riddle-fit =
    { $count ->
        [0] No code fits
        [1] One code fits
       *[other] { $count } codes fit
    }
riddle-fit-so-far =
    { $count ->
        [0] Unfinished: no code fits so far
        [1] Unfinished: one code fits so far
       *[other] Unfinished: { $count } codes fit so far
    }
riddle-fit-if = { riddle-fit } if { $condition }
riddle-spare =
    { $count ->
        [1] Clue { $clues } could be left out.
       *[other] Any one of clues { $clues } could be left out.
    }
riddle-conflict =
    { $count ->
        [1] Nothing can meet clue { $clues }.
       *[other] Clues { $clues } cannot hold together. Check them for a slip.
    }
riddle-answer = Answer
riddle-partial = This leaves out what is still to check.
riddle-check-ignored = Check the text marked “No clue” for one that was missed.
riddle-without = This is without “{ $text }”, which was not understood. If that is a clue, check the code against it.
riddle-as-written = Take it as written
riddle-reasons = Reasons
riddle-steps = Step by step
riddle-dwindling = How the codes dwindle
riddle-hidden = Hidden code
riddle-reveal = Reveal the code
riddle-play = Play this lock
riddle-send = Reply
riddle-code-is = The code is { $code }
riddle-one-line = Stuck? Take one line at a time.
riddle-no-steps = These clues settle nothing about any one wheel.
riddle-first-step = First step
riddle-at-first = At first
riddle-why-not = Why not…? Check any code
riddle-after-clue = After clue { $clue }
riddle-send-picture = As a picture
riddle-send-text = As text
riddle-send-puzzle = To play, with no spoiler

## Playing along with a game.

riddle-next-guess = Next guess
riddle-came-back = What came back
riddle-tap-verdict = Tap what comes back:
riddle-codes-left =
    { $count ->
        [0] cannot be
       *[other] { $count } left
    }
