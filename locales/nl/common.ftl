list-and = { $start } en { $end }
list-or = { $start } of { $end }
