meanings:
  SetWatch: 留意一件事
