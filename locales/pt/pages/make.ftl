### The page that makes puzzles.

make-game = O que criar
make-game-lock = Cadeado
make-game-hunt = Caça
make-game-board = Breach
make-optional = opcional
make-not-whole = “{ $field }” deve ser um número inteiro pequeno
make-deal-again = Gerar outro
make-by-hand = Editar à mão
make-count = Quantos desafios
make-your-lock = Seu cadeado
make-number-lock = Números
make-directional-lock = Direcional
make-colour-lock = Cores
make-word-lock = Letras
make-code = O código
make-code-example =
    { $kind ->
        [number] 4071, ou vazio para sortear
        [directional] cima cima baixo, ou vazio para sortear
        [colour] azul verde azul, ou vazio para sortear
        [word] MESA, ou vazio para sortear
       *[other] vazio para sortear
    }
make-rub-out = Apagar o último
make-lock-replaced = Os símbolos e as palavras do outro cadeado foram apagados.
make-difficulty = Dificuldade
make-gentle = Muito fácil
make-easy = Fácil
make-medium = Médio
make-hard = Difícil
make-own-lock = O que há nas rodas
make-wheels = Rodas
make-wheels-usual = As de sempre, ou conforme minhas palavras
make-symbols = Os símbolos de todas as rodas, se não forem os de sempre
make-wheels-letters = Ou as letras de cada roda, uma roda por linha
make-wheels-example =
    BCDFHLMPST
    AEHILNORUY
    ACELNORSTU
    ADELMNOST_  (_ é um espaço)
make-words = Suas palavras para os palpites, como as do ditado da semana
make-words-note = Se as suas não bastarem, entram palavras comuns no idioma da folha. Não há lista em russo nem em chinês.
make-words-credit = De onde elas vêm
make-clues = Escolher ou escrever as pistas
make-kinds = Tipos de pista
make-making = Como foi feito
make-making-needless = No fim, não fez falta.
make-editor-note = Toque num tipo de pista para ter um exemplo verdadeiro e depois altere-o.
make-editor = Uma pista por linha
make-undo = Desfazer
make-clear = Limpar
make-use-dealt-clues = Usar as pistas geradas
make-class = Uma série para a turma
make-mixed = Misturar dificuldades
make-sheets =
    { $level ->
        [gentle] Folhas muito fáceis
        [easy] Folhas fáceis
        [medium] Folhas médias
       *[hard] Folhas difíceis
    }
make-sharing = Os códigos
make-sharing-same = Um código, pistas diferentes
make-sharing-add = Um código por folha e uma soma
make-sharing-separate = Desafios independentes
make-sharing-note =
    { $sharing ->
        [same] Para equipes que disputam o mesmo cadeado.
        [add] Cada folha diz o que somar ao código dela para chegar ao seu: se alguém gritar a resposta, não estraga nada.
       *[separate] Cada um tem um código sorteado, e o seu não é usado.
    }
make-hunt-note = Abra uma parte para dar a ela seu código e uma história.
make-part = Parte { $number }
make-team-part = Equipe { $team }, parte { $number }
make-on-part = { $label }: parte { $number }
make-part-id = ID ou link
make-story = História, contada antes
make-story-example = Os piratas deixaram um baú na entrada.
make-message = Mensagem, para quando abrir
make-message-example = Agora procure na garagem.
make-move-up = Subir
make-remove = Remover
make-part-removed = A parte { $number } foi removida.
make-add-lock = Mais um cadeado
make-add-board = Mais um tabuleiro
make-teams = Equipes
make-minutes = Limite em minutos
make-staggered = Cada equipe começa numa parte diferente
make-staggered-note = Todas terminam na última parte. As histórias e mensagens anteriores precisam fazer sentido em qualquer ordem.
make-hunt-empty = Adicione um cadeado ou um tabuleiro.
make-hunt-flawed = É preciso corrigir a parte { $number }.
make-hunt-ready =
    { $teams ->
        [1] A caça ao tesouro está pronta.
       *[other] A caça ao tesouro está pronta. Cada uma das { $teams } equipes tem suas próprias pistas.
    }
