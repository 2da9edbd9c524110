meanings:
  UseOwnTool: run a tool of your own
replies:
  ran: I ran {name}.
  failed: Your tool {name} failed. The log says where.
