### The page that plays a hunt.

hunt-page-title = { $title } · Picklock
hunt-progress = { $opened } van { $count } open
hunt-locked-again = Alle delen zitten weer op slot.
hunt-needs-link = Een speurtocht open je met de link die de spelleider stuurt.
hunt-make-one = Maak een speurtocht