make-tier = Nível
make-grid = Matriz, linha por linha
make-daemons = Sequências, uma por linha
make-buffer = Buffer
make-use-dealt-board = Usar o tabuleiro gerado
make-board-replaced = O tabuleiro gerado substituiu o seu.
make-names-and-time = Nomes e tempo
make-daemon-name = Nome da sequência { $number }
make-seconds = Segundos (0: sem relógio)
make-board-shape = Ajustar ou escrever o tabuleiro
make-side = Casas por lado
make-slots = Espaços no buffer
make-by-tier = como no nível
make-lengths = Tamanho de cada sequência
make-lengths-example = ex.: 2 3 4
make-boards = Uma série de tabuleiros
make-paper-fold = Título, tema e papel
make-title = Título
make-language = Idioma das folhas
make-theme = Tema
make-theme-plain = Simples
make-theme-chest = Baú de pirata
make-theme-tomb = Tumba
make-theme-lighthouse = Farol
make-theme-vault = Cofre de banco
make-example = Incluir um exemplo resolvido, para crianças
make-layout = Por página
make-layout-puzzles =
    { $count ->
        [1] { $count } desafio
       *[other] { $count } desafios
    }
make-layout-cards = Cartões
make-paper = Papel
make-paper-letter = Carta
make-key = Gabarito
make-key-hints = Dicas
make-key-worked = Comentado
make-key-answers = Respostas
make-key-none = Nenhum
make-print = Imprimir
make-print-pages =
    { $count ->
        [1] Imprimir { $count } pág.
       *[other] Imprimir { $count } págs.
    }
make-preparing = Preparando…
make-not-ready = As folhas não estão prontas. Volte ao formulário e imprima de novo.
make-key-alone = Só o gabarito
make-key-progress = Calculando o gabarito: { $number } de { $count }…
make-previous-page = Página anterior
make-next-page = Próxima página
make-page = Página { $number } de { $count }
make-page-of-key = Página { $number } de { $count }: gabarito
make-preview = Prévia. { $page }
make-send = Enviar como link, texto ou imagem
make-which = Qual desafio
make-numbered = N.º { $number }
make-link = Link. Não mostra a resposta.
make-copy-link = Copiar link
make-part-link = Link só desta parte
make-copy-part-link = Copiar este
make-qr = Código QR do link
make-qr-on-sheets = Código QR nas folhas
make-hints = Dicas e solução no jogo
make-copy-text = Copiar texto
make-try = Testar
make-as-text = Como texto
make-for-chat = Para um chat
make-copied = Copiado.
make-selected = Está selecionado, para você copiar.
make-no-address = Um link precisa de um Picklock na web que seus jogadores possam abrir. No papel, não é preciso nada.
make-address = Para onde os links levam
make-plans = Salvar ou abrir um plano
make-plans-note = Um plano é um arquivo pequeno que gera de novo os mesmos desafios, em qualquer aparelho.
make-open-plan = Abrir um plano
make-save-plan = Salvar como plano
make-plan-too-large = “{ $name }” é grande demais para ser um plano
make-plan-opened = “{ $name }” substituiu o rascunho.
make-printed = Séries impressas
make-printed-cards = { $mark }, cartões
make-printed-count =
    { $game ->
        [lock]
            { $count ->
                [1] { $count } cadeado
               *[other] { $count } cadeados
            }
        [breach]
            { $count ->
                [1] { $count } tabuleiro
               *[other] { $count } tabuleiros
            }
       *[chain]
            { $count ->
                [1] { $count } parte
               *[other] { $count } partes
            }
    }
make-print-key = Imprimir gabarito
make-print-cards = Imprimir cartões
make-print-sheets = Imprimir folhas
make-forget = Apagar
make-set-forgotten = Item apagado: { $name }.
make-cannot-save = Este navegador não deixa o Picklock salvar, então imprima o gabarito antes de sair da página.
make-other-forms = Seus outros rascunhos
make-untitled = Sem título
make-swap-in = Retomar
make-form-forgotten = O rascunho “{ $name }” foi apagado.
