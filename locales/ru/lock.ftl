### Playing a lock.

lock-name-plain = Замок
lock-name-daily = Замок дня
lock-name-endless = Марафон
lock-name-linked = Замок по ссылке
lock-name-vault = Сейф
coach-rival-waits = У друга здесь уже есть результат. Доиграй — и сравните.
coach-cross-out = В { $guess } ничего не верно. Нажми на каждую из этих цифр, чтобы вычеркнуть.
coach-cross-out-again = Начни так же: вычеркни цифры из { $guess }.
coach-pegs = Значки говорят, сколько цифр верно, но не какие. Оставшиеся — на месте: набери их.
coach-misplaced = «Не на месте» — значит в коде, но на другом диске. Куда встанет каждая цифра?
coach-ring = Цифра точно есть в коде? Нажми на неё дважды, чтобы обвести.
coach-notes = Удерживай цифру в подсказке, чтобы отметить «на месте» или «не здесь». Всё видно в «Заметках».
coach-hints = Не выходит? Намёк задаст вопрос, а потом может и объяснить. Здесь всё это бесплатно.
coach-tutorials-over = Теперь намёк лишает третьей звезды, а каждый неверный код делит очки пополам.
coach-master-lock = Мастер-замок. Нужны приёмы этой главы и кое-что из прошлых.
coach-notes-spell = По твоим заметкам выходит { $code }. Попробуй открыть.
coach-what-if = А если?.. Новые пометки — карандашом, и каждая подсказка покажет, сходится ли.
coach-marks-fit = Эти пометки сходятся со всеми подсказками. Оставь их.
coach-marks-impossible = Кода со всеми этими пометками не бывает. Вернись назад или сотри их.
coach-marks-break = Есть противоречие ({ $clues }): одна из этих пометок неверна.
try-anyway = Чтобы всё же попробовать, нажми «Открыть» ещё раз.
ending-opened = Открыто! +{ count-points }
ending-opened-before = Открыто: { count-points }
ending-opened-again = Открыто! В зачёте первый итог
ending-shown = Решение показано. Без очков
ending-shown-again = Решение показано. В зачёте первый итог
standing-score = Счёт { $score }
standing-pack =
    Счёт { $score } · { $opened } из { $count ->
        [one] { $count } замка
        [few] { $count } замков
       *[many] { $count } замков
    }
standing-endless = Марафон: открыто { $opened }, { count-points }
standing-links = По ссылкам: открыто { $opened }, { count-points }
live-classic = Быки и коровы
live-colours = Цвета
coach-live-start = Набери любой код и нажми «Открыть». Каждая попытка станет подсказкой.
coach-live-start-scored =
    Набери любой код: попытка станет подсказкой. Уложись в { $count ->
        [one] { $count } попытку
        [few] { $count } попытки
       *[many] { $count } попыток
    } — получишь все очки.
coach-live-answer = { $guess }: { $verdict }.
coach-live-tries-cost = Дальше каждая неверная попытка делит очки пополам.
foul-repeats = { CAPITAL(clue-nouns) } в попытке не должны повторяться, а { $symbol } здесь дважды. Попытка не в счёт.
foul-tried = Это уже было: подсказка { $clue }. Попытка не считается.
foul-no-room = Для новых подсказок нет места. Теперь засчитается только сам код.
live-opened =
    { $hints ->
        [0] Открыто: { count-tries }
        [one] Открыто: { count-tries }, { $hints } намёк
        [few] Открыто: { count-tries }, { $hints } намёка
       *[many] Открыто: { count-tries }, { $hints } намёков
    }
live-given-up =
    { $hints ->
        [0] Не открыто: { count-tries }
        [one] Не открыто: { count-tries }, { $hints } намёк
        [few] Не открыто: { count-tries }, { $hints } намёка
       *[many] Не открыто: { count-tries }, { $hints } намёков
    }
live-played = Сыграно: { $played }
live-bests = Сыграно: { $played } · рекорд: { count-tries } · в среднем { $whole },{ $tenths }
closing-look-back = Вспомнить
closing-go-in = Войти
try-strict = В строгом режиме такая попытка не считается.
live-strict = Строгий режим: каждая попытка подходила к прежним подсказкам
