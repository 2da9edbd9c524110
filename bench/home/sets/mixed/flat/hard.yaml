# Model-labelled. These stay in the set whether or not they pass.
tests:
  - sentences:
      - 空调别那么冷，往上调一度
      - 空调二十六度太冷了，改成二十七
    expect_changes: {climate.main: {attributes: {temperature: 27}}}
    context_device: main
  - sentences:
      - 小夜灯不用开着了
      - 孩子那屋的灯给关了
    expect_changes: {light.kid: {state: 'off'}}
  - sentences:
      - 热水器烧上吧
    expect_changes: {switch.water: {state: 'on'}}
  - sentences:
      - 热水器打开？
      - 窗帘拉上的话屋里会暗一些
    context_device: main
