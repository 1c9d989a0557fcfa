## The cards of a lock that goes pin by pin

pin-out =
    { $count ->
        [one] { $symbols } zit er niet in
       *[other] { $symbols } zitten er niet in
    }
pin-many-out = nog { $count } zitten er niet in
pin-in =
    { $count ->
        [one] { $symbols } zit erin
       *[other] { $symbols } zitten erin
    }
pin-at = { $symbol } staat op wiel { $wheel }
pins-face-up = Pin voor pin. Open aanwijzingen aan het begin: { $count }.
pins-cards-how = Draai de volgende aanwijzing om bij elk bewijs dat een teken ontbreekt, voorkomt of op een bepaald wiel staat.
pins-card-earned = Omdraaien zodra dit bewezen is: { $pins }.
