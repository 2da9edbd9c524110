"""The third tier: the language model proposes, and code checks, acts and words the result."""
