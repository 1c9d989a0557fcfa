### Where the player stands.

home-lock-standing = { $score } Punkte · { count-locks } geöffnet
home-breach-standing = Rekord { $score } · Stufe { $tier }
news-campaign = Neue Kampagne
news-pack = Neues Paket
board-tier = Stufe { $tier }
under-way-difficulty =
    { $difficulty ->
        [easy] leicht
        [medium] mittel
       *[hard] schwer
    }
under-way-points = { $count } Pkt.
under-way-replay = erneut
under-way-second-attempt = neuer Anlauf
under-way-heist = Coup
under-way-at-vault = am Tresor
under-way-at-board = Board { $board } von { $all }
under-way-clues =
    { $count } { $count ->
        [one] Hinweis
       *[other] Hinweise
    }
under-way-run = Stufe { $tier } · { $score } Pkt. · { $cracked } geknackt
board-name-run = Endloslauf
board-name-daily = Tagesboard
board-name-classic = Klassisches Board
board-name-practice = Übungsboard
board-name-linked = Board per Link
board-name-retry = Board, zweiter Anlauf
