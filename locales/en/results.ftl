### Results: in a line, beside a friend’s, and as they are shared.

count-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
count-locks =
    { $count ->
        [one] { $count } lock
       *[other] { $count } locks
    }
count-tries =
    { $count ->
        [one] { $count } try
       *[other] { $count } tries
    }
count-picks =
    { $count ->
        [one] { $count } pick
       *[other] { $count } picks
    }

## "★★☆ Opened · 50 points · 1 wrong try · no hints"

result-marked = { $marks } { $outcome }
result-opened = Opened
result-shown = Solution shown
result-breached = Breached
result-failed = Failed
result-vault-opened = Vault opened
result-locked-out = Locked out
result-unscored = unscored
result-points =
    { $count ->
        [0] no points
        [one] { $count } point
       *[other] { $count } points
    }
result-wrong-tries =
    { $count ->
        [0] no wrong tries
        [one] { $count } wrong try
       *[other] { $count } wrong tries
    }
# In a lock that goes pin by pin: claims that were not certain.
result-slips =
    { $count ->
        [0] no slips
        [one] { $count } slip
       *[other] { $count } slips
    }
result-hints =
    { $count ->
        [0] no hints
        [one] { $count } hint
       *[other] { $count } hints
    }
result-picks =
    { $count ->
        [0] no picks
        [one] { $count } pick
       *[other] { $count } picks
    }
result-daemons =
    { $count ->
        [0] no daemons
        [one] { $count } daemon
       *[other] { $count } daemons
    }
result-codes-left =
    { $count ->
        [0] no codes left
        [one] { $count } code left
       *[other] { $count } codes left
    }
result-no-clock = no clock
result-time = { $seconds }.{ $tenths } s
result-time-from-first-pick = { $seconds }.{ $tenths } s from the first pick
result-double-time = { $time } (double time)

## Two results side by side, and the names of the rows.

compare-won = You win this one
compare-lost = Your friend wins this one
compare-tied = A dead heat
compare-no-winner = Side by side
compare-why-unscored = One of you played for no points, so there is no winner.
compare-why-clocks = You may have played on different clocks, so there is no winner.
compare-result = Result
compare-stars = Stars
compare-wrong-tries = Wrong tries
compare-slips = Slips
compare-hints = Hints
compare-daemons = Daemons
compare-picks = Picks
compare-time = Time
compare-tries = Tries
compare-codes-left = Codes left
compare-points = Points

## What goes into a chat.

share-heading = Picklock · { $what }
share-lock =
    { $difficulty ->
        [easy] easy lock
        [medium] medium lock
        [hard] hard lock
       *[other] lock
    }
share-board =
    { $tier ->
        [0] board
       *[other] tier { $tier } board
    }
share-heist = Heist: { $name }
share-heist-about = Five boards, and then a vault.
share-secret =
    Picklock · { $game }
    Can you crack my code?
share-riddle = Picklock · Can you crack this code?
share-card = { $name } on Picklock: score { $score } · { count-locks } · Breach tier { $tier } · daily streak { $streak }
share-paste-id = To play it, paste this id on Picklock’s home page:
share-paste-card = To add it to your table, paste this on Picklock’s home page:
share-typed-puzzle =
    { $puzzle }

    { share-paste-id }
share-too-early = there is no result until the puzzle is finished
card-missing = this link has no score card
card-needs-name = the card needs a name
