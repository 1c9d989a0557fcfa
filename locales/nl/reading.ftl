### Reading riddles and boards.

riddle-guess-example = ‘682: twee cijfers zijn goed, één op de goede plek en één op de verkeerde plek’
riddle-no-clues = geen aanwijzingen gevonden; schrijf ze zo: { riddle-guess-example }
riddle-no-length = de lengte van de code ontbreekt; voeg een regel toe als ‘De code heeft 4 cijfers’
riddle-no-symbols = voeg een regel toe die de tekens noemt, zoals ‘Letters A-F’ of ‘Slot: 4 wieltjes met RGBY (herhalen mag)’
riddle-numbered-rows = het eerste cijfer van elke poging is misschien het regelnummer; schrijf de pogingen zonder spaties
riddle-bad-guess = de poging ‘{ $guess }’: { $cause }
riddle-unread = kan ‘{ $text }’ niet lezen: { $cause }
riddle-unread-advice = { riddle-unread }. { $advice }
riddle-advice-guess = Schrijf het zo: { riddle-guess-example }
riddle-advice-rule = Schrijf het als ‘De som van de cijfers is 14’ of ‘Het eerste cijfer is twee keer het derde’
riddle-no-one-code = er is niet precies één code om te sturen
riddle-code-fits = { $code } past bij elke aanwijzing.
riddle-not-understood = dit wordt niet begrepen
riddle-unknown-word = ‘{ $word }’ wordt hier niet begrepen
riddle-no-such-kind = geen soort aanwijzing kan ‘{ $word }’ uitdrukken
riddle-unclear-verdict = de uitslag is onduidelijk
riddle-not-one-meaning = dit past niet bij het slot, of is op meer manieren te lezen
riddle-after-reply = dit volgt op een antwoord of reactie, en is misschien geen aanwijzing
riddle-contested = dit is op twee manieren te lezen, en de andere aanwijzingen beslissen het niet. Schrijf ‘precies’, ‘minstens’, ‘van … tot’ of hoeveel er op de goede plek staan
riddle-why =
    { $why ->
        [struck-out] dit is doorgestreept, en misschien teruggenomen
        [takes-back] dit neemt iets terug
        [changes-a-clue] dit wijzigt misschien een eerdere aanwijzing
        [may-be-false] aanwijzingen die onwaar mogen zijn, zijn niet te lezen
        [counts-are-exact] aantallen zijn exact, behalve bij de lezing "at-least"
        [other-pegs] dit geeft de pionnen een andere betekenis dan gewoonlijk
        [cut-short] dit is afgebroken
        [odd-verdict] de uitslag wordt niet begrepen
        [no-verdict] er staat geen uitslag bij
        [no-guess] dit is een uitslag zonder poging
        [listed-as-clue] dit staat bij de aanwijzingen, maar wordt niet begrepen
        [of-the-digits] dit gaat over de cijfers, maar wordt niet begrepen
        [of-the-code] dit gaat over de code, maar wordt niet begrepen
        [number-without-verdict] bij het getal staat geen uitslag
        [like-a-clue] dit lijkt een aanwijzing, maar wordt niet begrepen
        [odd-signs] niet elk teken en getal erin wordt begrepen
        [has-a-number] dit bevat een getal, maar wordt niet begrepen
        [counts-right-digits] dit telt goede cijfers, maar wordt niet begrepen
        [follows-a-clue] dit volgt op een aanwijzing, maar wordt niet begrepen
        [other-language] de woorden zijn in geen van de bekende talen
        [colour-a-wheel] een kleur per wieltje is geen bekende uitslag
        [needs-headings] de aantallen hebben kopjes nodig, zoals ‘Poging, Stieren, Koeien’
       *[other] { riddle-not-understood }
    }
mend-no-clue = die woorden vormen geen begrijpelijke aanwijzing
mend-unfinished = die bewering is nog niet af
keypad-wheel = { $wheel }e
keypad-sign =
    { $sign ->
        [Sum] som
        [Product] product
        [Code] code
        [Reversed] omgekeerd
        [Largest] grootste
        [Smallest] kleinste
        [Plus] +
        [Minus] −
        [Times] ×
        [Over] ÷
        [Difference] verschil met
        [Squared] kwadraat
        [Open] (
        [Close] )
        [Equal] =
        [Unequal] ≠
        [Less] <
        [Greater] >
        [AtMost] ≤
        [AtLeast] ≥
        [Not] niet
        [Odd] oneven
        [Even] even
        [Prime] priem
        [Square] is kwadraat
        [MultipleOf] veelvoud van
        [EveryDigit] elk cijfer
        [DigitsAre] cijfers zijn
        [Or] of
        [If] als
        [Then] dan
        [Contains] bevat
        [Lacks] zonder
        [AllDifferent] geen dubbele
        [Rising] oplopend
       *[Falling] aflopend
    }
