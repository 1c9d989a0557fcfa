### Advice on the next guess, and the review of a live game.

advice-codes-fit =
    { $count ->
        [one] { $count } codice possibile.
       *[other] { $count } codici possibili.
    }
advice-only-code = Prova { $guess }: è l’unico codice possibile.
advice-settles = Prova { $guess }: qualunque sia la risposta, saprai il codice.
advice-leaves =
    Prova { $guess }: nel caso peggiore ne { $count ->
        [one] resta
       *[other] restano
    } { $count }.
advice-proven = È dimostrato: in media nessun tentativo trova prima il codice.
advice-unproven = Il migliore trovato con una ricerca rapida. Potrebbe essercene uno migliore.
advice-assumed-letters = Nessuna riga indica le lettere: si suppone { $symbols }. Se sono meno, aggiungi una riga come «Lettere A-F».
advice-assumed-colours = Nessuna riga indica i colori: si suppone { $symbols }. Se ce ne sono altri, aggiungi una riga come «Colori: rosso blu verde giallo nero bianco».
review-too-early = solo una partita dal vivo già finita ha un’analisi
review-par-unfinished = L’obiettivo era { $par }.
review-par-made = Obiettivo: { $par }. L’hai raggiunto.
review-par-beaten = Obiettivo: { $par } prove. A te, { $count_in_words } in meno!
review-par-missed =
    Obiettivo: { $par }. Te ne { $count ->
        [one] è servito
       *[other] sono serviti
    } { $count } in più.
review-known-after = Il codice si poteva sapere dopo { count-tries }.
review-lucky = Hai indovinato il codice prima di poterlo dedurre: era uno su { $count }.
review-unsettled = Gli indizi non bastavano ancora a stabilire il codice.
review-advised =
    L’obiettivo è quanto sarebbe servito con i nostri consigli: { $count ->
        [1] { $last }
       *[other] { $earlier } e poi { $last }
    }.
review-only-code = L’unico codice rimasto.
review-missed-only-code = Solo { $best } rispettava ancora gli indizi.
review-best = Vale quanto il tentativo migliore.
review-nearly-best = Quasi come il tentativo migliore, { $best }.
review-slower = In media il tentativo migliore, { $best }, trova prima il codice.
review-risk-taken = Il tuo tentativo ha avuto la risposta peggiore: restavano { $left } codici. Il migliore, { $best }, non ne lascia mai più di { $worst }.
review-risk-escaped = Una risposta peggiore avrebbe lasciato { $left } codici. Il tentativo migliore, { $best }, non ne lascia mai più di { $worst }.
review-ruled-out = Gli indizi precedenti escludevano già il tuo tentativo.
review-best-ruled-out = Gli indizi escludevano { $best }: la modalità rigida lo rifiuterebbe.
