### The Heist: five boards, and then a vault.

heist-level-name =
    { $level ->
        [1] A casa de penhores
        [2] O museu
       *[3] A reserva de ouro
    }
heist-weekly = Assalto da semana
heist-level-summary = { $wheels } rodas · { $seconds } s por tabuleiro
heist-bests =
    { $played ->
        [0] Ainda não jogado
       *[other] Abertos: { $opened } de { $played } · { $first } de primeira · maior saque: { $haul }
    }
heist-place =
    { $board ->
        [1] Entrada
        [2] Câmeras
        [3] Arquivo
        [4] Guarita
       *[5] Painel do cofre
    }
heist-not-here = esse assalto não está neste aparelho
heist-vault-too-early = o cofre vem depois dos tabuleiros
heist-clue = Pista
heist-slots =
    { $count ->
        [1] +{ $count } espaço
       *[other] +{ $count } espaços
    }
heist-slots-lasting =
    { $boards ->
        [1] { heist-slots } em { $boards } tabuleiro
       *[other] { heist-slots } em { $boards } tabuleiros
    }
heist-seconds = +{ $count } s
heist-retries =
    { $count ->
        [1] { $count } revanche
       *[other] { $count } revanches
    }
heist-wildcards =
    { $count ->
        [1] { $count } curinga
       *[other] { $count } curingas
    }
heist-worth-nothing = Não descarta mais códigos
heist-worth-clue = De { $before } códigos para { $after }
heist-worth-slot = Buffer maior em dois tabuleiros
heist-worth-seconds = Mais tempo dali em diante
heist-worth-retry = Repita um tabuleiro que deu errado
heist-worth-wildcard = Ponha numa casa o código que quiser
heist-codes-fit =
    { $count ->
        [1] { $count } código serve
       *[other] { $count } códigos servem
    }
vault-one-code = { heist-codes-fit }. Não precisa de sorte: deduza.
vault-try-for-each = { heist-codes-fit }. Você tem uma tentativa para cada.
vault-last-try = { heist-codes-fit }. É sua última tentativa.
vault-pegs = { heist-codes-fit }. Cada tentativa mostra os acertos.
vault-opened =
    { $tries ->
        [1] Cofre aberto de primeira
        [2] Cofre aberto na segunda tentativa
       *[other] Cofre aberto na última tentativa
    }
vault-haul = Saque: { $haul }
heist-no-slip = Nenhuma escolha custou nada: você deixou um só código possível para o cofre.
heist-slip =
    { $count ->
        [1] O tabuleiro { $board } foi o decisivo. Até ali dava para chegar a { $count } código; depois, a { $after } no melhor caso.
       *[other] O tabuleiro { $board } foi o decisivo. Até ali dava para chegar a { $count } códigos; depois, a { $after } no melhor caso.
    }
heist-better-way =
    { $wildcard ->
        [yes] O melhor era levar, usando um curinga: { $prizes }.
       *[no] O melhor era levar: { $prizes }.
    }
