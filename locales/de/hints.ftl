### The questions that hints ask. Cited $clues have no dative, and facts are main clauses.

nudge-which =
    { $noun ->
        [digit] Welche Ziffer
        [letter] Welcher Buchstabe
        [colour] Welche Farbe
       *[symbol] Welches Symbol
    }
nudge-known = Du weißt schon: { $known }.
nudge-from-notes = Geh von den hervorgehobenen Notizen aus.
nudge-crossed =
    Denk daran: { CAPITAL($clues) } { $count ->
        [one] hat
       *[other] haben
    } nichts am richtigen Platz.
nudge-outright = { CAPITAL($quote) }. Was kannst du allein daraus schon notieren?
nudge-torn = Kann { $symbol } vorkommen? Sieh dir { $clues } an: Wo steht { $symbol } dort?
nudge-which-right =
    { $count ->
        [one] { nudge-which } in { $clue } ist der Treffer?
       *[other] Welche { $count_in_words } { clue-nouns } in { $clue } sind die Treffer?
    }
nudge-which-placed =
    { $count ->
        [one] { nudge-which } in { $clue } steht am richtigen Platz?
       *[other] Welche { $count_in_words } { clue-nouns } in { $clue } stehen am richtigen Platz?
    }
nudge-a-right-one =
    { $count ->
        [one] { nudge-which } in { $clue } ist also der Treffer?
       *[other] Zähl jetzt die Marken bei { $clue }. Welche { clue-nouns } müssen Treffer sein?
    }
nudge-a-placed-one =
    { $count ->
        [one] { nudge-which } in { $clue } steht also am richtigen Platz?
       *[other] { nudge-which } in { $clue } steht jetzt auf jeden Fall am richtigen Platz?
    }
nudge-nowhere = Kann { $symbol } überhaupt vorkommen? Wo müsste { $symbol } dann laut { $clue } stehen?
nudge-still-in = Hat { $clue } noch eine Marke für { $symbols } übrig?
nudge-still-at = Darf { $symbol } laut { $clue } noch an { $place } Stelle stehen?
nudge-place = Du weißt, dass { $symbol } vorkommt. Welches Rad bleibt dafür übrig?
nudge-any-place = Ist für { $symbol } überhaupt noch ein Rad frei?
nudge-wheel = Was kann an { $place } Stelle noch stehen?
nudge-shortlist =
    { $count ->
        [one] Welchen Code lassen deine Notizen übrig?
       *[other] Deine Notizen lassen nur { $count_in_words } Codes übrig. Kannst du sie aufschreiben und einzeln an den Hinweisen prüfen?
    }
nudge-search = Hier gibt es keinen eleganten Schritt. Auf welchem Rad bleiben die wenigsten Möglichkeiten? Probiere jede mit „Was wenn“ aus.
nudge-compare = { CAPITAL($clues) } haben fast dieselben { clue-nouns }. Was verraten die Marken über die, die sich unterscheiden?
nudge-add =
    { $count ->
        [0] Ist im Code noch Platz für andere { clue-nouns }?
        [one] Zähl die Treffer von { $clues } dazu: Bleibt noch ein Rad für etwas anderes?
       *[other] Wie viele Treffer haben { $clues } zusammen? Wie viel Platz bleibt da für andere { clue-nouns }?
    }
