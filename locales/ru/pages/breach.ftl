### The Breach page.

board-target =
    { $target ->
        [vending] Торговый автомат
        [cash] Банкомат
        [car] Аэромобиль
        [servers] Серверная
        [tower] Штаб-квартира
       *[rocket] Космодром
    }
board-guard =
    { $guard ->
        [camera] Камера
        [lasers] Лазеры
        [drone] Дрон
        [dog] Робопёс
        [turret] Турель
       *[shield] Щит
    }
board-scene = { $name }: отключено систем защиты — { $down } из { $all }.
board-overlap = Комбо ×{ $count }
board-stamp =
    { $how ->
        [won] Доступ открыт
        [lastSlot] Впритык!
        [traced] Тебя засекли
       *[lost] Нет доступа
    }
board-last-slot = Победа на последней ячейке.
heist-premise = По пути вниз выкради подсказки к сейфу. Все призы не взять, а для некоторых нужен инструмент.
heist-vault = Сейф
heist-needs-tool = Нужен инструмент
heist-needs-slot-or-wildcard = Нужна ячейка или джокер
heist-prize =
    { $fate ->
        [won] { $prize }: приз взят
        [missed] { $prize }: приз упущен
        [guarded] { $prize }: нужен инструмент
       *[open] { $prize }
    }
heist-use-wildcard = Джокер
heist-use-retry = Взять дубль
heist-retry-costs = Дубль отменит этот итог и даст второй заход.
breach-hint = Попробуй строку { $row }, столбец { $column }. С намёками это практика.
breach-no-clock = без таймера
breach-which-code = Какой код?
breach-sketch = Наметь путь. До запуска ходы не считаются.
breach-cancel = Отмена
breach-press-cell = Нажми на клетку, которая станет { $code }.
breach-pause = Пауза
breach-other-modes = Другие режимы
breach-tier = ур. { $tier }
breach-mode =
    { $mode ->
        [endless] марафон
        [classic] классика
        [practice] практика
        [heist] налёт
        [retry] дубль
       *[linked] ссылка
    }
breach-buffer = Буфер
breach-reveal = Открыть
breach-resume = Продолжить
breach-friends-board = Матрица от друга
breach-paused = Пауза
breach-pull-out = Отступить
breach-give-up = Сдаться
breach-how = Как играть
breach-first-counts = В зачёт идёт первый заход.
breach-first-timed = В зачёт идёт первый заход. Время пойдёт, как только откроешь матрицу.
speech-planning = Планирование. Ходы только намечаются.
speech-plan-dropped = План сброшен.
speech-plan-run = План выполнен.
speech-taken-back = Ход отменён.
speech-used = использовано
speech-empty = пусто
speech-pick-from =
    { $line ->
        [row] Выбирай в строке { $number }: { $codes }.
       *[column] Выбирай в столбце { $number }: { $codes }.
    }
speech-now =
    { $line ->
        [row] Теперь строка { $number }.
       *[column] Теперь столбец { $number }.
    }
speech-buffer = Буфер: { $codes }. Свободно ячеек: { $free } из { $all }.
speech-daemon =
    { $state ->
        [uploaded] Цепочка { $number }: { $codes }; загружена.
        [failed] Цепочка { $number }: { $codes }; сорвана.
       *[pending] Цепочка { $number }: { $codes }; собрано { $matched } из { $all }.
    }
speech-change =
    { $state ->
        [uploaded] Цепочка { $number } загружена.
        [failed] Цепочка { $number } сорвана.
       *[pending] Цепочка { $number }: { $matched } из { $all }.
    }
speech-time =
    { $count ->
        [one] Осталась { $count } секунда.
        [few] Осталось { $count } секунды.
       *[many] Осталось { $count } секунд.
    }
