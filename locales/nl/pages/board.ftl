### Solving a board.

terminal-enter-cell = Vul rij { $row }, kolom { $column } in
terminal-enter-daemon = Vul een reeks in
terminal-check = Controleer het bord
terminal-searching = Zoeken
terminal-choose-buffer = Kies de buffergrootte
terminal-nothing = Niets is het uploaden waard
terminal-doubtful = onzeker
terminal-empty = leeg
terminal-matrix = Codematrix
terminal-picks = Zetten
terminal-uploaded = ✓ geüpload
terminal-missed = gemist
terminal-skipped = vervalt
terminal-add-daemon = Reeks toevoegen
terminal-more = + reeks
terminal-daemons = Reeksen
terminal-keypad = Toetsen
terminal-erase = Wis
terminal-next-daemon = Volgende reeks
terminal-done = Klaar
terminal-result =
    { $some } van { $all } { $all ->
        [one] reeks
       *[other] reeksen
    } in { count-picks }
terminal-pick = zet
terminal-row = rij { $row }
terminal-column = kol. { $column }
terminal-want = Ik wil reeks { $number }
terminal-code-of = { $code }, code { $at } van reeks { $number }
terminal-lengthen = Verleng reeks { $number }
terminal-to-check = Te controleren
terminal-board = Bord
terminal-limit = Zoekgrens bereikt: misschien is er een beter pad.
terminal-play = Speel dit bord
terminal-other-size = Heeft de matrix een andere maat, kies die dan: de codes schuiven mee.
terminal-buffer = Bufferplekken
terminal-grid = Matrix
terminal-goal = Reeksen met voorrang
terminal-goal-most = De meeste
terminal-goal-last = De laatste
terminal-doubts = Codes met ? waren lastig te lezen. Tik erop om te bevestigen of te verbeteren.
terminal-make-it = Maak er { $code } van
terminal-on-line = Regel { $line }: { $warning }
picture-may-be-riddle = Geen bord gevonden. Is het een raadsel, kopieer dan de tekst (de meeste telefoons kunnen dat) en plak die in het vak, of voer hieronder de aanwijzingen in. Is het een Breach-bord, tik dan op de hoeken.
picture-reading = Afbeelding lezen…
picture-yours = Je afbeelding
picture-corners = Tik op de hoeken
picture-remove = Wissen
picture-title = Beeld
picture-zoom-out = Zoom uit
picture-zoom-in = Zoom in
picture-unopened = deze browser kan die afbeelding niet openen: probeer PNG of JPEG
picture-read = Gelezen op dit apparaat. Tik op een code om hem te verbeteren.
picture-no-daemons = Gelezen op dit apparaat. Geen reeksen gevonden: tik ze in.
picture-tap-corner =
    Tik op de hoek { $corner ->
        [1] linksboven
        [2] rechtsboven
        [3] rechtsonder
       *[other] linksonder
    } van de codematrix.
picture-aim = Hoeken van de matrix: richt met de pijltjes en plaats met Enter
watch-doubtful = Controleer de codes
watch-screen-ended = Het meekijken is gestopt, omdat het venster niet meer gedeeld wordt.
watch-camera-ended = Het meekijken is gestopt, omdat de camera is uitgezet of door een ander programma is overgenomen.
watch-waiting = Wachten op een bord…
watch-begun = Dit bord was al begonnen toen het in beeld kwam, dus er is geen pad. Wachten op het volgende…
watch-video = Wat er bekeken wordt
watch-on-top = Op voorgrond
watch-title = Meekijken
watch-stop = Stoppen
watch-private = Elk bord wordt op dit apparaat gelezen, en er wordt niets verstuurd.
watch-screen = Kijk mee
watch-camera = Gebruik de camera
watch-screen-refused = Er is niets gedeeld. Druk nog eens op ‘Kijk mee’ en kies het venster van het spel. Kreeg je geen vraag, sta dan schermopname toe voor deze browser.
watch-camera-refused = Er is geen toegang tot de camera. Geef toestemming in de instellingen van deze site, of kies een afbeelding.
watch-buffer-assumed = de plekken in de buffer waren niet te tellen, dus het blijven er { $count }
watch-unopened =
    Er kon geen { $source ->
        [screen] scherm
       *[camera] camera
    } worden geopend. Misschien is een ander programma ermee bezig.
