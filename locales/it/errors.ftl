### Errors.

id-damaged = questo ID è incompleto o sbagliato: ricopialo per intero
id-other-game = questo ID è dell’altro gioco: quello di un lucchetto inizia con L, quello di una matrice di Breach con B
id-newer = questo ID viene da un Picklock più recente: aggiorna per aprirlo
save-is-damaged = il salvataggio è danneggiato
save-is-newer = il salvataggio viene da un Picklock più recente
deal-mistyped = questo codice partita è sbagliato: ha nove caratteri, come 3-4B2M-9QXA
deal-newer = questo codice partita viene da un Picklock più recente: aggiorna per aprirlo
link-is-none = non è né un ID né un link. L’ID di un lucchetto inizia con L, quello di una matrice con B o con il suo grado
link-bad-heist = il codice di questo colpo è sbagliato: ha dieci caratteri, come H2-4000-7812
link-bad-date = la data in questo link è incompleta o sbagliata
link-bad-time = il tempo in questo link non è un numero di secondi, quindi la matrice ha il suo tempo normale
link-card-damaged = la scheda in questo link è incompleta o alterata. Chiedi al tuo amico di rimandarla
link-card-newer = questa scheda viene da un Picklock più recente. Aggiorna, poi riapri il link
link-hunt-damaged = il link di questa caccia è incompleto o alterato. Fattelo rimandare e copialo per intero
link-hunt-newer = questa caccia viene da un Picklock più recente. Aggiorna, poi riapri il link
link-result-damaged = in questo link il risultato del tuo amico è incompleto o alterato. L’enigma però è intatto
link-result-newer = il risultato del tuo amico viene da un Picklock più recente. Aggiorna per confrontarlo con il tuo
link-not-out-yet = la sfida di quel giorno non è ancora uscita
link-is-no-hunt = questo link non è una caccia: aprilo dalla pagina iniziale
link-is-no-puzzle = questo link porta a { $what }: aprilo dalla pagina iniziale
link-to-lock = un lucchetto
link-to-live-game = una partita dal vivo
link-to-board = una matrice di Breach
link-to-heist = un colpo
link-to-card = una scheda dei punteggi
link-to-hunt = una caccia al tesoro
address-malformed = non è un indirizzo web: scrivilo come https://example.org/picklock/
address-local = questo indirizzo non apre nulla sul dispositivo di qualcun altro
terms-long-title = un titolo ha al massimo { $most } caratteri, non { $found }
terms-long-name = il nome di una sequenza ha al massimo { $most } caratteri, non { $found }
terms-long-time = una matrice dura al massimo { $most } secondi, non { $found }
text-on-line = riga { $line }: { $cause }
text-too-long = il testo di un enigma non può superare 1 MB
json-bad-at = JSON non valido alla colonna { $column }: { $cause }
unknown-name = «{ $name }» non è tra { $known }
pack-size = una raccolta ha da 1 a { $most } lucchetti, non { $found }
pack-name-length = il nome di una raccolta ha da 1 a { $most } caratteri
pack-newer = questa raccolta viene da un Picklock più recente: aggiorna per usarla
pack-bad-lock = lucchetto { $number }, «{ $name }»: { $cause }
lock-wheel-count = un lucchetto ha da 2 a 8 rotelle, non { $found }
lock-wheels-listed = il lucchetto ha { $wheels } rotelle, ma i simboli sono indicati per { $listed }
lock-edition = non esiste l’edizione { $number } del generatore di lucchetti: la più recente è la { $newest }
alphabet-size = un alfabeto ha da 2 a 36 simboli, non { $found }
alphabet-repeats = l’alfabeto contiene due volte { $symbol }
alphabet-invisible = l’alfabeto contiene U+{ $number }, che su una rotella non si vede
alphabet-compound = un simbolo è un solo carattere, mentre una bandiera, un tasto o un’emoji composta o con tonalità ne ha più di uno
limit-arithmetic = le formule richiedono troppi calcoli: usane meno, o con meno rotelle ciascuna
limit-clues = un enigma ha al massimo { $most } indizi, non { $found }
limit-solving = questo lucchetto ha { $codes } codici; il limite per risolvere è { $most }
limit-reasoning = questo lucchetto ha { $codes } codici; il limite per generare e spiegare è { $most }
unplayable-no-code = questo lucchetto non si può giocare: nessun codice rispetta i suoi indizi
unplayable-several-codes = questo lucchetto non si può giocare: più codici rispettano i suoi indizi
unplayable-ungraded = questo lucchetto non si può giocare: ha troppi indizi deboli per essere valutato
unplayable-few-symbols = senza ripetizioni servono almeno tanti simboli quante rotelle
unplayable-secret-repeats = questa partita è senza ripetizioni, quindi il codice segreto non può averne
code-unknown-symbol = «{ $symbol }» non è tra i simboli del lucchetto, { $alphabet }
code-length =
    ha { $found } { $found ->
        [one] simbolo
       *[other] simboli
    }, ma il lucchetto ha { $wheels } rotelle
