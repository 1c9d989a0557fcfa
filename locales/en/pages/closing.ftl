### The scene after a master lock: the end of a chapter, or of the story. Gran does the talking.

closing-chapter = Chapter { $number }: { $name }
closing-the-end = The End
# $next names a chapter or a pack.
closing-on-to = On to { $next }
closing-another-lock = Another lock
closing-last-words =
    { $chapter ->
        [1] So much for the garden. I was seven, I had a pencil, and I could hear a bell on the other side of the wall.
        [2] I left the village with a small cup, an odd sock and a reputation. The reputation got to school first.
        [3] They taught me Latin, and I taught them to buy better lockers. What I really thought went in my diary.
        [4] Shut it gently, dear. It is a fine thing to know what you want at seventeen. It is finer to have the money.
        [5] I hung up my apron and caught the train. Audit got the shop, in all the ways that matter.
        [6] That is all I can tell you, and rather more. I went to the fair on business, and never did finish the business.
        [7] It is the only thing I was ever shut in and did not try to get out of. Fifty-one years, and I never looked for the key.
        [8] We lost the boat and kept the ruby. Grandad said I swam very well for a woman with one fist shut.
        [9] Those were the best years, and I hardly opened a thing. But there was this door, and it would keep me awake.
        [10] I left her notes where they were, and added one: “Lovely work.” Then I went home with the cog in my hat.
       *[11] So it was built at last: two tons of steel, and all I ever learned. I am on the other side of it. Do come.
    }

## The last scene

closing-workshop = Gran raises her cup in an armchair in her workshop. The clock says four, and tea is laid by an empty chair.
closing-welcome = Sit down, dear. I spent forty years on a lock that nobody could open, and I have never been so glad to be wrong.
# The player has not opened $missed of $all the locks.
closing-counted =
    { $missed ->
        [0] All { $all } of them. I heard every click.
        [one] You left one shut on the way. It will keep.
       *[other] You left { $missed } shut on the way. They will keep.
    }
closing-farewell = A lock is only a question that somebody cared enough to ask. Thank you for answering mine. Now, cake.

## The player's record. The first four are labels under a figure.

closing-opened = opened
closing-stars = stars
closing-flawless = flawless
closing-points = points
closing-your-record = Your record
# $all and $time are like 1:03:07, and $name is a lock's.
closing-time = You spent { $all } at the locks. { $name } held out longest: { $time }.
