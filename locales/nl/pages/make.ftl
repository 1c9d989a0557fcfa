### The Make page.

make-game = Wat je maakt
make-game-lock = Hangslot
make-game-hunt = Speurtocht
make-game-board = Breach
make-optional = optioneel
make-not-whole = ‘{ $field }’ moet een klein geheel getal zijn
make-deal-again = Opnieuw
make-by-hand = Zelf bewerken
make-count = Aantal puzzels
make-your-lock = Jouw slot
make-number-lock = Cijfers
make-directional-lock = Richtingen
make-colour-lock = Kleuren
make-word-lock = Woord
make-code = De code
make-code-example =
    { $kind ->
        [number] 4071, of leeg: willekeurig
        [directional] omhoog links, of leeg: willekeurig
        [colour] rood blauw, of leeg: willekeurig
        [word] HUIS, of leeg: willekeurig
       *[other] leeg: willekeurig
    }
make-rub-out = Wis de laatste
make-lock-replaced = De tekens en woorden van het andere slot zijn gewist.
make-difficulty = Moeilijkheid
make-gentle = Instap
make-easy = Makkelijk
make-medium = Gemiddeld
make-hard = Moeilijk
make-own-lock = Wat er op de wieltjes staat
make-wheels = Wieltjes
make-wheels-usual = Standaard, of passend bij mijn woorden
make-symbols = De tekens op elk wieltje, als het niet de gewone zijn
make-wheels-letters = Of de letters per wieltje, één wieltje per regel
make-wheels-example =
    BCDFHLMPST
    AEHILNORUY
    ACELNORSTU
    DEGKLMNST_  (_ is leeg)
make-words = Eigen woorden voor de pogingen, zoals de dicteewoorden van deze week
make-words-note = Heb je er te weinig, dan komen er alledaagse woorden in de taal van het blad bij. In het Russisch en Chinees zijn die er niet.
make-words-credit = Waar ze vandaan komen
make-clues = Kies of schrijf de aanwijzingen
make-kinds = Soorten aanwijzingen
make-making = Zo is het gemaakt
make-making-needless = Uiteindelijk overbodig.
make-editor-note = Tik op een soort voor een voorbeeld dat klopt, en pas het aan.
make-editor = Eén aanwijzing per regel
make-undo = Terug
make-clear = Wis
make-use-dealt-clues = Neem het voorstel over
make-class = Een set voor de klas
make-mixed = Mix de moeilijkheden
make-sheets =
    { $level ->
        [gentle] Heel makkelijke bladen
        [easy] Makkelijke bladen
        [medium] Gemiddelde bladen
       *[hard] Moeilijke bladen
    }
make-sharing = Codes van de puzzels
make-sharing-same = Eén code, andere aanwijzingen
make-sharing-add = Elk een code, met een som
make-sharing-separate = Losse puzzels
make-sharing-note =
    { $sharing ->
        [same] Voor teams die om het snelst hetzelfde slot openen.
        [add] Op elk blad staat wat je bij die code optelt om de jouwe te krijgen. Voorzeggen verklapt dus niets.
       *[separate] Elke puzzel heeft een willekeurige code; die van jou wordt niet gebruikt.
    }
make-hunt-note = Open een deel om het jouw code en een verhaal te geven.
make-part = Deel { $number }
make-team-part = Team { $team }, deel { $number }
make-on-part = { $label }: deel { $number }
make-part-id = ID of link
make-story = Verhaal vooraf
make-story-example = De piraten lieten een kist achter in de gang.
make-message = Bericht na het openen
make-message-example = Kijk nu in de schuur.
make-move-up = Omhoog
make-remove = Verwijder
make-part-removed = Deel { $number } is verwijderd.
make-add-lock = Slot erbij
make-add-board = Bord erbij
make-teams = Teams
make-minutes = Aftelklok in minuten
make-staggered = Teams starten bij verschillende delen
make-staggered-note = Iedereen eindigt bij het laatste deel. De verhalen en berichten daarvoor moeten in elke volgorde kloppen.
make-hunt-empty = Voeg een slot of een bord toe.
make-hunt-flawed = Deel { $number } klopt nog niet.
make-hunt-ready =
    { $teams ->
        [one] De speurtocht is klaar.
       *[other] De speurtocht is klaar. Elk van de { $teams } teams heeft eigen aanwijzingen.
    }
