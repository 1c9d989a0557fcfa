list-comma = { $start }、{ $end }
list-and = { $start }和{ $end }
list-or = { $start }或{ $end }
two-sentences = { $start }{ $end }
