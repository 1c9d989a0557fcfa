### The home page.

home-campaign = Una campaña de { count-locks }
home-endless = Partida sin fin, nivel a nivel
home-play = Jugar
home-continue = Continuar
home-remove = Quitar { $name }
home-removed = Se quitó: { $name }.
week-streak =
    { $count ->
        [0] Aún sin racha
        [one] Racha de { $count } día
       *[other] Racha de { $count } días
    }
week-solved = Resueltos esta semana: { $days }
week-solved-none = Resueltos esta semana: aún ninguno
