### Saves.

save-blocked = Deze browser laat Picklock niets opslaan. Je kunt doorspelen, maar er wordt niets bewaard.
save-newer-left = Je voortgang komt uit een nieuwere Picklock. Die blijft zoals ze is, dus dit spel wordt niet opgeslagen.
save-damaged-set-aside = Beschadigde voortgang kon niet worden geopend. Die is apart gezet, niet gewist.
save-damaged-left = Beschadigde voortgang kon niet worden geopend. Die blijft zoals ze is, dus er wordt niets opgeslagen.
game-moved-on = dat spel is in een ander tabblad verder gespeeld
import-no-room = er is niets geïmporteerd, want de opslag van deze browser is vol of geblokkeerd. Bewaar de export
import-bettered = Geïmporteerd. Sommige records of resultaten zijn nu beter.
import-nothing-new = Geïmporteerd, maar niets was nieuw voor dit apparaat.
import-left-out =
    Weggelaten: { $count } { $count ->
        [one] opgeslagen spel dat niet opent
       *[other] opgeslagen spellen die niet openen
    }.
import-brought = Geïmporteerd. Nieuw op dit apparaat: { $things }.
import-opened-locks =
    { $count } { $count ->
        [one] geopend slot
       *[other] geopende sloten
    }
import-dailies =
    { $count } { $count ->
        [one] dagpuzzel
       *[other] dagpuzzels
    }
import-friends =
    { $count } { $count ->
        [one] vriend
       *[other] vrienden
    }
import-live-games =
    { $count } { $count ->
        [one] livespel
       *[other] livespellen
    }
import-heists =
    { $count } { $count ->
        [one] kraak
       *[other] kraken
    }
import-games-under-way =
    { $count } { $count ->
        [one] lopend spel
       *[other] lopende spellen
    }
import-hunts =
    { $count } { $count ->
        [one] speurtocht
       *[other] speurtochten
    }
import-printed-sets =
    { $count } { $count ->
        [one] geprinte set
       *[other] geprinte sets
    }
import-forms =
    { $count } { $count ->
        [one] formulier
       *[other] formulieren
    } in Maak