keypad-so-far = { CAPITAL($said) }…
keypad-then = { $start } { $end }
keypad-then-figure = { $start }{ $end }
keypad-then-wheel = { $start } gevolgd door { $end }
keypad-wheel-said = het { clue-ordinal } cijfer
keypad-said =
    { $sign ->
        [Sum] de som van de cijfers
        [Product] het product van de cijfers
        [Code] de code
        [Reversed] de omgekeerde code
        [Largest] het grootste cijfer
        [Smallest] het kleinste cijfer
        [Plus] plus
        [Minus] min
        [Times] keer
        [Over] gedeeld door
        [Difference] verschilt van
        [Squared] in het kwadraat
        [Open] (
        [Close] )
        [Equal] is
        [Unequal] is niet
        [Less] is kleiner dan
        [Greater] is groter dan
        [AtMost] is hooguit
        [AtLeast] is minstens
        [Not] is niet
        [Odd] is oneven
        [Even] is even
        [Prime] is priem
        [Square] is een kwadraat
        [MultipleOf] is een veelvoud van
        [EveryDigit] elk cijfer
        [DigitsAre] van de cijfers zijn
        [Or] of
        [If] als
        [Then] dan
        [Contains] de code bevat
        [Lacks] de code bevat geen
        [AllDifferent] niets komt dubbel voor
        [Rising] het loopt op
       *[Falling] het loopt af
    }
keypad-said-without-verb =
    { $sign ->
        [Unequal] niet
        [Less] kleiner dan
        [Greater] groter dan
        [AtMost] hooguit
        [AtLeast] minstens
        [Not] niet
        [Odd] oneven
        [Even] even
        [Prime] priem
        [Square] een kwadraat
        [MultipleOf] een veelvoud van
       *[other] { keypad-said }
    }
board-no-grid = geen bord gevonden: typ de matrix rij voor rij, zoals ‘1C 55 BD’
board-no-daemons = geen reeksen gevonden: zet ze na een lege regel onder de matrix
board-no-buffer = de buffergrootte ontbreekt: voeg een regel toe als ‘Buffer: 7’, of gebruik --buffer
board-bad-buffer = geef de buffer als één heel getal, zoals ‘Buffer: 7’
board-not-whole = maten en beloningen moeten hele getallen zijn
board-some-rewards = geef elke reeks één beloning, of geen enkele
board-stray-number =
    { $number } past hier bij geen maat: { $size }, met { $daemons } { $daemons ->
        [one] reeks
       *[other] reeksen
    }
board-too-much = dit is te veel voor één bord
board-line-twice = ‘{ $text }’ komt een tweede keer voor; scheid twee borden met een regel ‘---’
board-line-ignored = ‘{ $text }’ is genegeerd
board-took-for-daemon = dit is als eerste reeks gelezen; een lege regel ervoor maakt dat zeker
board-second-grid = dit lijkt een tweede matrix; scheid twee borden met een regel ‘---’
board-slip = { $code } komt maar één keer voor: bedoelde je { $meant }?
board-lone-code = { $code } komt maar één keer voor
board-code-not-in-grid = { $code } staat nergens in de matrix
json-bad = ongeldige JSON: { $cause }
json-empty = ongeldige JSON: er staat niets in
json-field-twice = "{ $name }" komt twee keer voor
board-json-fields = een bord in JSON heeft "grid" en "daemons" nodig
board-json-flat-daemons = elke reeks moet een eigen lijst zijn
board-json-no-square = { $count } codes vormen geen vierkant: geef de matrix in rijen
board-outside-json = ‘{ $text }’ staat buiten de JSON en wordt genegeerd
picture-too-large = een afbeelding mag hooguit 65 megapixel zijn, en deze is { $size }
picture-lacks-pixels = de pixels vullen de afbeelding niet
picture-no-board = geen Breach-bord gevonden in deze afbeelding
picture-cut-off = de codematrix is afgesneden of bedekt: er zijn maar { $rows } rijen van { $columns } codes te zien
picture-board-begun = dit bord is al begonnen en de gekozen codes zijn weg: maak de afbeelding vóór de eerste zet
picture-doubtful-cell = rij { $row }, kolom { $place } is lastig te lezen: controleer of het { $code } is
picture-doubtful-daemon = reeks { $daemon }, code { $place } is lastig te lezen: controleer of het { $code } is
picture-more-codes = reeks { $daemon } heeft misschien meer codes, bedekt of afgesneden
picture-unread-daemon = iets wat op een reeks lijkt was onleesbaar: controleer of er geen ontbreekt
picture-other-codes = codes naast de reeksen zijn weggelaten: controleer of er niets ontbreekt
