### Results, compared and shared.

count-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
count-locks =
    { $count ->
        [one] { $count } замок
        [few] { $count } замка
       *[many] { $count } замков
    }
count-tries =
    { $count ->
        [one] { $count } попытка
        [few] { $count } попытки
       *[many] { $count } попыток
    }
count-picks =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
result-marked = { $marks } { $outcome }
result-opened = Открыто
result-shown = Решение показано
result-breached = Взломано
result-failed = Провал
result-vault-opened = Сейф открыт
result-locked-out = Сейф не поддался
result-unscored = вне зачёта
result-points =
    { $count ->
        [0] без очков
       *[other] { count-points }
    }
result-wrong-tries =
    { $count ->
        [0] без ошибок
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[many] { $count } ошибок
    }
result-hints =
    { $count ->
        [0] без намёков
        [one] { $count } намёк
        [few] { $count } намёка
       *[many] { $count } намёков
    }
result-picks =
    { $count ->
        [0] без ходов
       *[other] { count-picks }
    }
result-daemons =
    { $count ->
        [0] ни одной цепочки
        [one] { $count } цепочка
        [few] { $count } цепочки
       *[many] { $count } цепочек
    }
result-codes-left =
    { $count ->
        [0] кодов не осталось
        [one] остался { $count } код
        [few] осталось { $count } кода
       *[many] осталось { $count } кодов
    }
result-no-clock = без таймера
result-time = { $seconds },{ $tenths } с
result-time-from-first-pick = { $seconds },{ $tenths } с от первого хода
result-double-time = { $time } (двойное время)
compare-won = Победа за тобой
compare-lost = Победа за другом
compare-tied = Ничья
compare-no-winner = Сравнение
compare-why-unscored = Кто-то из вас играл вне зачёта, поэтому победителя нет.
compare-why-clocks = Времени вам могло даваться не поровну, поэтому победителя нет.
compare-result = Итог
compare-stars = Звёзды
compare-wrong-tries = Ошибки
compare-hints = Намёки
compare-daemons = Цепочки
compare-picks = Ходы
compare-time = Время
compare-tries = Попытки
compare-codes-left = Осталось кодов
compare-points = Очки
share-heading = Picklock · { $what }
share-lock =
    { $difficulty ->
        [easy] лёгкий замок
        [medium] средний замок
        [hard] трудный замок
       *[other] замок
    }
share-board =
    { $tier ->
        [0] матрица
       *[other] матрица уровня { $tier }
    }
share-heist = Налёт: { $name }
share-heist-about = Пять матриц, а затем сейф.
share-secret =
    Picklock · { $game }
    Разгадаешь мой код?
share-riddle = Picklock · Разгадаешь этот код?
share-card = { $name } в Picklock: счёт { $score } · { count-locks } · уровень в Breach: { $tier } · дней подряд: { $streak }
share-paste-id = Чтобы сыграть, вставь этот ID на главной странице Picklock:
share-paste-card = Чтобы добавить карточку в свою таблицу, вставь это на главной странице Picklock:
share-typed-puzzle =
    { $puzzle }

    { share-paste-id }
share-too-early = пока задача не закончена, результата нет
card-missing = в этой ссылке нет карточки игрока
card-needs-name = для карточки нужно имя
result-slips =
    { $count ->
        [0] без срывов
        [one] { $count } срыв
        [few] { $count } срыва
       *[many] { $count } срывов
    }
compare-slips = Срывы
