### The Breach page.

board-target =
    { $target ->
        [vending] Máquina de vendas
        [cash] Caixa eletrônico
        [car] Carro voador
        [servers] Servidores
        [tower] Sede
       *[rocket] Base espacial
    }
board-guard =
    { $guard ->
        [camera] Câmera
        [lasers] Lasers
        [drone] Drone
        [dog] Cão-robô
        [turret] Torreta
       *[shield] Escudo
    }
board-scene = { $name }: { $down } de { $all } defesas derrubadas.
board-overlap = Combo ×{ $count }
board-stamp =
    { $how ->
        [won] Acesso liberado
        [lastSlot] No limite!
        [traced] Rastreado
       *[lost] Bloqueado
    }
board-last-slot = Vitória no último espaço.
heist-premise = Roube as pistas do cofre na descida. Não dá para levar todos os prêmios, e alguns exigem ferramenta.
heist-vault = O cofre
heist-needs-tool = Exige ferramenta
heist-needs-slot-or-wildcard = Exige um espaço ou curinga
heist-prize =
    { $fate ->
        [won] { $prize }: na mão
        [missed] { $prize }: fora do saque
        [guarded] { $prize }: exige ferramenta
       *[open] { $prize }
    }
heist-use-wildcard = Curinga
heist-use-retry = Usar revanche
heist-retry-costs = Na revanche, você abre mão deste resultado.
breach-hint = Tente linha { $row }, coluna { $column }. Com dicas, vira treino.
breach-no-clock = sem relógio
breach-which-code = Qual código?
breach-sketch = Trace um caminho. Nada conta até você executar.
breach-cancel = Cancelar
breach-press-cell = Aperte a casa que vai virar { $code }.
breach-pause = Pausa
breach-other-modes = Outros modos
breach-tier = nível { $tier }
breach-mode =
    { $mode ->
        [endless] sem fim
        [classic] clássico
        [practice] treino
        [heist] assalto
        [retry] de novo
       *[linked] link
    }
breach-buffer = Buffer
breach-reveal = Revelar
breach-resume = Retomar
breach-friends-board = Tabuleiro de um amigo
breach-paused = Pausado
breach-pull-out = Recuar
breach-give-up = Desistir
breach-how = Como jogar
breach-first-counts = Só vale a primeira tentativa.
breach-first-timed = Só vale a primeira tentativa. O relógio começa quando você revela o tabuleiro.
speech-planning = Planejando. As jogadas são só um rascunho.
speech-plan-dropped = Plano descartado.
speech-plan-run = Plano executado.
speech-taken-back = Jogada desfeita.
speech-used = usada
speech-empty = vazio
speech-pick-from =
    { $line ->
        [row] Escolha na linha { $number }: { $codes }.
       *[column] Escolha na coluna { $number }: { $codes }.
    }
speech-now =
    { $line ->
        [row] Agora, linha { $number }.
       *[column] Agora, coluna { $number }.
    }
speech-buffer = Buffer: { $codes }. Espaços livres: { $free } de { $all }.
speech-daemon =
    { $state ->
        [uploaded] Sequência { $number }: { $codes }; enviada.
        [failed] Sequência { $number }: { $codes }; falhou.
       *[pending] Sequência { $number }: { $codes }; { $matched } de { $all } até agora.
    }
speech-change =
    { $state ->
        [uploaded] Sequência { $number } enviada.
        [failed] Sequência { $number } falhou.
       *[pending] Sequência { $number }: { $matched } de { $all }.
    }
speech-time =
    { $count ->
        [1] Resta { $count } segundo.
       *[other] Restam { $count } segundos.
    }
