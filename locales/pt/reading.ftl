### Reading riddles, boards and pictures.

riddle-guess-example = “682: dois algarismos estão corretos, um no lugar certo e um no lugar errado”
riddle-no-clues = nenhuma pista foi encontrada; escreva-as assim: { riddle-guess-example }
riddle-no-length = falta o tamanho do código; acrescente uma linha como “O código tem 4 algarismos”
riddle-no-symbols = acrescente uma linha com os símbolos, como “Letras A-F” ou “Cadeado: 4 rodas com RGBY (pode haver repetições)”
riddle-numbered-rows = o primeiro algarismo de cada palpite pode ser o número da linha; escreva os palpites sem espaços
riddle-bad-guess = o palpite “{ $guess }”: { $cause }
riddle-unread = não foi possível ler “{ $text }”: { $cause }
riddle-unread-advice = { riddle-unread }. { $advice }
riddle-advice-guess = Escreva assim: { riddle-guess-example }
riddle-advice-rule = Escreva assim: “A soma dos algarismos é 14” ou “O primeiro algarismo é o dobro do terceiro”
riddle-no-one-code = não há um código único para enviar
riddle-code-fits = { $code } respeita todas as pistas.
riddle-not-understood = não foi entendido
riddle-unknown-word = não deu para entender “{ $word }” aqui
riddle-no-such-kind = nenhum tipo de pista pode dizer “{ $word }”
riddle-unclear-verdict = o resultado não está claro
riddle-not-one-meaning = não combina com o cadeado, ou tem mais de uma leitura
riddle-after-reply = vem depois de uma solução ou resposta, e talvez não seja uma pista
riddle-contested = tem duas leituras, e as outras pistas não decidem qual vale. Diga “exatamente”, “pelo menos”, “de … a” ou quantos estão no lugar certo
riddle-why =
    { $why ->
        [struck-out] está riscado, e pode ter sido retirado
        [takes-back] retira algo já dito
        [changes-a-clue] pode alterar uma pista anterior
        [may-be-false] não é possível ler pistas que podem ser falsas
        [counts-are-exact] as contagens são exatas, a menos que se escolha a leitura "at-least"
        [other-pegs] dá às marcas um sentido diferente do usual
        [cut-short] está cortado
        [odd-verdict] o resultado não foi entendido
        [no-verdict] está sem resultado
        [no-guess] é um resultado sem palpite
        [listed-as-clue] está listado como pista, mas não foi entendido
        [of-the-digits] fala dos algarismos, mas de um jeito que não foi entendido
        [of-the-code] fala do código, mas de um jeito que não foi entendido
        [number-without-verdict] o número está sem resultado
        [like-a-clue] parece uma pista, mas não foi entendido
        [odd-signs] nem todos os sinais e números foram entendidos
        [has-a-number] tem um número, mas não foi entendido
        [counts-right-digits] conta algarismos corretos, mas de um jeito que não foi entendido
        [follows-a-clue] vem depois de uma pista, mas não foi entendido
        [other-language] não está em nenhum dos idiomas conhecidos
        [colour-a-wheel] uma cor por roda não é um resultado conhecido
        [needs-headings] as contagens precisam de títulos, como “Palpite, Touros, Vacas”
       *[other] { riddle-not-understood }
    }
mend-no-clue = essas palavras não formam uma pista que se entenda
mend-unfinished = essa frase está incompleta
keypad-wheel = { $wheel }.º
keypad-sign =
    { $sign ->
        [Sum] soma
        [Product] produto
        [Code] código
        [Reversed] invertido
        [Largest] o maior
        [Smallest] o menor
        [Plus] +
        [Minus] −
        [Times] ×
        [Over] ÷
        [Difference] difere de
        [Squared] ao quadrado
        [Open] (
        [Close] )
        [Equal] =
        [Unequal] ≠
        [Less] <
        [Greater] >
        [AtMost] ≤
        [AtLeast] ≥
        [Not] não
        [Odd] ímpar
        [Even] par
        [Prime] primo
        [Square] um quadrado
        [MultipleOf] múltiplo de
        [EveryDigit] cada um
        [DigitsAre] deles são
        [Or] ou
        [If] se
        [Then] então
        [Contains] contém
        [Lacks] não tem
        [AllDifferent] sem repetir
        [Rising] sobe
       *[Falling] desce
    }
keypad-so-far = { CAPITAL($said) }…
keypad-then = { $start } { $end }
keypad-then-figure = { $start }{ $end }
keypad-then-wheel = { $start } e em seguida { $end }
keypad-wheel-said =
    o { $wheel ->
        [1] primeiro
        [2] segundo
        [3] terceiro
        [4] quarto
        [5] quinto
        [6] sexto
        [7] sétimo
       *[8] oitavo
    } algarismo
