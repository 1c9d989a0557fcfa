### What players get on paper, in a chat and in a hunt. A printed text must read back, so a new wording
### of a "-line" or of the first rule needs a new row in printed.txt, in src/read/riddle or src/read/board.
### The English file says what each argument is.

## Every sheet

paper-number = № { $number }
paper-set = Набор { $mark }
paper-name = Имя
paper-scan = Играть онлайн
paper-title-line = Название: { $text }
paper-story-line = История: { $text }
paper-play-line = Играть: { $link }

## Locks

paper-lock-title = Разгадай код
paper-aim = Найди единственный код, который подходит ко всем подсказкам: { $summary }.
paper-aim-with-blank = { paper-aim } _ — это пробел.
paper-bull =
    { $noun ->
        [digit] верна и на своём месте
        [letter] верна и на своём месте
       *[symbol] верен и на своём месте
    }
paper-cow =
    { $noun ->
        [digit] верна, но не на своём месте
        [letter] верна, но не на своём месте
       *[symbol] верен, но не на своём месте
    }
paper-pegs =
    { $noun ->
        [digit] Значки не говорят, какая именно.
        [letter] Значки не говорят, какая именно.
       *[symbol] Значки не говорят, какой именно.
    }
paper-cross-out = Вычеркни то, чего не может быть на каждом диске.
paper-wheel = Диск { $wheel }
paper-cross-out-moves = Вычеркни то, чего не может быть на каждом ходу.
paper-move = Ход { $number }
paper-the-code = Код
paper-your-code = Твой код
paper-add = Прибавь
paper-padlock = Замок
paper-add-line = Прибавь: { $turns }. { $how }
paper-add-digits = Складывай на каждом диске отдельно и отбрасывай десятки: 7 + 5 даёт 2.
paper-add-steps = Поверни каждый диск на столько шагов. После конца снова идёт начало.
paper-add-steps-of = { paper-add-steps } ({ $symbols })
paper-cards = Нужно найти карточек: { $count }. Понадобятся все.
paper-card = Подсказка { $number } из { $count }

## Boards

paper-board-title = Взломай матрицу
paper-rule-picks = Выбирай в верхней строке, затем в этом столбце, затем в этой строке и так далее; клетки не повторяются.
paper-rule-buffer = Ходы заполняют буфер. Каждая цепочка должна идти в нём подряд; они могут перекрываться.
paper-rules-line = Правила: { paper-rule-picks } { paper-rule-buffer }
paper-grid-line = Матрица:
paper-daemons-line = Цепочки:
paper-buffer-line = Буфер: { $slots }
paper-daemon = Цепочка { $number }
paper-buffer = Буфер
paper-picks =
    { $picks ->
        [one] { $picks } ход
        [few] { $picks } хода
       *[other] { $picks } ходов
    }
paper-par-line = Цель: { paper-picks }.
paper-partial-par-line =
    { $daemons ->
        [one] Цель: { paper-picks } на { $daemons } цепочку.
        [few] Цель: { paper-picks } на { $daemons } цепочки.
       *[other] Цель: { paper-picks } на { $daemons } цепочек.
    }
paper-par-and-time = { $par } Время: { $seconds } с.

## Hunts

paper-part = Этап { $number } из { $count }
paper-opened = Открыто!
paper-team = Команда { $team }
paper-hint = Намёк { $number }
paper-answer = Ответ
paper-box = Ящик { $number }
paper-time-allowed = Время: { $minutes } мин

example-title = Как разгадать код
example-none = Этих цифр в коде нет. Вычеркни 1, 2 и 3 на каждом диске.
example-in-place = 1 и 2 вычеркнуты, значит, верная цифра — 4. Она на своём месте, на диске 2.
example-misplaced = Верная цифра — 5, но не на диске 1. Диск 2 занят, значит, она на диске 3.
example-last = 2 и 3 вычеркнуты, значит, 6 стоит на диске 1. Теперь на каждом диске по одной цифре!

stuck-found = В коде есть { $symbol }.
stuck-out = Вычеркни { $symbols }.
stuck-half-the-code = Код выглядит так: { $pattern }.
stuck-first-pick = Начни с { $code } в столбце { $column }.
stuck-half-the-buffer = Буфер начинается с { $codes }.
stuck-whole-buffer = Весь буфер: { $codes }.

paper-colour =
    { $colour ->
        [red] красный
        [orange] оранжевый
        [yellow] жёлтый
        [green] зелёный
        [blue] синий
        [purple] фиолетовый
        [brown] коричневый
        [black] чёрный
       *[white] белый
    }
paper-lock =
    { $kind ->
        [number] Цифровой замок
        [directional] Замок со стрелками
        [colour] Цветовой замок
        [word] Буквенный замок
       *[other] Замок
    }
