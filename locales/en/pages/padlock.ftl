### The lock page.

## Over the clues, and under them. Buttons must be short.

padlock-tries-left = { count-tries } left
padlock-heist = heist
padlock-live = live game
# $said tells why a try was wrong.
padlock-lost = { $said } −{ $count } pts
padlock-code-is = The code is { $code }.
padlock-new-locks = There are new locks
padlock-tried = Tried
padlock-review = Review
padlock-explain = Explain
padlock-change = Change
padlock-replay = Replay
padlock-debrief = Debrief
padlock-new-game = New game
padlock-next = Next lock
padlock-shown = Shown
padlock-stars = { $count } of 3 stars
padlock-done = Done
padlock-keypad = Keypad for wheel { $wheel }
padlock-wheel-shows = Wheel { $wheel }: { $symbol }
padlock-clock = Time

## After a lock.

padlock-ideas = Key ideas
padlock-daily-waits = Today’s lock is waiting
padlock-show-time = Show time
padlock-time = Time { $time }
padlock-next-daily =
    { $hours ->
        [0] Next in { $minutes } min
       *[other] Next in { $hours } h { $minutes } min
    }
padlock-number = No.

## Settings, and a lock of one’s own choosing.

padlock-timer = Your time
padlock-timer-shown = Shown
padlock-timer-hidden = Hidden
shape-colours = Colours
shape-arrows = Arrows
shape-wheels = Wheels
shape-symbols = Symbols
endless-difficulty = Difficulty
endless-make = Make a lock
endless-title = Endless: a new lock, your way
shape-classic = Digits
shape-about-classic = Four different digits, as in Bulls and Cows.
shape-about-colours = Four pegs of six colours, which may repeat, as in Mastermind.
shape-allowed = Allowed
shape-not-allowed = Not allowed
shape-repeats = Repeats
shape-game = Game
shape-own = Your own
shape-some-colours = { $count } colours

## The Rules. $noun chooses what `clue-noun` calls a symbol.

legend-title = Rules
legend-vault-points = A vault has no hints. The sooner it opens, the larger the haul.
legend-live-points = A live game counts tries, not points. Hints are free, but a game with one sets no best.
legend-live-scored = The first tries are free, and later ones cost points. A hint shows its cost before you take it.
legend-notes = Notes
legend-tap-again = Tap it again: it is in the code.
legend-pencil = In pencil: it is only supposed.
legend-keys = Tap a clue’s words to tick it off. With a keyboard, type the code and press Enter.
legend-what-if = What if
legend-about-what-if = Try an idea for free. New marks are in pencil, and each clue shows whether they meet it (✓), break it (✕) or leave it open (?). Then keep or discard them.
legend-guide = Guide to the techniques
legend-points = Points
legend-in-full = Clue { $number } in full: { $clue }
legend-lock = This lock: { $summary }. Exactly one code fits every clue, and you never have to guess.
legend-live-lock = This lock: { $summary }. Every try comes back as a clue.
legend-in-place = In place: a { clue-noun } of the guess is right, and on the right wheel.
legend-misplaced = Misplaced: a { clue-noun } of the guess is in the code, but on another wheel.
legend-wrong = Wrong: a { clue-noun } of the guess counts for neither.
legend-exact = Every count is exact, and the pegs never say which { clue-noun } they mean. Each { clue-noun } of the code earns one peg at most, and so does each { clue-noun } of the guess: if the code is { $code }, the guess { $guess } has one in place and none misplaced.
legend-tap-once = Tap a { clue-noun } once: it is out.

## The notes, and a walk through a solution.

# Heads the row for the code as a whole, in about five letters.
grid-code = Code
grid-overall =
    { $mark ->
        [out] out
        [in] in the code
       *[blank] no note
    }
grid-on-wheel =
    { $mark ->
        [out] not here
        [in] here
       *[blank] no note
    }
grid-in-pencil = { $note }, in pencil
walk-again = From the start
walk-back = Back
walk-opens-guide = Opens the guide
walk-next = Next
walk-step = Step { $step } of { $all }
walk-all-techniques = All techniques
walk-techniques = Techniques
walk-your-code = Your code
walk-show = Show me
walk-task = Try it on this lock: { $summary }.
