### Errors.

id-damaged = deze ID is afgebroken of verkeerd getypt: kopieer hem opnieuw, helemaal
id-other-game = deze ID hoort bij het andere spel: een slot begint met L, een Breach-bord met B
id-newer = deze ID { error-newer }
error-newer = komt uit een nieuwere Picklock: werk eerst bij
save-is-damaged = de opgeslagen voortgang is beschadigd
save-is-newer = de opgeslagen voortgang komt uit een nieuwere Picklock
deal-mistyped = deze bordcode is verkeerd getypt: hij heeft negen tekens, zoals 3-4B2M-9QXA
deal-newer = deze bordcode { error-newer }
link-is-none = dat is geen ID of link. De ID van een slot begint met L, die van een bord met B of zijn niveau
link-bad-heist = de code van deze kraak is verkeerd getypt: hij heeft tien tekens, zoals H2-4000-7812
link-bad-date = de datum in deze link is afgebroken of verkeerd getypt
link-bad-time = de tijd in deze link is geen aantal seconden, dus de gewone tijd geldt
link-card-damaged = de kaart in deze link is afgebroken of gewijzigd. Laat hem nog eens sturen
link-card-newer = deze kaart { error-newer } en open de link dan opnieuw
link-hunt-damaged = de link van deze speurtocht is afgebroken of gewijzigd. Vraag hem opnieuw en kopieer hem helemaal
link-hunt-newer = deze speurtocht { error-newer } en open de link dan opnieuw
link-result-damaged = het resultaat van je vriend in deze link is afgebroken of gewijzigd. De puzzel zelf is heel
link-result-newer = het resultaat van je vriend { error-newer } om te vergelijken
link-not-out-yet = de puzzel van die dag is nog niet uit
link-is-no-hunt = deze link is geen speurtocht: open hem op de startpagina
link-is-no-puzzle = deze link is { $what }: open hem op de startpagina
link-to-lock = een slot
link-to-live-game = een livespel
link-to-board = een Breach-bord
link-to-heist = een kraak
link-to-card = een scorekaart
link-to-hunt = een speurtocht
address-malformed = dat is geen webadres: schrijf het als https://example.org/picklock/
address-local = dat adres opent niets op andermans apparaat
terms-long-title = een titel heeft hooguit { $most } tekens, geen { $found }
terms-long-name = de naam van een reeks heeft hooguit { $most } tekens, geen { $found }
terms-long-time = een bord duurt hooguit { $most } seconden, geen { $found }
text-on-line = regel { $line }: { $cause }
text-too-long = de tekst van één puzzel mag hooguit 1 MB zijn
json-bad-at = ongeldige JSON in kolom { $column }: { $cause }
unknown-name = ‘{ $name }’ hoort niet bij { $known }
pack-size = een pakket heeft 1 tot { $most } sloten, geen { $found }
pack-name-length = de naam van een pakket heeft 1 tot { $most } tekens
pack-newer = dit pakket { error-newer }
pack-bad-lock = slot { $number }, ‘{ $name }’: { $cause }
lock-wheel-count = een slot heeft 2 tot 8 wieltjes, geen { $found }
lock-wheels-listed = het slot heeft { $wheels } wieltjes, maar er zijn tekens voor { $listed } opgegeven
lock-edition = er is geen editie { $number } van de slotgenerator: de nieuwste is { $newest }
alphabet-size = een alfabet heeft 2 tot 36 tekens, geen { $found }
alphabet-repeats = het alfabet bevat twee keer { $symbol }
alphabet-invisible = het alfabet bevat U+{ $number }, dat op een wieltje onzichtbaar is
alphabet-compound = een symbool is één teken, en een vlag, een toets-emoji of een samengestelde of getinte emoji zijn er meer
limit-arithmetic = de formules zijn te veel werk: gebruik er minder, of minder wieltjes per formule
limit-clues = een puzzel mag hooguit { $most } aanwijzingen hebben, geen { $found }
limit-solving = dit slot heeft { $codes } codes; de grens voor oplossen is { $most }
limit-reasoning = dit slot heeft { $codes } codes; de grens voor maken en uitleggen is { $most }
unplayable-no-code = dit slot is niet speelbaar: geen code past bij de aanwijzingen
unplayable-several-codes = dit slot is niet speelbaar: meerdere codes passen bij de aanwijzingen
unplayable-ungraded = dit slot is niet speelbaar: het heeft te veel zwakke aanwijzingen om te beoordelen
unplayable-few-symbols = zonder herhaling zijn er minstens evenveel tekens als wieltjes nodig
unplayable-secret-repeats = dit spel is zonder herhaling, dus de geheime code ook
code-unknown-symbol = ‘{ $symbol }’ hoort niet bij de tekens van het slot ({ $alphabet })
code-length =
    hij heeft { $found } { $found ->
        [one] teken
       *[other] tekens
    }, maar het slot heeft { $wheels } wieltjes
code-of-other-lock = hij hoort bij een slot met meer tekens
code-not-on-wheel = hij is niet in te stellen: wiel { $wheel } heeft { $symbols }, en geen ‘{ $symbol }’
bad-clue = aanwijzing { $number }: { $cause }
bad-clue-count = ze telt { $counted } goede tekens, maar het slot heeft { $wheels } wieltjes
bad-clue-needs-digits = een aanwijzing van de soort { $kind } vraagt een alfabet van cijfers
bad-clue-weights = er zijn { $wheels } gewichten van -{ $most } tot { $most } nodig, niet allemaal 0
bad-formula = ongeldige formule: { $cause }
bad-formula-wheel = ze noemt wiel { $wheel }, maar er zijn er { $wheels }
bad-formula-no-wheel = ze noemt geen enkel wiel
bad-formula-size = ze mag hooguit { $parts } delen hebben, { $depth } diep
bad-formula-place =
    { $ended ->
        [yes] aan het eind
       *[no] vóór ‘{ $rest }’
    }
