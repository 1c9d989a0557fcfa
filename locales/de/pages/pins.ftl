### Playing pin by pin.

pins-name = Stift für Stift
pins-shortcut = Stifte
pins-classic = Alle Hinweise sofort
pins-how-played = Spielart
pins-rack = Stift setzen: Wähle ein Zeichen und dann, was du darüber bewiesen hast
pins-lever =
    { $kind ->
        [out] Raus
        [in] Drin
       *[at] { $wheel }.
    }
pins-set =
    Stift setzen: { $symbol } { $kind ->
        [out] kommt nicht vor
        [in] kommt vor
       *[at] steht an { clue-ordinal } Stelle
    }
pins-symbol =
    { $mark ->
        [out] { $symbol }, kommt sicher nicht vor
        [in] { $symbol }, kommt sicher vor
       *[blank] { $symbol }
    }
pins-cutaway = Gesetzte Stifte: { $set } von { $count }. Die Räder zeigen { $code }.
pins-fits-too = passt bisher auch
pins-put-away = Diesen Code weglegen
pins-hint-done = Das beweist einen Stift. Setze ihn, dann kommt der nächste Hinweis.
pins-rules = Die Hinweise werden einzeln aufgedeckt. Hast du bewiesen, dass ein Zeichen fehlt, vorkommt oder auf einem bestimmten Rad steht, wähle es unter dem Schloss und setze den Stift. Was auf einen Blick folgt, setzt sich von selbst, und der letzte Stift öffnet das Schloss.
pins-rules-slip = Ein Stift, der noch nicht sicher ist, rutscht ab, selbst wenn er zufällig stimmt. Du siehst dann einen Code, den du übersehen hast.
pins-rules-keys = Tippe auf den Text eines Hinweises, um ihn abzuhaken. Mit Tastatur: ein Zeichen, dann − für raus oder + für drin, oder Enter und die Pfeiltasten.
pins-rules-points = Jeder neue Abrutscher kostet ein Fünftel der Punkte, und ein Tipp zeigt vorher, was er kostet. Es zählt dein erstes Öffnen.
pins-make-note = Die Hinweise werden einzeln aufgedeckt, jeder für einen Beweis. Schicke den Link, oder drucke die Karten und decke sie vor der Klasse auf.
