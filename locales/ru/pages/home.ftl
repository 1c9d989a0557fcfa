### The home page.

home-campaign = Кампания: { count-locks }
home-endless = Марафон, уровень за уровнем
home-play = Играть
home-continue = Продолжить
home-remove = Убрать: { $name }
home-removed = Убрано: { $name }.
week-streak =
    { $count ->
        [0] Серии пока нет
        [one] { $count } день подряд
        [few] { $count } дня подряд
       *[many] { $count } дней подряд
    }
week-solved = Решено на этой неделе: { $days }
week-solved-none = На этой неделе пока ничего не решено
