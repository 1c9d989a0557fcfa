list-and = { $start } und { $end }
list-or = { $start } oder { $end }
