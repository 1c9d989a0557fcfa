### Playing a lock pin by pin.

pins-name = Pino a pino
pins-shortcut = Pinos
pins-classic = Todas as pistas
pins-how-played = Modo
pins-rack = Fixe um pino: escolha um símbolo e depois o que você provou sobre ele
pins-lever =
    { $kind ->
        [out] Não
        [in] Sim
       *[at] { $wheel }.ª
    }
pins-set =
    { $kind ->
        [out] Fixar o pino: { $symbol } não está no código
        [in] Fixar o pino: { $symbol } está no código
       *[at] Fixar o pino: { $symbol } fica na { clue-ordinal } roda
    }
pins-symbol =
    { $mark ->
        [out] { $symbol }, provado que não está no código
        [in] { $symbol }, provado que está no código
       *[blank] { $symbol }
    }
pins-cutaway = Pinos fixados: { $set } de { $count }. As rodas mostram { $code }.
pins-fits-too = também serve
pins-put-away = Ocultar este código
pins-hint-done = Isso prova um pino. Fixe-o, e a próxima pista aparece.
pins-rules = As pistas são viradas uma a uma. Quando provar que um símbolo não está no código, está nele ou fica em certa roda, escolha-o sob o cadeado e fixe esse pino. O que se deduz de relance se fixa sozinho, e o último pino abre o cadeado.
pins-rules-slip = Um pino ainda não provado escorrega, mesmo que por acaso seja verdade, e você vê um código que deixou passar.
pins-rules-keys = Toque no texto de uma pista para marcá-la como usada. No teclado, digite um símbolo e depois − se ele não está no código ou + se está, ou aperte Enter e escolha com as setas.
pins-rules-points = Cada escorregão diferente custa um quinto dos pontos do cadeado, e cada dica mostra o preço antes de ser usada. Vale a primeira vez que você o abre.
pins-make-note = As pistas são viradas uma a uma, sempre que algo é provado. Envie o link, ou imprima os cartões e vá virando diante da turma.
