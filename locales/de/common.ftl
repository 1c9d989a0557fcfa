list-and = { $start } und { $end }
list-or = { $start } oder { $end }

## The rest

verbatim = { $text }
list-comma = { $start }, { $end }
list-dot = { $start } · { $end }
two-sentences = { $start } { $end }
two-lines =
    { $start }
    { $end }
unknown-language = die Sprache muss { $codes } sein
