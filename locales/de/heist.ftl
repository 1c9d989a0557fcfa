### The Heist.

heist-level-name =
    { $level ->
        [1] Das Pfandhaus
        [2] Das Museum
       *[3] Die Goldreserve
    }
heist-weekly = Coup der Woche
heist-level-summary = { $wheels } Räder · { $seconds } s je Board
heist-bests =
    { $played ->
        [0] Noch nicht versucht
       *[other] { $opened } von { $played } geöffnet · { $first } auf Anhieb · größte Beute { $haul }
    }
heist-place =
    { $board ->
        [1] Eingang
        [2] Kameras
        [3] Personalakten
        [4] Wachraum
       *[5] Tresorrechner
    }
heist-not-here = dieser Coup ist nicht auf diesem Gerät
heist-vault-too-early = der Tresor kommt erst nach den Boards
heist-clue = Hinweis
heist-slots =
    +{ $count } { $count ->
        [one] Platz
       *[other] Plätze
    }
heist-slots-lasting =
    { heist-slots } für { $boards } { $boards ->
        [one] Board
       *[other] Boards
    }
heist-seconds = +{ $count } s
heist-retries =
    { $count } { $count ->
        [one] Neustart
       *[other] Neustarts
    }
heist-wildcards = { $count } Joker
heist-worth-nothing = Schließt keine Codes mehr aus
heist-worth-clue = Von { $before } Codes auf { $after }
heist-worth-slot = Längerer Puffer für zwei Boards
heist-worth-seconds = Ab dann mehr Zeit
heist-worth-retry = Ein missglücktes Board neu spielen
heist-worth-wildcard = Macht ein Feld zu deinem Wunschcode
heist-codes-fit =
    { $count } { $count ->
        [one] Code passt
       *[other] Codes passen
    }
vault-one-code = { heist-codes-fit }. Du brauchst kein Glück, nur Köpfchen.
vault-try-for-each = { heist-codes-fit }. Du hast für jeden einen Versuch.
vault-last-try = { heist-codes-fit }. Das ist dein letzter Versuch.
vault-pegs = { heist-codes-fit }. Jeder Versuch zeigt seine Treffer.
vault-opened =
    Tresor im { $tries ->
        [1] ersten
        [2] zweiten
       *[other] letzten
    } Versuch geöffnet
vault-haul = Beute { $haul }
heist-no-slip = Keine Wahl hat dich etwas gekostet: Am Tresor blieb nur ein Code.
heist-slip =
    Board { $board } war entscheidend. Bis dahin konntest du auf { $count } { $count ->
        [one] Code
       *[other] Codes
    } kommen, danach bestenfalls auf { $after }.
heist-better-way =
    Die richtige Wahl { $wildcard ->
        [yes] mit Joker war
       *[no] war
    }: { $prizes }.
