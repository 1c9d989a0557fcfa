### Pieces that every page needs.

list-and = { $start } e { $end }
list-or = { $start } ou { $end }

verbatim = { $text }
list-comma = { $start }, { $end }
list-dot = { $start } · { $end }
two-sentences = { $start } { $end }
two-lines =
    { $start }
    { $end }
unknown-language = o idioma deve ser { $codes }
