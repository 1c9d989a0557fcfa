### The dialogs of the lock page.

map-title = Alle Schlösser
map-show = Anzeigen
map-locks = Schlösser
map-finds = Funde
map-daily = Täglich
map-endless = Endlos
map-live = Live
map-new = Neu
map-master = Meister
map-some-of = { $some } von { $all }
map-difficulty =
    { $difficulty ->
        [easy] leicht
        [medium] mittel
        [hard] schwer
       *[live] live
    }
map-state =
    { $state ->
        [tried] versucht
        [shown] gezeigt
       *[new] neu
    }
map-tally-score = Punkte
map-tally-locks = Schlösser
map-tally-endless = endlos
map-tally-links = aus Links
live-menu-about = Die Hinweise machst du selbst: Jeder Versuch bekommt seine Marken. Finde den Code mit möglichst wenigen Versuchen.
live-menu-play = Spielen
live-menu-secret = Geheimcode für Freunde wählen
live-menu-send = Senden
live-menu-delete = Löschen
live-misfit = Ein Versuch, den die Hinweise schon ausschließen
live-misfit-passes = Zulassen
live-misfit-warns = Warnen
live-misfit-refused = Streng: ablehnen
live-misfit-setting = Im Live-Spiel: ein Versuch, den die Hinweise ausschließen
review-title = Analyse
review-key = Können zeigt, wie viel dein Versuch im Vergleich zum besten versprach. Glück zeigt, wie oft bei einem anderen Code mehr übrig geblieben wäre.
review-narrowed =
    { $after ->
        [0] 1 von { $before }
        [one] { $before } → { $after } Code
       *[other] { $before } → { $after } Codes
    }
review-skill = Können
review-luck = Glück
overview-title = Überblick
overview-dwindle = So werden die Codes weniger
overview-steps = Schritt für Schritt
overview-after =
    { $clue ->
        [0] am Anfang
       *[other] nach Hinweis { $clue }
    }
