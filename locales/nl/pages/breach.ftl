### The Breach page.

board-target =
    { $target ->
        [vending] Snoepautomaat
        [cash] Geldautomaat
        [car] Vliegauto
        [servers] Serverhal
        [tower] Hoofdkantoor
       *[rocket] Raketbasis
    }
board-guard =
    { $guard ->
        [camera] Camera
        [lasers] Lasers
        [drone] Drone
        [dog] Waakhond
        [turret] Geschut
       *[shield] Schild
    }
board-scene = { $name }: { $down } van { $all } beveiligingen uitgeschakeld.
board-overlap = Overlap ×{ $count }
board-stamp =
    { $how ->
        [won] Toegang verleend
        [lastSlot] Laatste plek!
        [traced] Ontdekt
       *[lost] Geblokkeerd
    }
board-last-slot = Gewonnen met de allerlaatste bufferplek.
heist-premise = Steel op weg naar beneden de aanwijzingen voor de kluis. Je kunt niet elke prijs pakken, en soms is er gereedschap nodig.
heist-vault = De kluis
heist-needs-tool = Gereedschap nodig
heist-needs-slot-or-wildcard = Alleen met extra plek of joker
heist-prize =
    { $fate ->
        [won] { $prize }: gepakt
        [missed] { $prize }: laten liggen
        [guarded] { $prize }: alleen met gereedschap
       *[open] { $prize }
    }
heist-use-wildcard = Joker
heist-use-retry = Herstarten
heist-retry-costs = Een herstart ruilt dit in voor een tweede kans.
breach-hint = Probeer rij { $row }, kolom { $column }. Met hints telt het als oefenen.
breach-no-clock = geen klok
breach-which-code = Welke code?
breach-sketch = Schets een pad. Het telt pas als je het uitvoert.
breach-cancel = Annuleer
breach-press-cell = Druk op het vakje dat { $code } moet worden.
breach-pause = Pauze
breach-other-modes = Andere modi
breach-tier = niv. { $tier }
breach-mode =
    { $mode ->
        [endless] eindeloos
        [classic] klassiek
        [practice] oefenen
        [heist] kraak
        [retry] opnieuw
       *[linked] via link
    }
breach-buffer = Buffer
breach-reveal = Toon
breach-resume = Verder
breach-friends-board = Bord van een vriend
breach-paused = Pauze
breach-pull-out = Afhaken
breach-give-up = Geef op
breach-how = Speluitleg
breach-first-counts = Je eerste poging telt.
breach-first-timed = Je eerste poging telt. De klok start zodra je het bord toont.
speech-planning = Plannen. Zetten worden alleen geschetst.
speech-plan-dropped = Plan gewist.
speech-plan-run = Plan uitgevoerd.
speech-taken-back = Teruggenomen.
speech-used = gebruikt
speech-empty = leeg
speech-pick-from =
    Kies in { $line ->
        [row] rij
       *[column] kolom
    } { $number }: { $codes }.
speech-now =
    Nu { $line ->
        [row] rij
       *[column] kolom
    } { $number }.
speech-buffer = Buffer: { $codes }. { $free } van { $all } plekken vrij.
speech-daemon =
    Reeks { $number }: { $codes }; { $state ->
        [uploaded] geüpload
        [failed] mislukt
       *[pending] { $matched } van { $all } binnen
    }.
speech-change =
    Reeks { $number }: { $state ->
        [uploaded] geüpload
        [failed] mislukt
       *[pending] { $matched } van { $all }
    }.
speech-time =
    Nog { $count } { $count ->
        [one] seconde
       *[other] seconden
    }.
