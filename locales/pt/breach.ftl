### Playing a board.

coach-first-pick = Escolha em ordem os códigos de uma sequência. Comece na linha de cima.
coach-first-pick-ringed = Escolha em ordem os códigos de uma sequência para enviá-la. Comece no círculo.
coach-second-pick = A coluna desse código acendeu. A próxima jogada sai dali.
coach-third-pick = E agora, a linha dessa casa. Siga assim: linha, coluna, linha…
coach-finish =
    { $count ->
        [1] Complete a última sequência antes de encher o buffer.
       *[other] Envie mais { $count } sequências antes de encher o buffer.
    }
coach-finish-untimed = { coach-finish } Mais adiante pode haver relógio.
coach-no-win-left = Assim não dá mais para vencer. Volte atrás.
coach-off-the-trail = Saiu da trilha, mas continue. Alterne: linha, coluna, linha…
coach-clock-waits = O relógio começa na sua primeira jogada.
coach-heist-take-all = Aqui dá para levar os três.
coach-heist-choose = Não dá para levar tudo. Planeje e escolha.
plan-uploads-all = Este plano envia todas.
plan-ends-with = Este plano termina com { $uploads } de { $all }.
plan-so-far =
    { $count ->
        [1] Plano: { $uploads } de { $all }, com { $count } espaço livre.
       *[other] Plano: { $uploads } de { $all }, com { $count } espaços livres.
    }
