### The questions that hints ask. Facts are main clauses.

nudge-which =
    { $noun ->
        [digit] Welk cijfer
        [letter] Welke letter
        [colour] Welke kleur
       *[symbol] Welk symbool
    }
nudge-known = Je weet al: { $known }.
nudge-from-notes = Begin bij de notities die oplichten.
nudge-crossed =
    Denk eraan: { $clues } { $count ->
        [one] heeft
       *[other] hebben
    } niets op de goede plek.
nudge-outright = { CAPITAL($quote) }. Wat kun je alleen daarmee al noteren?
nudge-torn = Kan { $symbol } erin zitten? Kijk waar { $symbol } staat in { $clues }.
nudge-which-right =
    { $count ->
        [one] { nudge-which } van { $clue } is goed?
       *[other] Welke { $count_in_words } { clue-nouns } van { $clue } zijn goed?
    }
nudge-which-placed =
    { $count ->
        [one] { nudge-which } van { $clue } staat op de goede plek?
       *[other] Welke { $count_in_words } { clue-nouns } van { $clue } staan op de goede plek?
    }
nudge-a-right-one =
    { $count ->
        [one] { nudge-which } van { $clue } is dan goed?
       *[other] Tel nu de pionnen van { $clue }. Welke { clue-nouns } moeten er een hebben verdiend?
    }
nudge-a-placed-one =
    { $count ->
        [one] { nudge-which } van { $clue } staat dan op de goede plek?
       *[other] { nudge-which } van { $clue } staat nu in elk geval op de goede plek?
    }
nudge-nowhere = Kan { $symbol } er eigenlijk wel in zitten? Waar zou { $symbol } dan volgens { $clue } staan?
nudge-still-in = Heeft { $clue } nog een pion over voor { $symbols }?
nudge-still-at = Mag { $symbol } volgens { $clue } nog op de { $place } plek staan?
nudge-place = Je weet dat { $symbol } erin zit. Welk wieltje blijft daarvoor over?
nudge-any-place = Is er nog wel een wieltje over voor { $symbol }?
nudge-wheel = Wat blijft er over voor het { $place } wieltje?
nudge-shortlist =
    { $count ->
        [one] Welke code laten je notities over?
       *[other] Je notities laten maar { $count_in_words } codes over. Kun je ze opschrijven en een voor een naast de aanwijzingen leggen?
    }
nudge-search = Hier is geen slimme stap. Welk wieltje heeft de minste mogelijkheden over? Probeer ze een voor een met ‘Wat als’.
nudge-compare = { CAPITAL($clues) } hebben bijna dezelfde { clue-nouns }. Wat zeggen de pionnen over de { clue-nouns } die verschillen?
nudge-add =
    { $count ->
        [0] Is er in de code nog plaats voor andere { clue-nouns }?
        [one] Tel erbij op wat { $clues } goed heeft: is er nog een wieltje over voor iets anders?
       *[other] Hoeveel { clue-nouns } hebben { $clues } samen goed? Hoeveel plaats blijft er dan over voor andere?
    }
nudge-add-to-limit = { CAPITAL($quote) }. Hoeveel daarvan zijn er al bezet, als je telt wat er goed is in { $clues }?
nudge-count-places = { CAPITAL($clues) } hebben er samen { $count_in_words } op de goede plek. Welke wieltjes kunnen er zoveel leveren? Kijk waar de pogingen gelijk zijn.
nudge-bounds = { CAPITAL($quote) }. Hoe laag kan het { $place } cijfer zijn, en hoe hoog?
nudge-sets = { CAPITAL($quote) }. Met welke cijfers lukt dat? Schrijf de mogelijkheden op en kijk welke cijfers nooit meedoen.
nudge-rest = { CAPITAL($quote) }. Waar moeten de andere cijfers samen op uitkomen, en met welke lukt dat?
nudge-parity = { CAPITAL($quote) }. Hoeveel even en oneven heb je er al, en wat moet de rest zijn?
nudge-repeats = { CAPITAL($quote) }. Komt er nog iets nieuws bij, of wordt er iets herhaald?
nudge-ends = { CAPITAL($quote) }. Met welke pijlen kom je daar, in welke volgorde ook?
nudge-turns = { CAPITAL($quote) }. Moet de { $place } pijl dezelfde kant op wijzen als die ernaast, of juist niet?
nudge-order = { CAPITAL($quote) }. Wat blijft er dan over voor het { $place } wieltje?
nudge-neighbours = { CAPITAL($quote) }. Wat kan het { $place } cijfer zijn, als je naar de buren kijkt?
nudge-ways =
    { $count ->
        [one] { CAPITAL($quote) }. Wat kan er dan op de { $place } plek staan?
       *[other] { CAPITAL($quote) }. Loop de mogelijkheden na: wat kan er op de { $place } plek staan?
    }
nudge-check = { CAPITAL($quote) }. Schrijf de mogelijkheden op. Verder geldt: { $other }. Welke passen ook daarbij?
nudge-isolate = { CAPITAL($quote) }, en { $other }. Kun je die twee zo combineren dat alleen het { $place } cijfer overblijft?
nudge-could-be-in = Kan { $symbol } erin zitten?
nudge-could-be-out = Kan de code ook zonder { $symbol }?
nudge-could-be-at = Kan { $symbol } op de { $place } plek staan?
nudge-must-be-at = Kan er op de { $place } plek iets anders staan dan { $symbol }?
nudge-which-symbol = Staat op de { $place } plek { $symbols }?
nudge-where = Je weet dat { $symbol } erin zit, maar waar?
nudge-first-case = Er zijn { $count_in_words } mogelijkheden. Stel eerst: { $facts }.
nudge-follow = Redeneer door tot er weinig codes over zijn, en controleer die.
nudge-route =
    { $count ->
        [one] Kijk of dat klopt met { $clues }.
        [2] Kijk of dat klopt met { $clues }.
       *[other] Loop daarmee { $clues } na, in die volgorde.
    }
nudge-long-route =
    { $compares ->
        [yes] Vergelijk eerst { $clues }, en kijk dan hoe het afloopt met aanwijzing { $last }.
       *[no] Begin met { $clues }, en kijk dan hoe het afloopt met aanwijzing { $last }.
    }
hint-doubt =
    Ben je zeker van je notities over { $symbol }? { $count ->
        [0] Bekijk ze nog eens.
        [one] Leg ze eens naast { $clues }.
        [2] Leg ze eens naast { $clues }.
        [3] Leg ze eens naast { $clues }.
       *[other] Welke heb je bewezen, en welke gegokt?
    }
hint-why-mistake =
    Je noteerde: { $facts }. Dan past geen code bij { $count ->
        [one] { $clues }
       *[other] { $clues } tegelijk
    }, dus die notitie is fout.
hint-first-try = Je weet pas iets als je iets probeert. Met welke poging test je meerdere { clue-nouns } tegelijk?
hint-next-try =
    { $count ->
        [one] Er past maar één code bij alle uitslagen tot nu toe. Kun je die uit je notities aflezen?
       *[other] Meer is niet zeker, en er passen nog { $count } codes. Kun je er een vinden die bij alle uitslagen tot nu toe past?
    }
hint-try = De beste poging is { $guess }; de wieltjes staan al zo.
hint-about = Wat kun je afleiden over { $symbol }?
