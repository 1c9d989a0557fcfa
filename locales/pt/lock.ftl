### Playing a lock.

lock-name-plain = Cadeado
lock-name-daily = Cadeado diário
lock-name-endless = Sem fim
lock-name-linked = Cadeado recebido
lock-name-vault = O cofre
coach-rival-waits = Um amigo já jogou este, e o resultado está à espera. Termine para comparar.
coach-cross-out = Em { $guess } nada está certo. Toque em cada algarismo para riscá-lo.
coach-cross-out-again = Comece do mesmo jeito: risque os algarismos de { $guess }.
coach-pegs = As marcas contam acertos, sem ordem. O que sobrou está no lugar: ponha nas rodas.
coach-misplaced = Fora do lugar: está no código, mas em outra roda. Onde fica cada um?
coach-ring = Sabe que um algarismo está no código? Toque duas vezes para circulá-lo.
coach-notes = Segure um algarismo de uma pista para marcar “no lugar” ou “aqui não”. Fica tudo em Notas.
coach-hints = Travou? A dica faz uma pergunta e depois pode explicar. Aqui é tudo grátis.
coach-tutorials-over = Daqui em diante, uma dica custa a terceira estrela, e cada erro, metade dos pontos.
coach-master-lock = Um cadeado mestre. Junta as ideias deste capítulo e algumas dos anteriores.
coach-notes-spell = Suas notas formam { $code }. Teste no cadeado.
coach-what-if = E se…? As novas notas ficam a lápis, e cada pista mostra se é respeitada ou não.
coach-marks-fit = Estas notas respeitam todas as pistas. Pode manter.
coach-marks-impossible = Nenhum código combina com todas estas notas. Desfaça ou apague.
coach-marks-break = Estas notas contradizem { $clues }: alguma está errada.
try-anyway = Aperte Abrir de novo para tentar mesmo assim.
ending-opened =
    { $count ->
        [1] Aberto! +{ $count } ponto
       *[other] Aberto! +{ $count } pontos
    }
ending-opened-before = Aberto, com { count-points }
ending-opened-again = Aberto! Vale o primeiro resultado
ending-shown = Solução vista. Sem pontos
ending-shown-again = Solução vista. Vale o primeiro resultado
standing-score = Pontos: { $score }
standing-pack = Pontos: { $score } · { $opened } de { count-locks }
standing-endless =
    Sem fim: { $opened ->
        [1] { $opened } aberto
       *[other] { $opened } abertos
    }, { count-points }
standing-links =
    De links: { $opened ->
        [1] { $opened } aberto
       *[other] { $opened } abertos
    }, { count-points }
live-classic = Touros e vacas
live-colours = Cores
coach-live-start = Escolha qualquer palpite e aperte Abrir. Cada tentativa vira uma pista.
coach-live-start-scored = Dê um palpite: cada tentativa vira uma pista. Abra em até { $count } para não perder pontos.
coach-live-answer = { $guess }: { $verdict }.
coach-live-tries-cost = Daqui em diante, cada erro corta os pontos pela metade.
foul-repeats = Não vale repetir { clue-nouns } numa tentativa, e aqui { $symbol } aparece duas vezes. Não conta.
foul-tried = Essa já é a pista { $clue }. Não conta.
foul-no-room = Não cabem mais pistas. Agora só conta o código certo.
live-opened =
    { $hints ->
        [0] Aberto em { count-tries }
        [one] Aberto em { count-tries }, com { $hints } dica
       *[other] Aberto em { count-tries }, com { $hints } dicas
    }
live-given-up =
    { $hints ->
        [0] Abandonado após { count-tries }
        [one] Abandonado após { count-tries }, com { $hints } dica
       *[other] Abandonado após { count-tries }, com { $hints } dicas
    }
live-played =
    { $played ->
        [1] { $played } jogo
       *[other] { $played } jogos
    }
live-bests = { live-played } · recorde: { count-tries } · média: { $whole },{ $tenths }
closing-look-back = Relembrar
closing-go-in = Entrar
try-strict = No modo rigoroso, uma tentativa assim não conta.
live-strict = Modo rigoroso: toda tentativa respeitou as pistas anteriores
