name: Daily digest
phrases: [error report]
# when: every day at 8 am
silent: true
steps:
  - report: errors
