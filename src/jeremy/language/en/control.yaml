meanings:
  ChangeDevices: change a device
  Wish: make the room more comfortable
  Undo: undo the last change
  StockRequest: control the home, in another language
intents:
  Undo:
    data:
      - sentences:
          - "[no|oops|actually|sorry] (undo|revert|reverse) [that|it|this|the last (one|change|command|action)|what you [just] did]"
          - "[no|oops|actually|sorry] (put|change|set) (it|that|them|everything) back [(the way|how|as) (it was|they were)]"
