### The Heist.

heist-level-name =
    { $level ->
        [1] Ломбард
        [2] Музей
       *[3] Золотой запас
    }
heist-weekly = Налёт недели
heist-level-summary = { ru-wheels } · { $seconds } с на матрицу
heist-bests =
    { $played ->
        [0] Ещё не сыграно
       *[other] Открыто { $opened } из { $played } · с первой попытки: { $first } · лучшая добыча: { $haul }
    }
heist-place =
    { $board ->
        [1] Вход
        [2] Камеры
        [3] Отдел кадров
        [4] Пост охраны
       *[5] Пульт сейфа
    }
heist-not-here = этого налёта нет на устройстве
heist-vault-too-early = сначала матрицы, потом сейф
heist-clue = Подсказка
heist-slots =
    { $count ->
        [one] +{ $count } ячейка
        [few] +{ $count } ячейки
       *[many] +{ $count } ячеек
    }
heist-slots-lasting =
    { heist-slots } на { $boards ->
        [one] { $boards } матрицу
        [few] { $boards } матрицы
       *[many] { $boards } матриц
    }
heist-seconds = +{ $count } с
heist-retries =
    { $count ->
        [one] { $count } дубль
        [few] { $count } дубля
       *[many] { $count } дублей
    }
heist-wildcards =
    { $count ->
        [one] { $count } джокер
        [few] { $count } джокера
       *[many] { $count } джокеров
    }
heist-worth-nothing = Больше кодов не отсеет
heist-worth-clue = Оставит кодов: { $after } из { $before }
heist-worth-slot = Удлиняет буфер в двух матрицах
heist-worth-seconds = Больше времени до самого конца
heist-worth-retry = Переиграть неудачную матрицу
heist-worth-wildcard = Любая клетка станет нужным кодом
heist-codes-fit =
    { $count ->
        [one] Подходит { $count } код
        [few] Подходят { $count } кода
       *[many] Подходят { $count } кодов
    }
vault-one-code = { heist-codes-fit }. Удача не нужна: вычисли его.
vault-try-for-each = { heist-codes-fit }. Попыток хватит на все.
vault-last-try = { heist-codes-fit }. Это последняя попытка.
vault-pegs = { heist-codes-fit }. На каждую попытку ответят значки.
vault-opened =
    { $tries ->
        [1] Сейф открыт с первой попытки
        [2] Сейф открыт со второй попытки
       *[other] Сейф открыт с последней попытки
    }
vault-haul = Добыча: { $haul }
heist-no-slip = Ни одного промаха: у сейфа остался всего один код.
heist-slip =
    Больше всего решила матрица { $board }. До неё можно было оставить { $count ->
        [one] { $count } код
        [few] { $count } кода
       *[many] { $count } кодов
    }, а после — в лучшем случае { $after }.
heist-better-way =
    { $wildcard ->
        [yes] С джокером стоило взять эти призы: { $prizes }.
       *[no] Стоило взять эти призы: { $prizes }.
    }
