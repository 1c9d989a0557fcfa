### The Solve page.

solve-prompt =
    { $kind ->
        [riddle] Incolla o scrivi l’enigma
        [game] O scrivi i tentativi fatti, come «1234: 1 toro, 2 mucche»
       *[board] Oppure incolla o scrivi i codici
    }
solve-tap-riddle = Inserisci gli indizi
solve-tap-board = Inserisci i codici
solve-choose-picture = Scegli uno screenshot
solve-first-guess = Primo tentativo
solve-examples = Prova:
example-classic = il classico
example-classic-text =
    Riesci a trovare il codice?
    682 - un numero è corretto e al posto giusto
    614 - un numero è corretto ma al posto sbagliato
    206 - due numeri sono corretti ma al posto sbagliato
    738 - niente è corretto
    380 - un numero è corretto ma al posto sbagliato
example-sums = calcoli
example-sums-text =
    Il mio codice ha quattro cifre.
    La prima cifra è il doppio dell’ultima.
    La seconda cifra è uguale all’ultima più 5.
    La terza cifra è uguale alla prima meno 1.
    La somma delle cifre è 22.
example-flawed = un enigma difettoso
example-flawed-text =
    7 6 8: due mucche
    1 2 0: niente
    6 8 3: una mucca
    9 4 7: un toro
example-board = una matrice
solve-from-message = Questo è l’enigma a cui rimanda il messaggio.
solve-problem = Problema
solve-several = Più enigmi
solve-back-to = Riapri:
solve-leave-out = Ignora
solve-go-to-line = Vai alla riga { $line }
solve-other-riddle = Enigma { $number }
solve-first-of-several = Questo testo contiene { $count } enigmi; ecco il primo.
solve-kept-text = il mio testo «{ $start }…»
solve-kept-board = la mia matrice { $rows }×{ $columns }
solve-kept-riddle = il mio enigma con { under-way-clues }
solve-text-too-large = il testo di un enigma non può superare 1 MB
solve-file-unknown = «{ $name }» non è né un’immagine né un testo UTF-8: aprilo e incollane il contenuto
