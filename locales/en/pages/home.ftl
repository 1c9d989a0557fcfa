### The home page.

home-campaign = A campaign of { count-locks }
home-endless = An endless run, tier by tier
home-play = Play
home-continue = Continue
# $name is that of a game under way.
home-remove = Remove { $name }
home-removed = Removed: { $name }.

week-streak =
    { $count ->
        [0] No streak yet
       *[other] { $count }-day streak
    }
# $days are the names of weekdays.
week-solved = Solved this week: { $days }
week-solved-none = Solved this week: nothing yet
