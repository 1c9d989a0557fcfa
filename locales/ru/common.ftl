list-and = { $start } и { $end }
list-or = { $start } или { $end }
