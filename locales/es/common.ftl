### Pieces that every page needs.

list-and = { $start } y { $end }
list-or = { $start } o { $end }

verbatim = { $text }
list-comma = { $start }, { $end }
list-dot = { $start } · { $end }
two-sentences = { $start } { $end }
two-lines =
    { $start }
    { $end }
unknown-language = el idioma debe ser { $codes }
