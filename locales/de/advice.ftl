### Advice on the next guess, and the review of a game.

advice-codes-fit = { $count } Codes passen.
advice-only-code = Versuche { $guess }: Kein anderer Code passt.
advice-settles = Versuche { $guess }: Danach kennst du den Code auf jeden Fall.
advice-leaves = Versuche { $guess }: Es bleiben höchstens { $count } übrig.
advice-proven = Bewiesen: Kein Versuch findet den Code im Schnitt schneller.
advice-unproven = Das Beste, was eine kurze Suche fand. Vielleicht geht es besser.
advice-assumed-letters = Keine Zeile nennt die Buchstaben, daher gelten { $symbols }. Sind es weniger, ergänze eine Zeile wie „Buchstaben A-F“.
advice-assumed-colours = Keine Zeile nennt die Farben, daher gelten { $symbols }. Sind es andere, ergänze eine Zeile wie „Farben: rot blau grün gelb schwarz weiß“.
review-too-early = eine Analyse gibt es nur für ein beendetes Live-Spiel
review-par-unfinished = Das Ziel war { $par }.
review-par-made = Das Ziel ist { $par }, und du hast es erreicht.
review-par-beaten =
    Das Ziel ist { $par }. Du hast es um { $count_in_words ->
        [eine] eins
       *[other] { $count_in_words }
    } unterboten!
review-par-missed = Das Ziel ist { $par }. Du hast { $count } mehr gebraucht.
review-known-after =
    Der Code stand nach { $count } { $count ->
        [one] Versuch
       *[other] Versuchen
    } fest.
review-lucky = Du hast den Code getroffen, bevor er feststand: Er war einer von { $count }.
review-unsettled = Die Hinweise legten den Code noch nicht fest.
review-advised =
    Das Ziel ist, was unsere Empfehlung gebraucht hätte: { $count ->
        [1] { $last }
       *[other] { $earlier }, dann { $last }
    }.
review-only-code = Der einzige Code, der noch übrig war.
review-missed-only-code = Nur { $best } passte noch zu den Hinweisen.
review-best = So gut wie der beste Versuch.
review-nearly-best = Fast so gut wie der beste Versuch, { $best }.
review-slower = Der beste Versuch, { $best }, findet den Code im Schnitt schneller.
review-risk-taken = Dein Versuch bekam die ungünstigste Wertung: Es blieben { $left } Codes. Der beste Versuch, { $best }, lässt nie mehr als { $worst } übrig.
review-risk-escaped = Bei einer ungünstigeren Wertung wären { $left } Codes geblieben. Der beste Versuch, { $best }, lässt nie mehr als { $worst } übrig.
review-ruled-out = Die früheren Hinweise hatten deinen Versuch schon ausgeschlossen.
review-best-ruled-out = Laut den Hinweisen konnte { $best } nicht der Code sein, wäre im strengen Modus also nicht erlaubt.
