### The Solve page.

solve-prompt =
    { $kind ->
        [riddle] Вставь или набери загадку
        [game] Или введи свои попытки, например «1234: 1 бык, 2 коровы»
       *[board] Или введи коды текстом
    }
solve-tap-riddle = Набрать подсказки
solve-tap-board = Набрать коды
solve-choose-picture = Выбрать скриншот
solve-first-guess = Первая попытка
solve-examples = Примеры:
example-classic = классика
example-classic-text =
    Сможешь разгадать код?
    682 — одна цифра верна и стоит на своём месте
    614 — одна цифра верна, но не на своём месте
    206 — две цифры верны, но не на своих местах
    738 — верных цифр нет
    380 — одна цифра верна, но не на своём месте
example-sums = суммы
example-sums-text =
    В коде четыре цифры.
    Первая цифра в два раза больше последней.
    Вторая цифра на 5 больше последней.
    Третья цифра на 1 меньше первой.
    Сумма цифр равна 22.
example-flawed = загадка с изъяном
example-flawed-text =
    7 6 8: две коровы
    1 2 0: ничего
    6 8 3: одна корова
    9 4 7: один бык
example-board = матрица
solve-from-message = Это задача по ссылке из сообщения.
solve-problem = Ошибка
solve-several = Несколько загадок
solve-back-to = Вернуться:
solve-leave-out = Пропустить
solve-go-to-line = К строке { $line }
solve-other-riddle = Загадка { $number }
solve-first-of-several =
    В тексте { $count ->
        [one] { $count } загадка
        [few] { $count } загадки
       *[many] { $count } загадок
    }, показана первая.
solve-kept-text = мой текст «{ $start }…»
solve-kept-board = моя матрица { $rows }×{ $columns }
solve-kept-riddle = моя загадка ({ under-way-clues })
solve-text-too-large = текст одной задачи не может быть больше 1 МБ
solve-file-unknown = «{ $name }» — не картинка и не текст в UTF-8: открой файл и вставь текст из него
