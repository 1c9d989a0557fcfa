### The Solve page, with a Breach board. Rows, columns, picks and daemons count from 1.

## The board and its path.

terminal-enter-cell = Enter row { $row }, column { $column }
terminal-enter-daemon = Enter a daemon
terminal-check = Check the board
terminal-searching = Searching
terminal-choose-buffer = Choose the buffer size
terminal-nothing = Nothing is worth uploading
terminal-doubtful = doubtful
terminal-empty = empty
terminal-matrix = Code matrix
terminal-picks = Picks
terminal-uploaded = ✓ uploaded
terminal-missed = missed
terminal-skipped = skipped
terminal-add-daemon = Add a daemon
terminal-more = + daemon
terminal-daemons = Daemons
terminal-keypad = Keypad
terminal-erase = Erase
terminal-next-daemon = Next daemon
terminal-done = Done
terminal-result =
    { $all ->
        [one] { $some } of { $all } daemon in { count-picks }
       *[other] { $some } of { $all } daemons in { count-picks }
    }
# A screen reader says it before the number of a pick.
terminal-pick = pick
terminal-row = row { $row }
terminal-column = col { $column }
terminal-want = I want daemon { $number }
terminal-code-of = { $code }, code { $at } of daemon { $number }
terminal-lengthen = Lengthen daemon { $number }
terminal-to-check = Things to check
terminal-board = Board
terminal-limit = The search hit its limit: a better path may exist.
terminal-play = Play this board
terminal-other-size = If the grid has another size, choose it: the codes move.
terminal-buffer = Buffer slots
terminal-grid = Grid
terminal-goal = Daemons to favour
terminal-goal-most = The most
terminal-goal-last = The last
terminal-doubts = The codes marked ? were hard to read. Tap one to confirm or correct it.
terminal-make-it = Make it { $code }
terminal-on-line = Line { $line }: { $warning }

## A picture.

picture-may-be-riddle = No board was found. If this is a riddle, copy its text, as most phones can, and paste it in the box, or enter its clues below. If it is a Breach board, tap its corners.
picture-reading = Reading the picture…
picture-yours = Your picture
picture-corners = Tap the grid's corners
picture-remove = Remove
picture-title = Picture
picture-zoom-out = Zoom out
picture-zoom-in = Zoom in
picture-unopened = this browser cannot open that picture: try a PNG or a JPEG
picture-read = Read on this device. Tap any code to correct it.
picture-no-daemons = Read on this device. Found no daemons: tap them in.
picture-tap-corner =
    { $corner ->
        [1] Tap the top left corner of the grid of codes.
        [2] Tap the top right corner of the grid of codes.
        [3] Tap the bottom right corner of the grid of codes.
       *[other] Tap the bottom left corner of the grid of codes.
    }
picture-aim = Corners of the grid: aim with the arrow keys, and place with Enter

## Watching a game. $source is screen or camera.

watch-doubtful = Check the reading
watch-screen-ended = Watching has ended, because the window is no longer shared.
watch-camera-ended = Watching has ended, because the camera was switched off or taken by another program.
watch-waiting = Waiting for a board…
watch-begun = This board had begun before it was seen, so it has no path. Waiting for the next…
watch-video = What is being watched
watch-on-top = Keep on top
watch-title = Watching
watch-stop = Stop watching
watch-private = Each board is read on this device, and nothing leaves it.
watch-screen = Watch my game
watch-camera = Use the camera
watch-screen-refused = Nothing was shared. Press Watch my game again, and choose the game’s window. If you were not asked, allow screen recording for this browser.
watch-camera-refused = The camera was not allowed. Allow it in this site’s settings, or choose a picture instead.
watch-buffer-assumed = the buffer’s slots could not be counted, so it is taken to be { $count } as before
watch-unopened =
    { $source ->
        [screen] No screen could be opened. Another program may be using it.
       *[camera] No camera could be opened. Another program may be using it.
    }
