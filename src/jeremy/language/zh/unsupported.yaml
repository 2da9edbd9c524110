meanings:
  Unsupported: 做一件我不会的事
  Chat: 聊天
  Remark: 什么也不做
replies:
  email: 我不能收发邮件。
  contacts: 我看不到你的通讯录。
  calls: 我不能打电话。
  social: 我不能用社交媒体，也不能联系商家。
  orders: 我不能下单，也查不了配送。
  travel: 我不能订票叫车，也查不了路线和路况。
  news: 我不联网，查不了新闻。
  markets: 我不联网，查不了行情和汇率。
  places: 我不联网，查不了周边的地方和活动。
  games: 我不会玩游戏。
  web: 我不能上网搜索，也不能打开应用。
  banking: 我查不了账户，也不能付款转账。
  car: 我连不上你的车，也管不了保养。
  work: 我看不到你工作上的系统和文件。
  phone: 我不能操作你的手机或电脑。
  settings: 这个不能用语音改，请到我的设置里看看。
  other: 这个我做不了。
