### Playing a board.

board-target =
    { $target ->
        [vending] Distributore
        [cash] Bancomat
        [car] Auto volante
        [servers] Sala server
        [tower] Sede centrale
       *[rocket] Base di lancio
    }
board-guard =
    { $guard ->
        [camera] Telecamera
        [lasers] Laser
        [drone] Drone
        [dog] Mastino
        [turret] Torretta
       *[shield] Scudo
    }
board-scene =
    { $name }: { $down } { $down ->
        [one] difesa abbattuta
       *[other] difese abbattute
    } su { $all }.
board-overlap = Combo ×{ $count }
board-stamp =
    { $how ->
        [won] Accesso ottenuto
        [lastSlot] Ultimo slot!
        [traced] Tracciato
       *[lost] Accesso negato
    }
board-last-slot = Vinta proprio all’ultimo slot.
heist-premise = Ruba gli indizi del caveau mentre scendi. Non puoi prendere tutti i premi, e per alcuni serve un attrezzo.
heist-vault = Il caveau
heist-needs-tool = Serve un attrezzo
heist-needs-slot-or-wildcard = Serve uno slot o un jolly
heist-prize =
    { $fate ->
        [won] { $prize }: nel sacco
        [missed] { $prize }: niente da fare
        [guarded] { $prize }: serve un attrezzo
       *[open] { $prize }
    }
heist-use-wildcard = Jolly
heist-use-retry = Usa rivincita
heist-retry-costs = Con la rivincita rinunci a questo risultato e rigiochi.
breach-hint = Prova riga { $row }, colonna { $column }. Con gli aiuti è allenamento.
breach-no-clock = senza timer
breach-which-code = Quale codice?
breach-sketch = Traccia un percorso. Nulla conta finché non lo avvii.
breach-cancel = Annulla
breach-press-cell = Tocca la casella che diventa { $code }.
breach-pause = Pausa
breach-other-modes = Altre modalità
breach-tier = grado { $tier }
breach-mode =
    { $mode ->
        [endless] infinita
        [classic] classica
        [practice] pratica
        [heist] colpo
        [retry] rivincita
       *[linked] da link
    }
breach-buffer = Buffer
breach-reveal = Scopri
breach-resume = Riprendi
breach-friends-board = Matrice di un amico
breach-paused = In pausa
breach-pull-out = Ritirati
breach-give-up = Arrenditi
breach-how = Come si gioca
breach-first-counts = Conta solo la tua prima prova.
breach-first-timed = Conta solo la tua prima prova. Il tempo parte quando scopri la matrice.
speech-planning = Pianificazione. Le mosse sono solo abbozzate.
speech-plan-dropped = Piano scartato.
speech-plan-run = Piano avviato.
speech-taken-back = Mossa annullata.
speech-used = usata
speech-empty = vuoto
speech-pick-from =
    Scegli nella { $line ->
        [row] riga
       *[column] colonna
    } { $number }: { $codes }.
speech-now =
    Ora { $line ->
        [row] riga
       *[column] colonna
    } { $number }.
speech-buffer = Buffer: { $codes }. Slot liberi: { $free } su { $all }.
speech-daemon =
    Sequenza { $number }: { $codes }; { $state ->
        [uploaded] caricata
        [failed] fallita
       *[pending] avanzamento { $matched } su { $all }
    }.
speech-change =
    Sequenza { $number }: { $state ->
        [uploaded] caricata
        [failed] fallita
       *[pending] { $matched } su { $all }
    }.
speech-time =
    { $count ->
        [one] Resta { $count } secondo
       *[other] Restano { $count } secondi
    }.
