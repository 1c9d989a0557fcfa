### Where the player stands, and the games that are under way.

home-lock-standing = Score { $score } · { count-locks } opened
home-breach-standing = Best { $score } · tier { $tier }
news-campaign = New campaign
news-pack = New pack
board-tier = Tier { $tier }

## Each is a fact in a row of them, under a game's name.

under-way-difficulty =
    { $difficulty ->
        [easy] easy
        [medium] medium
       *[hard] hard
    }
under-way-points = { $count } pts
under-way-replay = replay
under-way-second-attempt = another attempt
under-way-heist = Heist
under-way-at-vault = at the vault
under-way-at-board = board { $board } of { $all }
under-way-clues =
    { $count ->
        [one] { $count } clue
       *[other] { $count } clues
    }
under-way-run = Tier { $tier } · score { $score } · { $cracked } cracked

board-name-run = Endless run
board-name-daily = Daily board
board-name-classic = Classic board
board-name-practice = Practice board
board-name-linked = Linked board
board-name-retry = Second go at a board
