### The page that plays a hunt.

hunt-page-title = { $title } · Picklock
hunt-progress = Abiertos: { $opened } de { $count }
hunt-locked-again = Todo vuelve a estar cerrado.
hunt-needs-link = Una búsqueda del tesoro se abre con el enlace que envía quien la organiza.
hunt-make-one = Crear una búsqueda
hunt-start = Empezar
hunt-go-on = Seguir
hunt-the-end = ¡Los has abierto todos!
hunt-start-again = Empezar de nuevo
hunt-time-left = Tiempo restante
hunt-time-up = Se acabó el tiempo
hunt-your-time = Tu tiempo
