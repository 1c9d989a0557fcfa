### Explanations, for a twelve-year-old to follow.
###
### A line of an argument has up to three kinds of clause in it: a $quote of a clue, the $known
### notes that it rests on, and what is $found. $notes is how many clauses $known has, perhaps 0.
### A $place is "first", and $noun chooses what `clue-noun` calls the symbols.
### Never put a symbol or a guess into CAPITAL: a lock may have both "a" and "A".

## Facts, each a clause. $opens says whether it starts a sentence. $count is that of its subject.

fact-the =
    { $opens ->
        [yes] The
       *[no] the
    }
fact-code = { fact-the } code is { $code }
# $pattern is "7?74".
fact-pattern = { fact-the } code looks like { $pattern }
fact-at = { $symbol } is { $places }
fact-two-at = { $symbol } is { $place } and { $other_symbol } { $other_place }
fact-in =
    { $count ->
        [one] { $symbols } is in
       *[other] { $symbols } are in
    }
fact-out =
    { $count ->
        [one] { $symbols } is out
       *[other] { $symbols } are out
    }
fact-only =
    { $opens ->
        [yes] Only { $symbols } can be in
       *[no] only { $symbols } can be in
    }
# In these two, $places is "first or third", or else `fact-any-wheel`.
fact-not-at =
    { $count ->
        [one] { $symbols } is not { $places }
       *[other] { $symbols } are not { $places }
    }
fact-in-but-not-at =
    { $count ->
        [one] { $symbols } is in but not { $places }
       *[other] { $symbols } are in but not { $places }
    }
fact-any-wheel = on any wheel
fact-wheels-are =
    { $count ->
        [one] { fact-the } { $places } is
       *[other] { fact-the } { $places } are each
    }
fact-at-least = { fact-wheels-are } at least { $digit }
fact-at-most = { fact-wheels-are } at most { $digit }
fact-odd = { fact-wheels-are } odd
fact-even = { fact-wheels-are } even
fact-one-of = { fact-wheels-are } { $symbols }
fact-none-of =
    { $count ->
        [one] { fact-the } { $places } is not { $symbols }
       *[other] { fact-the } { $places } are not { $symbols }
    }
fact-cited = { $fact } ({ $clues })

## Facts are joined a pair at a time. $lists says that commas alone would let them run together.

facts-more =
    { $lists ->
        [yes] { $start }; { $end }
       *[no] { $start }, { $end }
    }
facts-and =
    { $lists ->
        [yes] { $start }; and { $end }
       *[no] { $start }, and { $end }
    }
facts-stated = { $facts }.

## Naming clues, and quoting guesses. A $guess is "614" or "clue 2 (614)".

cite-guess = clue { $number } ({ $guess })
cite-clues =
    { $count ->
        [one] clue { $numbers }
       *[other] clues { $numbers }
    }
# In a live game, it stands above the tries and has no number.
cite-rule = the rule on repeats
cite-rule-and = the rule on repeats and { $clues }
quote-right =
    { $count ->
        [0] { $guess } has nothing right
       *[other] { $guess } has { $count_in_words } right
    }
# It follows the last message in a list.
quote-next =
    { $count ->
        [0] { $guess } has none
       *[other] { $guess } has { $count_in_words }
    }
quote-each = { $guesses } each have { $count_in_words } right
quote-in-place =
    { $count ->
        [0] { $guess } has nothing in place
       *[other] { $guess } has { $count_in_words } in place
    }
quote-all-in-place =
    { $count ->
        [one] { $guess } has one right, in place
        [2] { $guess } has two right, both in place
       *[other] { $guess } has { $count_in_words } right, all in place
    }
quote-all-misplaced =
    { $count ->
        [one] { $guess } has one right, misplaced
        [2] { $guess } has two right, both misplaced
       *[other] { $guess } has { $count_in_words } right, all misplaced
    }
quote-mixed = { $guess } has { $count_in_words } right, { $placed } in place
quote-between = { $guesses } have { $count_in_words } in place between them
quote-compared =
    { $count ->
        [0] { $guess } has as many right as { $other }, with { $own } instead of { $others }
       *[other] { $guess } has { $count_in_words } more right than { $other }, with { $own } instead of { $others }
    }

## A "reason" finds something, and its "clash" shows that a supposition was wrong.

# Several notes get a sentence of their own, so as not to string "and" after "and".
reason-premise =
    { $notes ->
        [0] { $quote }
        [one] { $quote }, and { $known }
       *[other] { $quote }. We know { $known }
    }
clash-premise = But { $quote }.
clash-with-notes =
    { $notes ->
        [0] But { $quote }.
       *[other] But { $quote }. That cannot be if { $known }.
    }

reason-read =
    { $notes ->
        [0] { $quote }, so { $found }.
       *[other] { $quote }. { $known }, so { $found }.
    }
clash-read =
    { $notes ->
        [0] But { $quote }.
        [one] But { $quote }, and { $known }.
       *[other] But { $quote }, while { $known }.
    }

reason-compare =
    { $notes ->
        [0] { $quote }. So { $found }.
       *[other] { $quote }. We know { $known }, so { $found }.
    }

reason-only =
    { $notes ->
        [0] So { $found }.
       *[other] { $known }, so { $found }.
    }
clash-no-symbol =
    { $notes ->
        [0] So nothing can be { $place }.
       *[other] But { $known }, so nothing can be { $place }.
    }
clash-no-place =
    { $notes ->
        [0] That leaves no place for { $symbol }.
       *[other] But { $known }, which leaves no place for { $symbol }.
    }

reason-search = No short argument was found here. Trying all { $count } codes against the clues shows that { $found }.

## Adding counts. These follow a sentence that gives the counts. $added are symbols that are known
## to be in besides, and $shared is one that the guesses may count twice.

