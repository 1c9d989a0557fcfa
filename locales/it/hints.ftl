### A hint’s question, as a friend would ask it. It points at one thing, and never gives the answer.

nudge-known = Sai che { $known }.
nudge-from-notes = Parti dalle note evidenziate.
nudge-crossed =
    { $count ->
        [one] Ricorda che { $clues } non ha niente al posto giusto.
       *[other] Ricorda che { $clues } non hanno niente al posto giusto.
    }
nudge-outright = { CAPITAL($quote) }. Che cosa puoi già annotare?
nudge-torn = { $symbol } può esserci? Guarda dove lo mettono { $clues }.
nudge-which-right =
    { $count ->
        [one] Guarda { $clue }: qual è { $noun ->
            [letter] la
            [digit] la
           *[other] il
        } { clue-noun } { $noun ->
            [letter] giusta
            [digit] giusta
           *[other] giusto
        }?
       *[other] Guarda { $clue }: quali sono { $noun ->
            [letter] le
            [digit] le
           *[other] i
        } { $count_in_words } { clue-nouns } { $noun ->
            [letter] giuste
            [digit] giuste
           *[other] giusti
        }?
    }
nudge-which-placed =
    { $count ->
        [one] Guarda { $clue }: quale { clue-noun } è al posto giusto?
       *[other] Guarda { $clue }: quali sono { $noun ->
            [letter] le
            [digit] le
           *[other] i
        } { $count_in_words } { clue-nouns } al posto giusto?
    }
nudge-a-right-one =
    { $count ->
        [one] Ora guarda { $clue }: qual è { $noun ->
            [letter] la
            [digit] la
           *[other] il
        } { clue-noun } { $noun ->
            [letter] giusta
            [digit] giusta
           *[other] giusto
        }?
       *[other] Ora guarda { $clue } e conta i segni. Quali { clue-nouns } ne hanno di sicuro uno?
    }
nudge-a-placed-one =
    { $count ->
        [one] Ora guarda { $clue }: quale { clue-noun } è al posto giusto?
       *[other] Ora guarda { $clue }: vedi { $noun ->
            [letter] una
            [digit] una
           *[other] un
        } { clue-noun } che è di sicuro al posto giusto?
    }
nudge-nowhere = { $symbol } può davvero esserci? Se sì, dove andrebbe secondo { $clue }?
nudge-still-in = Guarda { $clue }: avanza un segno per { $symbols }?
nudge-still-at = Secondo { $clue }, { $symbol } può ancora stare in { $place } posizione?
nudge-place = Sai che { $symbol } c’è. Quale rotella gli resta?
nudge-any-place = Resta una rotella dove mettere { $symbol }?
nudge-wheel = Che cosa resta per la { $place } rotella?
nudge-shortlist =
    { $count ->
        [one] Quale codice resta, secondo le tue note?
       *[other] Le tue note lasciano solo { $count_in_words } codici. Riesci a elencarli e a verificarli con gli indizi?
    }
nudge-search = Qui non ci sono scorciatoie. Quale rotella ha meno possibilità? Provale una a una con «E se».
nudge-compare =
    { CAPITAL($clues) } hanno quasi { $noun ->
            [letter] le stesse
            [digit] le stesse
           *[other] gli stessi
        } { clue-nouns }. Che cosa dicono i segni su ciò che cambia?
nudge-add =
    { $count ->
        [0] Nel codice c’è posto per { $noun ->
            [letter] un’altra
            [digit] un’altra
           *[other] un altro
        } { clue-noun }?
        [one] Aggiungi ciò che { $clues } ha di giusto: resta una rotella per qualcos’altro?
       *[other] { $noun ->
            [letter] Quante
            [digit] Quante
           *[other] Quanti
        } { clue-nouns } { $noun ->
            [letter] giuste
            [digit] giuste
           *[other] giusti
        } hanno in tutto { $clues }? Quanto posto resta per { $noun ->
            [letter] le altre
            [digit] le altre
           *[other] gli altri
        }?
    }
