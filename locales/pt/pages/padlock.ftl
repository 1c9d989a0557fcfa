### The lock page.

padlock-tries-left =
    { $count ->
        [1] Resta { count-tries }
       *[other] Restam { count-tries }
    }
padlock-heist = assalto
padlock-live = ao vivo
padlock-lost = { $said } −{ $count } pts
padlock-code-is = O código é { $code }.
padlock-new-locks = Há cadeados novos
padlock-tried = Já tentou
padlock-review = Análise
padlock-explain = Explicar
padlock-change = Mudar
padlock-replay = Repetir
padlock-debrief = Resumo
padlock-new-game = Novo jogo
padlock-next = Próximo
padlock-shown = Revelado
padlock-stars = { $count } de 3 estrelas
padlock-done = Pronto
padlock-keypad = Teclado da roda { $wheel }
padlock-wheel-shows = Roda { $wheel }: { $symbol }
padlock-clock = Tempo
padlock-ideas = Ideias-chave
padlock-daily-waits = O cadeado de hoje espera você
padlock-show-time = Ver tempo
padlock-time = Tempo: { $time }
padlock-next-daily =
    { $hours ->
        [0] Outro em { $minutes } min
       *[other] Outro em { $hours } h { $minutes } min
    }
padlock-number = N.º
padlock-timer = Seu tempo
padlock-timer-shown = Visível
padlock-timer-hidden = Oculto
shape-colours = Cores
shape-arrows = Setas
shape-wheels = Rodas
shape-symbols = Símbolos
endless-difficulty = Dificuldade
endless-make = Criar cadeado
endless-title = Sem fim: um cadeado do seu jeito
shape-classic = Dígitos
shape-about-classic = Quatro algarismos diferentes, como em Touros e vacas.
shape-about-colours = Quatro peças de seis cores, que podem se repetir, como no jogo Senha (Mastermind).
shape-allowed = Sim
shape-not-allowed = Não
shape-repeats = Repetições
shape-game = Jogo
shape-own = Sob medida
shape-some-colours = { $count } cores
legend-title = Regras
legend-vault-points = No cofre não há dicas. Quanto antes ele abrir, maior o saque.
legend-live-points = No jogo ao vivo contam as tentativas, não os pontos. As dicas são grátis, mas jogo com dica não vale recorde.
legend-live-scored = As primeiras tentativas são grátis, e as seguintes custam pontos. Você vê o custo de uma dica antes de pedir.
legend-notes = Notas
legend-tap-again = Toque de novo: está no código.
legend-pencil = A lápis: é só uma suposição.
legend-keys = Toque no texto de uma pista para marcá-la como usada. No teclado, digite o código e aperte Enter.
legend-what-if = E se…
legend-about-what-if = Teste uma ideia de graça. As novas notas ficam a lápis, e cada pista mostra se elas a respeitam (✓), a contradizem (✕) ou a deixam em aberto (?). Depois é só manter ou apagar.
legend-guide = Guia das técnicas
legend-points = Pontos
legend-in-full = Pista { $number } completa: { $clue }
legend-lock = Este cadeado: { $summary }. Só um código respeita todas as pistas, e nunca é preciso chutar.
legend-live-lock = Este cadeado: { $summary }. Cada tentativa vira uma pista.
legend-in-place = No lugar: { legend-a-noun } do palpite está no código, e na roda certa.
legend-misplaced = Fora do lugar: { legend-a-noun } do palpite está no código, mas em outra roda.
legend-wrong = Sem acerto: { legend-a-noun } do palpite não ganha nenhuma das duas marcas.
legend-exact = As contagens são exatas, e as marcas nunca dizem a qual { clue-noun } se referem. Cada { clue-noun } do código rende no máximo uma marca, assim como cada { clue-noun } do palpite: se o código é { $code }, o palpite { $guess } tem um acerto no lugar e nenhum fora do lugar.
legend-tap-once = Toque uma vez em { legend-a-noun }: não está no código.
legend-a-noun =
    { $noun ->
        [digit] um algarismo
        [letter] uma letra
        [colour] uma cor
       *[symbol] um símbolo
    }
grid-code = Cód.
grid-overall =
    { $mark ->
        [out] não está no código
        [in] está no código
       *[blank] sem nota
    }
grid-on-wheel =
    { $mark ->
        [out] aqui não
        [in] aqui
       *[blank] sem nota
    }
grid-in-pencil = { $note }, a lápis
walk-again = Do começo
walk-back = Voltar
walk-opens-guide = Abre o guia
walk-next = Próximo
walk-step = Passo { $step } de { $all }
walk-all-techniques = Todas as técnicas
walk-techniques = Técnicas
walk-your-code = Seu código
walk-show = Ver como
walk-task = Experimente neste cadeado: { $summary }.
