### What any page may say.

site-dismiss = Chiudi
site-undo = Annulla
site-unloaded = non è stato possibile scaricare questa parte di Picklock: controlla la connessione e ricarica
site-switched-off = Picklock richiede WebAssembly, che questo browser ha disattivato, come fa la modalità di isolamento
site-file-unread = impossibile leggere «{ $name }»
site-picture-too-large = questa immagine è troppo grande per il browser
site-no-pictures = questo browser non può leggere le immagini
site-update = Aggiorna
site-updating = Aggiorno…
site-new-version = C’è una nuova versione
site-install = Installa l’app
site-version = Versione { $release }.
site-offer = È pronta una nuova versione di Picklock.
site-none-newer = impossibile scaricare una versione più recente. Conserva il link e riprova più tardi
site-offline = Funziona offline.
site-close = Chiudi
site-no-embed = si può incorporare solo un lucchetto o una matrice
site-no-address = Picklock gira solo su questo dispositivo: agli altri un link non aprirebbe niente.
site-address = Indirizzo di un Picklock pubblico
site-use-address = Usa