nudge-add-to-limit = { CAPITAL($quote) }. Guarda { $clues } e conta ciò che è giusto: quanto manca per arrivare a quel numero?
nudge-count-places = { CAPITAL($clues) } hanno in tutto { $count_in_words } { clue-nouns } al posto giusto. Su quali rotelle è possibile? Cerca dove coincidono.
nudge-bounds = { CAPITAL($quote) }. Quanto può valere la { $place } cifra, al minimo e al massimo?
nudge-sets = { CAPITAL($quote) }. Con quali cifre ci si riesce? Scrivi le combinazioni e guarda quali cifre non compaiono mai.
nudge-rest = { CAPITAL($quote) }. Quanto devono fare le altre cifre, e quali vanno bene?
nudge-parity = { CAPITAL($quote) }. Quante pari e quante dispari hai già, e come devono essere le altre?
nudge-repeats = { CAPITAL($quote) }. Sulle rotelle che mancano va qualcosa di nuovo, o qualcosa che c’è già?
nudge-ends = { CAPITAL($quote) }. Quali frecce ti porterebbero lì, in qualsiasi ordine?
nudge-turns = { CAPITAL($quote) }. La { $place } freccia dev’essere uguale alla vicina, o diversa?
nudge-order = { CAPITAL($quote) }. Che cosa resta allora per la { $place } rotella?
nudge-neighbours = { CAPITAL($quote) }. Quale può essere la { $place } cifra, viste le vicine?
nudge-ways =
    { $count ->
        [one] { CAPITAL($quote) }. Allora che cosa può stare in { $place } posizione?
       *[other] { CAPITAL($quote) }. Passa in rassegna i modi: che cosa può stare in { $place } posizione?
    }
nudge-check = { CAPITAL($quote) }. Scrivi i modi possibili. In quali è anche vero che { $other }?
nudge-isolate = { CAPITAL($quote) }, e { $other }. Riesci a combinare le due cose in modo che resti solo la { $place } cifra?
nudge-could-be-in = { $symbol } può esserci?
nudge-could-be-out = Il codice può fare a meno di { $symbol }?
nudge-could-be-at = { $symbol } può stare in { $place } posizione?
nudge-must-be-at = In { $place } posizione può stare qualcosa che non sia { $symbol }?
nudge-which-symbol = In { $place } posizione c’è { $symbols }?
nudge-where = Sai che { $symbol } c’è, ma dove?
nudge-first-case = I casi sono { $count_in_words }. Parti da quello in cui { $facts }.
nudge-follow = Vai avanti finché restano pochi codici, poi verificali.
nudge-route =
    { $count ->
        [one] Verifica con { $clues }.
        [2] Verifica con { $clues }.
       *[other] Segui l’ipotesi attraverso { $clues }, in quest’ordine.
    }
nudge-long-route =
    { $compares ->
        [yes] Prima confronta { $clues }, poi guarda che succede all’indizio { $last }.
       *[no] Comincia con { $clues }, poi guarda che succede all’indizio { $last }.
    }
hint-doubt =
    { $count ->
        [0] Le tue note su { $symbol } sono sicure?
        [one] Le tue note su { $symbol } sono sicure? Verificale con { $clues }.
        [2] Le tue note su { $symbol } sono sicure? Verificale con { $clues }.
        [3] Le tue note su { $symbol } sono sicure? Verificale con { $clues }.
       *[other] Le tue note su { $symbol } sono sicure? Quali hai dimostrato, e quali solo intuito?
    }
hint-why-mistake =
    { $count ->
        [one] Hai annotato che { $facts }. Ma così nessun codice rispetta { $clues }: la nota è sbagliata.
       *[other] Hai annotato che { $facts }. Ma così nessun codice rispetta insieme { $clues }: la nota è sbagliata.
    }
hint-first-try = Finché non provi non si sa niente. Quale tentativo verificherebbe più { clue-nouns } insieme?
hint-next-try =
    { $count ->
        [one] Un solo codice rispetta tutte le risposte. Lo vedi nelle tue note?
       *[other] Nient’altro è certo, e restano { $count } codici. Ne trovi uno che rispetti tutte le risposte?
    }
hint-try = Il tentativo migliore è { $guess }: è già sulle rotelle.
hint-about = Che cosa puoi dedurre su { $symbol }?
