### Playing a board.

coach-first-pick = Выбирай коды цепочки один за другим. Начни с верхней строки.
coach-first-pick-ringed = Выбери коды цепочки по порядку — и она загрузится. Начни с кружка.
coach-second-pick = Теперь подсвечен столбец. Следующий ход — в нём.
coach-third-pick = А теперь строка этой клетки. Так и дальше: строка, столбец, строка…
coach-finish =
    { $count ->
        [1] Собери последнюю цепочку, пока в буфере есть место.
       *[other]
            Собери ещё { $count ->
                [one] { $count } цепочку
                [few] { $count } цепочки
               *[many] { $count } цепочек
            }, пока в буфере есть место.
    }
coach-finish-untimed = { coach-finish } Дальше может быть таймер.
coach-no-win-left = Победить уже нельзя. Вернись назад.
coach-off-the-trail = Это другой путь, но играй дальше: строка, столбец, строка…
coach-clock-waits = Время пойдёт с первого хода.
coach-heist-take-all = Здесь можно взять все три приза.
coach-heist-choose = Всё взять не выйдет. Составь план и выбирай.
plan-uploads-all = Этот план загрузит все цепочки.
plan-ends-with = Итог этого плана: { $uploads } из { $all }.
plan-so-far =
    План: { $uploads } из { $all }, { $count ->
        [one] свободна { $count } ячейка
        [few] свободны { $count } ячейки
       *[many] свободно { $count } ячеек
    }.
