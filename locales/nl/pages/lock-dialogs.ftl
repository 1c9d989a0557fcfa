### The dialogs of the lock page.

map-title = Alle sloten
map-show = Toon
map-locks = Sloten
map-finds = Vondsten
map-daily = Dagslot
map-endless = Eindeloos
map-live = Live
map-new = Nieuw
map-master = Meester
map-some-of = { $some } van { $all }
map-difficulty =
    { $difficulty ->
        [easy] makkelijk
        [medium] gemiddeld
        [hard] moeilijk
       *[live] live
    }
map-state =
    { $state ->
        [tried] geprobeerd
        [shown] getoond
       *[new] nieuw
    }
map-tally-score = score
map-tally-locks = sloten
map-tally-endless = eindeloos
map-tally-links = via links
live-menu-about = De aanwijzingen maak je zelf: elke poging krijgt pionnen. Vind de code in zo weinig mogelijk pogingen.
live-menu-play = Speel
live-menu-secret = Bedenk een code voor een vriend
live-menu-send = Verstuur
live-menu-delete = Wis
live-misfit = Een poging die de aanwijzingen al uitsluiten
live-misfit-passes = Toestaan
live-misfit-warns = Melden
live-misfit-refused = Streng: weigeren
live-misfit-setting = In een livespel: een poging die de aanwijzingen uitsluiten
review-title = Terugblik
review-key = Inzicht is hoeveel je poging beloofde, vergeleken met de beste. Geluk is hoe vaak er bij een andere code meer was overgebleven.
review-narrowed =
    { $after ->
        [0] 1 van { $before }
        [one] { $before } → { $after } code
       *[other] { $before } → { $after } codes
    }
review-skill = Inzicht
review-luck = Geluk
overview-title = Overzicht
overview-dwindle = Zo vallen de codes af
overview-steps = Stap voor stap
overview-after =
    { $clue ->
        [0] aan het begin
       *[other] na aanwijzing { $clue }
    }
