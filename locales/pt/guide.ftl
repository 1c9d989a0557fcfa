### The guide to the techniques.

guide-title =
    { $technique ->
        [cross-off] Riscar
        [read-clue] Reler uma pista
        [only-place] O único lugar
        [torn-symbol] Em conflito
        [compare-counts] Comparar acertos
        [add-counts] Somar acertos
        [count-places] Contar lugares
        [odd-and-even] Par e ímpar
        [count-repeats] Contar repetições
        [keep-order] Seguir a ordem
        [neighbours] Vizinhos
        [bounds] Limites
        [make-up-the-sum] Completar a soma
        [list-ways] Listar as opções
        [shortlist] Finalistas
        [suppose] Supor
        [split] Separar em casos
       *[search] Testar todos
    }
guide-about =
    { $technique ->
        [cross-off] Comece pelo que uma pista diz com todas as letras. Se um palpite não tem nenhum acerto, risque todos os algarismos dele, também nas outras pistas.
        [read-clue] Volte a um palpite sempre que descobrir algo sobre os algarismos dele. Se há um acerto e você riscou todos menos um, é esse. E se já sabe qual é, risque os outros.
        [only-place] Um algarismo que está no código tem de ficar em algum lugar, e cada roda tem de ter alguma coisa. Quando só resta uma opção, é ela.
        [torn-symbol] Procure um algarismo na mesma posição em dois palpites. Se um tem todos os acertos no lugar certo e o outro nenhum, ele não pode estar correto nos dois, então não está no código.
        [compare-counts] Quando dois palpites são quase iguais, qualquer diferença nos acertos vem dos algarismos que mudam.
        [add-counts] Some os acertos de palpites que têm pouco ou nada em comum. Se isso completa o código, risque todos os algarismos que não aparecem neles.
        [count-places] Some quantos algarismos alguns palpites têm no lugar certo. Uma roda só vale para dois palpites se eles coincidem nela: se a soma for alta demais, veja onde coincidem.
        [odd-and-even] Conte os algarismos pares e ímpares que você já conhece. Se de um tipo não cabem mais, os restantes são do outro.
        [count-repeats] Conte os algarismos diferentes que você já conhece. Se o código não tem outros, os restantes são repetidos; se não tem repetições, os restantes são novos.
        [keep-order] Quando os algarismos nunca diminuem, ou nunca aumentam, cada um que você coloca é um limite para os dos dois lados.
        [neighbours] O algarismo ao lado de um conhecido ou difere dele em 1, e restam duas opções, ou não, e duas são riscadas. A seta ao lado de uma conhecida ou segue reto, ou vira.
        [bounds] Calcule o mínimo e o máximo que os outros algarismos podem somar. Assim você sabe que margem sobra para o que falta.
        [make-up-the-sum] Tire do total os algarismos que você conhece e liste as poucas formas de somar o resto. O algarismo que não aparece em nenhuma não está no código.
        [list-ways] Quando há poucas formas de respeitar uma pista, anote-as. O que todas têm em comum é verdade, e o que nenhuma tem é falso.
        [shortlist] Quando restam poucos códigos, anote-os e confira cada um com as pistas.
        [suppose] Anote algo a lápis e veja aonde leva. Se contradiz uma pista, vale o contrário. O “E se…” segura o lápis para você.
       *[split] Faça uma pergunta com poucas respostas, como qual é o algarismo correto de um palpite. Suponha uma de cada vez: se todas menos uma contradizem alguma pista, essa é a certa.
    }
