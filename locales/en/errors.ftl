### Why something is refused. These start with a small letter and have no full stop, since they may
### follow a place ("line 3: …"). A page gives them their capital.

## Ids, saves and links

id-damaged = this id is cut off or mistyped: copy it again, whole
id-other-game = this id belongs to the other game: a lock's starts with L, a Breach board's with B
id-newer = this id comes from a newer Picklock: update to open it
save-is-damaged = the save is damaged
save-is-newer = the save comes from a newer Picklock
deal-mistyped = this deal code is mistyped: it has nine characters, such as 3-4B2M-9QXA
deal-newer = this deal code comes from a newer Picklock: update to open it
link-is-none = that is not an id or a link. A lock’s id starts with L, a board’s with B or its tier
link-bad-heist = this heist’s code is mistyped: it has ten characters, such as H2-4000-7812
link-bad-date = the date in this link is cut off or mistyped
link-bad-time = the time in this link is no number of seconds, so the board has its normal time
link-card-damaged = the card in this link is cut off or altered. Ask your friend to send it again
link-card-newer = this card comes from a newer Picklock. Update, then open the link again
link-hunt-damaged = this hunt’s link is cut off or altered. Ask for it again, and copy it whole
link-hunt-newer = this hunt comes from a newer Picklock. Update, then open the link again
link-result-damaged = your friend’s result is cut off or altered in this link. The puzzle itself is whole
link-result-newer = your friend’s result comes from a newer Picklock. Update to compare yours with it
link-not-out-yet = that day’s puzzle is not out yet
link-is-no-hunt = this link is no hunt: open it from the home page
# $what is one of the six below.
link-is-no-puzzle = this link is { $what }: open it from the home page
link-to-lock = a lock
link-to-live-game = a live game
link-to-board = a Breach board
link-to-heist = a heist
link-to-card = a score card
link-to-hunt = a hunt
address-malformed = that is not a web address: write it as in https://example.org/picklock/
address-local = that address opens nothing on anyone else's device
terms-long-title = a title has at most { $most } characters, not { $found }
terms-long-name = a daemon's name has at most { $most } characters, not { $found }
terms-unknown-theme = the themes are plain, chest, tomb, lighthouse and vault
terms-bad-countdown = a countdown is 1 to { $most } minutes, not { $found }
terms-long-time = a board's time is at most { $most } seconds, not { $found }

## Texts and files. $cause is another of these messages.

text-on-line = line { $line }: { $cause }
text-too-long = one puzzle's text may be at most 1 MB
# $cause is in the JSON parser's own English.
json-bad-at = bad JSON at column { $column }: { $cause }
unknown-name = "{ $name }" is not among { $known }
pack-size = a pack has 1 to { $most } locks, not { $found }
pack-name-length = a pack's name has 1 to { $most } characters
pack-newer = this pack comes from a newer Picklock: update to use it
pack-bad-lock = lock { $number }, "{ $name }": { $cause }

## Locks

lock-wheel-count = a lock has 2 to 8 wheels, not { $found }
lock-wheels-listed = the lock has { $wheels } wheels, but the symbols of { $listed } are given
lock-edition = there is no edition { $number } of the lock generator: the newest is { $newest }
alphabet-size = an alphabet has 2 to 36 symbols, not { $found }
alphabet-repeats = the alphabet has { $symbol } twice
alphabet-invisible = the alphabet holds U+{ $number }, which cannot be seen on a wheel
alphabet-compound = a symbol is one character, and a flag, a keycap or a joined or toned emoji is several
limit-arithmetic = the formulas are too much work to solve: use fewer, or fewer wheels in each
limit-clues = a puzzle may have at most { $most } clues, not { $found }
limit-solving = this lock has { $codes } codes; the limit for solving is { $most }
limit-reasoning = this lock has { $codes } codes; the limit for generating and explaining is { $most }
unplayable-no-code = this lock cannot be played: no code fits its clues
unplayable-several-codes = this lock cannot be played: several codes fit its clues
unplayable-ungraded = this lock cannot be played: it has too many weak clues to be graded
unplayable-few-symbols = with no repeats, there must be at least as many symbols as wheels
unplayable-secret-repeats = this game has no repeats, so its secret cannot have any

## Codes. "It" is a code or a guess.

code-unknown-symbol = "{ $symbol }" is not among the lock's symbols, { $alphabet }
code-length =
    it has { $found ->
        [one] { $found } symbol
       *[other] { $found } symbols
    }, but the lock has { $wheels } wheels
code-of-other-lock = it was made for a lock with more symbols
code-not-on-wheel = it cannot be dialled: wheel { $wheel } has { $symbols }, and no "{ $symbol }"

## Clues. "It" is the clue.

