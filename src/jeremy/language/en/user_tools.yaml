polite: [please, jeremy, hey jeremy, can you, could you, would you]
replies:
  ran: I ran {name}.
  failed: Your tool {name} failed. The log says where.
