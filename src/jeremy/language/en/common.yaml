# Shared by every topic. A topic whose wildcards must keep every word sets `skip_words: []`.
skip_words: [please, jeremy, hey jeremy, can you, could you, would you, will you, for me]
lists: {}
expansion_rules:
  the: (the|my|our)
  what_is: (what's|whats|what is)
# Said around a request without being part of it.
fillers: [um, uh, er, erm, oh, ok, okay, well, so, hey, please, jeremy, hey jeremy, right, yeah, thanks, just]
between_words: " "
# In "the last one" and "all of them".
last: [last, latest, final]
every: [all, every, both, everything, each]
