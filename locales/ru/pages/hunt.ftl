### The page that plays a hunt.

hunt-page-title = { $title } · Picklock
hunt-progress = Открыто { $opened } из { $count }
hunt-locked-again = Все замки квеста снова заперты.
hunt-needs-link = Квест открывается по ссылке от ведущего.
hunt-make-one = Создать квест
