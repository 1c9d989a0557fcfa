### The dialogs of the lock page.

map-title = Все замки
map-show = Показать
map-locks = Замки
map-finds = Находки
map-daily = Сегодня
map-endless = Марафон
map-live = Угадайка
map-new = Новый
map-master = Мастер
map-some-of = { $some } из { $all }
map-difficulty =
    { $difficulty ->
        [easy] лёгкий
        [medium] средний
        [hard] трудный
       *[live] угадайка
    }
map-state =
    { $state ->
        [tried] начат
        [shown] показан
       *[new] новый
    }
map-tally-score = счёт
map-tally-locks = замков
map-tally-endless = марафон
map-tally-links = по ссылкам
live-menu-about = Подсказки — только твои попытки: каждая получает свои значки. Чем меньше попыток уйдёт на код, тем лучше.
live-menu-play = Играть
live-menu-secret = Загадать код другу
live-menu-send = Отправить
live-menu-delete = Стереть
live-misfit = Если подсказки уже исключают попытку
live-misfit-passes = Принять
live-misfit-warns = Предупредить
live-misfit-refused = Строго
live-misfit-setting = Если в угадайке подсказки исключают попытку
review-title = Разбор
review-key = Расчёт — сколько обещала твоя попытка по сравнению с лучшей. Удача — как часто при другом коде вариантов осталось бы больше.
review-narrowed =
    { $after ->
        [0] 1 из { $before }
        [one] { $before } → { $after } код
        [few] { $before } → { $after } кода
       *[many] { $before } → { $after } кодов
    }
review-skill = Расчёт
review-luck = Удача
overview-title = Обзор
overview-dwindle = Как тает число кодов
overview-steps = По шагам
overview-after =
    { $clue ->
        [0] вначале
       *[other] после № { $clue }
    }
