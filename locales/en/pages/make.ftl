# The Make page.

make-game = What to make
make-game-lock = Padlock
make-game-hunt = Hunt
make-game-board = Breach
make-optional = optional
# $field is the label of a field.
make-not-whole = “{ $field }” must be a small whole number
make-deal-again = Deal again
make-by-hand = Edit by hand
make-count = How many puzzles

## A lock and its code

make-your-lock = Your lock
make-number-lock = Number
make-directional-lock = Directional
make-colour-lock = Colour
make-word-lock = Word
make-code = Its code
# In the empty field.
make-code-example =
    { $kind ->
        [number] 4071, or empty for any
        [directional] up up left, or empty for any
        [colour] red blue red, or empty for any
        [word] SHED, or empty for any
       *[other] empty for any
    }
make-rub-out = Rub out the last
make-lock-replaced = The other lock’s symbols and words are gone.
make-difficulty = Difficulty
make-gentle = Gentle
make-easy = Easy
make-medium = Medium
make-hard = Hard
make-own-lock = What is on its wheels
make-wheels = Wheels
make-wheels-usual = As usual, or as my words
make-symbols = The symbols on every wheel, if not the usual ones
make-wheels-letters = Or the letters on each wheel, a wheel a line
make-wheels-example =
    BCDFHLMPST
    AEHILNORUY
    ACELNORSTU
    DEGKLMNST_  (_ is a blank)
make-words = Your own words to guess with, such as this week’s spellings
make-words-note = Everyday words in the sheet’s language fill in where yours are too few. There are none in Russian or Chinese.
make-words-credit = Where they come from

## Clues

make-clues = Choose or write the clues
make-kinds = Kinds of clue
make-making = How it was made
make-making-needless = Needless in the end.
make-editor-note = Tap a kind of clue for a true example, then change it.
make-editor = One clue a line
make-undo = Undo
make-clear = Clear
make-use-dealt-clues = Use the dealt clues

## A set for a class

make-class = A set for a class
make-mixed = Mix the difficulties
make-sheets =
    { $level ->
        [gentle] Gentle sheets
        [easy] Easy sheets
        [medium] Medium sheets
       *[hard] Hard sheets
    }
make-sharing = Their codes
make-sharing-same = One code, different clues
make-sharing-add = A code each, and a sum to do
make-sharing-separate = Unrelated puzzles
make-sharing-note =
    { $sharing ->
        [same] For teams racing to one padlock.
        [add] Each sheet says what to add to its code to get yours, so a shouted answer spoils nothing.
       *[separate] Each has a random code, and your own is not used.
    }

## A hunt

make-hunt-note = Open a part to give it your code and a story.
make-part = Part { $number }
make-team-part = Team { $team }, part { $number }
# What a screen reader calls the button $label.
make-on-part = { $label }: part { $number }
make-part-id = Its id or link
make-story = Story, told before it
make-story-example = The pirates left a chest in the hall.
make-message = Message, for when it opens
make-message-example = Now look in the shed.
make-move-up = Move up
make-remove = Remove
make-part-removed = Part { $number } is removed.
make-add-lock = Add a lock
make-add-board = Add a board
make-teams = Teams
make-minutes = Countdown in minutes
make-staggered = Teams start at different parts
make-staggered-note = All end on the last part. The stories and messages before it must make sense in any order.
make-hunt-empty = Add a lock or a board.
make-hunt-flawed = Part { $number } needs mending.
make-hunt-ready =
    { $teams ->
        [one] The hunt is ready.
       *[other] The hunt is ready. Each of { $teams } teams has its own clues.
    }

## A board

make-tier = Tier
make-grid = Grid, a row a line
make-daemons = Daemons, one a line
make-buffer = Buffer
make-use-dealt-board = Use the dealt board
make-board-replaced = The dealt board has replaced your own.
make-names-and-time = Names and time
make-daemon-name = Name of daemon { $number }
make-seconds = Seconds, or 0 for no clock
make-board-shape = Shape or write the board
make-side = Cells a side
make-slots = Buffer slots
make-by-tier = as the tier
make-lengths = Each daemon’s length
make-lengths-example = such as 2 3 4
make-boards = A set of boards

## Paper

make-paper-fold = Title, theme and paper
make-title = Title
make-language = Language of the sheets
make-theme = Theme
make-theme-plain = Plain
make-theme-chest = Pirates’ chest
make-theme-tomb = Tomb
make-theme-lighthouse = Lighthouse
make-theme-vault = Bank vault
make-example = Add a worked example, for the young
make-layout = On a page
make-layout-puzzles =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
make-layout-cards = Clue cards
make-paper = Paper
make-paper-letter = Letter
make-key = Key
make-key-hints = Hints
make-key-worked = Worked
make-key-answers = Answers
make-key-none = None
make-print = Print
make-print-pages =
    { $count ->
        [one] Print { $count } page
       *[other] Print { $count } pages
    }
make-preparing = Preparing…
make-not-ready = The sheets are not ready. Go back to the form, and print again.
make-key-alone = Key alone
make-key-progress = Working out the key: { $number } of { $count }…
make-previous-page = Previous page
make-next-page = Next page
make-page = Page { $number } of { $count }
make-page-of-key = Page { $number } of { $count }: the key
# $page is one of the two above.
make-preview = Preview. { $page }

## Sending

make-send = Send it as a link, text or picture
make-which = Which puzzle
make-numbered = No. { $number }
make-link = Link. It does not show the answer.
make-copy-link = Copy link
make-part-link = This part’s own link
make-copy-part-link = Copy that
make-qr = QR code of the link
make-qr-on-sheets = QR code on the sheets
make-hints = Hints and solution in the game
make-copy-text = Copy text
make-try = Try it
make-as-text = As text
make-for-chat = For a chat
make-copied = Copied.
make-selected = It is selected, for you to copy.
make-no-address = A link needs a Picklock on the web that your players can open, and paper needs nothing.
make-address = Where links lead

## What is kept

make-plans = Save or open a plan
make-plans-note = A plan is a small file that gives the same puzzles again, on any device.
make-open-plan = Open a plan
make-save-plan = Save as a plan
make-plan-too-large = “{ $name }” is too large to be a plan
make-plan-opened = “{ $name }” has replaced the form.
make-printed = Printed sets
# $mark is "Set K7-QM".
make-printed-cards = { $mark }, cards
make-printed-count =
    { $game ->
        [lock]
            { $count ->
                [one] { $count } lock
               *[other] { $count } locks
            }
        [breach]
            { $count ->
                [one] { $count } board
               *[other] { $count } boards
            }
       *[chain]
            { $count ->
                [one] { $count } part
               *[other] { $count } parts
            }
    }
make-print-key = Print key
make-print-cards = Print cards
make-print-sheets = Print sheets
make-forget = Forget
make-set-forgotten = { $name } is forgotten.
make-cannot-save = This browser will not let Picklock save, so print the key before you leave the page.
make-other-forms = Your other forms
make-untitled = Untitled
make-swap-in = Swap in
make-form-forgotten = “{ $name }” is forgotten.
