### The dialogs of the lock page.

map-title = Todos os cadeados
map-show = Mostrar
map-locks = Cadeados
map-finds = Achados
map-daily = Diário
map-endless = Sem fim
map-live = Ao vivo
map-new = Novo
map-master = Mestre
map-some-of = { $some } de { $all }
map-difficulty =
    { $difficulty ->
        [easy] fácil
        [medium] médio
        [hard] difícil
       *[live] ao vivo
    }
map-state =
    { $state ->
        [tried] tentado
        [shown] revelado
       *[new] novo
    }
map-tally-score = pontos
map-tally-locks = cadeados
map-tally-endless = sem fim
map-tally-links = de links
live-menu-about = Quem faz as pistas é você: cada tentativa volta com suas marcas. Ache o código com o mínimo de tentativas.
live-menu-play = Jogar
live-menu-secret = Criar um código para um amigo
live-menu-send = Enviar
live-menu-delete = Apagar
live-misfit = Uma tentativa que as pistas já descartam
live-misfit-passes = Permitir
live-misfit-warns = Avisar
live-misfit-refused = Rigoroso: recusar
live-misfit-setting = No jogo ao vivo, uma tentativa que as pistas descartam
review-title = Análise
review-key = Perícia é quanto sua tentativa prometia, perto do melhor palpite. Sorte é com que frequência outro código teria deixado mais por descartar.
review-narrowed =
    { $after ->
        [0] 1 de { $before }
        [one] { $before } → { $after } código
       *[other] { $before } → { $after } códigos
    }
review-skill = Perícia
review-luck = Sorte
overview-title = Visão geral
overview-dwindle = Quantos códigos vão sobrando
overview-steps = Passo a passo
overview-after =
    { $clue ->
        [0] no início
       *[other] após a pista { $clue }
    }
