### Making puzzles, handing them out, and their keys.

verdict-one-code = Só um código serve: { $code }. Nível: { make-level }.
make-level =
    { $level ->
        [gentle] muito fácil
        [easy] fácil
        [medium] médio
       *[hard] difícil
    }
verdict-no-code = Nenhum código serve: { $cause }.
verdict-conflict =
    { $count ->
        [1] é impossível respeitar a pista { $numbers }
       *[other] as pistas { $numbers } se contradizem
    }
verdict-ungraded = Só { $codes } serve, mas há pistas fracas demais para jogar.
verdict-several-codes = { $count } códigos servem: { $codes }.
verdict-many-codes = { $count } códigos servem: { $codes }…
verdict-same-code = { $count } desafios diferentes, todos para { $code }.
verdict-own-codes = { $count } desafios diferentes. Os códigos estão no gabarito.
verdict-one-padlock = { $count } códigos diferentes, e todos levam a { $code }.
verdict-can-be-won = Dá para vencer. Meta: { $par } jogadas.
verdict-no-upload = Nenhuma sequência pode ser enviada.
verdict-partly-won = Não dá para vencer por completo.
verdict-boards = { $count } tabuleiros diferentes. Dá para vencer todos.
verdict-search-cut-short = A busca chegou ao limite, então pode haver um caminho melhor.
make-own-code-misfit = Seu código não serve. { $why }
make-line-ignored = A linha { $line } não é uma pista e fica de fora.
make-needless =
    { $count ->
        [1] A pista { $numbers } é desnecessária.
       *[other] Dá para tirar qualquer uma das pistas { $numbers }.
    }
make-next-clue =
    { $left ->
        [1] Esta pista deixa um só: “{ $clue }”
       *[other] Esta pista deixa { $left }: “{ $clue }”
    }
make-add-clue = Incluir a pista
make-drop-needless = Tirar as desnecessárias
make-all-codes = Todos
make-in-grid = Matriz, linha { $line }: { $cause }
make-in-daemons = Sequências, linha { $line }: { $cause }
make-no-buffer = informe quantos espaços tem o buffer
make-left-out =
    { $count ->
        [1] O melhor caminho deixa de fora a sequência { $numbers }.
       *[other] O melhor caminho deixa de fora as sequências { $numbers }.
    }
plan-is-none = isto não é um plano: um plano é um arquivo JSON salvo pelo Picklock
plan-newer = este plano vem de um Picklock mais novo: atualize para abri-lo
plan-set-or-chain = um plano tem ou "set" ou "chain"
plan-bad-row = escreva “{ $text }” na forma “8 gentle, 16 easy”
plan-part-of-two-kinds = informe só um destes: "lock", "tier" ou "id"
plan-part-is-no-puzzle = uma cadeia é feita de cadeados e tabuleiros, e este link não traz nem um nem outro
plan-unwinnable-board = não dá para vencer este tabuleiro por completo
plan-part-note = Parte { $number }: { $note }
plan-code-unused = Eles são independentes, então seu código { $code } não é usado.
plan-code-misfit = o código não serve neste cadeado: { $cause }
plan-code-length = um código tem de 2 a { $most } símbolos
plan-in-wheel = roda { $wheel }: { $cause }
plan-alphabet-and-wheels = informe um só alfabeto ou os símbolos de cada roda, não as duas coisas
plan-fewer-letters = De A a Z em { $wheels } rodas são códigos demais, então as rodas têm { $symbols }. Se o seu cadeado tem letras próprias, informe-as.
plan-many-words = uma lista tem no máximo { $most } palavras, não { $found }
plan-words-taken =
    { $count ->
        [1] { $count } palavra vem da sua lista: { $words }.
       *[other] { $count } palavras vêm da sua lista: { $words }.
    }
plan-words-misfit =
    { $count ->
        [1] { $count } palavra fica de fora, pois o cadeado tem { $wheels } rodas: { $words }.
       *[other] { $count } palavras ficam de fora, pois o cadeado tem { $wheels } rodas: { $words }.
    }
plan-words-unspelled =
    { $count ->
        [1] { $count } palavra fica de fora, pois falta alguma letra nas rodas: { $words }.
       *[other] { $count } palavras ficam de fora, pois falta alguma letra nas rodas: { $words }.
    }
