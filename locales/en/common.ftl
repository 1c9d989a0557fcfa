### Pieces that every page needs.

# Someone's own text, such as a title.
verbatim = { $text }

## Lists are built a pair at a time: "a, b", and then "a, b and c".

list-comma = { $start }, { $end }
list-and = { $start } and { $end }
list-or = { $start } or { $end }
list-dot = { $start } · { $end }
two-sentences = { $start } { $end }
two-lines =
    { $start }
    { $end }

unknown-language = the language is { $codes }
