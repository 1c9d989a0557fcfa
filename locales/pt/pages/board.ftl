### Solving a board, from its codes, a picture or the screen.

terminal-enter-cell = Digite a linha { $row }, coluna { $column }
terminal-enter-daemon = Digite uma sequência
terminal-check = Confira o tabuleiro
terminal-searching = Buscando
terminal-choose-buffer = Escolha o tamanho do buffer
terminal-nothing = Nada que valha a pena enviar
terminal-doubtful = duvidoso
terminal-empty = vazio
terminal-matrix = Matriz de códigos
terminal-picks = Jogadas
terminal-uploaded = ✓ enviada
terminal-missed = perdida
terminal-skipped = pulada
terminal-add-daemon = Incluir sequência
terminal-more = + sequência
terminal-daemons = Sequências
terminal-keypad = Teclado
terminal-erase = Apagar
terminal-next-daemon = Próxima
terminal-done = Pronto
terminal-result =
    { $all ->
        [1] { $some } de { $all } sequência em { count-picks }
       *[other] { $some } de { $all } sequências em { count-picks }
    }
terminal-pick = jogada
terminal-row = lin. { $row }
terminal-column = col. { $column }
terminal-want = Quero a sequência { $number }
terminal-code-of = { $code }, código { $at } da sequência { $number }
terminal-lengthen = Alongar a sequência { $number }
terminal-to-check = A conferir
terminal-board = Tabuleiro
terminal-limit = A busca chegou ao limite: pode haver um caminho melhor.
terminal-play = Jogar o tabuleiro
terminal-other-size = Se a matriz tem outro tamanho, escolha-o: os códigos se rearranjam.
terminal-buffer = Espaços do buffer
terminal-grid = Matriz
terminal-goal = Sequências preferidas
terminal-goal-most = O máximo
terminal-goal-last = A última
terminal-doubts = Os códigos com ? estavam difíceis de ler. Toque em um para confirmar ou corrigir.
terminal-make-it = Mudar para { $code }
terminal-on-line = Linha { $line }: { $warning }
picture-may-be-riddle = Nenhum tabuleiro foi encontrado. Se for um enigma, copie o texto (quase todo celular consegue) e cole na caixa, ou digite as pistas abaixo. Se for um tabuleiro de Breach, toque nos cantos dele.
picture-reading = Lendo a imagem…
picture-yours = Sua imagem
picture-corners = Marcar os cantos
picture-remove = Remover
picture-title = Imagem
picture-zoom-out = Reduzir
picture-zoom-in = Ampliar
picture-unopened = este navegador não abre essa imagem: tente um PNG ou JPEG
picture-read = Lida neste aparelho. Toque em um código para corrigi-lo.
picture-no-daemons = Lida neste aparelho. Sem sequências à vista: digite-as.
picture-tap-corner =
    { $corner ->
        [1] Toque no canto superior esquerdo da matriz.
        [2] Toque no canto superior direito da matriz.
        [3] Toque no canto inferior direito da matriz.
       *[other] Toque no canto inferior esquerdo da matriz.
    }
picture-aim = Cantos da matriz: mire com as setas e marque com Enter
watch-doubtful = Confira a leitura
watch-screen-ended = O acompanhamento terminou porque a janela deixou de ser compartilhada.
watch-camera-ended = O acompanhamento terminou porque a câmera foi desligada ou outro programa a está usando.
watch-waiting = Esperando um tabuleiro…
watch-begun = Este tabuleiro já tinha começado, então fica sem caminho. Esperando o próximo…
watch-video = O que está sendo acompanhado
watch-on-top = Sempre visível
watch-title = Acompanhando
watch-stop = Parar
watch-private = Cada tabuleiro é lido neste aparelho, e nada sai dele.
watch-screen = Ver meu jogo
watch-camera = Usar a câmera
watch-screen-refused = Nada foi compartilhado. Aperte “Ver meu jogo” de novo e escolha a janela do jogo. Se nenhum aviso apareceu, permita que este navegador grave a tela.
watch-camera-refused = Sem acesso à câmera. Libere-o nos ajustes deste site, ou escolha uma imagem.
watch-buffer-assumed = não foi possível contar os espaços do buffer, então vale { $count }, como antes
watch-unopened =
    { $source ->
        [screen] Não foi possível abrir nenhuma tela. Outro programa pode estar usando.
       *[camera] Não foi possível abrir nenhuma câmera. Outro programa pode estar usando.
    }
