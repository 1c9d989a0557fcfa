### The home page.

home-campaign = Een campagne van { count-locks }
home-endless = Eindeloos, niveau na niveau
home-play = Speel
home-continue = Verder
home-remove = Verwijder { $name }
home-removed = Verwijderd: { $name }.
week-streak =
    { $count ->
        [0] Nog geen streak
        [one] { $count } dag op rij
       *[other] { $count } dagen op rij
    }
week-solved = Deze week opgelost: { $days }
week-solved-none = Deze week opgelost: nog niets
