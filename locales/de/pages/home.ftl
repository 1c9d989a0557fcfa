### The home page.

home-campaign =
    Eine Kampagne mit { $count } { $count ->
        [one] Schloss
       *[other] Schlössern
    }
home-endless = Ein Endloslauf, Stufe um Stufe
home-play = Spielen
home-continue = Weiter
home-remove = { $name } entfernen
home-removed = Entfernt: { $name }.
week-streak =
    { $count ->
        [0] Noch keine Serie
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }
week-solved = Diese Woche gelöst: { $days }
week-solved-none = Diese Woche gelöst: noch nichts