plan-quoted-word = “{ $word }”
plan-more-words = outras
handout-needs-ids = uma folha é feita a partir de IDs
handout-set-size = uma série tem de 1 a { $most } desafios, não { $found }
handout-chain-size = uma cadeia tem de 1 a { $most } desafios, não { $found }
handout-in-part = parte { $number }: { $cause }
handout-long-story = uma história tem no máximo { $most } caracteres, não { $found }
handout-long-message = uma mensagem tem no máximo { $most } caracteres, não { $found }
handout-many-names = há mais nomes ({ $names }) do que sequências ({ $daemons })
handout-board-cards = os cartões são para cadeados: um tabuleiro não tem pistas para repartir
handout-small-print = A letra está pequena. Com menos desafios por página, ou menos pistas, ela fica maior.
handout-needless-clues = Pistas desnecessárias não ganham cartão, o que pode deixar o desafio mais difícil.
handout-no-qr = O link é longo demais para um código QR. Encurte o título e os outros textos.
handout-message-cards = As mensagens vêm em cartões, para recortar e trancar.
handout-unknown-paper = o papel deve ser a4 ou letter
handout-unknown-layout = o layout deve ser 1, 2, 4 ou cards
handout-unknown-key = o gabarito deve ser none, answers, hints ou worked
handout-unknown-level = o nível deve ser gentle, easy, medium ou hard
answer-key = Gabarito: { $title } · { $set }
answer-key-to-cards = Gabarito dos cartões: { $title } · { $set }
answer-code = O código é { $code }.
answer-code-and-turns = { answer-code } Some { $turns }.
answer-shared-code = O código de todas as folhas é { $code }.
answer-unsettled = indefinido
answer-padlock = O cadeado abre com { $code }.
answer-level-of-one = N.º { $number }: { make-level }
answer-level-of-several = Do n.º { $first } ao { $last }: { make-level }
answer-number-column = N.º
answer-code-column = Código
answer-add-column = Some
answer-buffer = Buffer: { $codes }
answer-daemon-starts = { $name } ({ $codes }) começa na jogada { $pick }.
answer-daemon-left-out = { $name } ({ $codes }) fica de fora.
answer-clue = Pista { $number }. { $clue }
answer-credit = Resolvido pelo Picklock
link-long = Este link tem { $length } caracteres e não cabe num código QR. Envie o próprio link.
link-too-long = Este link tem { $length } caracteres: não cabe num código QR, e alguns chats o cortariam. Envie por e-mail, ou envie a imagem.
link-hunt-long = Este link tem { $length } caracteres e não cabe num código QR. Por isso, cada folha tem um QR que abre só a sua parte.
link-hunt-too-long = Este link tem { $length } caracteres: não cabe num código QR, e alguns chats o cortariam. Por isso, cada parte tem seu link e seu QR. Por e-mail ele chega inteiro.
plan-team-count = uma caça ao tesouro tem de 1 a { $most } equipes, não { $found }
plan-teams-of-a-set = só uma caça ao tesouro tem equipes, largada alternada ou contagem regressiva
plan-same-for-teams = Já está pronto, então todas as equipes recebem as mesmas pistas.
plan-unknown-lock = os cadeados são number, directional, colour e word
plan-kind-and-symbols = estes símbolos não são os desse tipo de cadeado
typed-no-direction = “{ $word }” não é uma direção: escreva cima, baixo, esquerda e direita, ou use ↑ ↓ ← →
typed-no-colour = “{ $word }” não é nenhuma das cores: vermelho, laranja, amarelo, verde, azul, roxo, marrom, preto e branco
setup-title = Preparação: { $title } · { $set }
setup-boxes = Numere uma caixa para cada parte. Esconda cada uma onde a sua história indicar.
setup-start = Para começar, entregue a parte 1.
setup-start-teams = Para começar, entregue a cada equipe a sua parte 1. Cada equipe tira da caixa só os seus papéis e a tranca de novo.
setup-estimate = Reserve cerca de { $minutes } minutos. Os tempos são estimados pelo raciocínio que cada parte exige, então seus jogadores podem levar mais ou menos tempo.
setup-minutes = cerca de { $minutes } min
setup-set = { $lock }: defina o código { $code }
setup-board = Abra a caixa você mesmo quando resolverem { $sheet }. { $path }
setup-part = a parte { $number }
setup-teams-part = a parte { $number } ({ $team })
setup-sheets = Coloque dentro { $sheets }.
setup-hide = Esconderijo: { $blank }
setup-prize = Coloque dentro o prêmio: esta caixa é a última.
setup-cards =
    { $count ->
        [1] Coloque dentro o cartão: { $text }
       *[other] Coloque dentro o cartão de cada equipe: { $text }
    }
