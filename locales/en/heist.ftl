### The Heist: five boards, and then a vault.

heist-level-name =
    { $level ->
        [1] The Pawnshop
        [2] The Museum
       *[3] The Gold Reserve
    }
heist-weekly = This week’s heist
heist-level-summary = { $wheels } wheels · { $seconds } s a board
heist-bests =
    { $played ->
        [0] Not tried yet
       *[other] { $opened } of { $played } opened · { $first } at the first try · best haul { $haul }
    }
heist-place =
    { $board ->
        [1] Street door
        [2] Cameras
        [3] Staff files
        [4] Guard room
       *[5] Vault computer
    }
heist-not-here = that heist is not on this device
heist-vault-too-early = the vault comes after the boards

## The prizes, and what each is good for.

heist-clue = Clue
heist-slots =
    { $count ->
        [one] +{ $count } slot
       *[other] +{ $count } slots
    }
heist-slots-lasting =
    { $boards ->
        [one] { heist-slots } for { $boards } board
       *[other] { heist-slots } for { $boards } boards
    }
heist-seconds = +{ $count } s
heist-retries =
    { $count ->
        [one] { $count } retry
       *[other] { $count } retries
    }
heist-wildcards =
    { $count ->
        [one] { $count } wildcard
       *[other] { $count } wildcards
    }
heist-worth-nothing = Rules out no more codes
heist-worth-clue = Cuts { $before } codes to { $after }
heist-worth-slot = A longer buffer for two boards
heist-worth-seconds = More time from then on
heist-worth-retry = Play a board again, if it went badly
heist-worth-wildcard = Turn any cell into the code you need

## The vault.

heist-codes-fit =
    { $count ->
        [one] { $count } code fits
       *[other] { $count } codes fit
    }
vault-one-code = { heist-codes-fit }. No luck needed: work it out.
vault-try-for-each = { heist-codes-fit }. You have a try for each.
vault-last-try = { heist-codes-fit }. This is your last try.
vault-pegs = { heist-codes-fit }. Each try is answered with pegs.
vault-opened =
    { $tries ->
        [1] Vault opened at the first try
        [2] Vault opened at the second try
       *[other] Vault opened at the last try
    }
vault-haul = Haul { $haul }

## The look back.

heist-no-slip = No choice cost you anything: you left the vault just one code.
heist-slip =
    { $count ->
        [one] Board { $board } mattered most. Until then you could get down to { $count } code, and after it to { $after } at best.
       *[other] Board { $board } mattered most. Until then you could get down to { $count } codes, and after it to { $after } at best.
    }
# $prizes is a list of labels, such as "Clue and +1 slot".
heist-better-way =
    { $wildcard ->
        [yes] The prizes to take, with a wildcard, were: { $prizes }.
       *[no] The prizes to take were: { $prizes }.
    }
