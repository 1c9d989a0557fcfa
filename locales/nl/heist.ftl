### The Heist.

heist-level-name =
    { $level ->
        [1] Het pandjeshuis
        [2] Het museum
       *[3] De goudreserve
    }
heist-weekly = Kraak van de week
heist-level-summary = { $wheels } wieltjes · { $seconds } s per bord
heist-bests =
    { $played ->
        [0] Nog niet geprobeerd
       *[other] { $opened } van { $played } geopend · { $first } in één keer · beste buit { $haul }
    }
heist-place =
    { $board ->
        [1] Voordeur
        [2] Camera’s
        [3] Archief
        [4] Bewaking
       *[5] Kluiscomputer
    }
heist-not-here = die kraak staat niet op dit apparaat
heist-vault-too-early = de kluis komt na de borden
heist-clue = Aanwijzing
heist-slots =
    +{ $count } { $count ->
        [one] plek
       *[other] plekken
    }
heist-slots-lasting =
    { heist-slots } voor { $boards } { $boards ->
        [one] bord
       *[other] borden
    }
heist-seconds = +{ $count } s
heist-retries =
    { $count } { $count ->
        [one] herstart
       *[other] herstarts
    }
heist-wildcards =
    { $count } { $count ->
        [one] joker
       *[other] jokers
    }
heist-worth-nothing = Sluit geen codes meer uit
heist-worth-clue = Van { $before } codes naar { $after }
heist-worth-slot = Langere buffer voor twee borden
heist-worth-seconds = Vanaf dan meer tijd
heist-worth-retry = Speel een mislukt bord opnieuw
heist-worth-wildcard = Geef een vakje de code die je zoekt
heist-codes-fit =
    { $count } { $count ->
        [one] code past
       *[other] codes passen
    }
vault-one-code = { heist-codes-fit }. Geluk is niet nodig: puzzel het uit.
vault-try-for-each = { heist-codes-fit }. Je hebt voor elk een poging.
vault-last-try = { heist-codes-fit }. Dit is je laatste poging.
vault-pegs = { heist-codes-fit }. Elke poging toont hoeveel er goed is.
vault-opened =
    Kluis open bij de { $tries ->
        [1] eerste
        [2] tweede
       *[other] laatste
    } poging
vault-haul = Buit { $haul }
heist-no-slip = Geen keuze heeft je iets gekost: bij de kluis bleef één code over.
heist-slip =
    Bord { $board } gaf de doorslag. Tot dan kon je op { $count } { $count ->
        [one] code
       *[other] codes
    } uitkomen, daarna op zijn best op { $after }.
heist-better-way =
    De juiste keuze { $wildcard ->
        [yes] met een joker was
       *[no] was
    }: { $prizes }.
