### The page that plays a hunt.

hunt-page-title = { $title } · Picklock
hunt-progress = Abertos: { $opened } de { $count }
hunt-locked-again = Tudo está trancado de novo.
hunt-needs-link = Uma caça ao tesouro se abre pelo link enviado por quem a organiza.
hunt-make-one = Criar uma caça ao tesouro
