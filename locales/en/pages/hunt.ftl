### The page that plays a hunt. What is said in the hunt's own language is in paper.ftl.

hunt-page-title = { $title } · Picklock
hunt-progress = { $opened } of { $count } opened
hunt-locked-again = The hunt is locked again.
hunt-needs-link = A hunt opens from the link that its host sends.
hunt-make-one = Make a hunt