speech-cell = linha { $row } coluna { $column }
speech-picked = Você escolheu { $codes }.
debrief-own-path = seu caminho
debrief-best-path = caminho ideal
debrief-won = Invadido: tudo enviado
debrief-out-of-buffer = Falha: buffer cheio
debrief-dead-end = Falha: não restam casas
debrief-out-of-time = Falha: tempo esgotado
debrief-gave-up = Cancelado: você desistiu
debrief-too-few-slots = Falha: faltam espaços
debrief-report = Resumo
debrief-not-kept = Suas jogadas não foram salvas.
debrief-compare = Comparar
debrief-share = Enviar
debrief-nothing-won = Sem prêmios
debrief-heist-goes-on = O assalto continua.
debrief-continue = Continuar
debrief-retry = Repetir
debrief-new-board = Jogar outro
debrief-undo = Voltar
debrief-more-boards = Mais jogos
breach-clock-double = Tempo em dobro.
breach-clock-off = Sem relógio.
debrief-par = { count-picks }; meta: { $par }.
debrief-unwinnable = { count-picks }. Não dá para vencer este tabuleiro por completo.
debrief-losing-pick = A jogada { $pick } tornou a vitória impossível.
debrief-unscored = Não pontua.
debrief-time-up = Tempo esgotado.
debrief-daemons = sequências
debrief-time = tempo
debrief-par-bonus = bônus de meta
debrief-total = total
debrief-score-lost = Sua pontuação de { $score } volta a zero.
debrief-streak = Dias seguidos: { $count }.
debrief-prizes = Você leva: { $prizes }
debrief-next-tier = Seguir: nível { $tier }
debrief-try-tier = Tentar nível { $tier }
debrief-endless-tier = Sem fim: nível { $tier }
dossier-no-clues = Ainda sem pistas.
dossier-enter = Conectar
dossier-to-vault = Ao cofre
dossier-vault-terms = Agora sem relógio. Três tentativas, e a primeira paga mais.
dossier-title = Dossiê
dossier-kit = Kit
dossier-haul = Saque
dossier-no-picks = sem jogadas
dossier-nothing = Nada
dossier-own-route = Sua rota
dossier-proven-route = Rota garantida
dossier-tracing = Traçando todas as rotas…
dossier-another = Outro assalto
lobby-mode = Modo
lobby-daily = Diário
lobby-endless = Sem fim
lobby-heist = Assalto
lobby-classic = Clássico
lobby-practice = Treino
lobby-about-heist = Cinco tabuleiros e um cofre. Roube as pistas dele, ou ferramentas para roubar mais.
lobby-about-endless = Cada vitória sobe um nível. Uma derrota zera seus pontos.
lobby-about-daily = O mesmo tabuleiro para todos, mais difícil ao longo da semana. Vale a primeira tentativa.
lobby-about-classic = Um tabuleiro contra o relógio, que começa na sua primeira jogada.
lobby-about-practice = Sem relógio nem pontos, com dicas e a opção de voltar.
lobby-level = Nível
lobby-start-heist = Iniciar assalto
lobby-afresh = Ou recomece do nível
lobby-new-run = Nova partida
lobby-run-waits = A partida que você deixa fica esperando na página inicial.
lobby-past-days = outros dias
lobby-tier = Nível de dificuldade
lobby-deal-board = Gerar tabuleiro
lobby-by-link = Jogue um tabuleiro pelo link, ID ou código
lobby-deal = Jogar
lobby-weekly = Da semana
lobby-resume-heist = Retomar: { $name }
lobby-tier-timed = { $summary }, { $seconds } s
lobby-resume-run = Retomar: nível { $tier }
lobby-continue-run = Continuar: nível { $tier }
lobby-bests = Seguidas: { $streak } · máximo: { $best } · recorde: { $score }
lobby-today-result = Resultado de hoje: { $today }
lobby-today-board = Tabuleiro de hoje: { $today }
lobby-streak = Dias seguidos: { $count }
options-clock = Tempo de cada novo tabuleiro
options-normal = Normal
options-double = Dobro
options-none = Livre
rules-picks = Escolha um código da linha de cima, depois um da coluna dele, depois um da linha deste, e assim por diante. Não vale repetir casa.
rules-buffer = Cada jogada entra no buffer. Uma sequência (ou daemon) é enviada quando seus códigos ficam lado a lado nele.
rules-aim = Envie todas antes que o buffer ou o tempo acabe. Uma jogada pode servir a duas sequências, então olhe antes de começar.
rules-plan = Com Plano você traça um caminho e vê o que ele enviaria, com o relógio correndo. Aperte uma casa do plano para retirá-la.
keys-arrows = Setas
keys-move = mover; Enter ou Espaço escolhe
keys-plan = iniciar ou descartar um plano, e executá-lo. Backspace o encurta
keys-pause = pausar
keys-practice = desfazer e dica, no treino
keys-speech = o leitor de tela diz a linha ou coluna ativa, o buffer, as sequências ou o tempo
breach-fate =
    { $state ->
        [uploaded] enviada
       *[failed] falhou
    }
breach-if-run =
    { $state ->
        [uploaded] envia
       *[failed] falha
    }
