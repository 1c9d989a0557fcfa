### The lock page: the card that gives hints, and the notes.

## The card, before a first hint and after a last

help-title = Hint
help-about = A hint is a question that points you to the next step. If you are still stuck, it can show you why, a line at a time.
help-about-star = A hint is a question that points you to the next step. It costs no points, but the third star is for going without.
help-about-unscored = A hint is a question that points you to the next step, or the next try. A game with hints sets no best.
help-spelled = Your notes spell { $code }. All that is left is to open the lock.
help-only-a-try = Nothing more follows until you make another try.
# Beside a question that the player’s own notes have just answered.
help-answered = ✓ You have it

## Its buttons. A $cost is in points.

# $count is that of the hints so far.
help-ask =
    { $count ->
        [0] Ask me a question
       *[other] Next question
    }
help-suppose = Try a What if
help-explain =
    { $cost ->
        [0] Show me (free)
       *[other] Show me (−{ $cost })
    }
help-stop = I see it
help-note = Note it
help-to-lock = To the lock
help-solution = Solution
help-give-up =
    { $cost ->
        [0] Give up and see the code?
       *[other] Give up and see the code? This lock will score nothing.
    }
help-show-solution =
    { $cost ->
        [0] Show it
       *[other] Show it (−{ $cost })
    }
help-cancel = Cancel

## Notes

notes-cross-off-obvious = Cross off the obvious
# The same, where there is less room.
notes-cross-off = Cross off
notes-jotting = A line to jot on
notes-jotting-example = Jot: 3×8, 4×6
notes-place = Is { $symbol } { clue-ordinal }?
notes-in-place = In place
notes-not-here = Not here
# Of a clue, during a What if.
notes-standing =
    { $standing ->
        [met] Your marks meet it
        [broken] Your marks break it
       *[open] Your marks leave it open
    }

## Pressing Open before any wheel has turned

open-untouched = Turn the wheels first: a wrong code halves the points. Or press Open again.
open-untouched-live = Turn the wheels first: every try counts. Or press Open again.

## In the Rules

rules-not-here = Hold it, or right-click it, and choose “Not here”: it is not on this wheel.
rules-in-place = Or choose “In place”: it is on this wheel.
rules-cross-off = Under the Notes, “Cross off” does the chores: it crosses off whatever one clue rules out at a glance. Ctrl+Z undoes and Ctrl+Y redoes, or on a Mac ⌘Z and ⇧⌘Z.
rules-points = Each different wrong code halves a lock’s points. A hint’s question costs only the third star, and its reasoning a tenth of the points. Your first opening is the one that counts.
