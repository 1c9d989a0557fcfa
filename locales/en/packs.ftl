### The names of packs, chapters and locks, and what a chapter is about.

# $text is as a pack in `web/packs` has it. $key is its words in small letters, joined by hyphens,
# as in garden-gate. Another language has a variant for each key, and $text for the rest.
pack-phrase = { $text }
