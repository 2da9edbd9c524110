# The few closed classes of words that join what the graph's tagger finds.
segmented: false
abbreviations: [dr, mr, mrs, ms, st, prof, mt]
pronouns:
  me: [i]
  we: [we]
  somebody: [he, she]
  something: [it]
  either: [they]
possessives:
  me: [my]
  we: [our]
  somebody: [his, her]
  something: [its]
  either: [their]
owning: ["'s", "'"]  # Between an owner and what is owned.
owned: "{owner}'s {thing}"
listing: [",", and, or, "&"]
# One has several of these, so the word alone is nobody's other name.
common_roles: [friend, old friend, mate, colleague, coworker, classmate, client, customer]
verb_endings: ["", s, es]  # "Doesn't drink" ends "drinks".
