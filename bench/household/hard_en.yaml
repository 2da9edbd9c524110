# Model-labelled. Known misses: they are measured, and never trained on.
- my brother Owen lives in Hull
- Owen's wife is Eva
- Eva is a vet
- [hops, "what does my brother's wife do?", vet]
- My nephew keeps his canoe in our carport.
- [unanswerable, "Where is my niece's canoe?"]
