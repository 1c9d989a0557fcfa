list-comma = { $start }、{ $end }
list-and = { $start }和{ $end }
list-or = { $start }或{ $end }
two-sentences = { $start }{ $end }
verbatim = { $text }
list-dot = { $start } · { $end }
two-lines =
    { $start }
    { $end }
unknown-language = 语言只能是 { $codes }
