### The lock page: the card that gives hints, and the notes.

help-title = Aiuto
help-about = Un aiuto è una domanda che ti guida al prossimo passo. Se non basta, ti spiega perché, una riga alla volta.
help-about-star = Un aiuto è una domanda che ti guida al prossimo passo. Non costa punti, ma la terza stella è per chi ne fa a meno.
help-about-unscored = Un aiuto è una domanda che ti guida al prossimo passo o tentativo. Con gli aiuti, niente record.
help-spelled = Le tue note danno { $code }. Non resta che aprire.
help-only-a-try = Senza un altro tentativo non si deduce altro.
help-answered = ✓ Ci sei
help-ask =
    { $count ->
        [0] Fammi una domanda
       *[other] Altra domanda
    }
help-suppose = Prova «E se»
help-explain =
    { $cost ->
        [0] Mostra (gratis)
       *[other] Mostra (−{ $cost })
    }
help-stop = Ho capito
help-note = Annota
help-to-lock = Al lucchetto
help-solution = Soluzione
help-give-up =
    { $cost ->
        [0] Ti arrendi e guardi il codice?
       *[other] Ti arrendi e guardi il codice? Questo lucchetto non darà punti.
    }
help-show-solution =
    { $cost ->
        [0] Mostra
       *[other] Mostra (−{ $cost })
    }
help-cancel = Annulla
notes-cross-off-obvious = Cancella l’ovvio
notes-cross-off = Cancella
notes-jotting = Una riga per appunti
notes-jotting-example = Es.: 3×8, 4×6
notes-place = { $symbol } in { clue-ordinal } posizione?
notes-in-place = A posto
notes-not-here = Non qui
notes-standing =
    { $standing ->
        [met] Le tue note lo rispettano
        [broken] Le tue note lo contraddicono
       *[open] Le tue note non decidono
    }
open-untouched = Prima gira le rotelle: un codice sbagliato dimezza i punti. O premi di nuovo Apri.
open-untouched-live = Prima gira le rotelle: ogni tentativo conta. O premi di nuovo Apri.
rules-not-here = Tieni premuto o fai clic destro, e scegli «Non qui»: non è su questa rotella.
rules-in-place = O scegli «A posto»: è su questa rotella.
rules-cross-off = Sotto le Note, «Cancella» elimina tutto ciò che un solo indizio esclude a colpo d’occhio. Ctrl+Z annulla e Ctrl+Y ripristina; su Mac, ⌘Z e ⇧⌘Z.
rules-points = Ogni nuovo codice sbagliato dimezza i punti. La domanda di un aiuto costa solo la terza stella, la spiegazione un decimo dei punti. Vale la prima apertura.
