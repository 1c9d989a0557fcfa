### Making puzzles and handing them out.

verdict-one-code = Eén code past: { $code }. De puzzel is { make-level }.
make-level =
    { $level ->
        [gentle] heel makkelijk
        [easy] makkelijk
        [medium] gemiddeld
       *[hard] moeilijk
    }
verdict-no-code = Geen code past: { $cause }.
verdict-conflict =
    { $count ->
        [1] niets voldoet aan aanwijzing { $numbers }
       *[other] aanwijzingen { $numbers } spreken elkaar tegen
    }
verdict-ungraded = Alleen { $codes } past, maar er zijn te veel zwakke aanwijzingen om te spelen.
verdict-several-codes = { $count } codes passen: { $codes }.
verdict-many-codes = { $count } codes passen: { $codes }…
verdict-same-code = { $count } verschillende puzzels, allemaal voor { $code }.
verdict-own-codes = { $count } verschillende puzzels. De codes staan op het antwoordblad.
verdict-one-padlock = { $count } verschillende codes, die allemaal naar { $code } leiden.
verdict-can-be-won = Oplosbaar. Doel: { $par }.
verdict-no-upload = Geen enkele reeks is te uploaden.
verdict-partly-won = Het is niet helemaal te winnen.
verdict-boards = { $count } verschillende borden, allemaal te winnen.
verdict-search-cut-short = Het zoeken bereikte zijn grens; misschien is er een beter pad.
make-own-code-misfit = Je eigen code past niet. { $why }
make-line-ignored = Regel { $line } is geen aanwijzing en vervalt.
make-needless =
    { $count ->
        [1] Aanwijzing { $numbers } is overbodig.
       *[other] Een van de aanwijzingen { $numbers } kan weg; het maakt niet uit welke.
    }
make-next-clue =
    Deze aanwijzing { $left ->
        [1] beslist het
       *[other] laat er { $left } over
    }: ‘{ $clue }’
make-add-clue = Voeg die toe
make-drop-needless = Schrap overbodige
make-all-codes = Alle codes
make-in-grid = Matrix, regel { $line }: { $cause }
make-in-daemons = Reeksen, regel { $line }: { $cause }
make-no-buffer = geef het aantal plekken in de buffer
make-left-out =
    Het beste pad slaat { $count ->
        [1] reeks
       *[other] de reeksen
    } { $numbers } over.
plan-is-none = dit is geen plan: een plan is een JSON-bestand dat Picklock heeft opgeslagen
plan-newer = dit plan { error-newer }
plan-set-or-chain = een plan heeft óf "set" óf "chain"
plan-bad-row = schrijf ‘{ $text }’ zoals ‘8 gentle, 16 easy’
plan-part-of-two-kinds = geef maar één van "lock", "tier" en "id"
plan-part-is-no-puzzle = een keten bestaat uit sloten en borden, en deze link heeft geen van beide
plan-unwinnable-board = dit bord is niet helemaal te winnen
plan-part-note = Deel { $number }: { $note }
plan-code-unused = Ze staan los van elkaar, dus je code { $code } wordt niet gebruikt.
plan-code-misfit = de code past niet op het slot: { $cause }
plan-code-length = een code heeft 2 tot { $most } tekens
plan-in-wheel = wiel { $wheel }: { $cause }
plan-alphabet-and-wheels = geef óf één alfabet óf de tekens per wieltje, niet allebei
plan-fewer-letters = A tot Z op { $wheels } wieltjes geeft te veel codes, dus de wieltjes hebben { $symbols }. Heeft je slot eigen letters, geef die dan op.
plan-many-words = een lijst heeft hooguit { $most } woorden, geen { $found }
plan-words-taken =
    { $count } { $count ->
        [one] woord komt
       *[other] woorden komen
    } uit je lijst: { $words }.
plan-words-misfit =
    { $count } { $count ->
        [one] woord vervalt
       *[other] woorden vervallen
    }, want het slot heeft { $wheels } wieltjes: { $words }.
plan-words-unspelled =
    { $count } { $count ->
        [one] woord vervalt
       *[other] woorden vervallen
    }, want de wieltjes missen een letter: { $words }.
