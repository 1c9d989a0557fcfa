### Results: in a line, beside a friend’s, and as they are shared.

count-points =
    { $count ->
        [1] { $count } ponto
       *[other] { $count } pontos
    }
count-locks =
    { $count ->
        [1] { $count } cadeado
       *[other] { $count } cadeados
    }
count-tries =
    { $count ->
        [1] { $count } tentativa
       *[other] { $count } tentativas
    }
count-picks =
    { $count ->
        [1] { $count } jogada
       *[other] { $count } jogadas
    }
result-marked = { $marks } { $outcome }
result-opened = Aberto
result-shown = Solução vista
result-breached = Invadido
result-failed = Falhou
result-vault-opened = Cofre aberto
result-locked-out = Bloqueado
result-unscored = não pontua
result-points =
    { $count ->
        [0] sem pontos
       *[other] { count-points }
    }
result-wrong-tries =
    { $count ->
        [0] sem erros
        [one] { $count } erro
       *[other] { $count } erros
    }
result-hints =
    { $count ->
        [0] sem dicas
        [one] { $count } dica
       *[other] { $count } dicas
    }
result-picks =
    { $count ->
        [0] sem jogadas
       *[other] { count-picks }
    }
result-daemons =
    { $count ->
        [0] nenhuma sequência
        [one] { $count } sequência
       *[other] { $count } sequências
    }
result-codes-left =
    { $count ->
        [0] nenhum código possível
        [one] { $count } código possível
       *[other] { $count } códigos possíveis
    }
result-no-clock = sem relógio
result-time = { $seconds },{ $tenths } s
result-time-from-first-pick = { $seconds },{ $tenths } s desde a primeira jogada
result-double-time = { $time } (tempo em dobro)
compare-won = Esta foi sua
compare-lost = Esta foi do seu amigo
compare-tied = Empate
compare-no-winner = Lado a lado
compare-why-unscored = Um dos jogos não valia pontos, então ninguém vence.
compare-why-clocks = O relógio pode não ter sido o mesmo, então ninguém vence.
compare-result = Resultado
compare-stars = Estrelas
compare-wrong-tries = Erros
compare-hints = Dicas
compare-daemons = Sequências
compare-picks = Jogadas
compare-time = Tempo
compare-tries = Tentativas
compare-codes-left = Códigos possíveis
compare-points = Pontos
share-heading = Picklock · { $what }
share-lock =
    { $difficulty ->
        [easy] cadeado fácil
        [medium] cadeado médio
        [hard] cadeado difícil
       *[other] cadeado
    }
share-board =
    { $tier ->
        [0] tabuleiro
       *[other] tabuleiro de nível { $tier }
    }
share-heist = Assalto: { $name }
share-heist-about = Cinco tabuleiros e, no fim, um cofre.
share-secret =
    Picklock · { $game }
    Consegue descobrir meu código?
share-riddle = Picklock · Consegue descobrir este código?
share-card = { $name } no Picklock: { $score } pts · { count-locks } · nível { $tier } no Breach · dias seguidos: { $streak }
share-paste-id = Para jogar, cole este ID na página inicial do Picklock:
share-paste-card = Para incluir na sua tabela, cole isto na página inicial do Picklock:
share-typed-puzzle =
    { $puzzle }
    
    { share-paste-id }
share-too-early = só há resultado quando o desafio termina
card-missing = este link não traz um cartão de pontos
card-needs-name = o cartão precisa de um nome
result-slips =
    { $count ->
        [0] sem escorregões
        [one] { $count } escorregão
       *[other] { $count } escorregões
    }
compare-slips = Escorregões
