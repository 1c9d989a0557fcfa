### The page that plays a hunt.

hunt-page-title = { $title } · Picklock
hunt-progress = { $opened } von { $count } offen
hunt-locked-again = Alle Teile sind wieder verschlossen.
hunt-needs-link = Eine Schatzsuche öffnest du mit dem Link, den die Spielleitung schickt.
hunt-make-one = Schatzsuche bauen
hunt-start = Los
hunt-go-on = Weiter
hunt-the-end = Du hast alle geöffnet!
hunt-start-again = Von vorn anfangen
hunt-time-left = Restzeit
hunt-time-up = Die Zeit ist um
hunt-your-time = Deine Zeit
