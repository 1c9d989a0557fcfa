### The guide to the techniques.

guide-title =
    { $technique ->
        [cross-off] Cancellare
        [read-clue] Rileggere
        [only-place] L’unico posto
        [torn-symbol] Cifra contesa
        [compare-counts] Confrontare
        [add-counts] Sommare
        [count-places] Contare i posti
        [odd-and-even] Pari e dispari
        [count-repeats] Ripetizioni
        [keep-order] Seguire l’ordine
        [neighbours] Vicine
        [bounds] Limiti
        [make-up-the-sum] Completare la somma
        [list-ways] Elencare i modi
        [shortlist] Ultimi codici
        [suppose] Supporre
        [split] Caso per caso
       *[search] Provarli tutti
    }
guide-about =
    { $technique ->
        [cross-off] Parti da ciò che un indizio dice chiaramente. Se in un tentativo non c’è niente di giusto, tutte le sue cifre sono escluse, anche negli altri indizi.
        [read-clue] Torna su un tentativo ogni volta che scopri qualcosa sulle sue cifre. Se una è corretta e tutte tranne una sono escluse, l’hai trovata. Se l’hai trovata, le altre sono escluse.
        [only-place] Una cifra che è nel codice deve pur stare da qualche parte, e ogni rotella deve avere qualcosa. Quando resta una sola scelta, è quella.
        [torn-symbol] Cerca una cifra nella stessa posizione in due tentativi. Se uno ha solo cifre al posto giusto e l’altro nessuna, non può essere corretta in entrambi: quindi non c’è.
        [compare-counts] Quando due tentativi sono quasi uguali, ogni differenza nel numero di cifre corrette dipende dalle cifre che cambiano.
        [add-counts] Somma le cifre corrette di tentativi che hanno poco o niente in comune. Se riempiono il codice, ogni cifra che non vi compare è esclusa.
        [count-places] Somma le cifre al posto giusto di più tentativi. Una rotella vale per due tentativi solo dove coincidono: un totale troppo alto indica proprio quei punti.
        [odd-and-even] Conta le cifre pari e dispari che conosci. Se un gruppo è già al completo, le altre sono dell’altro gruppo.
        [count-repeats] Conta le cifre diverse che conosci. Se il codice non ne ha di più, le altre sono ripetizioni; se non ha ripetizioni, le altre sono nuove.
        [keep-order] Quando le cifre non scendono mai, o non salgono mai, ognuna che sistemi fa da limite a quelle ai suoi lati.
        [neighbours] Accanto a una cifra nota, o la differenza è 1, e restano due scelte, o non lo è, e se ne cancellano due. Accanto a una freccia nota, o si prosegue dritto o si cambia direzione.
        [bounds] Calcola il minimo e il massimo che possono dare le altre cifre. A quella che resta rimane poco margine.
        [make-up-the-sum] Togli dal totale le cifre che conosci ed elenca i pochi modi di ottenere il resto. Una cifra che non compare in nessuno è esclusa.
        [list-ways] Quando un indizio si può rispettare solo in pochi modi, scrivili. Ciò che hanno tutti in comune è vero; ciò che non è in nessuno è falso.
        [shortlist] Quando restano pochi codici, scrivili e confrontali uno per uno con gli indizi.
        [suppose] Segna un’ipotesi a matita e guarda dove porta. Se contraddice un indizio, è vero il contrario. «E se» tiene la matita per te.
       *[split] Fai una domanda che ha poche risposte, per esempio quale cifra di un tentativo è quella corretta. Provale una alla volta: se tutte tranne una contraddicono un indizio, quella è vera.
    }
