meanings:
  UseOwnTool: 运行你自己的工具
replies:
  ran: 已运行{name}。
  failed: 工具{name}出错了，详情见日志。
