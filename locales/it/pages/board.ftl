### Solving a board.

terminal-enter-cell = Inserisci riga { $row }, colonna { $column }
terminal-enter-daemon = Inserisci una sequenza
terminal-check = Controlla la matrice
terminal-searching = Ricerca in corso
terminal-choose-buffer = Scegli gli slot del buffer
terminal-nothing = Niente di utile da caricare
terminal-doubtful = incerto
terminal-empty = vuoto
terminal-matrix = Matrice
terminal-picks = Mosse
terminal-uploaded = ✓ caricata
terminal-missed = mancata
terminal-skipped = saltata
terminal-add-daemon = Aggiungi sequenza
terminal-more = + sequenza
terminal-daemons = Sequenze
terminal-keypad = Tastiera
terminal-erase = Elimina
terminal-next-daemon = Altra sequenza
terminal-done = Fatto
terminal-result =
    { $some } { $some ->
        [one] sequenza
       *[other] sequenze
    } su { $all } in { count-picks }
terminal-pick = mossa
terminal-row = riga { $row }
terminal-column = col. { $column }
terminal-want = Voglio la sequenza { $number }
terminal-code-of = { $code }, codice { $at } della sequenza { $number }
terminal-lengthen = Allunga la sequenza { $number }
terminal-to-check = Da controllare
terminal-board = Matrice
terminal-limit = Limite di ricerca raggiunto: potrebbe esserci un percorso migliore.
terminal-play = Gioca la matrice
terminal-other-size = Se la griglia ha un’altra misura, sceglila: i codici si spostano.
terminal-buffer = Slot del buffer
terminal-grid = Griglia
terminal-goal = Sequenze da favorire
terminal-goal-most = Il massimo
terminal-goal-last = L’ultima
terminal-doubts = I codici segnati con ? si leggevano male. Toccane uno per confermarlo o correggerlo.
terminal-make-it = Metti { $code }
terminal-on-line = Riga { $line }: { $warning }
picture-may-be-riddle = Nessuna matrice trovata. Se è un enigma, copiane il testo (quasi tutti i telefoni lo fanno) e incollalo nel riquadro, oppure inserisci gli indizi qui sotto. Se è una matrice di Breach, toccane gli angoli.
picture-reading = Lettura dell’immagine…
picture-yours = La tua immagine
picture-corners = Tocca gli angoli
picture-remove = Rimuovi
picture-title = Immagine
picture-zoom-out = Riduci
picture-zoom-in = Ingrandisci
picture-unopened = questo browser non riesce ad aprire l’immagine: prova con un PNG o un JPEG
picture-read = Letta su questo dispositivo. Tocca un codice per correggerlo.
picture-no-daemons = Letta su questo dispositivo. Nessuna sequenza trovata: inseriscile tu.
picture-tap-corner =
    Tocca l’angolo { $corner ->
        [1] in alto a sinistra
        [2] in alto a destra
        [3] in basso a destra
       *[other] in basso a sinistra
    } della griglia di codici.
picture-aim = Angoli della griglia: mira con le frecce e conferma con Invio
watch-doubtful = Controlla la lettura
watch-screen-ended = L’osservazione è finita, perché la finestra non è più condivisa.
watch-camera-ended = L’osservazione è finita, perché la fotocamera è stata spenta o la usa un altro programma.
watch-waiting = In attesa di una matrice…
watch-begun = Questa matrice era già iniziata, quindi non ha un percorso. In attesa della prossima…
watch-video = Ciò che viene osservato
watch-on-top = In primo piano
watch-title = Osservazione
watch-stop = Interrompi
watch-private = Ogni matrice è letta su questo dispositivo, e nulla ne esce.
watch-screen = Osserva il gioco
watch-camera = Usa la fotocamera
watch-screen-refused = Non è stato condiviso nulla. Premi di nuovo «Osserva il gioco» e scegli la finestra del gioco. Se non ti è stato chiesto, consenti a questo browser di registrare lo schermo.
watch-camera-refused = La fotocamera non è stata autorizzata. Consentila nelle impostazioni di questo sito, oppure scegli un’immagine.
watch-buffer-assumed = non è stato possibile contare gli slot del buffer: si suppone { $count }, come prima
watch-unopened =
    Impossibile aprire { $source ->
        [screen] lo schermo
       *[camera] la fotocamera
    }. Forse è in uso in un altro programma.
