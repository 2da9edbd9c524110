replies:
  done: 好了。
  guest: 访客模式下不能这样做。
  down: 连不上 Home Assistant，所以没有执行。
  token: Home Assistant 不接受我的令牌，所以没有执行。
  unsure: Home Assistant 没有确认，我不知道是否已经执行。
  failed: Home Assistant 没能完成这个操作。
  gone: Home Assistant 里已经没有这句话了。
