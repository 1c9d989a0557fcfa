### What players get on paper, in a chat and in a hunt. A printed text must read back, so a new wording
### of a "-line" or of the first rule needs a new row in printed.txt, in src/read/riddle or src/read/board.
### The English file says what each argument is.

## Every sheet

paper-number = N.º { $number }
paper-set = Série { $mark }
paper-name = Nome
paper-scan = Leia e jogue
paper-title-line = Título: { $text }
paper-story-line = História: { $text }
paper-play-line = Jogar: { $link }

## Locks

paper-lock-title = Descubra o código
paper-aim = Encontre o único código que respeita todas as pistas: { $summary }.
paper-aim-with-blank = { paper-aim } _ é um espaço em branco.
paper-bull =
    { $noun ->
        [letter] correta e no lugar certo
        [colour] correta e no lugar certo
       *[symbol] correto e no lugar certo
    }
paper-cow =
    { $noun ->
        [letter] correta, mas no lugar errado
        [colour] correta, mas no lugar errado
       *[symbol] correto, mas no lugar errado
    }
paper-pegs = As marcas não dizem qual.
paper-cross-out = Risque o que não pode estar em cada roda.
paper-wheel = Roda { $wheel }
paper-cross-out-moves = Risque o que não pode ser cada passo.
paper-move = Passo { $number }
paper-the-code = O código
paper-your-code = Seu código
paper-add = Some
paper-padlock = Cadeado
paper-add-line = Some: { $turns }. { $how }
paper-add-digits = Some roda a roda e ignore as dezenas: 7 + 5 dá 2.
paper-add-steps =
    { $noun ->
        [digit] Avance esses passos em cada roda. Depois do último algarismo vem o primeiro.
        [letter] Avance esses passos em cada roda. Depois da última letra vem a primeira.
        [colour] Avance esses passos em cada roda. Depois da última cor vem a primeira.
       *[symbol] Avance esses passos em cada roda. Depois do último símbolo vem o primeiro.
    }
paper-add-steps-of = { paper-add-steps } ({ $symbols })
paper-cards = Cartões a encontrar: { $count }. Todos são necessários.
paper-card = Pista { $number } de { $count }

## Boards

paper-board-title = Invada a matriz
paper-rule-picks = Escolha na linha de cima, depois nessa coluna, depois nessa linha, etc.; sem repetir casas.
paper-rule-buffer = As escolhas enchem o buffer. Cada sequência deve aparecer nele seguida; podem sobrepor-se.
paper-rules-line = Regras: { paper-rule-picks } { paper-rule-buffer }
paper-grid-line = Matriz:
paper-daemons-line = Sequências:
paper-buffer-line = Buffer: { $slots }
paper-daemon = Sequência { $number }
paper-buffer = Buffer
paper-picks =
    { $picks ->
        [1] { $picks } jogada
       *[other] { $picks } jogadas
    }
paper-par-line = Meta: { paper-picks }.
paper-partial-par-line =
    { $daemons ->
        [1] Meta: { paper-picks } para { $daemons } sequência.
       *[other] Meta: { paper-picks } para { $daemons } sequências.
    }
paper-par-and-time = { $par } Tempo: { $seconds } s.

## Hunts

paper-part = Parte { $number } de { $count }
paper-opened = Aberto!
paper-team = Equipe { $team }
paper-hint = Dica { $number }
paper-answer = A resposta
paper-box = Caixa { $number }
paper-time-allowed = Tempo: { $minutes } min

example-title = Como decifrar um código
example-none = Nenhum deles está no código. Risque 1, 2 e 3 em todas as rodas.
example-in-place = O 1 e o 2 estão riscados, então o certo é o 4. Ele está no lugar: a roda 2.
example-misplaced = O certo é o 5, mas não na roda 1. A roda 2 está ocupada, então ele vai na 3.
example-last = O 2 e o 3 estão riscados, então o 6 fica na roda 1. Agora só resta um em cada roda!

stuck-found = O código contém { $symbol }.
stuck-out = Risque { $symbols }.
stuck-half-the-code = O código é assim: { $pattern }.
stuck-first-pick = Comece por { $code }, na coluna { $column }.
stuck-half-the-buffer = O buffer começa com { $codes }.
stuck-whole-buffer = O buffer completo é { $codes }.

paper-colour =
    { $colour ->
        [red] vermelho
        [orange] laranja
        [yellow] amarelo
        [green] verde
        [blue] azul
        [purple] roxo
        [brown] marrom
        [black] preto
       *[white] branco
    }
paper-lock =
    { $kind ->
        [number] Cadeado de números
        [directional] Cadeado direcional
        [colour] Cadeado de cores
        [word] Cadeado de letras
       *[other] Cadeado
    }
