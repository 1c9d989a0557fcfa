### The Solve page.

solve-prompt =
    { $kind ->
        [riddle] Cole ou digite o enigma
        [game] Ou digite os palpites até aqui, como “1234: 1 touro, 2 vacas”
       *[board] Ou cole ou digite os códigos
    }
solve-tap-riddle = Montar as pistas
solve-tap-board = Digitar os códigos
solve-choose-picture = Escolher captura
solve-first-guess = Palpite inicial
solve-examples = Experimente:
example-classic = o clássico
example-classic-text =
    Você consegue descobrir o código?
    682 - um número está correto e no lugar certo
    614 - um número está correto, mas no lugar errado
    206 - dois números estão corretos, mas no lugar errado
    738 - nada está correto
    380 - um número está correto, mas no lugar errado
example-sums = contas
example-sums-text =
    Meu código tem quatro algarismos.
    O primeiro é o dobro do último.
    O segundo é 5 a mais que o último.
    O terceiro é 1 a menos que o primeiro.
    A soma dos algarismos é 22.
example-flawed = um com defeito
example-flawed-text =
    7 6 8: duas vacas
    1 2 0: nada
    6 8 3: uma vaca
    9 4 7: um touro
example-board = um tabuleiro
solve-from-message = Este é o desafio do link da mensagem.
solve-problem = Problema
solve-several = Vários enigmas
solve-back-to = Voltar para:
solve-leave-out = Deixar de fora
solve-go-to-line = Ir à linha { $line }
solve-other-riddle = Enigma { $number }
solve-first-of-several = Este texto tem { $count } enigmas, e só o primeiro é mostrado.
solve-kept-text = meu texto “{ $start }…”
solve-kept-board = meu tabuleiro { $rows }×{ $columns }
solve-kept-riddle = meu enigma de { under-way-clues }
solve-text-too-large = o texto de um desafio pode ter no máximo 1 MB
solve-file-unknown = “{ $name }” não é imagem nem texto UTF-8: abra-o e cole o conteúdo