make-tier = Niveau
make-grid = Matrix, één rij per regel
make-daemons = Reeksen, één per regel
make-buffer = Buffer
make-use-dealt-board = Neem het voorstel over
make-board-replaced = Het voorgestelde bord heeft het jouwe vervangen.
make-names-and-time = Namen en tijd
make-daemon-name = Naam van reeks { $number }
make-seconds = Seconden, of 0 voor geen klok
make-board-shape = Pas het bord aan of schrijf het
make-side = Vakjes per zijde
make-slots = Bufferplekken
make-by-tier = volgens niveau
make-lengths = Lengte van elke reeks
make-lengths-example = zoals 2 3 4
make-boards = Een set borden
make-paper-fold = Titel, thema en papier
make-title = Titel
make-language = Taal van de bladen
make-theme = Thema
make-theme-plain = Gewoon
make-theme-chest = Piratenkist
make-theme-tomb = Tombe
make-theme-lighthouse = Vuurtoren
make-theme-vault = Bankkluis
make-example = Met uitgewerkt voorbeeld, voor de jongsten
make-layout = Per pagina
make-layout-puzzles =
    { $count ->
        [one] { $count } puzzel
       *[other] { $count } puzzels
    }
make-layout-cards = Kaartjes
make-paper = Papier
make-paper-letter = US Letter
make-key = Antwoordblad
make-key-hints = Hints
make-key-worked = Uitleg
make-key-answers = Antwoord
make-key-none = Geen
make-print = Print
make-print-pages =
    { $count ->
        [one] Print { $count } pagina
       *[other] Print { $count } pagina’s
    }
make-preparing = Even geduld…
make-not-ready = De bladen zijn nog niet klaar. Ga terug naar het formulier en print opnieuw.
make-key-alone = Antwoordblad
make-key-progress = Antwoordblad maken: { $number } van { $count }…
make-previous-page = Vorige pagina
make-next-page = Volgende pagina
make-page = Pagina { $number } van { $count }
make-page-of-key = Pagina { $number } van { $count }: antwoorden
make-preview = Voorbeeld. { $page }
make-send = Stuur als link, tekst of afbeelding
make-which = Welke puzzel
make-numbered = Nr. { $number }
make-link = Link. Die verklapt het antwoord niet.
make-copy-link = Kopieer link
make-part-link = Link naar alleen dit deel
make-copy-part-link = Kopieer die
make-qr = QR-code van de link
make-qr-on-sheets = QR-code op de bladen
make-hints = Hints en oplossing in het spel
make-copy-text = Kopieer tekst
make-try = Probeer
make-as-text = Als tekst
make-for-chat = Voor een chat
make-copied = Gekopieerd.
make-selected = Geselecteerd: je kunt het nu kopiëren.
make-no-address = Voor een link is een Picklock op het web nodig die je spelers kunnen openen. Op papier kan het zonder.
make-address = Waar links heen gaan
make-plans = Bewaar of open een plan
make-plans-note = Een plan is een klein bestand dat op elk apparaat weer dezelfde puzzels geeft.
make-open-plan = Open een plan
make-save-plan = Bewaar als plan
make-plan-too-large = ‘{ $name }’ is te groot voor een plan
make-plan-opened = ‘{ $name }’ heeft het formulier vervangen.
make-printed = Geprinte sets
make-printed-cards = { $mark }, kaartjes
make-printed-count =
    { $game ->
        [lock]
            { $count ->
                [one] { $count } slot
               *[other] { $count } sloten
            }
        [breach]
            { $count ->
                [one] { $count } bord
               *[other] { $count } borden
            }
       *[chain]
            { $count ->
                [one] { $count } deel
               *[other] { $count } delen
            }
    }
make-print-key = Print antwoorden
make-print-cards = Print kaartjes
make-print-sheets = Print bladen
make-forget = Wis
make-set-forgotten = { $name } is gewist.
make-cannot-save = Deze browser laat Picklock niets opslaan, dus print het antwoordblad voor je de pagina verlaat.
make-other-forms = Je andere ontwerpen
make-untitled = Naamloos
make-swap-in = Wissel
make-form-forgotten = ‘{ $name }’ is gewist.