code-of-other-lock = è stato fatto per un lucchetto con più simboli
code-not-on-wheel = non si può comporre: la rotella { $wheel } ha { $symbols }, ma non «{ $symbol }»
bad-clue = indizio { $number }: { $cause }
bad-clue-count = conta { $counted } simboli corretti, ma il lucchetto ha { $wheels } rotelle
bad-clue-needs-digits = un indizio di tipo { $kind } richiede un alfabeto di cifre
bad-clue-weights = servono { $wheels } coefficienti da -{ $most } a { $most }, non tutti 0
bad-formula = formula non valida: { $cause }
bad-formula-wheel = parla della rotella { $wheel }, ma ce ne sono { $wheels }
bad-formula-no-wheel = non parla di nessuna rotella
bad-formula-size = può avere al massimo { $parts } parti, su { $depth } livelli
bad-formula-place =
    { $ended ->
        [yes] alla fine
       *[no] prima di «{ $rest }»
    }
bad-formula-needs-end = deve terminare { bad-formula-place }
bad-formula-needs-sign = serve «{ $sign }» { bad-formula-place }
bad-formula-needs-comparison = serve un confronto { bad-formula-place }
bad-formula-needs-value = serve un valore, non un’affermazione, { bad-formula-place }
bad-formula-needs-operand = serve un numero, una rotella da A a H o una funzione { bad-formula-place }
bad-formula-needs-values =
    { $count ->
        [one] serve { $count } valore
       *[other] servono { $count } valori
    } tra le parentesi { bad-formula-place }
recipe-no-kinds = non è ammesso nessun tipo di indizio
recipe-edition-1-mix = l’edizione 1 non accetta taglio, mix o tecnica: chiedi l’edizione 2
recipe-edition-1-words = l’edizione 1 non accetta parole: chiedi l’edizione 2
recipe-edition-1-formulas = l’edizione 1 non genera formule: chiedi l’edizione 2
recipe-gentle-mix = un enigma facilissimo non accetta taglio, mix o tecnica
recipe-bad-cut = un taglio va da 1 a 99 per cento, con la quota minore per prima
recipe-only-guesses = sono richiesti indizi diversi dai tentativi, ma sono ammessi solo tentativi
recipe-few-symbols = un codice senza ripetizioni richiede almeno tanti simboli quante rotelle
recipe-code-repeats = il codice ripete un simbolo, ma le ripetizioni sono vietate
recipe-gentle-is-easy = un enigma facilissimo non può essere medio o difficile
recipe-gentle-needs-guesses = un enigma facilissimo richiede tentativi come indizi
recipe-try-wider = prova un taglio più ampio, o cambia mix, tecnica o difficoltà
recipe-try-more-kinds = ammetti altri tipi di indizio, come i tentativi (guess)
recipe-try-harder = chiedi meno rotelle o una difficoltà maggiore
recipe-try-easier = con così pochi codici c’è poco da ragionare; aggiungi una rotella o chiedi di meno
recipe-try-other-lock = prova un altro numero di rotelle o di simboli
recipe-found-none =
    nessun enigma { $wanted ->
        [gentle] facilissimo
        [easy] facile ed equo
        [medium] medio ed equo
        [hard] difficile ed equo
       *[any] equo
    } trovato per { $wheels } rotelle con { $symbols }: { $advice }
set-runs-out =
    queste impostazioni danno solo circa { $made } { $made ->
        [one] enigma
       *[other] enigmi diversi
    }, non { $wanted }
set-unknown-sharing = una serie per la classe è separate, same o add
board-not-a-code = «{ $text }» non è un codice di due lettere o cifre
board-grid-size = una griglia ha da 1 a { $most } righe e colonne, non { $size }
board-uneven-row =
    la riga { $row } ha { $found } { $found ->
        [one] codice
       *[other] codici
    }, ma la prima ne ha { $columns }
board-daemon-count = una matrice ha da 1 a { $most } sequenze, non { $found }
board-daemon-length = la sequenza { $daemon } ha { $found } codici; ne servono da 1 a { $most }
board-buffer-size = un buffer ha da 1 a { $most } slot, non { $found }
board-reward-count =
    { $found ->
        [one] c’è { $found } premio
       *[other] ci sono { $found } premi
    } per { $daemons } { $daemons ->
        [one] sequenza
       *[other] sequenze
    }
board-no-tier = i gradi vanno da 1 a 6, non { $found }
board-edition = non esiste l’edizione { $number } del generatore di matrici: la più recente è la { $newest }
deal-small-grid = queste sequenze richiedono { $needed } mosse, ma una griglia { $rows }×{ $columns } ne consente { $allowed }
deal-small-buffer = queste sequenze richiedono un buffer di almeno { $needed }, non { $found }
deal-many-daemons = due sequenze non possono iniziare allo stesso modo, quindi sei codici ne consentono 6, non { $found }
deal-found-none = nessuna matrice equa con queste impostazioni: prova con meno sequenze, o più lunghe
pick-after-end = la partita è finita
pick-outside-grid = quella casella è fuori dalla griglia
pick-used = quella casella è già stata usata
pick-off-row =
    scegli nella riga { $row ->
        [1] in alto
       *[other] { $row }
    }
pick-off-column = scegli nella colonna { $column }
terms-unknown-theme = i temi sono plain, chest, tomb, lighthouse e vault
terms-bad-countdown = un conto alla rovescia dura da 1 a { $most } minuti, non { $found }
bad-clue-needs-arrows = il tipo di indizio «{ $kind }» richiede un alfabeto di frecce: ↑→↓←
recipe-no-walks = gli indizi su un percorso esistono solo dall’edizione 3 in poi, e mai perno dopo perno
