### Advice on the next guess, and the review of a game.

advice-codes-fit =
    { $count ->
        [one] Подходит { $count } код
        [few] Подходят { $count } кода
       *[many] Подходят { $count } кодов
    }.
advice-only-code = Попробуй { $guess }: других подходящих кодов нет.
advice-settles = Попробуй { $guess }: при любом ответе код станет ясен.
advice-leaves =
    Попробуй { $guess }: в худшем случае останется { $count ->
        [one] { $count } код
        [few] { $count } кода
       *[many] { $count } кодов
    }.
advice-proven = Доказано: никакая другая попытка не приводит к коду в среднем быстрее.
advice-unproven = Лучшее, что нашёл быстрый поиск. Не доказано, что лучше нет.
advice-assumed-letters = Не сказано, какие есть буквы, поэтому взяты { $symbols }. Если их меньше, добавь строку вроде «Буквы A-F».
advice-assumed-colours = Не сказано, какие есть цвета, поэтому взяты { $symbols }. Если есть и другие, добавь строку вроде «Цвета: красный синий зелёный жёлтый чёрный белый».
review-too-early = разбор доступен только после окончания угадайки
review-par-unfinished = Цель была — { $par }.
review-par-made = Цель — { $par }, и она достигнута.
review-par-beaten = Цель — { $par }, а у тебя ещё лучше! Попыток в запасе — { $count_in_words }.
review-par-missed = Цель — { $par }. У тебя на { $count } больше.
review-known-after =
    Код можно было узнать за { $count ->
        [one] { $count } попытку
        [few] { $count } попытки
       *[many] { $count } попыток
    }.
review-lucky = Код угадан раньше, чем его можно было вычислить: он был одним из { $count }.
review-unsettled = Подсказок ещё не хватало, чтобы узнать код.
review-advised =
    Цель — столько попыток, сколько ушло бы по нашим советам: { $count ->
        [1] { $last }
       *[other] { $earlier }, затем { $last }
    }.
review-only-code = Единственный оставшийся код.
review-missed-only-code = К подсказкам подходил уже только код { $best }.
review-best = Не хуже лучшей попытки.
review-nearly-best = Почти как лучшая попытка, { $best }.
review-slower = Лучшая попытка, { $best }, в среднем приводит к коду быстрее.
review-risk-taken = Твоя попытка получила худший ответ: кодов осталось { $left }. Лучшая попытка, { $best }, оставляет самое большее { $worst }.
review-risk-escaped = При худшем ответе на твою попытку кодов осталось бы { $left }. Лучшая попытка, { $best }, оставляет самое большее { $worst }.
review-ruled-out = Прежние подсказки уже исключали твою попытку.
review-best-ruled-out = Подсказки уже исключали код { $best }, так что строгий режим его бы не принял.
