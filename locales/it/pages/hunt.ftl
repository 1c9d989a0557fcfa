### The page that plays a hunt.

hunt-page-title = { $title } · Picklock
hunt-progress = Aperti: { $opened } su { $count }
hunt-locked-again = Tutti i lucchetti sono di nuovo chiusi.
hunt-needs-link = Una caccia si apre dal link inviato da chi la organizza.
hunt-make-one = Crea una caccia
hunt-start = Inizia
hunt-go-on = Avanti
hunt-the-end = Li hai aperti tutti!
hunt-start-again = Ricomincia
hunt-time-left = Tempo rimasto
hunt-time-up = Tempo scaduto
hunt-your-time = Il tuo tempo
