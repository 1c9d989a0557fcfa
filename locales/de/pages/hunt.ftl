### The page that plays a hunt.

hunt-page-title = { $title } · Picklock
hunt-progress = { $opened } von { $count } offen
hunt-locked-again = Alle Teile sind wieder verschlossen.
hunt-needs-link = Eine Schatzsuche öffnest du mit dem Link, den die Spielleitung schickt.
hunt-make-one = Schatzsuche bauen
