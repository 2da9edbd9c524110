name: 早间简报
phrases: [今日简报, 简报, 晨间简报]
# when: 每个工作日早上7点
steps:
  - 今天几号
  - do: 今天天气怎么样
    optional: true
  - do: 今天有什么日程
    optional: true
  - 今天有什么提醒
  - report: plans
