# Locks that are played pin by pin. A pin is something that the player has proved: a symbol is out
# of the code, is in it, or is on a certain wheel. A slip is a claim that was not yet certain.

## Making them

pins-no-edition = there is no edition { $edition } of the locks that go pin by pin: the newest is 1
pins-no-cut = a lock that goes pin by pin takes no cut
pins-none-found = found no such lock to play pin by pin: try 3 to 5 wheels, more symbols or kinds of clue, or another difficulty

## Pins, each as a clause within a sentence. $symbols is a list, and $wheel counts from 1.

pin-out =
    { $count ->
        [one] { $symbols } is out
       *[other] { $symbols } are out
    }
pin-many-out = { $count } more are out
pin-in =
    { $count ->
        [one] { $symbols } is in
       *[other] { $symbols } are in
    }
pin-at = { $symbol } is { clue-ordinal }

## The line above the lock. It has room for about 100 characters.

pins-start = Prove one thing from these clues, and set it below. Each pin turns up another clue.
pins-click = Click! { $pin }.
# $others is a list of clauses: the pins that set themselves.
pins-click-with = Click! { $pin }. With that: { $others }.
# For the teaching lock, whose clues are 123, 172, 341 and 492. $set is how many pins are set.
pins-teach =
    { $set ->
        [0] Nothing in 123 is right. Tap 1 below the lock, then Out.
        [1] Click! 2 and 3 went with it. One digit of 172 is in place: pick it, then its wheel.
        [2] A pin sets only when it is certain. What does 341 prove: a place, or only In?
       *[3] One pin left. Where must 4 go now?
    }
pins-slip-out = Not proved: { $code } fits every clue so far, and has { $symbol } in it.
pins-slip-in = Not proved: { $code } fits every clue so far, and has no { $symbol }.
pins-slip-at = Not proved: { $code } fits every clue so far, and { $symbol } is not { clue-ordinal }.
pins-slip-clues =
    { $count ->
        [0] If { $pin }, the pins that are set leave no code.
        [one] If { $pin }, no code fits clue { $clues }.
       *[other] If { $pin }, no code fits clues { $clues } together.
    }

## Sharing and paper

pins-share-lock =
    { $difficulty ->
        [easy] Pin by pin, easy
        [medium] Pin by pin, medium
       *[hard] Pin by pin, hard
    }
pins-face-up =
    { $count ->
        [one] Pin by pin: start with the first clue face up.
       *[other] Pin by pin: start with the first { $count } clues face up.
    }
pins-cards-how = Turn up the next clue for each proof that a symbol is out, is in, or is on a certain wheel.
# At the foot of a card, for whoever holds the deck. $pins is a list of clauses.
pins-card-earned = Turn this up for a proof that { $pins }.
