### The lock page.

padlock-tries-left = nog { count-tries }
padlock-heist = kraak
padlock-live = livespel
padlock-lost = { $said } −{ $count } ptn
padlock-code-is = De code is { $code }.
padlock-new-locks = Er zijn nieuwe sloten
padlock-tried = Geprobeerd
padlock-review = Terugblik
padlock-explain = Uitleg
padlock-change = Wijzig
padlock-replay = Opnieuw
padlock-debrief = Verslag
padlock-new-game = Nieuw spel
padlock-next = Volgende
padlock-shown = Getoond
padlock-stars = { $count } van 3 sterren
padlock-done = Klaar
padlock-keypad = Toetsen voor wiel { $wheel }
padlock-wheel-shows = Wiel { $wheel }: { $symbol }
padlock-clock = Tijd
padlock-ideas = Kernideeën
padlock-daily-waits = Het dagslot wacht op je
padlock-show-time = Toon tijd
padlock-time = Tijd { $time }
padlock-next-daily =
    { $hours ->
        [0] Volgende over { $minutes } min
       *[other] Volgende over { $hours } u { $minutes } min
    }
padlock-number = Nr.
padlock-timer = Je tijd
padlock-timer-shown = Tonen
padlock-timer-hidden = Verbergen
shape-colours = Kleuren
shape-arrows = Pijlen
shape-wheels = Wieltjes
shape-symbols = Tekens
endless-difficulty = Moeilijkheid
endless-make = Maak een slot
endless-title = Eindeloos: een nieuw slot naar wens
shape-classic = Cijfers
shape-about-classic = Vier verschillende cijfers, zoals bij Koeien en stieren.
shape-about-colours = Vier pionnen in zes kleuren die vaker mogen voorkomen, zoals bij Mastermind.
shape-allowed = Mag
shape-not-allowed = Mag niet
shape-repeats = Herhalen
shape-game = Spel
shape-own = Eigen spel
shape-some-colours = { $count } kleuren
legend-title = Regels
legend-vault-points = Bij een kluis zijn er geen hints. Hoe eerder hij opengaat, hoe groter de buit.
legend-live-points = In een livespel tellen pogingen, geen punten. Hints zijn gratis, maar met een hint haal je geen record.
legend-live-scored = De eerste pogingen zijn gratis, latere kosten punten. Wat een hint kost, zie je vooraf.
legend-notes = Notities
legend-tap-again = Tik er nog eens op: het zit in de code.
legend-pencil = Met potlood: het is maar een aanname.
legend-keys = Tik op de tekst van een aanwijzing om die af te vinken. Met een toetsenbord: typ de code en druk op Enter.
legend-what-if = Wat als
legend-about-what-if = Probeer gratis een idee uit. Je noteert met potlood, en elke aanwijzing toont of het klopt (✓), botst (✕) of nog open is (?). Daarna bewaar je de nieuwe notities of gooi je ze weg.
legend-guide = Gids met technieken
legend-points = Punten
legend-in-full = Aanwijzing { $number } voluit: { $clue }
legend-lock = Dit slot: { $summary }. Precies één code past bij alle aanwijzingen, en je hoeft nooit te gokken.
legend-live-lock = Dit slot: { $summary }. Elke poging wordt een aanwijzing.
legend-in-place = Op de goede plek: een { clue-noun } van de poging is goed en staat op het goede wieltje.
legend-misplaced = Op de verkeerde plek: een { clue-noun } van de poging zit in de code, maar op een ander wieltje.
legend-wrong = Fout: een { clue-noun } van de poging telt voor geen van beide.
legend-exact = Elk aantal klopt precies, en de pionnen zeggen nooit om welke { clue-nouns } het gaat. Een { clue-noun } levert hooguit één pion op, zowel in de code als in de poging: is de code { $code }, dan heeft de poging { $guess } er één op de goede plek en geen op de verkeerde.
legend-tap-once = Tik één keer op een teken: het zit er niet in.
grid-code = Code
grid-overall =
    { $mark ->
        [out] zit er niet in
        [in] zit erin
       *[blank] geen notitie
    }
grid-on-wheel =
    { $mark ->
        [out] hier niet
        [in] hier
       *[blank] geen notitie
    }
grid-in-pencil = { $note }, met potlood
walk-again = Opnieuw
walk-back = Terug
walk-opens-guide = Opent de gids
walk-next = Verder
walk-step = Stap { $step } van { $all }
walk-all-techniques = Alle technieken
walk-techniques = Technieken
walk-your-code = Jouw code
walk-show = Laat zien
walk-task = Probeer het op dit slot: { $summary }.
