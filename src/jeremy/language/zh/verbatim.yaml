# Plain regular expressions.
patterns:
  - '["“「《][^"“”「」《》]{1,300}["”」》]'
  - '自我'