speech-cell = строка { $row }, столбец { $column }
speech-picked = Выбрано: { $codes }.
debrief-own-path = твой путь
debrief-best-path = лучший путь
debrief-won = Взломано: все цепочки загружены
debrief-out-of-buffer = Провал: буфер заполнен
debrief-dead-end = Провал: ходить некуда
debrief-out-of-time = Провал: время вышло
debrief-gave-up = Взлом прерван
debrief-too-few-slots = Провал: не хватает ячеек
debrief-report = Отчёт
debrief-not-kept = Твои ходы не сохранились.
debrief-compare = Сравнить
debrief-share = Другу
debrief-nothing-won = Без призов
debrief-heist-goes-on = Налёт продолжается.
debrief-continue = Дальше
debrief-retry = Заново
debrief-new-board = Новая
debrief-undo = Назад
debrief-more-boards = Ещё матрицы
breach-clock-double = Двойное время.
breach-clock-off = Без таймера.
debrief-par = { count-picks }, цель — { $par }.
debrief-unwinnable = { count-picks }. Все цепочки здесь загрузить нельзя.
debrief-losing-pick = После хода { $pick } победить было уже нельзя.
debrief-unscored = Вне зачёта.
debrief-time-up = Время вышло.
debrief-daemons = цепочки
debrief-time = время
debrief-par-bonus = за цель
debrief-total = итого
debrief-score-lost = Твой счёт ({ $score }) обнуляется.
debrief-streak = Дней подряд: { $count }.
debrief-prizes = Призы: { $prizes }
debrief-next-tier = Дальше: ур. { $tier }
debrief-try-tier = На уровень { $tier }
debrief-endless-tier = Марафон: ур. { $tier }
dossier-no-clues = Подсказок пока нет.
dossier-enter = На взлом
dossier-to-vault = К сейфу
dossier-vault-terms = Теперь без таймера. Попыток три, и первая ценнее всех.
dossier-title = Досье
dossier-kit = Запас
dossier-haul = Добыча
dossier-no-picks = без ходов
dossier-nothing = Ничего
dossier-own-route = Твой маршрут
dossier-proven-route = Верный маршрут
dossier-tracing = Проверяем все маршруты…
dossier-another = Новый налёт
lobby-mode = Режим
lobby-daily = Сегодня
lobby-endless = Марафон
lobby-heist = Налёт
lobby-classic = Классика
lobby-practice = Практика
lobby-about-heist = Пять матриц, затем сейф. Кради подсказки к нему или инструменты, чтобы унести ещё больше.
lobby-about-endless = Каждая победа повышает уровень. Поражение обнуляет счёт.
lobby-about-daily = Одна матрица для всех, к концу недели всё труднее. В зачёт идёт первый заход.
lobby-about-classic = Одна матрица на время. Отсчёт — с первого хода.
lobby-about-practice = Без таймера и очков, с отменой ходов и намёками.
lobby-level = Объект
lobby-start-heist = Начать налёт
lobby-afresh = Или начни заново с уровня
lobby-new-run = Заново
lobby-run-waits = Начатый марафон подождёт на главной странице.
lobby-past-days = прошлые дни
lobby-tier = Уровень сложности
lobby-deal-board = Новая матрица
lobby-by-link = Матрица по ссылке, ID или коду раздачи
lobby-deal = Играть
lobby-weekly = Налёт недели
lobby-resume-heist = Доиграть: { $name }
lobby-tier-timed = { $summary }, { $seconds } с
lobby-resume-run = Доиграть: уровень { $tier }
lobby-continue-run = Продолжить: уровень { $tier }
lobby-bests = Серия { $streak } · лучшая серия { $best } · рекорд { $score }
lobby-today-result = Итог дня: { $today }
lobby-today-board = Матрица дня: { $today }
lobby-streak = Дней подряд: { $count }
options-clock = Время на новую матрицу
options-normal = Обычное
options-double = Двойное
options-none = Нет
rules-picks = Выбери код в верхней строке, затем в его столбце, затем в строке нового кода и так далее. Дважды одну клетку брать нельзя.
rules-buffer = Каждый выбранный код попадает в буфер. Цепочка загружается, когда её коды стоят там подряд.
rules-aim = Загрузи все цепочки, пока не кончились буфер и время. Один ход может пойти сразу в две цепочки, так что сначала осмотрись.
rules-plan = «План» намечает путь и показывает, что загрузится; время при этом идёт. Нажми на намеченную клетку, чтобы отменить ход.
keys-arrows = Стрелки
keys-move = выбор клетки; Enter или пробел — ход
keys-plan = начать или сбросить план; запустить его. Backspace убирает ход
keys-pause = пауза
keys-practice = отмена хода и намёк, в режиме практики
keys-speech = экранный диктор прочтёт текущую линию, буфер, цепочки или время
breach-fate =
    { $state ->
        [uploaded] готово
       *[failed] сбой
    }
breach-if-run =
    { $state ->
        [uploaded] войдёт
       *[failed] мимо
    }
