### The page that makes puzzles, sets and hunts.

make-game = Cosa creare
make-game-lock = Lucchetto
make-game-hunt = Caccia
make-game-board = Breach
make-optional = facoltativo
make-not-whole = «{ $field }» deve essere un numero intero piccolo
make-deal-again = Rigenera
make-by-hand = Modifica a mano
make-count = Quanti enigmi
make-your-lock = Il tuo lucchetto
make-number-lock = Numeri
make-directional-lock = Frecce
make-colour-lock = Colori
make-word-lock = Parola
make-code = Il suo codice
make-code-example =
    { $kind ->
        [number] 4071, o vuoto: a caso
        [directional] su su sinistra, o vuoto: a caso
        [colour] rosso blu rosso, o vuoto: a caso
        [word] MARE, o vuoto: a caso
       *[other] vuoto: a caso
    }
make-rub-out = Cancella l’ultimo
make-lock-replaced = I simboli e le parole dell’altro lucchetto sono stati tolti.
make-difficulty = Difficoltà
make-gentle = Facilissimo
make-easy = Facile
make-medium = Medio
make-hard = Difficile
make-own-lock = Cosa c’è sulle rotelle
make-wheels = Rotelle
make-wheels-usual = Le solite, o in base alle mie parole
make-symbols = I simboli di ogni rotella, se non sono i soliti
make-wheels-letters = Oppure le lettere di ogni rotella, una rotella per riga
make-wheels-example =
    BCDFHLMPST
    AEHILNORUY
    ACELNORSTU
    AEGILMNOT_  (_ è uno spazio)
make-words = Le tue parole per i tentativi, per esempio quelle del dettato
make-words-note = Se le tue non bastano, si aggiungono parole comuni nella lingua della scheda. Non ce ne sono in russo né in cinese.
make-words-credit = Da dove vengono
make-clues = Scegli o scrivi gli indizi
make-kinds = Tipi di indizio
make-making = Com’è stato creato
make-making-needless = Alla fine non serviva.
make-editor-note = Tocca un tipo di indizio per avere un esempio vero, poi modificalo.
make-editor = Un indizio per riga
make-undo = Annulla
make-clear = Svuota
make-use-dealt-clues = Usa gli indizi generati
make-class = Una serie per la classe
make-mixed = Mescola le difficoltà
make-sheets =
    { $level ->
        [gentle] Schede facilissime
        [easy] Schede facili
        [medium] Schede medie
       *[hard] Schede difficili
    }
make-sharing = I loro codici
make-sharing-same = Un codice, indizi diversi
make-sharing-add = Un codice a testa, e una somma
make-sharing-separate = Enigmi indipendenti
make-sharing-note =
    { $sharing ->
        [same] Per squadre in gara sullo stesso lucchetto.
        [add] Ogni scheda dice cosa aggiungere al suo codice per ottenere il tuo: una risposta gridata non rovina niente.
       *[separate] Ognuno ha un codice a caso, e il tuo non viene usato.
    }
make-hunt-note = Apri una tappa per darle il tuo codice e una storia.
make-part = Tappa { $number }
make-team-part = Squadra { $team }, tappa { $number }
make-on-part = { $label }: tappa { $number }
make-part-id = Il suo ID o link
make-story = Storia, da leggere prima
make-story-example = I pirati hanno lasciato un forziere nell’atrio.
make-message = Messaggio, per quando si apre
make-message-example = Ora guarda nel capanno.
make-move-up = Sposta su
make-remove = Togli
make-part-removed = Tappa { $number } tolta.
make-add-lock = Nuovo lucchetto
make-add-board = Nuova matrice
make-teams = Squadre
make-minutes = Tempo limite in minuti
make-staggered = Le squadre partono da tappe diverse
make-staggered-note = Tutte finiscono all’ultima tappa. Le storie e i messaggi precedenti devono avere senso in qualsiasi ordine.
make-hunt-empty = Aggiungi un lucchetto o una matrice.
make-hunt-flawed = La tappa { $number } è da correggere.
make-hunt-ready =
    { $teams ->
        [one] La caccia è pronta.
       *[other] La caccia è pronta. Ognuna delle { $teams } squadre ha i suoi indizi.
    }
