### Solving a riddle.

riddle-undo = Desfazer
riddle-clues = Pistas
riddle-understood = As pistas, como foram entendidas
riddle-first-clue = Digite um palpite e toque no que o enigma diz dele.
riddle-to-check = { under-way-clues } a conferir
riddle-summary = { $lock }. Toque em uma pista para corrigi-la.
riddle-setting = Enunciado
riddle-ignored = Não é pista
riddle-doubted = Não entendido
riddle-left-out = De fora
riddle-assumed = Suposto
riddle-mended = Corrigida
riddle-more-pieces =
    { $count ->
        [1] E mais { $count } trecho de texto.
       *[other] E mais { $count } trechos de texto.
    }
riddle-correct = Corrigir esta pista
riddle-verdict = Resultado
riddle-save = Salvar
riddle-remove = Remover
riddle-add = Incluir pista
riddle-done = Pronto
riddle-cancel = Cancelar
riddle-build = Montar uma conta ou regra
riddle-guess = Palpite
riddle-clue = Pista { $number }
riddle-rewrite = Reescrever
riddle-mend = Editar
riddle-verdict-on = Resultado de { $guess }
riddle-what-of = O que ele diz de { $guess }?
riddle-key-back = Apagar o último
riddle-keys = Teclas
riddle-more-keys = Mais teclas
riddle-use = Usar
riddle-tap-as-said = Monte do jeito que você falaria.
riddle-fit =
    { $count ->
        [0] Nenhum código serve
        [1] Só um código serve
       *[other] { $count } códigos servem
    }
riddle-fit-so-far =
    { $count ->
        [0] Incompleto: até aqui, nenhum código serve
        [1] Incompleto: até aqui, um código serve
       *[other] Incompleto: até aqui, { $count } códigos servem
    }
riddle-fit-if = { riddle-fit } se { $condition }
riddle-spare =
    { $count ->
        [1] Daria para tirar a pista { $clues }.
       *[other] Daria para tirar qualquer uma das pistas { $clues }.
    }
riddle-conflict =
    { $count ->
        [1] É impossível respeitar a pista { $clues }.
       *[other] As pistas { $clues } se contradizem. Veja se há algum engano.
    }
riddle-answer = Resposta
riddle-partial = Não inclui o que falta conferir.
riddle-check-ignored = Veja se alguma pista escapou no texto marcado “Não é pista”.
riddle-without = O trecho “{ $text }” não foi entendido e ficou de fora. Se for uma pista, confira se o código a cumpre.
riddle-as-written = Ler ao pé da letra
riddle-reasons = Razões
riddle-steps = Passo a passo
riddle-dwindling = Como os códigos se reduzem
riddle-hidden = Código oculto
riddle-reveal = Revelar o código
riddle-play = Jogar
riddle-send = Responder
riddle-code-is = O código é { $code }
riddle-one-line = Travou? Vá linha por linha.
riddle-no-steps = Estas pistas não definem nada sobre nenhuma roda.
riddle-first-step = Primeiro passo
riddle-at-first = No início
riddle-why-not = Por que não…? Teste um código
riddle-after-clue = Após a pista { $clue }
riddle-send-picture = Como imagem
riddle-send-text = Como texto
riddle-send-puzzle = Para jogar, sem a resposta
riddle-next-guess = Próximo palpite
riddle-came-back = O que saiu
riddle-tap-verdict = Toque no resultado:
riddle-codes-left =
    { $count ->
        [0] impossível
        [one] resta { $count }
       *[other] restam { $count }
    }