speech-cell = riga { $row } colonna { $column }
speech-picked = Hai scelto { $codes }.
debrief-own-path = il tuo percorso
debrief-best-path = percorso ideale
debrief-won = Violata: tutte le sequenze caricate
debrief-out-of-buffer = Fallita: buffer pieno
debrief-dead-end = Fallita: nessuna casella libera
debrief-out-of-time = Fallita: tempo scaduto
debrief-gave-up = Interrotta: hai rinunciato
debrief-too-few-slots = Fallita: slot insufficienti
debrief-report = Rapporto
debrief-not-kept = Le tue mosse non sono state salvate.
debrief-compare = Confronta
debrief-share = Invia
debrief-nothing-won = Nessun premio
debrief-heist-goes-on = Il colpo continua.
debrief-continue = Continua
debrief-retry = Riprova
debrief-new-board = Altra matrice
debrief-undo = Annulla
debrief-more-boards = Altre matrici
breach-clock-double = Tempo doppio.
breach-clock-off = Senza timer.
debrief-par = { count-picks }, obiettivo { $par }.
debrief-unwinnable = { count-picks }. Questa matrice non si può vincere del tutto.
debrief-losing-pick = La mossa { $pick } ha reso impossibile vincere.
debrief-unscored = Senza punti.
debrief-time-up = Tempo scaduto.
debrief-daemons = sequenze
debrief-time = tempo
debrief-par-bonus = obiettivo
debrief-total = totale
debrief-score-lost = Il tuo punteggio di { $score } riparte da zero.
debrief-streak = Giorni di fila: { $count }.
debrief-prizes = Premi: { $prizes }
debrief-next-tier = Avanti: grado { $tier }
debrief-try-tier = Prova grado { $tier }
debrief-endless-tier = Infinita: grado { $tier }
dossier-no-clues = Ancora nessun indizio.
dossier-enter = Collegati
dossier-to-vault = Al caveau
dossier-vault-terms = Niente più timer. Tre tentativi, e il primo rende di più.
dossier-title = Dossier
dossier-kit = Kit
dossier-haul = Bottino
dossier-no-picks = zero mosse
dossier-nothing = Niente
dossier-own-route = La tua via
dossier-proven-route = Via sicura
dossier-tracing = Calcolo di tutte le vie…
dossier-another = Un altro colpo
lobby-mode = Modo
lobby-daily = Sfida
lobby-endless = Infinita
lobby-heist = Colpo
lobby-classic = Classica
lobby-practice = Pratica
lobby-about-heist = Cinque matrici, poi un caveau. Ruba i suoi indizi, o attrezzi per rubarne altri.
lobby-about-endless = Ogni vittoria ti fa salire di grado. Una sconfitta azzera il punteggio.
lobby-about-daily = La stessa matrice per tutti, più difficile col passare della settimana. Conta la prima prova.
lobby-about-classic = Una matrice a tempo. Il tempo parte alla prima mossa.
lobby-about-practice = Senza timer né punti, con aiuti e mosse annullabili.
lobby-level = Livello
lobby-start-heist = Inizia un colpo
lobby-afresh = O riparti dal grado
lobby-new-run = Ricomincia
lobby-run-waits = La scalata che lasci ti aspetta nella pagina iniziale.
lobby-past-days = giorni passati
lobby-tier = Grado di difficoltà
lobby-deal-board = Nuova matrice
lobby-by-link = Gioca da link, ID o codice partita
lobby-deal = Gioca
lobby-weekly = Settimanale
lobby-resume-heist = Riprendi: { $name }
lobby-tier-timed = { $summary }, { $seconds } s
lobby-resume-run = Riprendi: grado { $tier }
lobby-continue-run = Continua: grado { $tier }
lobby-bests = Serie { $streak } · serie migliore { $best } · record { $score }
lobby-today-result = Risultato di oggi: { $today }
lobby-today-board = Matrice di oggi: { $today }
lobby-streak = Giorni di fila: { $count }
options-clock = Tempo per ogni nuova matrice
options-normal = Normale
options-double = Doppio
options-none = Libero
rules-picks = Scegli un codice nella riga in alto, poi uno nella sua colonna, poi uno nella riga di quest’ultimo e così via. Mai due volte la stessa casella.
rules-buffer = Ogni codice scelto entra nel buffer. Una sequenza (o demone) si carica quando i suoi codici vi compaiono di seguito.
rules-aim = Caricale tutte prima che finiscano il buffer o il tempo. Una mossa può servire a due sequenze: guarda bene prima di partire.
rules-plan = «Piano» abbozza un percorso e mostra che cosa caricherebbe, mentre il tempo scorre. Tocca una casella del piano per toglierla.
keys-arrows = Frecce
keys-move = spostati; Invio o Spazio per scegliere
keys-plan = inizia o scarta un piano, e avvialo. Backspace lo accorcia
keys-pause = pausa
keys-practice = annulla e aiuto, in modalità Pratica
keys-speech = fai leggere allo screen reader la linea attiva, il buffer, le sequenze o il tempo
breach-fate =
    { $state ->
        [uploaded] caricata
       *[failed] fallita
    }
breach-if-run =
    { $state ->
        [uploaded] riesce
       *[failed] fallisce
    }
