### Reading riddles and boards.

riddle-guess-example = «682: due cifre sono corrette, una al posto giusto e una al posto sbagliato»
riddle-no-clues = nessun indizio trovato; scrivili come { riddle-guess-example }
riddle-no-length = la lunghezza del codice non è indicata; aggiungi una riga come «Il codice ha 4 cifre»
riddle-no-symbols = aggiungi una riga con i simboli, come «Lettere A-F» o «Lucchetto: 4 rotelle con RGBY (ripetizioni ammesse)»
riddle-numbered-rows = la prima cifra di ogni tentativo potrebbe essere il numero della riga; scrivi i tentativi senza spazi
riddle-bad-guess = il tentativo «{ $guess }»: { $cause }
riddle-unread = impossibile leggere «{ $text }»: { $cause }
riddle-unread-advice = { riddle-unread }. { $advice }
riddle-advice-guess = Scrivilo come { riddle-guess-example }
riddle-advice-rule = Scrivilo come «La somma delle cifre è 14» o «La prima cifra è il doppio della terza»
riddle-no-one-code = non c’è un unico codice da inviare
riddle-code-fits = { $code } rispetta tutti gli indizi.
riddle-not-understood = questo brano non è stato capito
riddle-unknown-word = qui «{ $word }» non è stato capito
riddle-no-such-kind = nessun tipo di indizio può esprimere «{ $word }»
riddle-unclear-verdict = il suo esito non è chiaro
riddle-not-one-meaning = non si adatta al lucchetto, o si può intendere in più modi
riddle-after-reply = segue una soluzione o una risposta, e forse non è un indizio
riddle-contested = si può intendere in due modi, e gli altri indizi non dicono quale. Specifica «esattamente», «almeno», «da … a» o quanti sono al posto giusto
riddle-why =
    { $why ->
        [struck-out] è barrato, e forse è stato ritirato
        [takes-back] ritratta qualcosa
        [changes-a-clue] potrebbe modificare un indizio precedente
        [may-be-false] gli indizi che possono essere falsi non si possono leggere
        [counts-are-exact] i conteggi sono esatti, a meno di scegliere la lettura «at-least»
        [other-pegs] dà ai segni un significato diverso dal solito
        [cut-short] è troncato
        [odd-verdict] il suo esito non è stato capito
        [no-verdict] non è accompagnato da un esito
        [no-guess] è un esito senza tentativo
        [listed-as-clue] è elencato tra gli indizi, ma non è stato capito
        [of-the-digits] parla delle cifre, ma in un modo che non è stato capito
        [of-the-code] parla del codice, ma in un modo che non è stato capito
        [number-without-verdict] il suo numero non è accompagnato da un esito
        [like-a-clue] sembra un indizio, ma non è stato capito
        [odd-signs] non tutti i suoi segni e numeri sono stati capiti
        [has-a-number] contiene un numero, ma non è stato capito
        [counts-right-digits] conta le cifre corrette, ma in un modo che non è stato capito
        [follows-a-clue] segue un indizio, ma non è stato capito
        [other-language] le sue parole non sono in nessuna delle lingue note
        [colour-a-wheel] un colore per ogni rotella non è un esito noto
        [needs-headings] ai suoi conteggi servono intestazioni, come «Tentativo, Tori, Mucche»
       *[other] { riddle-not-understood }
    }
mend-no-clue = queste parole non formano un indizio riconosciuto
mend-unfinished = questa frase non è finita
keypad-wheel = { $wheel }ª
keypad-sign =
    { $sign ->
        [Sum] somma
        [Product] prodotto
        [Code] codice
        [Reversed] invertito
        [Largest] massima
        [Smallest] minima
        [Plus] +
        [Minus] −
        [Times] ×
        [Over] ÷
        [Difference] differisce da
        [Squared] al quadrato
        [Open] (
        [Close] )
        [Equal] =
        [Unequal] ≠
        [Less] <
        [Greater] >
        [AtMost] ≤
        [AtLeast] ≥
        [Not] non
        [Odd] dispari
        [Even] pari
        [Prime] primo
        [Square] quadrato
        [MultipleOf] multiplo di
        [EveryDigit] ogni cifra
        [DigitsAre] cifre sono
        [Or] o
        [If] se
        [Then] allora
        [Contains] contiene
        [Lacks] senza
        [AllDifferent] tutte diverse
        [Rising] crescenti
       *[Falling] calanti
    }
