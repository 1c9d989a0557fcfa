### Making puzzles and handing them out.

verdict-one-code = Un solo codice possibile: { $code }. Livello: { make-level }.
make-level =
    { $level ->
        [gentle] facilissimo
        [easy] facile
        [medium] medio
       *[hard] difficile
    }
verdict-no-code = Nessun codice possibile: { $cause }.
verdict-conflict =
    { $count ->
        [1] niente può rispettare l’indizio { $numbers }
       *[other] gli indizi { $numbers } si contraddicono
    }
verdict-ungraded = È possibile solo { $codes }, ma ci sono troppi indizi deboli per giocarlo.
verdict-several-codes = { $count } codici possibili: { $codes }.
verdict-many-codes = { $count } codici possibili: { $codes }…
verdict-same-code = { $count } enigmi diversi, tutti per { $code }.
verdict-own-codes = { $count } enigmi diversi. I codici sono nelle soluzioni.
verdict-one-padlock = { $count } codici diversi, che portano tutti a { $code }.
verdict-can-be-won = Si può vincere. Obiettivo: { $par }.
verdict-no-upload = Nessuna sequenza si può caricare.
verdict-partly-won = Non si può vincere del tutto.
verdict-boards = { $count } matrici diverse. Si possono vincere tutte.
verdict-search-cut-short = La ricerca ha raggiunto il limite: potrebbe esserci un percorso migliore.
make-own-code-misfit = Il tuo codice non va bene. { $why }
make-line-ignored = La riga { $line } non è un indizio e viene ignorata.
make-needless =
    { $count ->
        [1] L’indizio { $numbers } è superfluo.
       *[other] Si può togliere uno qualsiasi degli indizi { $numbers }.
    }
make-next-clue =
    Questo indizio { $left ->
        [1] è decisivo
       *[other] ne lascia { $left }
    }: «{ $clue }»
make-add-clue = Aggiungi l’indizio
make-drop-needless = Togli i superflui
make-all-codes = Tutti i codici
make-in-grid = Griglia, riga { $line }: { $cause }
make-in-daemons = Sequenze, riga { $line }: { $cause }
make-no-buffer = indica il numero di slot del buffer
make-left-out =
    Il percorso migliore tralascia { $count ->
        [1] la sequenza
       *[other] le sequenze
    } { $numbers }.
plan-is-none = questo non è un piano: un piano è un file JSON salvato da Picklock
plan-newer = questo piano viene da un Picklock più recente: aggiorna per aprirlo
plan-set-or-chain = un piano contiene o «set» o «chain»
plan-bad-row = scrivi «{ $text }» sul modello di «8 gentle, 16 easy»
plan-part-of-two-kinds = indica solo uno tra «lock», «tier» e «id»
plan-part-is-no-puzzle = una catena è fatta di lucchetti e matrici, e questo link non ne contiene
plan-unwinnable-board = questa matrice non si può vincere del tutto
plan-part-note = Tappa { $number }: { $note }
plan-code-unused = Gli enigmi sono indipendenti, quindi il tuo codice { $code } non viene usato.
plan-code-misfit = il codice non è adatto al lucchetto: { $cause }
plan-code-length = un codice ha da 2 a { $most } simboli
plan-in-wheel = rotella { $wheel }: { $cause }
plan-alphabet-and-wheels = indica un alfabeto oppure i simboli di ogni rotella, non entrambi
plan-fewer-letters = Da A a Z su { $wheels } rotelle i codici sono troppi, quindi le rotelle hanno { $symbols }. Se il tuo lucchetto ha le sue lettere, indica quelle.
plan-many-words = un elenco ha al massimo { $most } parole, non { $found }
plan-words-taken =
    { $count } { $count ->
        [one] parola è presa
       *[other] parole sono prese
    } dal tuo elenco: { $words }.
plan-words-misfit =
    { $count } { $count ->
        [one] parola è esclusa
       *[other] parole sono escluse
    }, perché il lucchetto ha { $wheels } rotelle: { $words }.
plan-words-unspelled =
    { $count } { $count ->
        [one] parola è esclusa
       *[other] parole sono escluse
    }, perché sulle rotelle manca una lettera: { $words }.