bad-formula-needs-end = ze moet { bad-formula-place } ophouden
bad-formula-needs-sign = { bad-formula-place } ontbreekt ‘{ $sign }’
bad-formula-needs-comparison = { bad-formula-place } ontbreekt een vergelijking
bad-formula-needs-value = { bad-formula-place } hoort een waarde, geen bewering
bad-formula-needs-operand = { bad-formula-place } ontbreekt een getal, een wiel van A tot H of een functie
bad-formula-needs-values =
    ze heeft { $count ->
        [one] één waarde
       *[other] { $count } waarden
    } nodig tussen de haakjes { bad-formula-place }
recipe-no-kinds = geen enkele soort aanwijzing is toegestaan
recipe-edition-1-mix = editie 1 kent geen schrappercentage, mix of techniek: kies editie 2
recipe-edition-1-words = editie 1 kent geen woorden: kies editie 2
recipe-edition-1-formulas = editie 1 maakt geen formules: kies editie 2
recipe-gentle-mix = een heel makkelijke puzzel kent geen schrappercentage, mix of techniek
recipe-bad-cut = een schrappercentage loopt van 1 tot 99, het kleinste eerst
recipe-only-guesses = er zijn andere aanwijzingen dan pogingen gevraagd, maar alleen pogingen zijn toegestaan
recipe-few-symbols = een code zonder herhaling vraagt minstens evenveel tekens als wieltjes
recipe-code-repeats = de code herhaalt een teken, maar herhalen mag niet
recipe-gentle-is-easy = een heel makkelijke puzzel heeft altijd de moeilijkheid ‘makkelijk’
recipe-gentle-needs-guesses = een heel makkelijke puzzel heeft pogingen als aanwijzing nodig
recipe-try-wider = probeer een ruimer schrappercentage, of een andere mix, techniek of moeilijkheid
recipe-try-more-kinds = sta meer soorten aanwijzingen toe, zoals pogingen (guess)
recipe-try-harder = kies minder wieltjes of een hogere moeilijkheid
recipe-try-easier = met zo weinig codes valt er te weinig te puzzelen; neem een wieltje meer of vraag minder
recipe-try-other-lock = probeer een ander aantal wieltjes of tekens
recipe-found-none =
    geen { $wanted ->
        [gentle] heel makkelijke
        [easy] eerlijke makkelijke
        [medium] eerlijke gemiddelde
        [hard] eerlijke moeilijke
       *[any] eerlijke
    } puzzel gevonden voor { $wheels } wieltjes met { $symbols }: { $advice }
set-runs-out =
    deze instellingen geven maar ongeveer { $made } { $made ->
        [one] puzzel
       *[other] verschillende puzzels
    }, geen { $wanted }
set-unknown-sharing = een klassenset is separate, same of add
board-not-a-code = ‘{ $text }’ is geen code van twee letters of cijfers
board-grid-size = een matrix heeft 1 tot { $most } rijen en kolommen, geen { $size }
board-uneven-row =
    rij { $row } heeft { $found } { $found ->
        [one] code
       *[other] codes
    }, maar de eerste rij { $columns }
board-daemon-count = een bord heeft 1 tot { $most } reeksen, geen { $found }
board-daemon-length = reeks { $daemon } heeft { $found } codes; een reeks heeft er 1 tot { $most }
board-buffer-size = een buffer heeft 1 tot { $most } plekken, geen { $found }
board-reward-count =
    er { $found ->
        [one] is { $found } beloning
       *[other] zijn { $found } beloningen
    } voor { $daemons } { $daemons ->
        [one] reeks
       *[other] reeksen
    }
board-no-tier = de niveaus zijn 1 tot en met 6, niet { $found }
board-edition = er is geen editie { $number } van de bordgenerator: de nieuwste is { $newest }
deal-small-grid = deze reeksen vragen { $needed } zetten, maar een matrix van { $rows }×{ $columns } laat er { $allowed } toe
deal-small-buffer = deze reeksen vragen een buffer van minstens { $needed }, niet { $found }
deal-many-daemons = geen twee reeksen mogen hetzelfde beginnen, dus met zes codes kunnen het er 6 zijn, geen { $found }
deal-found-none = geen eerlijk bord gevonden met deze instellingen: probeer minder of langere reeksen
pick-after-end = het bord is afgelopen
pick-outside-grid = dat vakje ligt buiten de matrix
pick-used = dat vakje is al gebruikt
pick-off-row =
    kies in { $row ->
        [1] de bovenste rij
       *[other] rij { $row }
    }
pick-off-column = kies in kolom { $column }
terms-unknown-theme = de thema’s zijn plain, chest, tomb, lighthouse en vault
terms-bad-countdown = de aftelklok loopt 1 tot en met { $most } minuten, geen { $found }
bad-clue-needs-arrows = een aanwijzing van de soort ‘{ $kind }’ vraagt een alfabet van pijlen: ↑→↓←
recipe-no-walks = aanwijzingen over een route zijn er pas vanaf editie 3, en nooit bij ‘Pin voor pin’
