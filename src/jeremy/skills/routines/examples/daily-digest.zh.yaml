name: 每日摘要
phrases: [错误报告]
# when: 每天早上8点
silent: true
steps:
  - report: errors
