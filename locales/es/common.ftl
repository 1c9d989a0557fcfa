list-and = { $start } y { $end }
list-or = { $start } o { $end }
