# Model-labelled.
tests:
  - sentences:
      - 儿童房现在多少度
      - 儿童房冷不冷
    expect_response: ['23']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - 客厅湿度怎么样
    expect_response: ['66']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - 阳台窗户关了没有
      - 小夜灯是不是还开着
    expect_response: [开]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - 门锁好了吗
    expect_response: [锁]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - 空调现在设的是几度
    expect_response: ['26']
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - 外面在下雨吗
      - 出门要不要带伞
    expect_response: [雨]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - 我还要买什么
      - 购物清单上都有啥
    expect_response: [酱油]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - 我明天有什么安排
    expect_response: [家长会]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - 家长会在哪儿开
    expect_response: [实验小学]
    context_now: 2025-04-02 08:30+00:00
  - sentences:
      - 入户门锁锁着，对吧？
    expect_response: [是的]
    context_now: 2025-04-02 08:30+00:00
