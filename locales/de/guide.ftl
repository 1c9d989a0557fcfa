### The guide to the techniques.

guide-title =
    { $technique ->
        [cross-off] Streichen
        [read-clue] Hinweis ganz lesen
        [only-place] Letzter Platz
        [torn-symbol] Zwickmühle
        [compare-counts] Treffer vergleichen
        [add-counts] Treffer addieren
        [count-places] Plätze zählen
        [odd-and-even] Gerade/ungerade
        [count-repeats] Doppelte zählen
        [keep-order] Reihenfolge
        [neighbours] Nachbarn
        [bounds] Grenzen
        [make-up-the-sum] Summe ergänzen
        [list-ways] Möglichkeiten
        [shortlist] Engere Wahl
        [suppose] Annahme
        [split] Fälle durchgehen
       *[search] Alle Codes prüfen
    }
guide-about =
    { $technique ->
        [cross-off] Beginne mit dem, was ein Hinweis direkt sagt. Ist in einem Versuch nichts richtig, fallen alle seine Ziffern weg, auch in jedem anderen Hinweis.
        [read-clue] Lies einen Versuch neu, sobald du etwas über seine Ziffern erfährst. Ist eine richtig und fallen alle bis auf eine weg, hast du sie gefunden. Hast du sie gefunden, fallen die anderen weg.
        [only-place] Eine Ziffer, die vorkommt, muss irgendwo stehen, und auf jedem Rad muss etwas stehen. Bleibt nur eine Möglichkeit, nimm sie.
        [torn-symbol] Suche eine Ziffer, die in zwei Versuchen am selben Platz steht. Hat der eine nur Treffer am richtigen Platz und der andere dort keinen, kann sie nicht in beiden richtig sein und fällt weg.
        [compare-counts] Sind zwei Versuche fast gleich, muss jeder Unterschied in der Trefferzahl von den Ziffern kommen, die anders sind.
        [add-counts] Addiere die Treffer von Versuchen, die wenig oder nichts gemeinsam haben. Füllt das den Code, fällt jede Ziffer weg, die in keinem davon steht.
        [count-places] Zähle zusammen, wie viele Ziffern einige Versuche am richtigen Platz haben. Ein Rad zählt nur dort für zwei Versuche, wo sie übereinstimmen. Sind es zu viele, weist das auf diese Stelle.
        [odd-and-even] Zähle die geraden und ungeraden Ziffern, die du kennst. Hat eine Sorte schon so viele, wie sie darf, gehört der Rest zur anderen.
        [count-repeats] Zähle die verschiedenen Ziffern, die du kennst. Hat der Code nicht mehr, sind die übrigen Wiederholungen; hat er keine Wiederholungen, sind die übrigen neu.
        [keep-order] Gehen die Ziffern nie abwärts oder nie aufwärts, ist jede gesetzte Ziffer eine Grenze für die links und rechts von ihr.
        [neighbours] Eine Ziffer neben einer bekannten ist entweder um 1 größer oder kleiner, dann bleiben zwei Möglichkeiten, oder sie ist es nicht, dann fallen zwei weg. Ein Pfeil neben einem bekannten führt entweder geradeaus weiter oder ändert die Richtung.
        [bounds] Rechne aus, was die anderen Ziffern mindestens und höchstens ergeben. So bleibt für eine Ziffer nur wenig Spielraum.
        [make-up-the-sum] Ziehe die bekannten Ziffern von der Summe ab und notiere die wenigen Möglichkeiten für den Rest. Eine Ziffer, die in keiner vorkommt, fällt weg.
        [list-ways] Lässt sich ein Hinweis nur auf wenige Arten erfüllen, schreibe sie auf. Was alle gemeinsam haben, stimmt; was keine hat, stimmt nicht.
        [shortlist] Sind nur wenige Codes übrig, schreibe sie auf und prüfe jeden an den Hinweisen.
        [suppose] Trage etwas mit Bleistift ein und sieh, wohin es führt. Widerspricht es einem Hinweis, gilt das Gegenteil. „Was wenn“ führt den Bleistift für dich.
       *[split] Stelle eine Frage mit wenigen Antworten, etwa welche Ziffer eines Versuchs die richtige ist. Nimm jede der Reihe nach an: Scheitern alle bis auf eine, stimmt diese.
    }
