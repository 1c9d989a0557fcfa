### Where the player stands, and the games under way.

home-lock-standing = Счёт { $score } · открыто: { count-locks }
home-breach-standing = Рекорд { $score } · уровень { $tier }
news-campaign = Новая кампания
news-pack = Новый сборник
board-tier = Уровень { $tier }
under-way-difficulty =
    { $difficulty ->
        [easy] лёгкий
        [medium] средний
       *[hard] трудный
    }
under-way-points = { $count } очк.
under-way-replay = повтор
under-way-second-attempt = ещё один заход
under-way-heist = Налёт
under-way-at-vault = у сейфа
under-way-at-board = матрица { $board } из { $all }
under-way-clues =
    { $count ->
        [one] { $count } подсказка
        [few] { $count } подсказки
       *[many] { $count } подсказок
    }
under-way-run = Уровень { $tier } · счёт { $score } · взломано { $cracked }
board-name-run = Марафон
board-name-daily = Матрица дня
board-name-classic = Классика
board-name-practice = Практика
board-name-linked = Матрица по ссылке
board-name-retry = Второй заход
