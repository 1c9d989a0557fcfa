list-and = { $start } et { $end }
list-or = { $start } ou { $end }
verbatim = { $text }
list-comma = { $start }, { $end }
list-dot = { $start } · { $end }
two-sentences = { $start } { $end }
two-lines =
    { $start }
    { $end }
unknown-language = la langue doit être { $codes }
