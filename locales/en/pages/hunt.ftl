### The page that plays a hunt.

hunt-page-title = { $title } · Picklock
hunt-progress = { $opened } of { $count } opened
hunt-locked-again = The hunt is locked again.
hunt-needs-link = A hunt opens from the link that its host sends.
hunt-make-one = Make a hunt
hunt-start = Start
hunt-go-on = Next
hunt-the-end = You have opened them all!
hunt-start-again = Start again
hunt-time-left = Time left
hunt-time-up = Time is up
hunt-your-time = Your time
