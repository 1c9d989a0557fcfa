### The phrases in the pages’ markup. Each is one line of plain text, with no braces. A button’s must be short.

## First on the bar of links.

markup-solve = Solve
markup-make = Make
markup-progress = Progress
markup-settings = Settings

## First on the home page.

markup-crack-the-code = Crack the code.
markup-two-puzzle-games = Two puzzle games. Every puzzle is proven fair, and every answer explained.
markup-today = Today
markup-daily-lock = Daily lock
markup-play = Play
markup-daily-board = Daily board
markup-under-way = Under way
markup-padlock = Padlock
markup-work-out-the = Work out the combination from clues such as “682: one digit is right and in its place”.
markup-pin-by-pin = Pin by pin
markup-bulls-and-cows = Bulls and Cows
markup-breach = Breach
markup-pick-codes-by = Pick codes by row, then column, to spell “1C BD 55” and break in before time is up.
markup-the-heist = The Heist
markup-played-in-the = Played in the browser before? This app has storage of its own. Export your save on the browser’s Progress page.
markup-then-import-it = Then import it here.
markup-stuck-on-one = Stuck on one?
markup-solve-a-riddle = Solve a riddle, Mastermind or a Cyberpunk board
markup-need-your-own = Need your own?
markup-make-clues-for = Make clues for a padlock, a lesson or a hunt
markup-open-an-id = Open an id or a link
markup-a-puzzles-id = A puzzle’s id or link
markup-open = Open
markup-no-account-and = No account, and nothing leaves your device. After Dan Q’s Break Into Us and Cyberpunk 2077’s Breach Protocol; not affiliated with either.

## First on the solve page.

markup-solve-picklock = Solve · Picklock
markup-what-are-you = What are you stuck on?
markup-a-riddle = A riddle
markup-682-one-digit = “682: one digit is right and in its place”, or clues about sums
markup-mastermind = Mastermind
markup-or-bulls-and = Or Bulls and Cows: get the best guess, turn by turn
markup-cyberpunk = Cyberpunk
markup-a-breach-protocol = A Breach Protocol board, from a screenshot or your screen
markup-or-paste-it = Or paste it here, whatever it is
markup-your-puzzle = Your puzzle

## First on the progress page.

markup-progress-picklock = Progress · Picklock
markup-your-progress = Your progress
markup-score = Score
markup-open-your-first = Open your first lock
markup-daily-streak = Daily streak
markup-friends = Friends
markup-send-a-friend = Send a friend your card, and open theirs, to see who is ahead. It is all on trust.
markup-your-name = Your name
markup-share-your-card = Share your card
markup-locks-opened = Locks opened
markup-best-tier = Best tier
markup-past-dailies = Past dailies
markup-your-save-lives = Your save lives in this browser alone. Export it to keep a copy, or to change device.
markup-export = Export
markup-import = Import
markup-reset = Reset
markup-score-and-streak = Score and streak
markup-table-of-friends = Table of friends
markup-your-save = Your save

## First on the breach page.

markup-breach-picklock = Breach · Picklock
markup-score-2 = score
markup-cracked = cracked
markup-connecting = Connecting…
markup-undo = Undo
markup-hint = Hint
markup-plan = Plan
markup-drop = Drop
markup-run = Run
markup-picklock-home = Picklock home
markup-pause-and-menu = Pause and menu
markup-settings-and-keys = Settings and keys
markup-clock = Clock
markup-buffer-and-daemons = Buffer and daemons
markup-code-matrix = Code matrix
markup-result = Result
markup-paused = Paused

## First on the make page.

markup-make-picklock = Make · Picklock
markup-make-a-puzzle = Make a puzzle
markup-the-puzzle = The puzzle
markup-more-choices = More choices
markup-on-paper = On paper
markup-printed-sets = Printed sets
markup-your-other-forms = Your other forms

## First on the hunt page.

markup-a-hunt-picklock = A hunt · Picklock
markup-a-hunt = A hunt
markup-opening = Opening…
markup-start-again = Start again
markup-the-story = The story

## What a lock says before any catalogue has come. Each % stands for a number or a symbol, in this order.

markup-first-task = Turn the wheels to the code, then press Open.
markup-first-right = Opened!
markup-first-wrong = Not that one. Check it against each clue.
markup-opened = Opened
markup-wheel = Wheel %
markup-wheel-up = Wheel % up
markup-wheel-down = Wheel % down
markup-wheel-lacks = Wheel % has no %.
markup-clue = Clue %
markup-rule = Rule

## First on the lock page.

markup-padlock-picklock = Padlock · Picklock
markup-find-the-one = Find the one code that fits every clue.
markup-right-in-place = right, in place
markup-right-misplaced = right, misplaced
markup-rules = Rules
markup-notes = Notes
markup-what-if = What if
markup-discard = Discard
markup-keep = Keep
markup-redo = Redo
markup-explain = Explain
markup-share = Share
markup-replay = Replay
markup-next-lock = Next lock
markup-all-locks = All locks
markup-clues = Clues
markup-lock = Lock
