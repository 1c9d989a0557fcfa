### The scene after a master lock. Gran does the talking.

closing-chapter = Kapitel { $number }: { $name }
closing-the-end = Ende
closing-on-to = Weiter: { $next }
closing-another-lock = Noch ein Schloss
closing-last-words =
    { $chapter ->
        [1] So viel zum Garten. Ich war sieben, hatte einen Bleistift, und hinter der Mauer hörte ich eine Klingel.
        [2] Ich verließ das Dorf mit einem kleinen Pokal, einer einzelnen Socke und einem Ruf. Der Ruf war vor mir in der Schule.
        [3] Sie lehrten mich Latein, und ich lehrte sie, bessere Spinde zu kaufen. Was ich wirklich dachte, kam ins Tagebuch.
        [4] Mach sachte zu, Schatz. Es ist schön, mit siebzehn zu wissen, was man will. Noch schöner ist es, das Geld dafür zu haben.
        [5] Ich hängte die Schürze an den Nagel und nahm den Zug. Der Laden gehörte fortan Inventur, der Maus, jedenfalls in allem, was zählt.
        [6] Mehr darf ich dir nicht sagen, und das war schon zu viel. Ich ging dienstlich auf den Jahrmarkt, und der Auftrag ist bis heute offen.
        [7] Nur dieses eine Mal saß ich fest und wollte nicht hinaus. Einundfünfzig Jahre, und nie habe ich den Schlüssel gesucht.
        [8] Das Boot war weg, der Rubin blieb. Opa fand, für eine Frau mit geballter Faust schwamm ich sehr ordentlich.
        [9] Das waren die besten Jahre, und ich habe kaum etwas geknackt. Aber da war diese Tür, und sie ließ mich nicht schlafen.
        [10] Ich ließ ihre Zettel liegen und legte einen dazu: „Schöne Arbeit.“ Dann ging ich heim, das Zahnrad im Hut.
       *[11] So war es endlich gebaut: zwei Tonnen Stahl und alles, was ich je gelernt habe. Ich bin auf der anderen Seite. Komm doch.
    }
closing-workshop = Oma sitzt in ihrer Werkstatt im Sessel und hebt die Tasse. Die Uhr zeigt vier, und an einem leeren Stuhl ist zum Tee gedeckt.
closing-welcome = Setz dich, Schatz. Vierzig Jahre habe ich an einem Schloss gebaut, das niemand öffnen kann, und nie habe ich mich so gern geirrt.
closing-counted =
    { $missed ->
        [0] Alle { $all }. Ich habe jedes Klicken gehört.
        [one] Eines ist unterwegs zugeblieben. Es läuft nicht weg.
       *[other] { $missed } sind unterwegs zugeblieben. Sie laufen nicht weg.
    }
closing-farewell = Ein Schloss ist nur eine Frage, die jemandem wichtig genug war. Danke, dass du meine beantwortet hast. Und jetzt: Kuchen.
closing-opened = geöffnet
closing-stars = Sterne
closing-flawless = makellos
closing-points = Punkte
closing-your-record = Deine Bilanz
closing-time = Deine Zeit an den Schlössern: { $all }. Am längsten hielt „{ $name }“ stand: { $time }.
