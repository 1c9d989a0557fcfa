### Playing a board.

coach-first-pick = Pick a daemon’s codes one after another. Start in the top row.
coach-first-pick-ringed = Each sequence is a daemon. Pick its codes in order to upload it. Start at the ring.
coach-second-pick = Now its column is lit. The next pick must come from there.
coach-third-pick = And now that cell’s row. It goes on like this: row, column, row…
coach-finish =
    { $count ->
        [one] Finish the last daemon before the buffer fills.
       *[other] { $count } daemons to go before the buffer fills.
    }
coach-finish-untimed = { coach-finish } Later boards can be timed.
coach-no-win-left = No win is left. Undo to find one.
coach-off-the-trail = Off the trail, but play on. Picks alternate: row, column, row…
coach-clock-waits = The clock starts at your first pick.
coach-heist-take-all = All three can be had here.
coach-heist-choose = You cannot have them all. Plan, and choose.

## Picks that are only sketched. $uploads of $all are daemons.

plan-uploads-all = This plan uploads them all.
plan-ends-with = This plan ends with { $uploads } of { $all }.
plan-so-far =
    { $count ->
        [one] Plan: { $uploads } of { $all }, with { $count } slot free.
       *[other] Plan: { $uploads } of { $all }, with { $count } slots free.
    }
