# The lock page, for a lock that goes pin by pin. $kind is out, in or at; $wheel counts from 1.

pins-name = Pin by pin
# On a narrow button of the map.
pins-shortcut = Pins
pins-classic = All clues at once
pins-how-played = Played

## Setting a pin

pins-rack = Set a pin: choose a symbol, then what you have proved of it
# On a narrow button.
pins-lever =
    { $kind ->
        [out] Out
        [in] In
       *[at] { $wheel ->
            [1] 1st
            [2] 2nd
            [3] 3rd
           *[other] { $wheel }th
        }
    }
pins-set =
    { $kind ->
        [out] Set the pin: { $symbol } is out
        [in] Set the pin: { $symbol } is in
       *[at] Set the pin: { $symbol } is { clue-ordinal }
    }
pins-symbol =
    { $mark ->
        [out] { $symbol }, proved out
        [in] { $symbol }, proved in
       *[blank] { $symbol }
    }
pins-cutaway = { $set } of { $count } pins are set. The wheels show { $code }.
# Beside a code that shows why a pin slipped.
pins-fits-too = also fits so far
pins-put-away = Put this code away
pins-hint-done = That proves a pin. Set it, and the next clue turns up.

## The rules

pins-rules = The clues turn up one at a time. When you have proved that a symbol is out, is in, or is on a certain wheel, choose it under the lock and set that pin. What follows at a glance sets itself, and the last pin opens the lock.
pins-rules-slip = A pin that is not yet certain slips, even if it happens to be true, and you are shown a code that it overlooks.
pins-rules-keys = Tap a clue’s words to tick it off. With a keyboard, type a symbol, then − for out or + for in, or press Enter and choose with the arrows.
pins-rules-points = Each different slip costs a fifth of a lock’s points, and a hint shows its cost before you take it. Your first opening is the one that counts.
pins-make-note = The clues turn up one at a time, each for something proved. Send the link, or print the cards and turn them over before a class.