keypad-so-far = { CAPITAL($said) }…
keypad-then = { $start } { $end }
keypad-then-figure = { $start }{ $end }
keypad-then-wheel = { $start } e di seguito { $end }
keypad-wheel-said =
    { $wheel ->
        [8] l’ottava
       *[other] la { clue-ordinal }
    } cifra
keypad-said =
    { $sign ->
        [Sum] la somma delle cifre
        [Product] il prodotto delle cifre
        [Code] il codice
        [Reversed] il codice al contrario
        [Largest] la cifra più grande
        [Smallest] la cifra più piccola
        [Plus] più
        [Minus] meno
        [Times] per
        [Over] diviso
        [Difference] differisce da
        [Squared] al quadrato
        [Open] (
        [Close] )
        [Equal] è
        [Unequal] non è
        [Less] è minore di
        [Greater] è maggiore di
        [AtMost] è al massimo
        [AtLeast] è almeno
        [Not] non è
        [Odd] è dispari
        [Even] è pari
        [Prime] è un numero primo
        [Square] è un quadrato
        [MultipleOf] è un multiplo di
        [EveryDigit] ogni cifra
        [DigitsAre] delle cifre sono
        [Or] o
        [If] se
        [Then] allora
        [Contains] il codice contiene
        [Lacks] il codice non contiene
        [AllDifferent] niente si ripete
        [Rising] le cifre salgono
       *[Falling] le cifre scendono
    }
keypad-said-without-verb =
    { $sign ->
        [Unequal] non
        [Less] meno di
        [Greater] più di
        [AtMost] al massimo
        [AtLeast] almeno
        [Not] non
        [Odd] dispari
        [Even] pari
        [Prime] un numero primo
        [Square] un quadrato
        [MultipleOf] un multiplo di
       *[other] { keypad-said }
    }
board-no-grid = nessuna matrice trovata: scrivi la griglia riga per riga, come «1C 55 BD»
board-no-daemons = nessuna sequenza trovata: elencale dopo la griglia e una riga vuota
board-no-buffer = manca la dimensione del buffer: aggiungi una riga come «Buffer: 7», oppure usa --buffer
board-bad-buffer = indica il buffer con un solo numero intero, come «Buffer: 7»
board-not-whole = dimensioni e premi devono essere numeri interi
board-some-rewards = dai un premio a ogni sequenza, oppure a nessuna
board-stray-number =
    { $number } non corrisponde a nessuna dimensione: { $size }, con { $daemons } { $daemons ->
        [one] sequenza
       *[other] sequenze
    }
board-too-much = è troppo per una sola matrice
board-line-twice = «{ $text }» compare una seconda volta; separa due matrici con una riga «---»
board-line-ignored = testo ignorato: «{ $text }»
board-took-for-daemon = questa è stata presa per la prima sequenza; una riga vuota prima toglierebbe il dubbio
board-second-grid = sembra una seconda griglia; separa due matrici con una riga «---»
board-slip = { $code } compare una sola volta: intendevi { $meant }?
board-lone-code = { $code } compare una sola volta
board-code-not-in-grid = { $code } non compare nella griglia
json-bad = JSON non valido: { $cause }
json-empty = JSON non valido: è vuoto
json-field-twice = «{ $name }» compare due volte
board-json-fields = una matrice in JSON richiede «grid» e «daemons»
board-json-flat-daemons = ogni sequenza deve essere una lista a sé
board-json-no-square = { $count } codici non formano un quadrato: indica la griglia per righe
board-outside-json = «{ $text }» è fuori dal JSON e viene ignorato
picture-too-large = un’immagine può avere al massimo 65 megapixel, e questa è { $size }
picture-lacks-pixels = i pixel non riempiono l’immagine
picture-no-board = nessuna matrice di Breach in questa immagine
picture-cut-off = la matrice è tagliata o coperta: si vedono solo { $rows } righe di { $columns } codici
picture-board-begun = questa matrice è già iniziata e i codici scelti sono spariti: cattura l’immagine prima della prima mossa
picture-doubtful-cell = riga { $row }, colonna { $place } si legge male: controlla che sia { $code }
picture-doubtful-daemon = il codice { $place } della sequenza { $daemon } si legge male: controlla che sia { $code }
picture-more-codes = la sequenza { $daemon } potrebbe avere altri codici, coperti o tagliati
picture-unread-daemon = qualcosa di simile a una sequenza non è stato letto: controlla che non ne manchi nessuna
picture-other-codes = alcuni codici accanto alle sequenze sono stati esclusi: controlla che non ne manchi nessuna
