### The Solve page.

solve-prompt =
    { $kind ->
        [riddle] Plak of typ het raadsel
        [game] Of typ de pogingen tot nu toe, zoals ‘1234: 1 stier, 2 koeien’
       *[board] Of plak of typ de codes
    }
solve-tap-riddle = Stel aanwijzingen samen
solve-tap-board = Tik de codes aan
solve-choose-picture = Kies een screenshot
solve-first-guess = Eerste poging
solve-examples = Bijv.:
example-classic = de klassieker
example-classic-text =
    Kun jij de code kraken?
    682 - één cijfer is goed en staat op de goede plek
    614 - één cijfer is goed, maar staat op de verkeerde plek
    206 - twee cijfers zijn goed, maar staan op de verkeerde plek
    738 - niets is goed
    380 - één cijfer is goed, maar staat op de verkeerde plek
example-sums = sommen
example-sums-text =
    Mijn code heeft vier cijfers.
    Het eerste cijfer is twee keer het laatste.
    Het tweede cijfer is 5 meer dan het laatste.
    Het derde cijfer is 1 minder dan het eerste.
    De som van de cijfers is 22.
example-flawed = raadsel met fout
example-flawed-text =
    7 6 8: twee koeien
    1 2 0: niets
    6 8 3: één koe
    9 4 7: één stier
example-board = een bord
solve-from-message = Dit is de puzzel waar het bericht naar linkt.
solve-problem = Probleem
solve-several = Meerdere raadsels
solve-back-to = Terug:
solve-leave-out = Laat weg
solve-go-to-line = Naar regel { $line }
solve-other-riddle = Raadsel { $number }
solve-first-of-several = Deze tekst bevat { $count } raadsels; je ziet het eerste.
solve-kept-text = mijn tekst ‘{ $start }…’
solve-kept-board = mijn bord van { $rows }×{ $columns }
solve-kept-riddle = mijn raadsel met { under-way-clues }
solve-text-too-large = de tekst van één puzzel mag hooguit 1 MB zijn
solve-file-unknown = ‘{ $name }’ is geen afbeelding en geen UTF-8-tekst: open het en plak de tekst
