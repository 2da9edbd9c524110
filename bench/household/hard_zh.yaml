# Model-labelled. Known misses: they are measured, and never trained on.
- 店里十一点关门
- [unanswerable, 店里几点开门]
