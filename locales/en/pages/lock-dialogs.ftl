### The lock page's dialogs.

## The map

map-title = All locks
map-show = Show
map-locks = Locks
map-finds = Finds
# On narrow buttons.
map-daily = Daily
map-endless = Endless
map-live = Live
map-new = New
map-master = Master
map-some-of = { $some } of { $all }
map-difficulty =
    { $difficulty ->
        [easy] easy
        [medium] medium
        [hard] hard
       *[live] live
    }
map-state =
    { $state ->
        [tried] tried
        [shown] shown
       *[new] new
    }
# Labels under a figure.
map-tally-score = score
map-tally-locks = locks
map-tally-endless = endless
map-tally-links = from links

## Starting a live game

live-menu-about = No clues but your own: every try comes back with its pegs. Find the code in as few as you can.
live-menu-play = Play
live-menu-secret = Set a secret for a friend
live-menu-send = Send it
live-menu-delete = Delete
live-misfit = A try that the clues already rule out
live-misfit-passes = Let it pass
live-misfit-warns = Warn me
live-misfit-refused = Strict: refuse it
# The same choice, among the settings.
live-misfit-setting = In a live game, a try that the clues rule out

## The review of a live game

review-title = Review
review-key = Skill is how much your try promised, beside the best guess. Luck is how often another code would have left you with more.
review-narrowed =
    { $after ->
        [0] 1 of { $before }
        [one] { $before } → { $after } code
       *[other] { $before } → { $after } codes
    }
review-skill = Skill
review-luck = Luck

## A whole solution at a glance

overview-title = Overview
overview-dwindle = How the codes dwindle
overview-steps = Step by step
# Under the number of codes that are left.
overview-after =
    { $clue ->
        [0] at first
       *[other] after clue { $clue }
    }
