# Model-labelled.
tests:
  - sentences:
      - 打开客厅吊灯
      - 把客厅的吊灯打开
      - 开一下吊灯
      - 请帮我打开客厅吊灯，谢谢
      - 能帮我开一下客厅的吊灯吗？
      - 打開客廳吊燈。
      - 打开客厅吊等
      - 吊灯打开
      - 我想开吊灯
      - 打开小夜灯，不对，吊灯
      - 太暗了，把吊灯打开
    expect_changes:
      light.chandelier: {state: 'on'}
    ignore_changes:
      light.chandelier: [hs_color, xy_color, rgb_color]
  - sentences:
      - 开灯
      - 把灯打开
      - 打开这里的灯
      - 帮我开下灯
    context_device: entry_speaker
    expect_changes:
      light.entry: {state: 'on'}
  - sentences:
      - 打开玄关灯
      - 把门口的灯打开
      - 点亮玄关
      - 如果室外温度高于三十度就打开玄关灯
    expect_changes:
      light.entry: {state: 'on'}
  - sentences:
      - 关掉厨房的灯
      - 厨房灯关掉
      - 把厨房的灯关了
      - 关闭厨房灯
      - 厨房关灯
      - 麻烦把厨房里的灯关一下
      - 厨房的灯关了吧
      - 熄灭厨房灯
    expect_changes:
      light.kitchen: {state: 'off'}
  - sentences:
      - 把 porch light 关了
      - 关掉阳台的灯
      - 关闭 Porch Light
    expect_changes:
      light.porch: {state: 'off'}
  - sentences:
      - 关掉二楼所有的灯
      - 把床头灯和台灯都关了
      - 关闭主卧和书房的灯
      - 二楼的灯全关了吧
      - 关掉床头灯、台灯
    expect_changes:
      light.bedside: {state: 'off'}
      light.desk: {state: 'off'}
  - sentences:
      - 除了床头灯，把所有的灯都关掉
      - 把除了主卧以外的灯都关了
      - 关掉所有灯，床头灯除外
      - 除了床头灯其他灯都关掉
      - 关闭床头灯以外的灯
      - 除床头灯外，关掉所有灯
      - 关闭所有的灯，除了床头灯
    expect_changes:
      light.strip: {state: 'off'}
      light.kitchen: {state: 'off'}
      light.desk: {state: 'off'}
      light.porch: {state: 'off'}
    ignore_changes:
      light.strip: [hs_color, xy_color, rgb_color]
  - sentences:
      - 关闭床头灯和台灯以外的灯
      - 把主卧和书房以外的灯都关了
      - 除了床头灯和台灯，其他灯都关掉
    expect_changes:
      light.strip: {state: 'off'}
      light.kitchen: {state: 'off'}
      light.porch: {state: 'off'}
    ignore_changes:
      light.strip: [hs_color, xy_color, rgb_color]
  - sentences:
      - 关掉书房的灯和风扇
    expect_changes:
      light.desk: {state: 'off'}
      fan.study: {state: 'off', attributes: {percentage: 0}}
  - sentences:
      - 打开客厅吊灯并关闭书房台灯
      - 打开吊灯，然后把台灯关掉
      - 打开吊灯关闭台灯
      - 先开吊灯再关台灯
    expect_changes:
      light.chandelier: {state: 'on'}
      light.desk: {state: 'off'}
    ignore_changes:
      light.chandelier: [hs_color, xy_color, rgb_color]
  - sentences:
      - 把台灯调到百分之三十五
      - 台灯亮度调到35%
      - 把书房台灯的亮度设置为35
      - 台灯调暗到百分之三十五
    expect_changes:
      light.desk: {attributes: {brightness: 89}}
  - sentences:
      - 台灯暗一点
      - 把台灯调暗一点
      - 台灯亮度调到一半
      - 书房的灯稍微暗一些
    expect_changes:
      light.desk: {attributes: {brightness: 128}}
  - sentences:
      - 把台灯调到最亮
      - 台灯亮度最大
      - 台灯亮度调到百分之百
    expect_changes:
      light.desk: {attributes: {brightness: 255}}
  - sentences:
      - 把灯带调成红色
      - 电视灯带变成红色
      - 将灯带的颜色改为红色
    expect_changes:
      light.strip: {attributes: {rgb_color: [255, 0, 0]}}
    ignore_changes:
      light.strip: [hs_color, xy_color]
  - sentences:
      - 打开加湿器
      - 把儿童房的加湿器开开
      - 启动加湿器
      - 打开吊灯，算了，打开加湿器
      - 加湿器帮我开一下哈
      - 麻烦您打开加湿器
      - 把加湿器打开好吗
      - 别开吊灯，打开加湿器
      - 打开加湿气
    expect_changes:
      switch.humidifier: {state: 'on'}
  - sentences:
      - 关闭热水器
      - 热水器关掉
    expect_changes:
      switch.boiler: {state: 'off'}
  - sentences:
      - 把鱼缸插座关掉
      - 关掉鱼缸
      - 断开客厅的插座
    expect_changes:
      switch.tank: {state: 'off'}
  - sentences:
      - 书房风扇调大一点
      - 把落地扇的风速调到75%
      - 落地扇开快一点
      - 书房的风扇开到三档
    expect_changes:
      fan.study: {attributes: {percentage: 75}}
  - sentences:
      - 打开空气净化器
      - 把净化器打开
    expect_changes:
      fan.purifier: {state: 'on', attributes: {percentage: 50}}
  - sentences:
      - 拉上客厅的窗帘
      - 把客厅窗帘关上
      - 关闭客厅窗帘
      - 客厅的窗帘合上
    expect_changes:
      cover.living: {state: closed, attributes: {current_position: 0}}
  - sentences:
      - 主卧窗帘打开一半
      - 把主卧的窗帘开到百分之五十
      - 主卧室窗帘拉开一半
    expect_changes:
      cover.master: {state: open, attributes: {current_position: 50}}
  - sentences:
      - 关窗
      - 把厨房的窗户关上
      - 关上所有窗户
    expect_changes:
      cover.window: {state: closed, attributes: {current_position: 0}}
  - sentences:
      - 打开车库门
      - 把车库的门打开
    expect_changes:
      cover.garage: {state: open}
  - sentences:
      - 锁门
      - 把大门锁上
      - 给大门上锁
      - 把前门锁好
    expect_changes:
      lock.front: {state: locked}
  - sentences:
      - 解锁大门
      - 打开大门的锁
      - 把门锁打开
    setup:
      lock.front: {state: locked}
    expect_changes:
      lock.front: {state: unlocked}
  - sentences:
      - 关闭总水阀
      - 把厨房的阀门关掉
    expect_changes:
      valve.water: {state: closed}
  - sentences:
      - 把客厅空调调到二十六度
      - 客厅空调温度设为26度
      - 客厅空调调高两度
      - 客厅温度调到26
    expect_changes:
      climate.living: {attributes: {temperature: 26}}
  - sentences:
      - 空调调低一度
      - 温度低一点
      - 空调降一度
    context_device: living_speaker
    expect_changes:
      climate.living: {attributes: {temperature: 23}}
  - sentences:
      - 客厅空调切换到制热模式
      - 把客厅空调调成制热
    expect_changes:
      climate.living: {state: heat}
  - sentences:
      - 关闭客厅空调
      - 把客厅的空调关了
    expect_changes:
      climate.living: {state: 'off'}
  - sentences:
      - 主卧空调开制冷二十六度
      - 把主卧空调调到制冷，温度调到26度
    expect_changes:
      climate.master: {state: cool, attributes: {temperature: 26}}
  - sentences:
      - 暂停电视
      - 暂停播放
      - 电视暂停一下
    expect_changes:
      media_player.tv: {state: paused}
  - sentences:
      - 继续播放
      - 电视继续播放
    setup:
      media_player.tv: {state: paused}
    expect_changes:
      media_player.tv: {state: playing}
  - sentences:
      - 把电视音量调到30
      - 电视声音调低
      - 电视音量减10
    expect_changes:
      media_player.tv: {attributes: {volume_level: 0.3}}
  - sentences:
      - 下一首
      - 播放下一集
      - 换一首歌
    expect_changes:
      media_player.tv: {attributes: {media_track: 4}}
  - sentences:
      - 电视静音
      - 把电视的声音关掉
    expect_changes:
      media_player.tv: {attributes: {is_volume_muted: true}}
  - sentences:
      - 关电视
      - 关闭 TV
    expect_changes:
      media_player.tv: {state: 'off'}
    ignore_changes:
      media_player.tv: [volume_level, is_volume_muted, media_track]
  - sentences:
      - 开始扫地
      - 启动扫地机器人
      - 让扫地机打扫客厅
    expect_changes:
      vacuum.robot: {state: cleaning}
  - sentences:
      - 让扫地机器人回去充电
      - 扫地机回充
    setup:
      vacuum.robot: {state: cleaning}
    expect_changes:
      vacuum.robot: {state: returning}
