### Saves.

save-blocked = Questo browser non permette a Picklock di salvare. Puoi giocare, ma non resterà nulla.
save-newer-left = Il tuo salvataggio viene da un Picklock più recente. Resta com’è, quindi questa partita non viene salvata.
save-damaged-set-aside = Un salvataggio danneggiato non si è aperto. È stato messo da parte, non eliminato.
save-damaged-left = Un salvataggio danneggiato non si è aperto. Resta com’è, quindi non viene salvato nulla.
game-moved-on = quella partita è andata avanti in un’altra scheda
import-no-room = non è stato importato nulla, perché la memoria di questo browser è piena o bloccata. Conserva il salvataggio
import-bettered = Importato. Alcuni record o risultati sono migliorati.
import-nothing-new = Importato, ma non c’era nulla di nuovo per questo dispositivo.
import-left-out =
    { $count ->
        [one] Escluso { $count } salvataggio che non si apre.
       *[other] Esclusi { $count } salvataggi che non si aprono.
    }
import-brought = Importato. Novità su questo dispositivo: { $things }.
import-opened-locks =
    { $count } { $count ->
        [one] lucchetto aperto
       *[other] lucchetti aperti
    }
import-dailies =
    { $count } { $count ->
        [one] sfida
       *[other] sfide
    } del giorno
import-friends =
    { $count } { $count ->
        [one] amico
       *[other] amici
    }
import-live-games =
    { $count } { $count ->
        [one] partita
       *[other] partite
    } dal vivo
import-heists =
    { $count } { $count ->
        [one] colpo
       *[other] colpi
    }
import-games-under-way =
    { $count } { $count ->
        [one] partita
       *[other] partite
    } in corso
import-hunts =
    { $count } { $count ->
        [one] caccia
       *[other] cacce
    }
import-printed-sets =
    { $count } { $count ->
        [one] serie stampata
       *[other] serie stampate
    }
import-forms =
    { $count } { $count ->
        [one] modulo
       *[other] moduli
    } in Crea
