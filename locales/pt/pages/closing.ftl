### The scene after a master lock. Gran does the talking.

closing-chapter = Capítulo { $number }: { $name }
closing-the-end = Fim
closing-on-to = Seguir: { $next }
closing-another-lock = Outro cadeado
closing-last-words =
    { $chapter ->
        [1] E lá se foi o jardim. Eu tinha sete anos e um lápis, e ouvia uma campainha do outro lado do muro.
        [2] Saí da vila com uma tacinha, uma meia sem par e certa fama. A fama chegou à escola antes de mim.
        [3] Eles me ensinaram latim, e eu os ensinei a comprar armários melhores. O que eu pensava de verdade ia para o diário.
        [4] Feche com cuidado, meu bem. É ótimo saber o que se quer aos dezessete. Melhor ainda é ter o dinheiro.
        [5] Pendurei o avental e peguei o trem. O Balanço ficou com a loja, para todos os efeitos.
        [6] Isso é tudo o que posso contar, e mais um pouco. Fui ao parque a serviço, e o serviço está por fazer até hoje.
        [7] Foi a única vez que fiquei presa e não tentei escapar. Cinquenta e um anos, e nunca procurei a chave.
        [8] Perdemos o barco e salvamos o rubi. O vovô disse que eu nadava muito bem para quem estava de mão fechada.
        [9] Foram os melhores anos, e eu quase não abri nada. Mas havia aquela porta, que não me deixava dormir.
        [10] Deixei as anotações dela onde estavam e acrescentei uma: “Belo trabalho.” E voltei para casa com a engrenagem no chapéu.
       *[11] E enfim ficou pronto: duas toneladas de aço e tudo o que aprendi na vida. Estou do outro lado. Venha, sim?
    }
closing-workshop = A vovó ergue a xícara numa poltrona da oficina. O relógio marca quatro horas, e o chá está servido ao lado de uma cadeira vazia.
closing-welcome = Sente-se, meu bem. Passei quarenta anos num cadeado que ninguém conseguiria abrir, e nunca fiquei tão feliz por estar errada.
closing-counted =
    { $missed ->
        [0] Todos os { $all }. Ouvi cada clique.
        [one] Você deixou um fechado pelo caminho. Ele espera.
       *[other] Você deixou { $missed } fechados pelo caminho. Eles esperam.
    }
closing-farewell = Um cadeado é só uma pergunta que alguém fez com carinho. Obrigada por responder à minha. Agora, bolo.
closing-opened = abertos
closing-stars = estrelas
closing-flawless = perfeitos
closing-points = pontos
closing-your-record = Seu histórico
closing-time = Você passou { $all } nos cadeados. O que mais resistiu foi “{ $name }”: { $time }.
