### The page that plays a hunt.

hunt-page-title = { $title } · Picklock
hunt-progress = Открыто { $opened } из { $count }
hunt-locked-again = Все замки квеста снова заперты.
hunt-needs-link = Квест открывается по ссылке от ведущего.
hunt-make-one = Создать квест
hunt-start = Начать
hunt-go-on = Дальше
hunt-the-end = Все замки открыты!
hunt-start-again = Начать сначала
hunt-time-left = Осталось времени
hunt-time-up = Время вышло
hunt-your-time = Твоё время