bad-clue = clue { $number }: { $cause }
bad-clue-count = it counts { $counted } right symbols, but the lock has { $wheels } wheels
# $kind is a name that is typed, such as "sum".
bad-clue-needs-digits = a { $kind } clue needs an alphabet of digits
bad-clue-needs-arrows = the kind of clue "{ $kind }" needs an alphabet of arrows: ↑→↓←
bad-clue-weights = it needs { $wheels } weights from -{ $most } to { $most }, not all of them 0

## Formulas. "It" is the formula. Where it needs something, $rest is what is left of it, unless it has $ended.

bad-formula = bad formula: { $cause }
bad-formula-wheel = it speaks of wheel { $wheel }, of { $wheels }
bad-formula-no-wheel = it speaks of no wheel
bad-formula-size = it may have at most { $parts } parts, { $depth } deep
bad-formula-place =
    { $ended ->
        [yes] at its end
       *[no] before "{ $rest }"
    }
bad-formula-needs-end = it needs its end { bad-formula-place }
bad-formula-needs-sign = it needs "{ $sign }" { bad-formula-place }
bad-formula-needs-comparison = it needs a comparison { bad-formula-place }
bad-formula-needs-value = it needs a value, not a statement, { bad-formula-place }
bad-formula-needs-operand = it needs a number, a wheel from A to H, or a function { bad-formula-place }
bad-formula-needs-values = it needs { $count } in the brackets { bad-formula-place }

## Making locks

recipe-no-kinds = no kind of clue is allowed
recipe-edition-1-mix = edition 1 takes no cut, mix or technique: ask for edition 2
recipe-edition-1-words = edition 1 takes no words: ask for edition 2
recipe-no-walks = only edition 3 and later deal clues about a walk, and never pin by pin
recipe-edition-1-formulas = edition 1 deals no formulas: ask for edition 2
recipe-gentle-mix = a gentle puzzle takes no cut, mix or technique
recipe-bad-cut = a cut is from 1 to 99 percent, the smaller share first
recipe-only-guesses = clues that are no guesses are asked for, but only guesses are allowed
recipe-few-symbols = a code without repeats needs at least as many symbols as wheels
recipe-code-repeats = the code repeats a symbol, but repeats are forbidden
recipe-gentle-is-easy = a gentle puzzle is always easy
recipe-gentle-needs-guesses = a gentle puzzle needs guess clues
recipe-try-wider = try a wider cut, or another mix, technique or difficulty
recipe-try-more-kinds = allow more kinds of clue, such as guess
recipe-try-harder = ask for fewer wheels or a higher difficulty
recipe-try-easier = so few codes leave too little to reason about; add a wheel or ask for less
recipe-try-other-lock = try another number of wheels or symbols
# $advice is one of the five above.
recipe-found-none =
    found no { $wanted ->
        [gentle] gentle puzzle
        [easy] fair easy puzzle
        [medium] fair medium puzzle
        [hard] fair hard puzzle
       *[any] fair puzzle
    } on { $wheels } wheels of { $symbols }: { $advice }
set-runs-out =
    these settings give only about { $made ->
        [one] { $made } different puzzle
       *[other] { $made } different puzzles
    }, not { $wanted }
# The three are names that are typed.
set-unknown-sharing = a class set is separate, same or add

## Boards

board-not-a-code = "{ $text }" is not a code of two letters or digits
board-grid-size = a grid has 1 to { $most } rows and columns, not { $size }
board-uneven-row =
    row { $row } has { $found ->
        [one] { $found } code
       *[other] { $found } codes
    }, but the first row has { $columns }
board-daemon-count = a board has 1 to { $most } daemons, not { $found }
board-daemon-length = daemon { $daemon } has { $found } codes; a daemon has 1 to { $most }
board-buffer-size = a buffer has 1 to { $most } slots, not { $found }
board-reward-count =
    { $found ->
        [one] there is { $found } reward
       *[other] there are { $found } rewards
    } for { $daemons ->
        [one] { $daemons } daemon
       *[other] { $daemons } daemons
    }
board-no-tier = the tiers are 1 to 6, not { $found }
board-edition = there is no edition { $number } of the board generator: the newest is { $newest }
deal-small-grid = these daemons need { $needed } picks, but a { $rows }×{ $columns } grid allows { $allowed }
deal-small-buffer = these daemons need a buffer of at least { $needed }, not { $found }
deal-many-daemons = no two daemons may start alike, so six codes allow 6, not { $found }
deal-found-none = found no fair board with these settings: try fewer or longer daemons
pick-after-end = the board is over
pick-outside-grid = that cell is outside the grid
pick-used = that cell is already used
pick-off-row =
    { $row ->
        [1] pick from the top row
       *[other] pick from row { $row }
    }
pick-off-column = pick from column { $column }
