### Where the player stands.

home-lock-standing = Score { $score } · { count-locks } open
home-breach-standing = Record { $score } · niveau { $tier }
news-campaign = Nieuwe campagne
news-pack = Nieuw pakket
board-tier = Niveau { $tier }
under-way-difficulty =
    { $difficulty ->
        [easy] makkelijk
        [medium] gemiddeld
       *[hard] moeilijk
    }
under-way-points = { $count } ptn
under-way-replay = opnieuw
under-way-second-attempt = nieuwe poging
under-way-heist = Kraak
under-way-at-vault = bij de kluis
under-way-at-board = bord { $board } van { $all }
under-way-clues =
    { $count } { $count ->
        [one] aanwijzing
       *[other] aanwijzingen
    }
under-way-run = Niveau { $tier } · score { $score } · { $cracked } gekraakt
board-name-run = Eindeloze run
board-name-daily = Dagbord
board-name-classic = Klassiek bord
board-name-practice = Oefenbord
board-name-linked = Bord via link
board-name-retry = Bord, tweede keer