add-that =
    { $adds ->
        [yes]
            { $shares ->
                [yes] With { $added }, and even if they share { $shared }, that
               *[no] With { $added }, that
            }
       *[no]
            { $shares ->
                [yes] Even if they share { $shared }, that
               *[no] That
            }
    }
add-different =
    { $count ->
        [one] one { clue-noun }
       *[other] { $count_in_words } different { clue-nouns }
    }
reason-add = { add-that } fills the code, so { $found }.
clash-add = { add-that } would take { $count_in_words } wheels.
reason-add-to-limit = { add-that } makes { add-different }, all that { $clue } allows, so { $found }.
clash-add-to-limit = { add-that } makes { add-different }, more than { $clue } allows.

## Counting places. The $supply is one of the three clauses that follow.

reason-places = { reason-premise }. { $supply }, so { $found }.
clash-places = But { reason-premise }. { $supply }.
places-none = No wheel can give any
places-one-each = Each wheel can give only one
places-at-most = They get at most { $shares }
places-share =
    { $first ->
        [yes] { $count_in_words } from the { $place } wheel
       *[no] { $count_in_words } from the { $place }
    }

## Other clues, whose quotes open with a word. $other is the quote of a second clue.

reason-clue = { CAPITAL(reason-premise) }, so { $found }.
reason-bridge = { CAPITAL(reason-premise) }, so { $bridge }. So { $found }.
clash-bridge = But { reason-premise }, so { $bridge }.
# $how is what is observed of the code: "062 adds up to 8".
clash-code = But { $quote }, and { $how }.
reason-check = { CAPITAL(reason-premise) }, so { $bridge }. { CAPITAL($other) }, which leaves { $left }. So { $found }.
clash-check = But { reason-premise }, so { $bridge }. { CAPITAL($other) }, which rules out each of those.
isolate-premise =
    { $notes ->
        [0] { $quote }, and { $other }.
       *[other] { $quote }, and { $other }. We know { $known }.
    }
isolate-multiple =
    { $times ->
        [1] the { $place }
        [2] twice the { $place }
       *[other] { $times } times the { $place }
    }
reason-isolate =
    { $times ->
        [1] { CAPITAL(isolate-premise) } Put those together, and { $found }.
       *[other] { CAPITAL(isolate-premise) } Put those together, and { isolate-multiple } is { $value }. So { $found }.
    }
clash-isolate = But { isolate-premise } So { isolate-multiple } would have to be { $value }.

## A $bridge leads from a clue to what follows. $count digits are still unknown.

bridge-others =
    { $bound ->
        [least] without the { $place } they make at least { $least }
        [most] without the { $place } they make at most { $most }
        [both] without the { $place } they make { $least } to { $most }
       *[exact] without the { $place } they make { $least }
    }
bridge-total = they would make { $total }
bridge-total-at-least = they would make at least { $total }
bridge-factors = each goes into { $product }
bridge-no-digit = no digit that is left will do, added to { $total }
# $ways is "1+6 or 2+5".
bridge-all-ways = they must be { $ways }
bridge-rest-ways =
    { $count ->
        [one] the other digit must be { $ways }
       *[other] the other { $count_in_words } must be { $ways }
    }
# $ways are sets of arrows, such as "↑↑→ or ↑↓←". $all says whether they make up the whole code.
bridge-arrows =
    { $all ->
        [yes] in some order the arrows are { $ways }
       *[no]
            { $count ->
                [one] the other arrow must be { $ways }
               *[other] in some order the other { $count_in_words } are { $ways }
            }
    }
bridge-rest-total =
    { $count ->
        [one] the other digit must be { $total }
       *[other] the other { $count_in_words } must make { $total }
    }
bridge-rest-impossible =
    { $count ->
        [one] the other digit would have to be { $total }
       *[other] the other { $count_in_words } would have to make { $total }
    }
# $ways is "0?3 or 1?4", or whole codes.
bridge-codes =
    { $whole ->
        [yes] the code is { $ways }
       *[no] the code looks like { $ways }
    }

## Shortlists

shortlist-empty = But no code is left if { $known }.
shortlist-one = That makes { $codes }.
shortlist-from-all = All this leaves only { $codes }.
shortlist-from-notes =
    { $notes ->
        [0] The code is { $codes }.
       *[other] { $known }, which leaves { $codes }.
    }
shortlist-one-out = { CAPITAL($quote) }, but { $how }.
shortlist-some-out = { CAPITAL($quote) }, which rules out { $codes }.

## Splitting into cases

ask-right = { reason-premise }. Which { $count_in_words }?
ask-placed =
    { $count ->
        [one] { reason-premise }. Which is in place?
       *[other] { reason-premise }. Which are in place?
    }
ask-wheel =
    { $notes ->
        [0] The { $place } { clue-noun } is { $symbols }.
       *[other] { $known }, so the { $place } { clue-noun } is { $symbols }.
    }
ask-place =
    { $notes ->
        [0] { $symbol } is { $places }.
       *[other] { $known }, so { $symbol } is { $places }.
    }
step-suppose = Suppose { $facts }.
step-then = Then { $found }.
step-so = So { $found }.
step-repeat = A { clue-noun } may repeat.
step-code = The code is { $code }.
# Above each frame of a case.
frame-supposing = Just supposing { $facts }.
frame-dead-end = A dead end, from supposing { $facts }.

## Where wheels differ, as a word lock's do

wheel-has-only = The { $place } wheel has only { $symbols }.
wheels-differ = Each wheel has only its own { clue-nouns }.
wheels-with =
    { $count ->
        [one] Only the { $places } wheel has { $symbol }.
       *[other] Only the { $places } wheels have { $symbol }.
    }
