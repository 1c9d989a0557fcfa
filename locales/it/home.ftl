### The home page, and games under way.

home-lock-standing =
    Punti: { $score } · { count-locks } { $count ->
        [one] aperto
       *[other] aperti
    }
home-breach-standing = Record { $score } · grado { $tier }
news-campaign = Nuova campagna
news-pack = Nuova raccolta
board-tier = Grado { $tier }
under-way-difficulty =
    { $difficulty ->
        [easy] facile
        [medium] medio
       *[hard] difficile
    }
under-way-points = { $count } pt
under-way-replay = rigiocato
under-way-second-attempt = altra prova
under-way-heist = Colpo
under-way-at-vault = al caveau
under-way-at-board = matrice { $board } di { $all }
under-way-clues =
    { $count } { $count ->
        [one] indizio
       *[other] indizi
    }
under-way-run =
    Grado { $tier } · punti { $score } · { $cracked } { $cracked ->
        [one] violata
       *[other] violate
    }
board-name-run = Scalata infinita
board-name-daily = Matrice di oggi
board-name-classic = Matrice classica
board-name-practice = Allenamento
board-name-linked = Matrice da link
board-name-retry = Matrice rigiocata
