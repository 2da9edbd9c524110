polite: [请你, 请, 麻烦你, 麻烦, 帮我]
replies:
  ran: 已运行{name}。
  failed: 工具{name}出错了，详情见日志。
