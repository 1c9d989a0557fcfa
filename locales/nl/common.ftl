list-and = { $start } en { $end }
list-or = { $start } of { $end }

## The rest

verbatim = { $text }
list-comma = { $start }, { $end }
list-dot = { $start } · { $end }
two-sentences = { $start } { $end }
two-lines =
    { $start }
    { $end }
unknown-language = de taal moet { $codes } zijn
