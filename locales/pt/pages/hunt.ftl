### The page that plays a hunt.

hunt-page-title = { $title } · Picklock
hunt-progress = Abertos: { $opened } de { $count }
hunt-locked-again = Tudo está trancado de novo.
hunt-needs-link = Uma caça ao tesouro se abre pelo link enviado por quem a organiza.
hunt-make-one = Criar uma caça ao tesouro
hunt-start = Começar
hunt-go-on = Continuar
hunt-the-end = Você abriu todos!
hunt-start-again = Começar de novo
hunt-time-left = Tempo restante
hunt-time-up = O tempo acabou
hunt-your-time = Seu tempo
