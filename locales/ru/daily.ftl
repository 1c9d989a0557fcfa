### The daily puzzles.

date-short = { date-weekday }, { $day } { date-month }
date-weekday =
    { $weekday ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }
date-month =
    { $month ->
        [1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    }
daily-number = № { $number }
daily-numbered = Задача дня № { $number }
daily-dated = Задача дня: { $date }
daily-solved = ✓ { count-points }
daily-missed = Не решено
twist-name =
    { $twist ->
        [warm-up] Разминка
        [letters] Буквы
        [words] Английские слова
        [live] Угадайка
        [arithmetic] Арифметика
        [no-guesses] Только факты
        [colours] Цвета
        [mixed-bag] Ассорти
       *[master-lock] Мастер-замок
    }
twist-about =
    { $twist ->
        [warm-up] Три диска — для лёгкого начала недели.
        [letters] На дисках вместо цифр буквы от A до H.
        [live] Сначала подсказок нет: ими становятся твои попытки.
        [arithmetic] Сегодня придётся кое-что посчитать.
        [no-guesses] Среди подсказок ни одной попытки — только факты о коде.
        [mixed-bag] Попытки и факты: понадобится и то и другое.
       *[master-lock] Самый трудный за неделю. Бери карандаш.
    }
twist-about-pins =
    { $twist ->
        [words] Код — тоже английское слово, но догадка штифт не удержит. Докажи что-нибудь и поставь штифт внизу.
        [arithmetic] Кое-что придётся посчитать. Докажи что-нибудь и поставь штифт внизу: откроется новая подсказка.
        [mixed-bag] Понадобятся и попытки, и факты. Докажи что-нибудь и поставь штифт внизу.
       *[other] { pins-start }
    }
