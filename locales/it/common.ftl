list-and = { $start } e { $end }
list-or = { $start } o { $end }
verbatim = { $text }
list-comma = { $start }, { $end }
list-dot = { $start } · { $end }
two-sentences = { $start } { $end }
two-lines =
    { $start }
    { $end }
unknown-language = la lingua deve essere { $codes }
