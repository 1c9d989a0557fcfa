### Where the player stands, and the games that are under way.

home-lock-standing =
    Pontos: { $score } · { count-locks } { $count ->
        [1] aberto
       *[other] abertos
    }
home-breach-standing = Recorde: { $score } · nível { $tier }
news-campaign = Nova campanha
news-pack = Nova coleção
board-tier = Nível { $tier }
under-way-difficulty =
    { $difficulty ->
        [easy] fácil
        [medium] médio
       *[hard] difícil
    }
under-way-points = { $count } pts
under-way-replay = de novo
under-way-second-attempt = outra tentativa
under-way-heist = Assalto
under-way-at-vault = no cofre
under-way-at-board = tabuleiro { $board } de { $all }
under-way-clues =
    { $count ->
        [1] { $count } pista
       *[other] { $count } pistas
    }
under-way-run = Nível { $tier } · { $score } pts · invasões: { $cracked }
board-name-run = Partida sem fim
board-name-daily = Tabuleiro diário
board-name-classic = Tabuleiro clássico
board-name-practice = Tabuleiro de treino
board-name-linked = Tabuleiro de link
board-name-retry = Revanche de um tabuleiro