plan-quoted-word = «{ $word }»
plan-more-words = altre
handout-needs-ids = una scheda si crea a partire dagli ID
handout-set-size = una serie ha da 1 a { $most } enigmi, non { $found }
handout-chain-size = una catena ha da 1 a { $most } enigmi, non { $found }
handout-in-part = tappa { $number }: { $cause }
handout-long-story = una storia ha al massimo { $most } caratteri, non { $found }
handout-long-message = un messaggio ha al massimo { $most } caratteri, non { $found }
handout-many-names = ci sono più nomi ({ $names }) che sequenze ({ $daemons })
handout-board-cards = le carte sono per i lucchetti: una matrice non ha indizi da dividere
handout-small-print = Il testo è piccolo. Per ingrandirlo, metti meno enigmi per pagina o meno indizi.
handout-needless-clues = Gli indizi superflui non hanno una carta, e l’enigma può risultare più difficile.
handout-no-qr = Il link è troppo lungo per un codice QR. Accorcia il titolo e gli altri testi.
handout-message-cards = I messaggi sono su carte da ritagliare e mettere sotto chiave.
handout-unknown-paper = il formato è a4 o letter
handout-unknown-layout = l’impaginazione è 1, 2, 4 o cards
handout-unknown-key = le soluzioni sono none, answers, hints o worked
handout-unknown-level = un livello è gentle, easy, medium o hard
answer-key = Soluzioni: { $title } · { $set }
answer-key-to-cards = Soluzioni delle carte: { $title } · { $set }
answer-code = Il codice è { $code }.
answer-code-and-turns = { answer-code } Aggiungi { $turns }.
answer-shared-code = Il codice di tutte le schede è { $code }.
answer-unsettled = non definito
answer-padlock = Il lucchetto si apre con { $code }.
answer-level-of-one = N. { $number }: { make-level }
answer-level-of-several = Dal n. { $first } al n. { $last }: { make-level }
answer-number-column = N.
answer-code-column = Codice
answer-add-column = Aggiungi
answer-buffer = Buffer: { $codes }
answer-daemon-starts = { $name } ({ $codes }) inizia alla mossa { $pick }.
answer-daemon-left-out = { $name } ({ $codes }) resta fuori.
answer-clue = Indizio { $number }. { $clue }
answer-credit = Risolto da Picklock
link-long = Questo link ha { $length } caratteri, troppi per un codice QR. Invia direttamente il link.
link-too-long = Questo link ha { $length } caratteri, troppi per un codice QR, e alcune chat lo taglierebbero. Invialo per email, oppure invia l’immagine.
link-hunt-long = Questo link ha { $length } caratteri, troppi per un codice QR. Perciò ogni scheda ha un QR che apre solo la sua tappa.
link-hunt-too-long = Questo link ha { $length } caratteri, troppi per un codice QR, e alcune chat lo taglierebbero. Perciò ogni tappa ha il suo link e il suo QR. Per email il link arriva intero.
plan-team-count = una caccia ha da 1 a { $most } squadre, non { $found }
plan-teams-of-a-set = solo una caccia ha squadre, partenze sfalsate o un conto alla rovescia
plan-same-for-teams = Questo enigma è già pronto, quindi tutte le squadre avranno gli stessi indizi.
plan-unknown-lock = i lucchetti sono number, directional, colour e word
plan-kind-and-symbols = questi simboli non sono quelli di quel tipo di lucchetto
typed-no-direction = «{ $word }» non è una direzione: scrivi su, giù, sinistra e destra, oppure usa le frecce ↑ ↓ ← →
typed-no-colour = «{ $word }» non è uno di questi colori: rosso, arancione, giallo, verde, blu, viola, marrone, nero e bianco
setup-title = Preparazione: { $title } · { $set }
setup-boxes = Numera una scatola per ogni tappa. Nascondi ciascuna dove porta la tua storia.
setup-start = Per iniziare, consegna la tappa 1.
setup-start-teams = Per iniziare, consegna a ogni squadra la sua tappa 1. Da una scatola ogni squadra prende solo i suoi fogli, poi richiude il lucchetto.
setup-estimate = Calcola circa { $minutes } min. I tempi sono stimati in base al ragionamento che ogni tappa richiede: i tuoi giocatori potrebbero metterci di più o di meno.
setup-minutes = circa { $minutes } min
setup-set = { $lock }: impostalo su { $code }
setup-board = Aprila tu quando { $sheet } è risolta. { $path }
setup-part = la tappa { $number }
setup-teams-part = la tappa { $number } ({ $team })
setup-sheets = Mettici { $sheets }.
setup-hide = Nascondiglio: { $blank }
setup-prize = Mettici il premio: questa scatola è l’ultima.
setup-cards =
    { $count ->
        [1] Mettici il biglietto: { $text }
       *[other] Mettici il biglietto di ogni squadra: { $text }
    }
