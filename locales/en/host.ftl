### What a host is told while making puzzles for other people, and the key that is printed for them.
### Refusals start with a small letter and have no full stop, as in errors.ftl.
### $numbers is a list such as "1, 2 and 4", of $count numbers.

## Verdicts

# $level is gentle, easy, medium or hard.
verdict-one-code = One code fits: { $code }. It is { make-level }.
make-level =
    { $level ->
        [gentle] gentle
        [easy] easy
        [medium] medium
       *[hard] hard
    }
verdict-no-code = No code fits: { $cause }.
verdict-conflict =
    { $count ->
        [1] nothing can meet clue { $numbers }
       *[other] clues { $numbers } cannot hold together
    }
verdict-ungraded = Only { $codes } fits, but there are too many weak clues to play it.
verdict-several-codes = { $count } codes fit: { $codes }.
verdict-many-codes = { $count } codes fit: { $codes }…
verdict-same-code = { $count } different puzzles, all for { $code }.
verdict-own-codes = { $count } different puzzles. The key has their codes.
verdict-one-padlock = { $count } different codes, all leading to { $code }.
verdict-can-be-won = It can be won. Par is { $par }.
verdict-no-upload = No daemon can be uploaded.
verdict-partly-won = It cannot be fully won.
verdict-boards = { $count } different boards. All can be won.
verdict-search-cut-short = The search reached its limit, so a better path may exist.

## Writing a lock or a board by hand

# $why is a whole sentence, and so is $clue.
make-own-code-misfit = Your own code does not fit. { $why }
make-line-ignored = Line { $line } is no clue, and is left out.
make-needless =
    { $count ->
        [1] Clue { $numbers } is needless.
       *[other] Any one of clues { $numbers } could go.
    }
make-next-clue =
    { $left ->
        [1] This clue settles it: “{ $clue }”
       *[other] This clue leaves { $left } of them: “{ $clue }”
    }
make-add-clue = Add that clue
make-drop-needless = Drop needless clues
make-all-codes = All codes
make-in-grid = Grid, line { $line }: { $cause }
make-in-daemons = Daemons, line { $line }: { $cause }
make-no-buffer = give the number of buffer slots
make-left-out =
    { $count ->
        [1] The best path leaves out daemon { $numbers }.
       *[other] The best path leaves out daemons { $numbers }.
    }

## Plans. Their fields, and the example of a row, are typed in English.

link-long = This link has { $length } characters, too many for a QR code. Send the link itself.
link-too-long = This link has { $length } characters, too many for a QR code, and some chats would cut it. Send it by email, or send the picture.
link-hunt-long = This link has { $length } characters, too many for a QR code. So each sheet has a code that opens just its own part.
link-hunt-too-long = This link has { $length } characters, too many for a QR code, and some chats would cut it. So each part has a link and a code of its own. Email carries the whole link.
plan-is-none = this is no plan: a plan is a JSON file that Picklock saved
plan-newer = this plan comes from a newer Picklock: update to open it
plan-team-count = a hunt has 1 to { $most } teams, not { $found }
plan-teams-of-a-set = only a hunt has teams, a staggered start or a countdown
plan-same-for-teams = It is made already, so every team gets the same clues.
plan-unknown-lock = the locks are number, directional, colour and word
plan-kind-and-symbols = these symbols are not those of that kind of lock
typed-no-direction = "{ $word }" is no direction: write up, down, left and right, or U, D, L and R
typed-no-colour = "{ $word }" is none of the colours: red, orange, yellow, green, blue, purple, brown, black and white
plan-set-or-chain = a plan has either a "set" or a "chain"
plan-bad-row = write "{ $text }" as in "8 gentle, 16 easy"
plan-part-of-two-kinds = give only one of "lock", "tier" and "id"
plan-part-is-no-puzzle = a chain is of locks and boards, and this link has neither
plan-unwinnable-board = this board cannot be fully won
plan-part-note = Part { $number }: { $note }
plan-code-unused = They are unrelated, so your code { $code } is not used.
plan-code-misfit = the code does not fit the lock: { $cause }
plan-code-length = a code has 2 to { $most } symbols
plan-in-wheel = wheel { $wheel }: { $cause }
plan-alphabet-and-wheels = give either one alphabet or each wheel's symbols, not both
plan-fewer-letters = A to Z on { $wheels } wheels is too many codes, so the wheels have { $symbols }. If your lock has its own letters, give those.
plan-many-words = a list has at most { $most } words, not { $found }
plan-words-taken =
    { $count ->
        [one] { $count } word is taken from your list: { $words }.
       *[other] { $count } words are taken from your list: { $words }.
    }
