### The home page.

home-campaign = Uma campanha de { count-locks }
home-endless = Partida sem fim, nível a nível
home-play = Jogar
home-continue = Continuar
home-remove = Remover { $name }
home-removed = Saiu da lista: { $name }.
week-streak =
    { $count ->
        [0] Nenhum dia ainda
        [1] { $count } dia
       *[other] { $count } dias seguidos
    }
week-solved = Resolvidos nesta semana: { $days }
week-solved-none = Resolvidos nesta semana: nenhum ainda
