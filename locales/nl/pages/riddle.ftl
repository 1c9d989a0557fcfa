### Solving a riddle.

riddle-undo = Terug
riddle-clues = Aanwijzingen
riddle-understood = Zo zijn de aanwijzingen gelezen
riddle-first-clue = Typ een poging en tik aan wat het raadsel erover zegt.
riddle-to-check = { under-way-clues } na te kijken
riddle-summary = { $lock }. Tik op een aanwijzing om die te verbeteren.
riddle-setting = De opzet
riddle-ignored = Geen aanwijzing
riddle-doubted = Niet begrepen
riddle-left-out = Vervalt
riddle-assumed = Aanname
riddle-mended = Hersteld
riddle-more-pieces =
    En nog { $count } { $count ->
        [one] stuk
       *[other] stukken
    } tekst.
riddle-correct = Verbeter de aanwijzing
riddle-verdict = Uitslag
riddle-save = Bewaar
riddle-remove = Wissen
riddle-add = + Aanwijzing
riddle-done = Klaar
riddle-cancel = Annuleer
riddle-build = Tik een som of regel in
riddle-guess = Poging
riddle-clue = Aanwijzing { $number }
riddle-rewrite = Herschrijf
riddle-mend = Wijzig
riddle-verdict-on = Uitslag van { $guess }
riddle-what-of = Wat staat er over { $guess }?
riddle-key-back = Wis de laatste invoer
riddle-keys = Toetsen
riddle-more-keys = Meer toetsen
riddle-use = Gebruik
riddle-tap-as-said = Tik het in zoals je het zou zeggen.
riddle-fit =
    { $count ->
        [0] Geen code past
        [1] Eén code past
       *[other] { $count } codes passen
    }
riddle-fit-so-far =
    Nog niet af: tot nu toe { $count ->
        [0] past geen code
        [1] past één code
       *[other] passen { $count } codes
    }
riddle-fit-if = { riddle-fit } als { $condition }
riddle-spare =
    { $count ->
        [1] Aanwijzing { $clues } kan weg.
       *[other] Een van de aanwijzingen { $clues } kan weg; het maakt niet uit welke.
    }
riddle-conflict =
    { $count ->
        [1] Niets voldoet aan aanwijzing { $clues }.
       *[other] Aanwijzingen { $clues } spreken elkaar tegen. Kijk of er een foutje in zit.
    }
riddle-answer = Antwoord
riddle-partial = Wat nog nagekeken moet worden, telt hier niet mee.
riddle-check-ignored = Kijk of er onder ‘Geen aanwijzing’ een aanwijzing is gemist.
riddle-without = ‘{ $text }’ is niet begrepen en telt niet mee. Is het een aanwijzing, kijk dan of de code eraan voldoet.
riddle-as-written = Neem het letterlijk
riddle-reasons = Uitleg
riddle-steps = Stap voor stap
riddle-dwindling = Hoe de codes afvallen
riddle-hidden = Verborgen code
riddle-reveal = Toon de code
riddle-play = Speel dit slot
riddle-send = Beantwoord
riddle-code-is = De code is { $code }
riddle-one-line = Zit je vast? Bekijk het regel voor regel.
riddle-no-steps = Deze aanwijzingen leggen voor geen enkel wieltje iets vast.
riddle-first-step = Eerste stap
riddle-at-first = Aan het begin
riddle-why-not = Waarom niet…? Test een code
riddle-after-clue = Na aanwijzing { $clue }
riddle-send-picture = Als plaatje
riddle-send-text = Als tekst
riddle-send-puzzle = Om te spelen, zonder antwoord
riddle-next-guess = Volgende poging
riddle-came-back = De uitslag
riddle-tap-verdict = Tik de uitslag aan:
riddle-codes-left =
    { $count ->
        [0] kan niet
       *[other] nog { $count }
    }
