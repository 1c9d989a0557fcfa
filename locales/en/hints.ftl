### A hint’s question, as a friend would ask it. It points at one thing, and never gives the answer.
###
### A $clue is "clue 2 (614)", and $clues are several. A $quote is "the digits add up to 6", as in
### `explain.ftl`. A $place is "first", and $noun chooses what `clue-noun` calls the symbols.

## Before a question, and after it. $known is "8 and 3 are out".

nudge-known = You know that { $known }.
nudge-from-notes = Start from the notes that are lit.
nudge-crossed =
    { $count ->
        [one] Remember that { $clues } has nothing in place.
       *[other] Remember that { $clues } have nothing in place.
    }

## One guess

nudge-outright = { CAPITAL($quote) }. What can you note from that alone?
nudge-torn = Could { $symbol } be in? Look at where it stands in { $clues }.
nudge-which-right =
    { $count ->
        [one] Which { clue-noun } of { $clue } is the right one?
       *[other] Which { $count_in_words } { clue-nouns } of { $clue } are the right ones?
    }
nudge-which-placed =
    { $count ->
        [one] Which { clue-noun } of { $clue } is the one in place?
       *[other] Which { $count_in_words } { clue-nouns } of { $clue } are the ones in place?
    }
# In these two, $count are right or in place, and the player may be able to tell only one of them.
nudge-a-right-one =
    { $count ->
        [one] So which { clue-noun } of { $clue } is the right one?
       *[other] Now count the pegs of { $clue }. Which { clue-nouns } must have earned one?
    }
nudge-a-placed-one =
    { $count ->
        [one] So which { clue-noun } of { $clue } is the one in place?
       *[other] Can you now name a { clue-noun } of { $clue } that must be in place?
    }
nudge-nowhere = Could { $symbol } be in at all? If it were, where would { $clue } put it?
# $symbols is "4" or "4 or 7".
nudge-still-in = Does { $clue } have a peg to spare for { $symbols }?
nudge-still-at = Does { $clue } still let { $symbol } be { $place }?

## The notes alone

nudge-place = You know that { $symbol } is in. Which wheel is left for it?
nudge-any-place = Is there any wheel left that { $symbol } could go on?
nudge-wheel = What is left for the { $place } wheel?
nudge-shortlist =
    { $count ->
        [one] Which code do your notes leave?
       *[other] Your notes leave only { $count_in_words } codes. Can you list them, and hold each against the clues?
    }
nudge-search = There is no neat step here. Which wheel has the fewest choices left? Try each in a What if.

## Several guesses

nudge-compare = { CAPITAL($clues) } have nearly the same { clue-nouns }. What do their pegs say about the ones that differ?
# $count is that of the clues.
nudge-add =
    { $count ->
        [0] Is there room in the code for any other { clue-noun }?
        [one] Add what { $clues } has right: is there a wheel left for anything else?
       *[other] How many right { clue-nouns } do { $clues } have between them? How much room does that leave for others?
    }
nudge-add-to-limit = { CAPITAL($quote) }. How many of those are taken, once you count what is right in { $clues }?
nudge-count-places = { CAPITAL($clues) } have { $count_in_words } in place between them. Which wheels can give them so many? Look for where they agree.

## Other clues. $other is the quote of a second one.

nudge-bounds = { CAPITAL($quote) }. How low can the { $place } digit go, and how high?
nudge-sets = { CAPITAL($quote) }. Which digits could do that? Jot down the ways, and see which are never used.
nudge-rest = { CAPITAL($quote) }. What must the other digits make, and which could do it?
nudge-parity = { CAPITAL($quote) }. How many of each do you have, and what must the rest be?
nudge-repeats = { CAPITAL($quote) }. Will the rest be new ones, or repeats?
nudge-ends = { CAPITAL($quote) }. Which arrows would get you there, in any order?
nudge-turns = { CAPITAL($quote) }. Must the { $place } arrow be like the one beside it, or unlike?
nudge-order = { CAPITAL($quote) }. What does that leave for the { $place } wheel?
nudge-neighbours = { CAPITAL($quote) }. What can the { $place } digit be, given those beside it?
# $count is that of the clue’s wheels that are still open.
nudge-ways =
    { $count ->
        [one] { CAPITAL($quote) }. So what can the { $place } { clue-noun } be?
       *[other] { CAPITAL($quote) }. Go through the ways to do that: what can the { $place } { clue-noun } be?
    }
nudge-check = { CAPITAL($quote) }. Jot down the ways to do that. In which of them is it also true that { $other }?
nudge-isolate = { CAPITAL($quote) }, and { $other }. Can you put the two together so that only the { $place } digit is left?

## Supposing: a question, perhaps the case to start with, and then the clues to hold it against.

nudge-could-be-in = Could { $symbol } be in?
nudge-could-be-out = Could the code do without { $symbol }?
nudge-could-be-at = Could { $symbol } be { $place }?
nudge-must-be-at = Could the { $place } { clue-noun } be anything but { $symbol }?
nudge-which-symbol = Is the { $place } { clue-noun } { $symbols }?
nudge-where = You know that { $symbol } is in, but where?
nudge-first-case = Of the { $count_in_words } ways, suppose first that { $facts }.
nudge-follow = Follow it until few codes are left, and check those.
nudge-route =
    { $count ->
        [one] Try it against { $clues }.
        [2] Try it against { $clues }.
       *[other] Follow it through { $clues }, in that order.
    }
nudge-long-route =
    { $compares ->
        [yes] Start by comparing { $clues }, and see what becomes of clue { $last }.
       *[no] Start with { $clues }, and see what becomes of clue { $last }.
    }

## A wrong note. $count is that of the clues against it.

hint-doubt =
    { $count ->
        [0] Are you sure of your notes about { $symbol }?
        [one] Are you sure of your notes about { $symbol }? Check them against { $clues }.
        [2] Are you sure of your notes about { $symbol }? Check them against { $clues }.
        [3] Are you sure of your notes about { $symbol }? Check them against { $clues }.
       *[other] Are you sure of your notes about { $symbol }? Which of them did you prove, and which did you guess?
    }
hint-why-mistake =
    { $count ->
        [one] You noted that { $facts }. Then no code can fit { $clues }, so that note is wrong.
       *[other] You noted that { $facts }. Then no code can fit { $clues } at once, so that note is wrong.
    }

## A live game, where nothing more follows. $count codes still fit.

hint-first-try = Nothing is known until you try. Which try would test several { clue-nouns } at once?
hint-next-try =
    { $count ->
        [one] Only one code fits every answer so far. Can you read it off your notes?
       *[other] Nothing more is certain, and { $count } codes still fit. Can you find one that would have got every answer so far?
    }
hint-try = The best try is { $guess }, and the wheels are set to it.

## A saved hint whose reasoning can no longer be found

hint-about = What can you work out about { $symbol }?
hint-why = In every code that fits your notes and the clues, { $facts }.