keypad-said =
    { $sign ->
        [Sum] a soma dos algarismos
        [Product] o produto dos algarismos
        [Code] o código
        [Reversed] o código invertido
        [Largest] o maior algarismo
        [Smallest] o menor algarismo
        [Plus] mais
        [Minus] menos
        [Times] vezes
        [Over] dividido por
        [Difference] difere de
        [Squared] ao quadrado
        [Open] (
        [Close] )
        [Equal] é
        [Unequal] não é
        [Less] é menor que
        [Greater] é maior que
        [AtMost] é no máximo
        [AtLeast] é pelo menos
        [Not] não é
        [Odd] é ímpar
        [Even] é par
        [Prime] é um número primo
        [Square] é um quadrado perfeito
        [MultipleOf] é múltiplo de
        [EveryDigit] cada algarismo
        [DigitsAre] dos algarismos têm valor
        [Or] ou
        [If] se
        [Then] então
        [Contains] o código contém
        [Lacks] o código não contém
        [AllDifferent] nada se repete
        [Rising] vai aumentando
       *[Falling] vai diminuindo
    }
keypad-said-without-verb =
    { $sign ->
        [Unequal] diferente de
        [Less] menor que
        [Greater] maior que
        [AtMost] no máximo
        [AtLeast] pelo menos
        [Not] não
        [Odd] ímpar
        [Even] par
        [Prime] primo
        [Square] quadrado perfeito
        [MultipleOf] múltiplo de
       *[other] { keypad-said }
    }
board-no-grid = nenhum tabuleiro foi encontrado: digite a matriz linha por linha, como “1C 55 BD”
board-no-daemons = nenhuma sequência foi encontrada: liste-as depois da matriz e de uma linha em branco
board-no-buffer = falta o tamanho do buffer: acrescente uma linha como “Buffer: 7” ou use --buffer
board-bad-buffer = informe o buffer com um só número inteiro, como “Buffer: 7”
board-not-whole = tamanhos e recompensas devem ser números inteiros
board-some-rewards = dê uma recompensa a cada sequência, ou a nenhuma
board-stray-number =
    { $number } não corresponde a nenhum tamanho: { $size }, com { $daemons ->
        [1] { $daemons } sequência
       *[other] { $daemons } sequências
    }
board-too-much = isto é demais para um só tabuleiro
board-line-twice = “{ $text }” aparece pela segunda vez; separe os tabuleiros com uma linha “---”
board-line-ignored = o trecho “{ $text }” foi ignorado
board-took-for-daemon = isto foi lido como a primeira sequência; uma linha em branco antes tiraria a dúvida
board-second-grid = isto parece uma segunda matriz; separe os tabuleiros com uma linha “---”
board-slip = { $code } só aparece uma vez: você quis dizer { $meant }?
board-lone-code = { $code } só aparece uma vez
board-code-not-in-grid = { $code } não aparece na matriz
json-bad = JSON inválido: { $cause }
json-empty = JSON inválido: está vazio
json-field-twice = "{ $name }" aparece duas vezes
board-json-fields = um tabuleiro em JSON precisa de "grid" e "daemons"
board-json-flat-daemons = cada sequência deve ser uma lista à parte
board-json-no-square = { $count } códigos não formam um quadrado: informe a matriz por linhas
board-outside-json = o trecho “{ $text }” está fora do JSON e foi ignorado
picture-too-large = uma imagem pode ter no máximo 65 megapixels, e esta mede { $size }
picture-lacks-pixels = os pixels não preenchem a imagem
picture-no-board = nenhum tabuleiro de Breach foi encontrado nesta imagem
picture-cut-off = a matriz de códigos está cortada ou coberta: só aparecem { $rows } linhas de { $columns } códigos
picture-board-begun = este tabuleiro já começou, e os códigos escolhidos sumiram: faça a captura antes da primeira jogada
picture-doubtful-cell = a linha { $row }, coluna { $place } está difícil de ler: confira se é { $code }
picture-doubtful-daemon = o código { $place } da sequência { $daemon } está difícil de ler: confira se é { $code }
picture-more-codes = a sequência { $daemon } pode ter mais códigos, cobertos ou cortados
picture-unread-daemon = não foi possível ler algo que parece uma sequência: confira se não falta nenhuma
picture-other-codes = códigos ao lado das sequências ficaram de fora: confira se não falta nenhum
