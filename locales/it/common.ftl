list-and = { $start } e { $end }
list-or = { $start } o { $end }