nudge-add-to-limit = { CAPITAL($quote) }. Sieh dir { $clues } an und zähl die Treffer: Wie viele { clue-nouns } sind damit schon vergeben?
nudge-count-places = { CAPITAL($clues) } haben zusammen { quote-count } Treffer am richtigen Platz. Welche Räder können so viele liefern? Achte darauf, wo die Versuche übereinstimmen.
nudge-bounds = { CAPITAL($quote) }. Wie klein kann die Ziffer an { $place } Stelle sein, und wie groß?
nudge-sets = { CAPITAL($quote) }. Mit welchen Ziffern geht das? Schreib die Möglichkeiten auf und schau, welche Ziffern nie dabei sind.
nudge-rest = { CAPITAL($quote) }. Was müssen die übrigen Ziffern ergeben, und mit welchen geht das?
nudge-parity = { CAPITAL($quote) }. Wie viele gerade und ungerade hast du schon, und was muss der Rest sein?
nudge-repeats = { CAPITAL($quote) }. Kommt noch etwas Neues dazu, oder wiederholt sich etwas?
nudge-ends = { CAPITAL($quote) }. Welche Pfeile führen dorthin, egal in welcher Reihenfolge?
nudge-turns = { CAPITAL($quote) }. Muss der Pfeil an { $place } Stelle so zeigen wie sein Nachbar oder anders?
nudge-order = { CAPITAL($quote) }. Was kann dann an { $place } Stelle noch stehen?
nudge-neighbours = { CAPITAL($quote) }. Welche Ziffer kann an { $place } Stelle stehen, wenn du auf die Nachbarn schaust?
nudge-ways =
    { $count ->
        [one] { CAPITAL($quote) }. Was kann also an { $place } Stelle stehen?
       *[other] { CAPITAL($quote) }. Geh die Möglichkeiten durch: Was kann an { $place } Stelle stehen?
    }
nudge-check = { CAPITAL($quote) }. Schreib die Möglichkeiten auf. Außerdem gilt: { CAPITAL($other) }. Welche passen auch dazu?
nudge-isolate = { CAPITAL($quote) }. { CAPITAL($other) }. Kannst du beides so verbinden, dass nur die Ziffer an { $place } Stelle übrig bleibt?
nudge-could-be-in = Kann { $symbol } vorkommen?
nudge-could-be-out = Kommt der Code auch ohne { $symbol } aus?
nudge-could-be-at = Kann { $symbol } an { $place } Stelle stehen?
nudge-must-be-at = Kann an { $place } Stelle etwas anderes stehen als { $symbol }?
nudge-which-symbol = Steht an { $place } Stelle { $symbols }?
nudge-where = Du weißt, dass { $symbol } vorkommt, aber wo?
nudge-first-case = Es gibt { $count_in_words } Möglichkeiten. Nimm zuerst an, { $facts }.
nudge-follow = Denk das weiter, bis nur wenige Codes bleiben, und prüfe diese.
nudge-route =
    { $count ->
        [one] Spiel es durch und achte auf { $clues }.
        [2] Spiel es durch und achte auf { $clues }.
       *[other] Geh damit { $clues } durch, in dieser Reihenfolge.
    }
nudge-long-route =
    { $compares ->
        [yes] Vergleiche zuerst { $clues } und schau dann, was aus Hinweis { $last } wird.
       *[no] Nimm dir zuerst { $clues } vor und schau dann, was aus Hinweis { $last } wird.
    }
hint-doubt =
    Bist du dir bei deinen Notizen zu { $symbol } sicher? { $count ->
        [0] Schau sie dir noch einmal an.
        [one] Sieh dir { $clues } noch einmal an.
        [2] Sieh dir { $clues } noch einmal an.
        [3] Sieh dir { $clues } noch einmal an.
       *[other] Welche hast du bewiesen, welche nur geraten?
    }
hint-why-mistake =
    Du hast notiert: { $facts }. Dann kann kein Code { $count ->
        [one] { $clues }
       *[other] { $clues } zugleich
    } erfüllen, also ist die Notiz falsch.
hint-first-try = Ohne Versuch weißt du noch nichts. Womit könntest du mehrere { clue-nouns } auf einmal testen?
hint-next-try =
    { $count ->
        [one] Nur ein Code passt zu allen bisherigen Wertungen. Kannst du ihn aus deinen Notizen ablesen?
       *[other] Mehr ist nicht sicher, und noch passen { $count } Codes. Findest du einen, der zu allen bisherigen Wertungen passt?
    }
hint-try = Der beste Versuch ist { $guess }; die Räder stehen schon so.
hint-about = Was kannst du über { $symbol } herausfinden?
