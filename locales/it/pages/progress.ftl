### The progress page.

progress-best-streak = Record: { $count }
progress-best-run = Record { $score }
progress-level = Livello
progress-difficulty = { CAPITAL(under-way-difficulty) }
progress-flawless = Perfetti
progress-some-of = { $some } su { $all }
progress-in-a-row = Di fila
progress-best-time = Tempo record
progress-last-ten = Ultimi 10
progress-stars = Stelle: { $stars }
progress-flawless-means = Un lucchetto è perfetto se lo apri senza aiuti né errori.
progress-techniques = Tecniche viste: { $some } su { $all }
progress-name = Nome
progress-score = Punti
progress-locks = Aperti
progress-tier = Grado
progress-streak = Serie
progress-you = Tu
progress-remove-friend = Rimuovi { $name }
progress-friend-removed = { $name } non è più in elenco.
calendar-game =
    { $page ->
        [lock] Lucchetto
       *[breach] Matrice
    }
calendar-unplayed = da giocare
calendar-begun = in corso
calendar-missed = sfida mancata, { count-points }
calendar-solved = sfida risolta, { count-points }
calendar-late = sfida risolta in ritardo, { count-points }
calendar-earlier = Mese precedente
calendar-later = Mese successivo
calendar-rule = Risolvi il lucchetto (●) o la matrice (■) per continuare la serie. I giorni passati restano giocabili, ma conta solo una sfida iniziata nel suo giorno.
backup-copy-all = Copia tutto questo
backup-copied = Copiato. Sull’altro dispositivo, incollalo in Importa.
backup-export = Esporta
backup-holds = I tuoi risultati, le partite, le cacce, gli amici e tutto ciò che hai creato.
backup-save-file = Salva un file
backup-copy = Copia il testo
backup-import = Importa
backup-adds = Si aggiunge a ciò che c’è già, senza togliere nulla.
backup-choose = Scegli un file
backup-paste = O incolla un salvataggio copiato
backup-keep = Conserva
backup-reset = Azzerare i progressi?
backup-reset-means = Tutti i lucchetti aperti, i record, le serie, le cacce e le partite in corso su questo dispositivo andranno persi. Restano gli amici, le opzioni e ciò che hai creato.
backup-export-first = Prima esporta
backup-erase = Cancella tutto
backup-too-large = «{ $name }» è troppo grande per essere un salvataggio di Picklock
backup-file = «{ $name }»
backup-pasted = Questo testo
backup-newer = { $what } viene da un Picklock più recente: aggiorna, poi importalo. Non è cambiato nulla
backup-damaged = { $what } non è un salvataggio di Picklock, oppure è incompleto o alterato. Non è cambiato nulla
