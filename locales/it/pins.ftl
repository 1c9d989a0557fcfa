## The cards of a lock that goes pin by pin

pin-out =
    { $count ->
        [one] { $symbols } non c’è
       *[other] { $symbols } non ci sono
    }
pin-many-out = altri { $count } non ci sono
pin-in =
    { $count ->
        [one] { $symbols } c’è
       *[other] { $symbols } ci sono
    }
pin-at = { $symbol } è sulla rotella { $wheel }
pins-face-up = Perno dopo perno. Indizi scoperti all’inizio: { $count }.
pins-cards-how = Scopri l’indizio successivo ogni volta che si dimostra che un simbolo non c’è, c’è o sta su una certa rotella.
pins-card-earned = Da scoprire quando si dimostra che { $pins }.

## Playing and making

pins-no-edition = non esiste l’edizione { $edition } dei lucchetti perno dopo perno: la più recente è la 1
pins-no-cut = un lucchetto perno dopo perno non accetta un taglio
pins-none-found = nessun lucchetto così da giocare perno dopo perno: prova da 3 a 5 rotelle, più simboli o tipi di indizio, o un’altra difficoltà
pins-start = Dimostra una cosa con questi indizi e fissala qui sotto. Ogni perno scopre un altro indizio.
pins-click = Clic! { $pin }.
pins-click-with = Clic! { $pin }. E quindi: { $others }.
pins-teach =
    { $set ->
        [0] In 123 non c’è niente di giusto. Tocca l’1 sotto il lucchetto, poi «No».
        [1] Clic! Via anche il 2 e il 3. Una cifra di 172 è al posto giusto: scegli la cifra, poi la rotella.
        [2] Un perno si fissa solo se è certo. Che cosa dimostra 341: un posto, o solo «C’è»?
       *[3] Resta un perno. Dove deve andare il 4?
    }
pins-slip-out = Non dimostrato: { $code } rispetta tutti gli indizi finora e contiene { $symbol }.
pins-slip-in = Non dimostrato: { $code } rispetta tutti gli indizi finora e non contiene { $symbol }.
pins-slip-at = Non dimostrato: { $code } rispetta tutti gli indizi finora, senza { $symbol } in { clue-ordinal } posizione.
pins-slip-clues =
    Se { $pin }, { $count ->
        [0] i perni fissati non lasciano nessun codice
        [one] nessun codice rispetta l’indizio { $clues }
       *[other] nessun codice rispetta insieme gli indizi { $clues }
    }.
pins-share-lock =
    Perno dopo perno, { $difficulty ->
        [easy] facile
        [medium] medio
       *[hard] difficile
    }