plan-quoted-word = ‘{ $word }’
plan-more-words = meer
handout-needs-ids = een werkblad wordt van ID’s gemaakt
handout-set-size = een set heeft 1 tot { $most } puzzels, geen { $found }
handout-chain-size = een keten heeft 1 tot { $most } puzzels, geen { $found }
handout-in-part = deel { $number }: { $cause }
handout-long-story = een verhaal heeft hooguit { $most } tekens, geen { $found }
handout-long-message = een bericht heeft hooguit { $most } tekens, geen { $found }
handout-many-names = er zijn meer namen ({ $names }) dan reeksen ({ $daemons })
handout-board-cards = kaarten zijn voor sloten: een bord heeft geen aanwijzingen om te verdelen
handout-small-print = De letters zijn klein. Met minder puzzels per pagina of minder aanwijzingen worden ze groter.
handout-needless-clues = Overbodige aanwijzingen krijgen geen kaart. Dat kan de puzzel moeilijker maken.
handout-no-qr = De link is te lang voor een QR-code. Kort de titel en andere teksten in.
handout-message-cards = De berichten staan op kaarten, om uit te knippen en achter slot te leggen.
handout-unknown-paper = het papier is a4 of letter
handout-unknown-layout = de indeling is 1, 2, 4 of cards
handout-unknown-key = het antwoordblad is none, answers, hints of worked
handout-unknown-level = de moeilijkheid is gentle, easy, medium of hard
answer-key = Antwoorden: { $title } · { $set }
answer-key-to-cards = Antwoorden bij de kaarten: { $title } · { $set }
answer-code = De code is { $code }.
answer-code-and-turns = { answer-code } Tel er { $turns } bij op.
answer-shared-code = De code van elk blad is { $code }.
answer-unsettled = staat niet vast
answer-padlock = Het hangslot gaat open met { $code }.
answer-level-of-one = Nr. { $number }: { make-level }
answer-level-of-several = Nr. { $first } t/m { $last }: { make-level }
answer-number-column = Nr.
answer-code-column = Code
answer-add-column = Tel op
answer-buffer = Buffer: { $codes }
answer-daemon-starts = { $name } ({ $codes }) begint bij zet { $pick }.
answer-daemon-left-out = { $name } ({ $codes }) vervalt.
answer-clue = Aanwijzing { $number }. { $clue }
answer-credit = Opgelost door Picklock
link-long = Deze link heeft { $length } tekens, te veel voor een QR-code. Stuur de link zelf.
link-too-long = Deze link heeft { $length } tekens, te veel voor een QR-code, en sommige chats breken hem af. Stuur hem per e-mail, of stuur de afbeelding.
link-hunt-long = Deze link heeft { $length } tekens, te veel voor een QR-code. Daarom heeft elk blad een QR-code die alleen dat deel opent.
link-hunt-too-long = Deze link heeft { $length } tekens, te veel voor een QR-code, en sommige chats breken hem af. Daarom heeft elk deel een eigen link en QR-code. Per e-mail komt de hele link aan.
plan-team-count = een speurtocht heeft 1 tot en met { $most } teams, geen { $found }
plan-teams-of-a-set = alleen een speurtocht heeft teams, een gespreide start of een aftelklok
plan-same-for-teams = De puzzel is al gemaakt, dus elk team krijgt dezelfde aanwijzingen.
plan-unknown-lock = de soorten slot zijn number, directional, colour en word
plan-kind-and-symbols = deze tekens horen niet bij dat soort slot
typed-no-direction = ‘{ $word }’ is geen richting: schrijf omhoog, omlaag, links en rechts
typed-no-colour = ‘{ $word }’ is geen van deze kleuren: rood, oranje, geel, groen, blauw, paars, bruin, zwart en wit
setup-title = Voorbereiding: { $title } · { $set }
setup-boxes = Nummer voor elk deel een kist. Verstop elke kist waar je verhaal naartoe leidt.
setup-start = Geef de spelers om te beginnen deel 1.
setup-start-teams = Geef om te beginnen elk team zijn deel 1. Een team pakt alleen de eigen papieren uit een kist en doet die weer op slot.
setup-estimate = Reken op ongeveer { $minutes } minuten. De tijden zijn geschat naar het denkwerk per deel, dus je spelers kunnen sneller of langzamer zijn.
setup-minutes = ca. { $minutes } min.
setup-set = { $lock }: stel het in op { $code }
setup-board = Open hem zelf zodra { $sheet } is opgelost. { $path }
setup-part = deel { $number }
setup-teams-part = deel { $number } van { $team }
setup-sheets = Doe { $sheets } erin.
setup-hide = Verstopplek: { $blank }
setup-prize = Doe de prijs erin: dit is de laatste kist.
setup-cards =
    { $count ->
        [1] Doe de kaart erin: { $text }
       *[other] Doe voor elk team de kaart erin: { $text }
    }
