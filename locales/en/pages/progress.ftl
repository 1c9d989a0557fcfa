### The progress page.

progress-best-streak = Best: { $count }
progress-best-run = Best score { $score }

## A table with a row for each difficulty of lock.

progress-level = Level
progress-difficulty = { CAPITAL(under-way-difficulty) }
progress-flawless = Flawless
progress-some-of = { $some } of { $all }
progress-in-a-row = In a row
progress-best-time = Best time
progress-last-ten = Last ten
progress-stars = Stars: { $stars }
progress-flawless-means = A flawless lock has no hint and no wrong try.
progress-techniques = Techniques met: { $some } of { $all }

## The table of friends.

progress-name = Name
progress-score = Score
progress-locks = Locks
progress-tier = Tier
progress-streak = Streak
progress-you = You
progress-remove-friend = Remove { $name }
progress-friend-removed = { $name } is removed.

## The calendar of daily puzzles.

calendar-game =
    { $page ->
        [lock] Lock
       *[breach] Board
    }
calendar-unplayed = not played
calendar-begun = begun
calendar-missed = missed, { count-points }
calendar-solved = solved, { count-points }
calendar-late = solved late, { count-points }
calendar-earlier = Previous month
calendar-later = Next month
calendar-rule = Solve the lock (●) or the board (■) to keep the streak. Past days stay playable, but only a puzzle begun on its day counts for it.

## Export, import and reset. $name is that of a file.

backup-copy-all = Copy all of this
backup-copied = Copied. On the other device, paste it under Import.
backup-export = Export
backup-holds = Your results, games, hunts and friends, and all that you have made.
backup-save-file = Save a file
backup-copy = Copy as text
backup-import = Import
backup-adds = It adds to what is here, and takes nothing away.
backup-choose = Choose a file
backup-paste = Or paste a save that you copied
backup-keep = Keep it
backup-reset = Reset your progress?
backup-reset-means = Every opened lock, best score, streak, hunt and game under way on this device will be gone. Friends, settings and what you have made stay.
backup-export-first = Export first
backup-erase = Erase it all
backup-too-large = “{ $name }” is too large to be a Picklock save
backup-file = “{ $name }”
backup-pasted = That
# $what is one of the two above.
backup-newer = { $what } comes from a newer Picklock: update, then import it. Nothing was changed
backup-damaged = { $what } is not a Picklock save, or is cut off or altered. Nothing was changed
