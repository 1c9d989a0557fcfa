### The home page, and games under way.

home-campaign = Una campagna di { count-locks }
home-endless = Una scalata infinita, grado per grado
home-play = Gioca
home-continue = Continua
home-remove = Rimuovi { $name }
home-removed = Partita rimossa: { $name }.
week-streak =
    { $count ->
        [0] Nessuna serie
        [one] Serie di { $count } giorno
       *[other] { $count } giorni di fila
    }
week-solved = Risolte questa settimana: { $days }
week-solved-none = Risolte questa settimana: ancora nessuna