plan-words-misfit =
    { $count ->
        [one] { $count } word is left out, as the lock has { $wheels } wheels: { $words }.
       *[other] { $count } words are left out, as the lock has { $wheels } wheels: { $words }.
    }
plan-words-unspelled =
    { $count ->
        [one] { $count } word is left out, as its wheels lack a letter: { $words }.
       *[other] { $count } words are left out, as its wheels lack a letter: { $words }.
    }
plan-quoted-word = "{ $word }"
# It ends a long list of words: "night, light and more".
plan-more-words = more

## Handing out

handout-needs-ids = a handout is made from ids
handout-set-size = a set has 1 to { $most } puzzles, not { $found }
handout-chain-size = a chain has 1 to { $most } puzzles, not { $found }
handout-in-part = part { $number }: { $cause }
handout-long-story = a story has at most { $most } characters, not { $found }
handout-long-message = a message has at most { $most } characters, not { $found }
handout-many-names = there are more names ({ $names }) than daemons ({ $daemons })
handout-board-cards = cards are for locks: a board has no clues to part
handout-small-print = The print is small. Fewer puzzles a page, or fewer clues, make it larger.
handout-needless-clues = Needless clues get no card, which can make the puzzle harder.
handout-no-qr = The link is too long for a QR code. Shorten its title and other texts.
handout-message-cards = The messages come on cards, to cut out and lock away.
# The choices in these four are typed in English.
handout-unknown-paper = the paper is a4 or letter
handout-unknown-layout = the layout is 1, 2, 4 or cards
handout-unknown-key = the key is none, answers, hints or worked
handout-unknown-level = a level is gentle, easy, medium or hard

## The key, and the answer to someone's riddle

# $set is such as "Set K7-QM".
answer-key = Key: { $title } · { $set }
answer-key-to-cards = Key to the cards: { $title } · { $set }
answer-code = The code is { $code }.
answer-code-and-turns = { answer-code } Add { $turns }.
answer-shared-code = The code of every sheet is { $code }.
# In place of the code of a draft.
answer-unsettled = not settled
answer-padlock = The padlock opens with { $code }.
answer-level-of-one = No. { $number }: { make-level }
answer-level-of-several = Nos. { $first } to { $last }: { make-level }
answer-number-column = No.
answer-code-column = Code
answer-add-column = Add
answer-buffer = Buffer: { $codes }
answer-daemon-starts = { $name } ({ $codes }) starts at pick { $pick }.
answer-daemon-left-out = { $name } ({ $codes }) is left out.
answer-clue = Clue { $number }. { $clue }
answer-credit = Worked out by Picklock

## A hunt's set-up list. Each part has a box, which its lock shuts.

setup-title = Set-up: { $title } · { $set }
setup-boxes = Number a box for each part. Hide each where your story leads.
setup-start = To start, hand out part 1.
setup-start-teams = To start, hand each team its part 1. A team takes only its own papers from a box, and locks it again.
setup-estimate = Allow about { $minutes } minutes. The times are estimates from how much reasoning each part takes, so your players may be quicker or slower.
setup-minutes = about { $minutes } min
# $lock is such as "Colour lock".
setup-set = { $lock }: set it to { $code }
# $sheet is one of the next two, and $path a sentence that gives the board's best path.
setup-board = Open it yourself once { $sheet } is solved. { $path }
setup-part = part { $number }
setup-teams-part = { $team }’s part { $number }
# $sheets is a list of those.
setup-sheets = Put in { $sheets }.
# $blank is a line to write on.
setup-hide = Hide it: { $blank }
setup-prize = Put in the prize: this box is the last.
# $text is the host's message for whoever opens it.
setup-cards =
    { $count ->
        [1] Put in the card: { $text }
       *[other] Put in each team’s card: { $text }
    }
