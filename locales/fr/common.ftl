list-and = { $start } et { $end }
list-or = { $start } ou { $end }
