### The page that plays a hunt.

hunt-page-title = { $title } · Picklock
hunt-progress = Abiertos: { $opened } de { $count }
hunt-locked-again = Todo vuelve a estar cerrado.
hunt-needs-link = Una búsqueda del tesoro se abre con el enlace que envía quien la organiza.
hunt-make-one = Crear una búsqueda
