### Advice on the next guess, and the review of a live game.

advice-codes-fit =
    { $count ->
        [1] { $count } código serve.
       *[other] { $count } códigos servem.
    }
advice-only-code = Tente { $guess }: nenhum outro código serve.
advice-settles = Tente { $guess }: seja qual for a resposta, você saberá o código.
advice-leaves = Tente { $guess }: no pior caso, restam { $count }.
advice-proven = Está provado: nenhum palpite acha o código mais rápido, em média.
advice-unproven = É o melhor que uma busca rápida achou. Pode haver outro melhor.
advice-assumed-letters = Nenhuma linha diz quais são as letras, então valem estas: { $symbols }. Se forem menos, acrescente uma linha como “Letras A-F”.
advice-assumed-colours = Nenhuma linha diz quais são as cores, então valem estas: { $symbols }. Se forem outras, acrescente uma linha como “Cores: vermelho azul verde amarelo preto branco”.
review-too-early = só há análise de um jogo ao vivo que já terminou
review-par-unfinished = A meta era { $par }.
review-par-made = A meta é { $par }, e você a alcançou.
review-par-beaten =
    A meta é { $par }. Você usou { $count_in_words ->
        [um] uma tentativa
        [dois] duas tentativas
       *[other] { $count_in_words } tentativas
    } a menos!
review-par-missed = A meta é { $par }. Você usou { $count } a mais.
review-known-after =
    { $count ->
        [1] Dava para saber o código após { $count } tentativa.
       *[other] Dava para saber o código após { $count } tentativas.
    }
review-lucky = Você acertou o código antes de dar para saber: era um entre { $count }.
review-unsettled = As pistas ainda não definiam o código.
review-advised =
    { $count ->
        [1] A meta é o que nossas sugestões teriam levado: { $last }.
       *[other] A meta é o que nossas sugestões teriam levado: { $earlier } e depois { $last }.
    }
review-only-code = O único código que restava.
review-missed-only-code = Só { $best } ainda respeitava as pistas.
review-best = Tão bom quanto o melhor palpite.
review-nearly-best = Quase tão bom quanto o melhor palpite, { $best }.
review-slower = O melhor palpite, { $best }, acha o código mais rápido, em média.
review-risk-taken = Sua tentativa teve a pior resposta possível, que deixou { $left } códigos. O melhor palpite, { $best }, nunca deixa mais de { $worst }.
review-risk-escaped = Uma resposta pior à sua tentativa teria deixado { $left } códigos. O melhor palpite, { $best }, nunca deixa mais de { $worst }.
review-ruled-out = As pistas anteriores já descartavam sua tentativa.
review-best-ruled-out = As pistas descartavam { $best } como código, então o modo rigoroso não o aceitaria.
