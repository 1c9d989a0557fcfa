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

## The rest

pins-no-edition = er is geen editie { $edition } van ‘Pin voor pin’: de nieuwste is 1
pins-no-cut = ‘Pin voor pin’ kent geen schrappercentage
pins-none-found = geen slot gevonden om zo pin voor pin te spelen: probeer 3 tot 5 wieltjes, meer tekens of soorten aanwijzingen, of een andere moeilijkheid
pins-start = Bewijs iets met deze aanwijzingen en zet het hieronder. Elke pin levert een nieuwe op.
pins-click = Klik! { $pin }.
pins-click-with = Klik! { $pin }. En dus: { $others }.
pins-teach =
    { $set ->
        [0] Niets in 123 is goed. Tik onder het slot op 1 en dan op ‘Uit’.
        [1] Klik! 2 en 3 gingen mee. Eén cijfer van 172 staat goed: kies het, en dan zijn wiel.
        [2] Een pin houdt alleen als hij zeker is. Wat bewijst 341: een plek, of alleen ‘In’?
       *[3] Nog één pin. Waar moet de 4 nu staan?
    }
pins-slip-out = Niet bewezen: { $code } past bij alle aanwijzingen tot nu toe, en bevat { $symbol }.
pins-slip-in = Niet bewezen: { $code } past bij alle aanwijzingen tot nu toe, en bevat geen { $symbol }.
pins-slip-at = Niet bewezen: { $code } past tot nu toe ook, en { $symbol } staat niet op de { clue-ordinal } plek.
pins-slip-clues =
    Stel: { $pin }. Dan { $count ->
        [0] laten de gezette pinnen geen code over
        [one] past geen code bij aanwijzing { $clues }
       *[other] past geen code bij aanwijzingen { $clues } samen
    }.
pins-share-lock =
    Pin voor pin, { $difficulty ->
        [easy] makkelijk
        [medium] gemiddeld
       *[hard] moeilijk
    }
