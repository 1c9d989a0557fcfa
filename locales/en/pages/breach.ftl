### The Breach page.

## The picture beside a board: a target, with a defence for each daemon.

board-target =
    { $target ->
        [vending] Vending machine
        [cash] Cash machine
        [car] Flying car
        [servers] Server hall
        [tower] Head office
       *[rocket] Launch pad
    }
board-guard =
    { $guard ->
        [camera] Camera
        [lasers] Lasers
        [drone] Drone
        [dog] Watchdog
        [turret] Turret
       *[shield] Shield
    }
# $name is a target or a room.
board-scene = { $name }: { $down } of { $all } defences down.

## Flashed over the grid.

# One pick has served $count daemons.
board-overlap = Overlap ×{ $count }
board-stamp =
    { $how ->
        [won] Access granted
        [lastSlot] Last slot!
        [traced] Traced
       *[lost] Locked out
    }
board-last-slot = Won on the very last slot.

## The Heist.

heist-premise = Steal the vault’s clues on the way down. You cannot take every prize, and some need a tool.
heist-vault = The vault
heist-needs-tool = Needs a tool
heist-needs-slot-or-wildcard = Needs a slot or a wildcard
# $prize is a label, such as "+1 slot".
heist-prize =
    { $fate ->
        [won] { $prize }: taken
        [missed] { $prize }: left behind
        [guarded] { $prize }: needs a tool
       *[open] { $prize }
    }
heist-use-wildcard = Wildcard
heist-use-retry = Use a retry
heist-retry-costs = A retry gives this up for a second go.

## Around the board.

breach-hint = Try row { $row }, column { $column }. With hints, it is practice.
breach-no-clock = no clock
breach-which-code = Which code?
breach-sketch = Sketch a path. Nothing counts until you run it.
breach-cancel = Cancel
breach-press-cell = Press the cell that becomes { $code }.
breach-pause = Pause
breach-other-modes = Other modes
breach-tier = tier { $tier }
breach-mode =
    { $mode ->
        [endless] endless
        [classic] classic
        [practice] practice
        [heist] heist
        [retry] retry
       *[linked] linked
    }
breach-buffer = Buffer
breach-reveal = Reveal
breach-resume = Resume
breach-friends-board = A friend’s board
breach-paused = Paused
breach-pull-out = Pull out
breach-give-up = Give up
breach-how = How to play
breach-first-counts = Your first attempt is your result.
breach-first-timed = Your first attempt is your result. The clock starts when you reveal it.

## For screen readers. $codes are spelled out. $line is row or column, and $state is pending, uploaded or failed.

speech-planning = Planning. Picks are only sketched.
speech-plan-dropped = Plan dropped.
speech-plan-run = Plan run.
speech-taken-back = Taken back.
speech-used = used
speech-empty = empty
speech-pick-from =
    { $line ->
        [row] Pick from row { $number }: { $codes }.
       *[column] Pick from column { $number }: { $codes }.
    }
speech-now =
    { $line ->
        [row] Now row { $number }.
       *[column] Now column { $number }.
    }
speech-buffer = Buffer: { $codes }. { $free } of { $all } slots free.
speech-daemon =
    { $state ->
        [uploaded] Daemon { $number }: { $codes }; uploaded.
        [failed] Daemon { $number }: { $codes }; failed.
       *[pending] Daemon { $number }: { $codes }; { $matched } of { $all } matched.
    }
speech-change =
    { $state ->
        [uploaded] Daemon { $number } uploaded.
        [failed] Daemon { $number } failed.
       *[pending] Daemon { $number } { $matched } of { $all }.
    }
speech-time =
    { $count ->
        [one] { $count } second left.
       *[other] { $count } seconds left.
    }
speech-cell = row { $row } column { $column }
speech-picked = Picked { $codes }.

## After a board.

