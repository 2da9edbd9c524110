meanings:
  SetWatch: watch for something