speech-cell = rij { $row } kolom { $column }
speech-picked = { $codes } gekozen.
debrief-own-path = jouw pad
debrief-best-path = beste pad
debrief-won = Gekraakt: alle reeksen geüpload
debrief-out-of-buffer = Mislukt: buffer vol
debrief-dead-end = Mislukt: geen vakje meer over
debrief-out-of-time = Mislukt: tijd is om
debrief-gave-up = Gestopt: je gaf op
debrief-too-few-slots = Mislukt: te weinig plekken over
debrief-report = Verslag
debrief-not-kept = Je zetten zijn niet bewaard.
debrief-compare = Vergelijk
debrief-share = Delen
debrief-nothing-won = Niets gewonnen
debrief-heist-goes-on = De kraak gaat door.
debrief-continue = Verder
debrief-retry = Opnieuw
debrief-new-board = Nieuw bord
debrief-undo = Terug
debrief-more-boards = Meer borden
breach-clock-double = Dubbele tijd.
breach-clock-off = Geen klok.
debrief-par = { count-picks }, doel { $par }.
debrief-unwinnable = { count-picks }. Dit bord is niet helemaal te winnen.
debrief-losing-pick = Zet { $pick } maakte winnen onmogelijk.
debrief-unscored = Geen score.
debrief-time-up = De tijd is om.
debrief-daemons = reeksen
debrief-time = tijd
debrief-par-bonus = doelbonus
debrief-total = totaal
debrief-score-lost = Je score van { $score } gaat terug naar nul.
debrief-streak = Dagstreak: { $count }.
debrief-prizes = Gewonnen: { $prizes }
debrief-next-tier = Naar niveau { $tier }
debrief-try-tier = Kies niveau { $tier }
debrief-endless-tier = Eindeloos: niveau { $tier }
dossier-no-clues = Nog geen aanwijzing.
dossier-enter = Log in
dossier-to-vault = Naar de kluis
dossier-vault-terms = Nu geen klok. Drie pogingen, en de eerste levert het meest op.
dossier-title = Dossier
dossier-kit = Tools
dossier-haul = Buit
dossier-no-picks = geen zetten
dossier-nothing = Niets
dossier-own-route = Jouw route
dossier-proven-route = Bewezen route
dossier-tracing = Alle routes nagaan…
dossier-another = Nog een kraak
lobby-mode = Modus
lobby-daily = Dagbord
lobby-endless = Eindeloos
lobby-heist = Kraak
lobby-classic = Klassiek
lobby-practice = Oefenen
lobby-about-heist = Vijf borden, dan een kluis. Steel aanwijzingen, of gereedschap om meer te stelen.
lobby-about-endless = Win je, dan ga je een niveau omhoog. Verlies je, dan gaat je score naar nul.
lobby-about-daily = Hetzelfde bord voor iedereen, moeilijker naarmate de week vordert. Je eerste poging telt.
lobby-about-classic = Eén bord op tijd. De klok start bij je eerste zet.
lobby-about-practice = Geen klok en geen punten, wel hints en zetten terugnemen.
lobby-level = Level
lobby-start-heist = Start een kraak
lobby-afresh = Of begin opnieuw op niveau
lobby-new-run = Nieuwe run
lobby-run-waits = De run die je verlaat, wacht op de startpagina.
lobby-past-days = vorige dagen
lobby-tier = Niveau
lobby-deal-board = Nieuw bord
lobby-by-link = Speel een bord via link, ID of bordcode
lobby-deal = Start
lobby-weekly = Deze week
lobby-resume-heist = Verder: { $name }
lobby-tier-timed = { $summary }, { $seconds } s
lobby-resume-run = Hervat run: niveau { $tier }
lobby-continue-run = Vervolg run: niveau { $tier }
lobby-bests = Streak { $streak } · langste streak { $best } · record { $score }
lobby-today-result = Resultaat vandaag: { $today }
lobby-today-board = Bord van vandaag: { $today }
lobby-streak = Dagstreak { $count }
options-clock = Tijd voor elk nieuw bord
options-normal = Normaal
options-double = Dubbel
options-none = Geen
rules-picks = Kies een code in de bovenste rij, dan een in die kolom, dan een in de rij van die code, enzovoort. Geen vakje mag twee keer.
rules-buffer = Elke zet komt in de buffer. Een reeks (een daemon) wordt geüpload zodra de codes daar naast elkaar staan.
rules-aim = Upload ze allemaal voor de buffer vol of de tijd om is. Eén zet kan voor twee reeksen tellen, dus kijk eerst goed.
rules-plan = ‘Plan’ schetst een pad en toont wat het zou uploaden, terwijl de klok doorloopt. Druk op een gepland vakje om het terug te nemen.
keys-arrows = Pijltjes
keys-move = bewegen; Enter of spatie kiest
keys-plan = een plan beginnen of wissen, en uitvoeren. Backspace kort het in
keys-pause = pauze
keys-practice = terug en hint, bij het oefenen
keys-speech = een schermlezer noemt de actieve lijn, de buffer, de reeksen of de tijd
breach-fate =
    { $state ->
        [uploaded] geüpload
       *[failed] mislukt
    }
breach-if-run =
    { $state ->
        [uploaded] lukt
       *[failed] faalt
    }
