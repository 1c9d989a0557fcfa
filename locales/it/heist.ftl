### The Heist.

heist-level-name =
    { $level ->
        [1] Il banco dei pegni
        [2] Il museo
       *[3] La riserva aurea
    }
heist-weekly = Colpo della settimana
heist-level-summary = { $wheels } rotelle · { $seconds } s a matrice
heist-bests =
    { $played ->
        [0] Mai tentato
       *[other] Aperti: { $opened } su { $played } · { $first } al primo tentativo · bottino record { $haul }
    }
heist-place =
    { $board ->
        [1] Portone
        [2] Telecamere
        [3] Archivio
        [4] Guardiola
       *[5] PC del caveau
    }
heist-not-here = quel colpo non è su questo dispositivo
heist-vault-too-early = il caveau viene dopo le matrici
heist-clue = Indizio
heist-slots = +{ $count } slot
heist-slots-lasting =
    { heist-slots } per { $boards } { $boards ->
        [one] matrice
       *[other] matrici
    }
heist-seconds = +{ $count } s
heist-retries =
    { $count } { $count ->
        [one] rivincita
       *[other] rivincite
    }
heist-wildcards = { $count } jolly
heist-worth-nothing = Non esclude altri codici
heist-worth-clue = Da { $before } codici a { $after }
heist-worth-slot = Un buffer più lungo per due matrici
heist-worth-seconds = Più tempo da lì in poi
heist-worth-retry = Rigioca una matrice andata male
heist-worth-wildcard = Metti in una casella il codice che vuoi
heist-codes-fit =
    { $count } { $count ->
        [one] codice possibile
       *[other] codici possibili
    }
vault-one-code = { heist-codes-fit }. Non serve fortuna: ragiona.
vault-try-for-each = { heist-codes-fit }. Hai un tentativo per ciascuno.
vault-last-try = { heist-codes-fit }. È il tuo ultimo tentativo.
vault-pegs = { heist-codes-fit }. Ogni tentativo riceve i suoi segni.
vault-opened =
    Caveau aperto { $tries ->
        [1] al primo
        [2] al secondo
       *[other] all’ultimo
    } tentativo
vault-haul = Bottino { $haul }
heist-no-slip = Nessuna scelta ti è costata nulla: per il caveau restava un solo codice.
heist-slip =
    La matrice { $board } è stata decisiva. Prima potevi scendere a { $count } { $count ->
        [one] codice
       *[other] codici
    }; dopo, al meglio, a { $after }.
heist-better-way =
    { $wildcard ->
        [yes] Con un jolly, i
       *[no] I
    } premi da prendere erano: { $prizes }.
