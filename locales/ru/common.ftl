list-and = { $start } и { $end }
list-or = { $start } или { $end }
verbatim = { $text }
list-comma = { $start }, { $end }
list-dot = { $start } · { $end }
two-sentences = { $start } { $end }
two-lines =
    { $start }
    { $end }
unknown-language = язык должен быть одним из этих: { $codes }
