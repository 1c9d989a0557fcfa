### Pin by pin.

pins-name = Perno dopo perno
pins-shortcut = Perni
pins-classic = Tutti gli indizi
pins-how-played = Modo
pins-rack = Fissa un perno: scegli un simbolo, poi ciò che hai dimostrato
pins-lever =
    { $kind ->
        [out] No
        [in] C’è
       *[at] { $wheel }ª
    }
pins-set =
    Fissa il perno: { $symbol } { $kind ->
        [out] non c’è
        [in] c’è
       *[at] è in { clue-ordinal } posizione
    }
pins-symbol =
    { $mark ->
        [out] { $symbol }, di certo non c’è
        [in] { $symbol }, di certo c’è
       *[blank] { $symbol }
    }
pins-cutaway = Perni fissati: { $set } su { $count }. Le rotelle mostrano { $code }.
pins-fits-too = finora va bene
pins-put-away = Metti via il codice
pins-hint-done = Così un perno è dimostrato. Fissalo e comparirà il prossimo indizio.
pins-rules = Gli indizi compaiono uno alla volta. Quando hai dimostrato che un simbolo non c’è, c’è o sta su una certa rotella, sceglilo sotto il lucchetto e fissa quel perno. Ciò che ne segue a colpo d’occhio si fissa da sé, e l’ultimo perno apre il lucchetto.
pins-rules-slip = Un perno non ancora certo scivola, anche se per caso è giusto, e ti viene mostrato un codice che hai trascurato.
pins-rules-keys = Tocca il testo di un indizio per spuntarlo. Con la tastiera, digita un simbolo, poi − se non c’è o + se c’è, oppure premi Invio e scegli con le frecce.
pins-rules-points = Ogni nuova scivolata costa un quinto dei punti del lucchetto, e un aiuto mostra prima quanto costa. Conta la tua prima apertura.
pins-make-note = Gli indizi compaiono uno alla volta, a ogni dimostrazione. Manda il link, oppure stampa le carte e scoprile davanti alla classe.
