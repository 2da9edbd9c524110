# Model-labelled.
tests:
  - sentences:
      - 我想洗个澡，帮我把热水器打开吧
      - 麻烦开一下热水器，谢谢
      - 嗯那个热水器给我开开
      - 打开净化器，啊不是，热水器
    expect_changes: {switch.water: {state: 'on'}}
  - sentences:
      - 把灯打开
      - 屋里太黑了，开个灯
      - 开一下吸顶灯
      - 我要开灯
    expect_changes: {light.main: {state: 'on'}}
    context_device: main
  - sentences:
      - 灯带关了吧
      - 把電視牆的燈帶關掉。
      - 客厅的灯都关了，吸顶灯留着
      - 客厅除吸顶灯以外的灯都关掉
    expect_changes: {light.strip: {state: 'off'}}
  - sentences:
      - 小夜灯别关，其他灯都关了
      - 把客厅的灯全部关掉
    expect_changes: {light.living: {state: 'off'}, light.strip: {state: 'off'}}
  - sentences:
      - 小夜灯亮度调到一半
      - 儿童房的灯调成50%
    expect_changes: {light.kid: {attributes: {brightness: 128}}}
  - sentences:
      - 能不能把空气净化器打开
      - 净化器开起来
    expect_changes: {fan.air: {state: 'on'}}
  - sentences:
      - 我要睡觉了，把窗帘拉上
      - 卧室窗帘合上
    expect_changes: {cover.main: {state: closed}}
  - sentences:
      - 空调开到二十四度
      - 把主卧空调温度往下调两度
    expect_changes: {climate.main: {attributes: {temperature: 24}}}
  - sentences:
      - 让扫地机去扫一下地
      - 开始扫地
    expect_changes: {vacuum.stone: {state: cleaning}}
  - sentences:
      - 购物清单里加一个鸡蛋
      - 帮我把洗衣液记到购物清单上
    expect_changes: {todo.shop: {state: '2'}}
  - sentences:
      - 小夜灯还开着，把它关了
    expect_changes: {light.kid: {state: 'off'}}