make-tier = Grado
make-grid = Griglia, riga per riga
make-daemons = Sequenze, una per riga
make-buffer = Buffer
make-use-dealt-board = Usa la matrice generata
make-board-replaced = La matrice generata ha sostituito la tua.
make-names-and-time = Nomi e tempo
make-daemon-name = Nome della sequenza { $number }
make-seconds = Secondi (0: senza timer)
make-board-shape = Regola o scrivi la matrice
make-side = Caselle per lato
make-slots = Slot del buffer
make-by-tier = in base al grado
make-lengths = Lunghezza delle sequenze
make-lengths-example = per es. 2 3 4
make-boards = Serie di matrici
make-paper-fold = Titolo, tema e carta
make-title = Titolo
make-language = Lingua delle schede
make-theme = Tema
make-theme-plain = Semplice
make-theme-chest = Forziere dei pirati
make-theme-tomb = Tomba
make-theme-lighthouse = Faro
make-theme-vault = Caveau
make-example = Aggiungi un esempio svolto, per i più piccoli
make-layout = Per pagina
make-layout-puzzles =
    { $count ->
        [one] { $count } enigma
       *[other] { $count } enigmi
    }
make-layout-cards = Carte indizio
make-paper = Carta
make-paper-letter = Letter
make-key = Soluzioni
make-key-hints = Aiuti
make-key-worked = Con i passaggi
make-key-answers = Risposte
make-key-none = No
make-print = Stampa
make-print-pages =
    { $count ->
        [one] Stampa { $count } pagina
       *[other] Stampa { $count } pagine
    }
make-preparing = Preparazione…
make-not-ready = Le schede non sono pronte. Torna al modulo e stampa di nuovo.
make-key-alone = Solo soluzioni
make-key-progress = Calcolo delle soluzioni: { $number } di { $count }…
make-previous-page = Pagina precedente
make-next-page = Pagina successiva
make-page = Pagina { $number } di { $count }
make-page-of-key = Pagina { $number } di { $count }: soluzioni
make-preview = Anteprima. { $page }
make-send = Invia come link, testo o immagine
make-which = Quale enigma
make-numbered = N. { $number }
make-link = Link. Non svela la soluzione.
make-copy-link = Copia link
make-part-link = Il link di questa tappa
make-copy-part-link = Copialo
make-qr = Codice QR del link
make-qr-on-sheets = Codice QR sulle schede
make-hints = Aiuti e soluzione nel gioco
make-copy-text = Copia testo
make-try = Prova
make-as-text = Come testo
make-for-chat = Per una chat
make-copied = Copiato.
make-selected = È selezionato: ora puoi copiarlo.
make-no-address = Per un link serve un Picklock online che i tuoi giocatori possano aprire. Per la carta non serve niente.
make-address = Dove portano i link
make-plans = Salva o apri un piano
make-plans-note = Un piano è un piccolo file che ricrea gli stessi enigmi, su qualsiasi dispositivo.
make-open-plan = Apri un piano
make-save-plan = Salva come piano
make-plan-too-large = «{ $name }» è troppo grande per essere un piano
make-plan-opened = «{ $name }» ha sostituito la tua bozza.
make-printed = Serie stampate
make-printed-cards = { $mark }, carte
make-print-key = Stampa soluzioni
make-print-cards = Stampa carte
make-print-sheets = Stampa schede
make-forget = Elimina
make-set-forgotten = { $name } non è più nell’elenco.
make-cannot-save = Questo browser non permette a Picklock di salvare: stampa le soluzioni prima di lasciare la pagina.
make-other-forms = Le tue altre bozze
make-untitled = Senza titolo
make-swap-in = Riprendi
make-form-forgotten = «{ $name }» non è più nell’elenco.
make-printed-count =
    { $game ->
        [lock]
            { $count ->
                [one] { $count } lucchetto
               *[other] { $count } lucchetti
            }
        [breach]
            { $count ->
                [one] { $count } matrice
               *[other] { $count } matrici
            }
       *[chain]
            { $count ->
                [one] { $count } tappa
               *[other] { $count } tappe
            }
    }
