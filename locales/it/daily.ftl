### The daily puzzles.

date-short = { date-weekday } { $day } { date-month }
date-weekday =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mer
        [4] gio
        [5] ven
        [6] sab
       *[7] dom
    }
date-month =
    { $month ->
        [1] gen
        [2] feb
        [3] mar
        [4] apr
        [5] mag
        [6] giu
        [7] lug
        [8] ago
        [9] set
        [10] ott
        [11] nov
       *[12] dic
    }
daily-number = N. { $number }
daily-numbered = Sfida n. { $number }
daily-dated = Sfida di { $date }
daily-solved = ✓ { count-points }
daily-missed = Mancata
twist-name =
    { $twist ->
        [warm-up] Rodaggio
        [letters] Lettere
        [words] Parole inglesi
        [live] Dal vivo
        [arithmetic] Calcolo
        [no-guesses] Solo fatti
        [colours] Colori
        [mixed-bag] Fritto misto
       *[master-lock] Da maestro
    }
twist-about =
    { $twist ->
        [warm-up] Tre rotelle, per cominciare la settimana con calma.
        [letters] Sulle rotelle, le lettere da A a H al posto delle cifre.
        [live] Nessun indizio all’inizio: ogni tentativo ne diventa uno.
        [arithmetic] Oggi alcuni indizi sono calcoli da fare.
        [no-guesses] Nessun tentativo tra gli indizi: solo fatti sul codice.
        [mixed-bag] Tentativi e fatti, da usare insieme.
       *[master-lock] Il più difficile della settimana. Prendi la matita.
    }
twist-about-pins =
    { $twist ->
        [words] Anche il codice è una parola inglese, ma l’intuito non basta. Dimostra una cosa e fissala qui sotto.
        [arithmetic] Alcuni indizi sono calcoli. Dimostra una cosa e fissala qui sotto per scoprire il prossimo.
        [mixed-bag] Servono tentativi e fatti insieme. Dimostra una cosa e fissala qui sotto.
       *[other] { pins-start }
    }