debrief-own-path = your path
debrief-best-path = a best path
debrief-won = Breached: all daemons uploaded
debrief-out-of-buffer = Failed: out of buffer
debrief-dead-end = Failed: no cell left to pick
debrief-out-of-time = Failed: out of time
debrief-gave-up = Aborted: you gave up
debrief-too-few-slots = Failed: too few slots left
debrief-report = Report
debrief-not-kept = Your picks were not kept.
debrief-compare = Compare
debrief-share = Share
debrief-nothing-won = Nothing won
debrief-heist-goes-on = The heist goes on.
debrief-continue = Continue
debrief-retry = Retry
debrief-new-board = New board
debrief-undo = Undo
debrief-more-boards = More boards
breach-clock-double = Double time.
breach-clock-off = No clock.
debrief-par = { count-picks }, par { $par }.
debrief-unwinnable = { count-picks }. This board cannot be fully won.
debrief-losing-pick = Pick { $pick } made a win impossible.
debrief-unscored = Unscored.
debrief-time-up = Out of time.
# The parts of a score.
debrief-daemons = daemons
debrief-time = time
debrief-par-bonus = par bonus
debrief-total = total
debrief-score-lost = Your score of { $score } goes back to 0.
debrief-streak = Daily streak: { $count }.
debrief-prizes = Won: { $prizes }
debrief-next-tier = Next: tier { $tier }
debrief-try-tier = Try tier { $tier }
debrief-endless-tier = Endless: tier { $tier }

## A heist’s dossier, and its review.

dossier-no-clues = No clues yet.
dossier-enter = Jack in
dossier-to-vault = To the vault
dossier-vault-terms = No clock now. Three tries, and the first pays best.
dossier-title = Dossier
# Before the tools that have been won.
dossier-kit = Kit
# Before the points that a heist has paid.
dossier-haul = Haul
dossier-no-picks = no picks
dossier-nothing = Nothing
dossier-own-route = Your route
dossier-proven-route = Proven route
dossier-tracing = Tracing every route…
dossier-another = Another heist

## The lobby, where a mode is chosen.

lobby-mode = Mode
lobby-daily = Daily
lobby-endless = Endless
lobby-heist = Heist
lobby-classic = Classic
lobby-practice = Practice
lobby-about-heist = Five boards, then a vault. Steal its clues, or tools to steal more with.
lobby-about-endless = Each win moves you up a tier. A loss resets your score.
lobby-about-daily = The same board for everyone, harder as the week goes on. Your first attempt counts.
lobby-about-classic = One timed board. The clock starts at your first pick.
lobby-about-practice = No clock and no points, with undo and hints.
lobby-level = Level
lobby-start-heist = Start a heist
lobby-afresh = Or start afresh from tier
lobby-new-run = New run
lobby-run-waits = The run that you leave waits on the home page.
lobby-past-days = past days
lobby-tier = Difficulty tier
lobby-deal-board = Deal a board
lobby-by-link = Play a board by its link, ID or deal code
lobby-deal = Deal
# This week’s heist.
lobby-weekly = This week’s
lobby-resume-heist = Resume: { $name }
lobby-tier-timed = { $summary }, { $seconds } s
lobby-resume-run = Resume run: tier { $tier }
lobby-continue-run = Continue run: tier { $tier }
lobby-bests = Streak { $streak } · best streak { $best } · best score { $score }
lobby-today-result = Today’s result: { $today }
lobby-today-board = Today’s board: { $today }
lobby-streak = Daily streak { $count }

## Settings, and how to play.

options-clock = Time for each new board
options-normal = Normal
options-double = Double
options-none = None
rules-picks = Pick a code from the top row, then one from its column, then one from that code’s row, and so on. No cell is picked twice.
rules-buffer = Each pick goes into the buffer. A daemon uploads when its codes stand side by side there.
rules-aim = Upload them all before the buffer or the time runs out. One pick can serve two daemons, so look before you start.
rules-plan = Plan sketches a path and shows what it would upload, while the clock runs. Press a planned cell to take it back.
keys-arrows = Arrows
keys-move = move; Enter or Space picks
keys-plan = start or drop a plan, and run it. Backspace shortens it
keys-pause = pause
keys-practice = undo and hint, in practice
keys-speech = have a screen reader say the live line, the buffer, the daemons or the time

## Beside a daemon, in about eight letters.

breach-fate =
    { $state ->
        [uploaded] uploaded
       *[failed] failed
    }
# What a plan would do to it.
breach-if-run =
    { $state ->
        [uploaded] loads
       *[failed] fails
    }
