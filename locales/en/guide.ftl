### The guide to the techniques. $technique is the name that each has in JSON.

guide-title =
    { $technique ->
        [cross-off] Cross off
        [read-clue] Read a clue whole
        [only-place] Only place left
        [torn-symbol] Torn digit
        [compare-counts] Compare counts
        [add-counts] Add counts
        [count-places] Count places
        [odd-and-even] Odd and even
        [count-repeats] Count repeats
        [keep-order] Keep order
        [neighbours] Neighbours
        [bounds] Bounds
        [make-up-the-sum] Make up the sum
        [list-ways] List the ways
        [shortlist] Shortlist
        [suppose] Suppose
        [split] Split into cases
       *[search] Try every code
    }
guide-about =
    { $technique ->
        [cross-off] Start with what a clue says outright. If nothing in a guess is right, all of its digits are out, in every other clue too.
        [read-clue] Go back to a guess whenever you learn something about its digits. If one is right and all but one are out, you have found it. If you have found it, the rest are out.
        [only-place] A digit that is in the code has to go somewhere, and each wheel has to hold something. When just one choice is left, take it.
        [torn-symbol] Look for a digit in the same place in two guesses. If one has only digits in place and the other has none in place, it cannot be right in both, so it is out.
        [compare-counts] When two guesses are nearly the same, any difference in how many are right must come from the digits that differ.
        [add-counts] Add up the right digits of guesses that share little or nothing. If that fills the code, every digit that they leave out is out.
        [count-places] Add up how many digits some guesses have in place. A wheel can serve two guesses only where they agree, so too many in place points to where they do.
        [odd-and-even] Count the odd and even digits that you know. If one side has all that it may have, the rest belong to the other.
        [count-repeats] Count the different digits that you know. If that is all that the code has, the rest are repeats; if it has no repeats, the rest are new.
        [keep-order] When the digits never go down, or never go up, each one that you place is a limit for those on either side.
        [neighbours] A digit next to a known one either differs from it by 1, which leaves two choices, or does not, which strikes out two. An arrow next to a known one either goes straight on or turns.
        [bounds] Work out the least and the most that the other digits can make. That leaves one digit only so much room.
        [make-up-the-sum] Take the digits that you know from the total, and list the few ways to make up the rest. A digit that is in none of them is out.
        [list-ways] When one clue can be met in only a few ways, write them down. What they all share is true, and what none has is not.
        [shortlist] When only a few codes are left, write them down and hold each against the clues.
        [suppose] Pencil in one thing and follow where it leads. If that breaks a clue, the opposite is true. What if does the pencilling for you.
       *[split] Ask a question that has few answers, such as which digit of a guess is the right one. Suppose each in turn: when all but one break a clue, that one is true.
    }
