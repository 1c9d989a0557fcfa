### Saves.

save-blocked = Dieser Browser lässt Picklock nicht speichern. Du kannst weiterspielen, aber nichts bleibt erhalten.
save-newer-left = Dein Spielstand stammt aus einem neueren Picklock. Er bleibt unverändert, dieses Spiel wird also nicht gespeichert.
save-damaged-set-aside = Ein beschädigter Spielstand ließ sich nicht öffnen. Er wurde beiseitegelegt, nicht gelöscht.
save-damaged-left = Ein beschädigter Spielstand ließ sich nicht öffnen. Er bleibt unverändert, daher wird nichts gespeichert.
game-moved-on = dieses Spiel wurde in einem anderen Tab fortgesetzt
import-no-room = nichts wurde importiert, da der Speicher dieses Browsers voll oder gesperrt ist. Behalte den Spielstand
import-bettered = Importiert. Einige Rekorde oder Ergebnisse sind jetzt besser.
import-nothing-new = Importiert, aber nichts war neu für dieses Gerät.
import-left-out =
    Ausgelassen: { $count } { $count ->
        [one] Spielstand, der sich nicht öffnen lässt
       *[other] Spielstände, die sich nicht öffnen lassen
    }.
import-brought = Importiert. Neu auf diesem Gerät: { $things }.
import-opened-locks =
    { $count } { $count ->
        [one] geöffnetes Schloss
       *[other] geöffnete Schlösser
    }
import-dailies = { $count } Tagesrätsel
import-friends =
    { $count } { $count ->
        [one] Freund
       *[other] Freunde
    }
import-live-games =
    { $count } { $count ->
        [one] Live-Spiel
       *[other] Live-Spiele
    }
import-heists =
    { $count } { $count ->
        [one] Coup
       *[other] Coups
    }
import-games-under-way =
    { $count } { $count ->
        [one] begonnenes Spiel
       *[other] begonnene Spiele
    }
import-hunts =
    { $count } { $count ->
        [one] Schatzsuche
       *[other] Schatzsuchen
    }
import-printed-sets =
    { $count } { $count ->
        [one] gedruckter Satz
       *[other] gedruckte Sätze
    }
import-forms =
    { $count } { $count ->
        [one] Formular
       *[other] Formulare
    } unter „Bauen“
