### Playing pin by pin.

pins-name = Pin voor pin
pins-shortcut = Pinnen
pins-classic = Alles in één keer
pins-how-played = Spelvorm
pins-rack = Zet een pin: kies een teken, en dan wat je erover hebt bewezen
pins-lever =
    { $kind ->
        [out] Uit
        [in] In
       *[at] { $wheel }e
    }
pins-set =
    Zet de pin: { $symbol } { $kind ->
        [out] zit er niet in
        [in] zit erin
       *[at] staat op de { clue-ordinal } plek
    }
pins-symbol =
    { $mark ->
        [out] { $symbol }, zit er zeker niet in
        [in] { $symbol }, zit er zeker in
       *[blank] { $symbol }
    }
pins-cutaway = Gezette pinnen: { $set } van { $count }. De wieltjes tonen { $code }.
pins-fits-too = past tot nu toe ook
pins-put-away = Leg deze code weg
pins-hint-done = Dat bewijst een pin. Zet hem, dan komt de volgende aanwijzing.
pins-rules = De aanwijzingen komen één voor één. Heb je bewezen dat een teken ontbreekt, voorkomt of op een bepaald wiel staat, kies het dan onder het slot en zet die pin. Wat er direct uit volgt, gaat vanzelf, en de laatste pin opent het slot.
pins-rules-slip = Een pin die nog niet zeker is, schiet los, ook als hij toevallig klopt. Je ziet dan een code die je over het hoofd zag.
pins-rules-keys = Tik op de tekst van een aanwijzing om die af te vinken. Met een toetsenbord: typ een teken, dan − voor uit of + voor in, of druk op Enter en kies met de pijltjes.
pins-rules-points = Elke nieuwe misser kost een vijfde van de punten, en een hint toont vooraf wat hij kost. De eerste keer dat je het slot opent, telt.
pins-make-note = De aanwijzingen komen één voor één, elk voor een bewijs. Stuur de link, of print de kaarten en draai ze om voor de klas.
