# Plain regular expressions, in which capitals count. Where there is a group, only that is meant.
patterns:
  - '["“][^"“”]{1,300}["”]'
  - '(?<!\w)[''‘]\w.{0,300}?[''’](?!\w)'
  # A title
  - '\b(?:is|was|called|named|song|film|movie|book|album|play|watch|read) ((?:I(?= [A-Z])|[A-Z][a-z]+)(?: (?:(?:of|the|an?|and|in|on|to) ){0,2}[A-Z][a-z]+)+)'
  - '\bpass(?:word|phrase) is ((?i:i|we|next|last|this)\b[^,.]*)'
  - '(?<=\w )(?:Yesterday|Today|Tonight|Tomorrow)\b'
  - '\b(?:is|was|''s) (?:called|named) (\w+)'
  # Other words that are spelt as a pronoun is
  - '\b(?:the|a|(?:coal|gold|salt)) (mine|(?i:us))\b'
  - '(?<=[a-z] )US\b'
  - '\b(?i:(?<!the )(?<!my )(?:type|stage|phase|grade)|world war) (I)\b'
