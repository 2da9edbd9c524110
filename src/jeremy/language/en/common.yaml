# Shared by every topic. A topic whose wildcards must keep every word sets `skip_words: []`.
skip_words: [please, jeremy, hey jeremy, can you, could you, would you, will you, for me]
lists: {}
expansion_rules:
  the: (the|my|our)
  what_is: (what's|whats|what is)
