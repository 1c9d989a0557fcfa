### Playing a board.

coach-first-pick = Spell each daemon (the short rows above) into the buffer. Start in the top row.
coach-first-pick-ringed = Spell each daemon (the short rows above) into the buffer. Start with the ringed code.
coach-second-pick = Now its column is lit. The next pick must come from there.
coach-third-pick = And now that cell’s row. It goes on like this: row, column, row…
coach-finish = Finish the last daemon before the buffer fills.
coach-finish-untimed = Finish the last daemon before the buffer fills. Later boards can be timed.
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
