### The page that plays a hunt.

hunt-page-title = { $title } · Picklock
hunt-progress = { $opened } van { $count } open
hunt-locked-again = Alle delen zitten weer op slot.
hunt-needs-link = Een speurtocht open je met de link die de spelleider stuurt.
hunt-make-one = Maak een speurtocht
hunt-start = Start
hunt-go-on = Verder
hunt-the-end = Je hebt ze allemaal geopend!
hunt-start-again = Opnieuw beginnen
hunt-time-left = Resterende tijd
hunt-time-up = De tijd is om
hunt-your-time = Jouw tijd
