list-and = { $start } e { $end }
list-or = { $start } ou { $end }
