### The scene after a master lock: the end of a chapter, or of the story. Gran does the talking.

closing-chapter = Capitolo { $number }: { $name }
closing-the-end = Fine
closing-on-to = Avanti: { $next }
closing-another-lock = Altro lucchetto
closing-last-words =
    { $chapter ->
        [1] E questo era il giardino. Avevo sette anni, una matita, e sentivo un campanello al di là del muro.
        [2] Lasciai il paese con una piccola coppa, un calzino spaiato e una certa fama. La fama arrivò a scuola prima di me.
        [3] Loro mi insegnarono il latino, io a comprare armadietti migliori. Quel che pensavo davvero finiva nel diario.
        [4] Chiudi piano, tesoro. È bello sapere cosa vuoi a diciassette anni. Più bello ancora è avere i soldi.
        [5] Appesi il grembiule e presi il treno. Il negozio, di fatto, passò ad Ammanco.
        [6] È tutto quel che posso dirti, e anche di più. Andai alla fiera per affari, e non li conclusi mai.
        [7] È l’unica volta che, chiusa dentro, non ho provato a uscire. Cinquantun anni senza cercare la chiave.
        [8] Perdemmo la barca e salvammo il rubino. Il nonno disse che nuotavo benissimo, per una con un pugno chiuso.
        [9] Furono gli anni migliori, e non aprii quasi niente. Ma c’era quella porta, che mi teneva sveglia.
        [10] Lasciai i suoi appunti dov’erano e ne aggiunsi uno: «Bel lavoro». Poi tornai a casa con l’ingranaggio nel cappello.
       *[11] Ed eccolo finito: due tonnellate d’acciaio e tutto ciò che ho imparato. Io sono dall’altra parte. Vieni, su.
    }
closing-workshop = In poltrona nella sua officina, la nonna alza la tazza. Sono le quattro, e il tè è servito accanto a una sedia vuota.
closing-welcome = Siediti, tesoro. Ho passato quarant’anni su un lucchetto che nessuno potesse aprire, e non sono mai stata così felice di sbagliarmi.
closing-counted =
    { $missed ->
        [0] Tutti e { $all }. Ho sentito ogni scatto.
        [one] Ne hai lasciato chiuso uno. Aspetterà.
       *[other] Ne hai lasciati chiusi { $missed }. Aspetteranno.
    }
closing-farewell = Un lucchetto è solo una domanda che a qualcuno stava a cuore. Grazie di aver risposto alla mia. E ora, la torta.
closing-opened = aperti
closing-stars = stelle
closing-flawless = perfetti
closing-points = punti
closing-your-record = I tuoi risultati
closing-time = Hai passato { $all } sui lucchetti. Il più tenace: { $name }, con { $time }.
