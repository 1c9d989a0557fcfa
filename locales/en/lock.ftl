### Playing a lock.

## What a lock is called, when it has no name of its own.

lock-name-plain = Padlock
lock-name-daily = Daily lock
lock-name-endless = Endless
lock-name-linked = Linked lock
lock-name-vault = The vault

## The line of guidance beside it.

coach-rival-waits = A friend has played this one, and their result is waiting. Finish it to compare.
coach-cross-out = Nothing in { $guess } is right. Tap each of its digits to cross it out.
coach-cross-out-again = Start the same way: cross out the digits of { $guess }.
coach-pegs = Pegs count digits, in no order. What is left is in its place: turn the wheels to it.
coach-misplaced = Misplaced means in the code, but on another wheel. Where must each one go?
coach-ring = Sure that a digit is in the code? Tap it twice to ring it.
coach-notes = Hold a digit of a clue to mark it “in place” or “not here”. Notes has them all.
coach-hints = Stuck? A hint asks you a question, and can then show why. Here that is all free.
coach-tutorials-over = From here on, a hint costs the third star, and each wrong code halves the points.
coach-master-lock = A master lock. It needs this chapter’s ideas, and some from before.
coach-notes-spell = Your notes spell { $code }. Try it on the lock.
coach-what-if = What if…? New marks are in pencil, and each clue shows if they meet or break it.
coach-marks-fit = These marks meet every clue. Keep them.
coach-marks-impossible = No code can have all of these marks. Undo, or discard them.
# $clues is "clue 2" or "clues 2 and 3".
coach-marks-break = These marks break { $clues }, so one of them is wrong.
try-anyway = Press Open again to try it anyway.

## The end of a lock.

# The buttons that lead from a master lock to the end of its chapter, and of the story.
closing-look-back = Look back
closing-go-in = Go in
ending-opened =
    { $count ->
        [one] Opened! +{ $count } point
       *[other] Opened! +{ $count } points
    }
ending-opened-before = Opened, for { count-points }
ending-opened-again = Opened! First result stands
ending-shown = Solution shown. No points
ending-shown-again = Solution shown. First result stands
standing-score = Score { $score }
standing-pack = Score { $score } · { $opened } of { count-locks }
standing-endless = Endless: { $opened } opened, { count-points }
standing-links = From links: { $opened } opened, { count-points }

## Live games, whose only clues are the player's tries.

live-classic = Bulls and Cows
live-colours = Colours
coach-live-start = Dial any guess and press Open. Each try comes back as a clue.
coach-live-start-scored = Dial any guess: each try comes back as a clue. Open it in { $count } for full points.
coach-live-answer = { $guess }: { $verdict }.
coach-live-tries-cost = From here on, a wrong try halves the points.
foul-repeats =
    { $noun ->
        [digit] No digit may repeat in a try, and this has { $symbol } twice. It does not count.
        [letter] No letter may repeat in a try, and this has { $symbol } twice. It does not count.
        [colour] No colour may repeat in a try, and this has { $symbol } twice. It does not count.
       *[symbol] No symbol may repeat in a try, and this has { $symbol } twice. It does not count.
    }
try-strict = In strict mode, such a try does not count.
live-strict = Strict: every try fitted the clues before it
foul-tried = That is clue { $clue } already. It does not count.
foul-no-room = There is no room for another clue. Only the code itself counts now.
live-opened =
    { $hints ->
        [0] Opened in { count-tries }
        [one] Opened in { count-tries }, with { $hints } hint
       *[other] Opened in { count-tries }, with { $hints } hints
    }
live-given-up =
    { $hints ->
        [0] Given up after { count-tries }
        [one] Given up after { count-tries }, with { $hints } hint
       *[other] Given up after { count-tries }, with { $hints } hints
    }
live-played = { $played } played
live-bests = { $played } played · best { count-tries } · average { $whole }.{ $tenths }
