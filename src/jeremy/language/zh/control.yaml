meanings:
  ChangeDevices: 调整设备
  Wish: 让房间更舒适
  Undo: 撤销刚才的操作
  StockRequest: 用其他语言控制设备
intents:
  Undo:
    data:
      - sentences:
          - "[不对|算了](撤销|撤回|还原)[刚才的|上一步|上一个|刚刚的][操作|指令][一下][<end>]"
          - "[不对|算了][把它](改|调|变|恢复)回(去|来|原样|原来的样子)[<end>]"
