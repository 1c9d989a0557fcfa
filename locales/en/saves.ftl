### Saves, and moving them to another device.

save-blocked = This browser will not let Picklock save. You can play on, but nothing is kept.
save-newer-left = Your save is from a newer Picklock. It is left as it is, so this play is not saved.
save-damaged-set-aside = A damaged save could not be opened. It has been set aside, not deleted.
save-damaged-left = A damaged save could not be opened. It is left as it is, so nothing is saved.
game-moved-on = that game has moved on in another tab

import-no-room = nothing was imported, since this browser’s storage is full or blocked. Keep the save
import-bettered = Imported. Some bests or results are now better.
import-nothing-new = Imported, but nothing was new to this device.
import-left-out =
    { $count ->
        [one] Left out: { $count } save that does not open.
       *[other] Left out: { $count } saves that do not open.
    }
# $things is a list of those below.
import-brought = Imported. New to this device: { $things }.
import-opened-locks =
    { $count ->
        [one] { $count } opened lock
       *[other] { $count } opened locks
    }
import-dailies =
    { $count ->
        [one] { $count } daily
       *[other] { $count } dailies
    }
import-friends =
    { $count ->
        [one] { $count } friend
       *[other] { $count } friends
    }
import-live-games =
    { $count ->
        [one] { $count } live game
       *[other] { $count } live games
    }
import-heists =
    { $count ->
        [one] { $count } heist
       *[other] { $count } heists
    }
import-games-under-way =
    { $count ->
        [one] { $count } game under way
       *[other] { $count } games under way
    }
import-hunts =
    { $count ->
        [one] { $count } hunt
       *[other] { $count } hunts
    }
import-printed-sets =
    { $count ->
        [one] { $count } printed set
       *[other] { $count } printed sets
    }
import-forms =
    { $count ->
        [one] { $count } form in Make
       *[other] { $count } forms in Make
    }
