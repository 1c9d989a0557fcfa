### The daily puzzles.

date-short = { date-weekday }, { $day }. { date-month }
date-weekday =
    { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
date-month =
    { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
daily-number = Nr. { $number }
daily-numbered = Tagesrätsel { $number }
daily-dated = Tagesrätsel, { $date }
daily-solved = ✓ { count-points }
daily-missed = Verpasst
twist-name =
    { $twist ->
        [warm-up] Aufwärmen
        [letters] Buchstaben
        [words] Englische Wörter
        [live] Live
        [arithmetic] Rechnen
        [no-guesses] Nur Fakten
        [colours] Farben
        [mixed-bag] Bunter Mix
       *[master-lock] Meisterschloss
    }
twist-about =
    { $twist ->
        [warm-up] Drei Räder für einen sanften Start in die Woche.
        [letters] Auf den Rädern stehen A bis H statt Ziffern.
        [live] Anfangs keine Hinweise: Jeder Versuch wird zu einem.
        [arithmetic] Bei manchen Hinweisen musst du heute rechnen.
        [no-guesses] Kein Versuch unter den Hinweisen, nur Fakten zum Code.
        [mixed-bag] Versuche und Fakten, und du brauchst beides.
       *[master-lock] Das schwerste der Woche. Halte einen Bleistift bereit.
    }
twist-about-pins =
    { $twist ->
        [words] Auch der Code ist ein englisches Wort, aber Raten setzt keinen Stift. Beweise etwas und setze es unten.
        [arithmetic] Manche Hinweise sind Rechenaufgaben. Beweise etwas und setze es unten, dann kommt der nächste.
        [mixed-bag] Du brauchst Versuche und Fakten zusammen. Beweise etwas und setze es unten.
       *[other] { pins-start }
    }
