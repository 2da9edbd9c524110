name: Morning briefing
phrases: [daily briefing, briefing, brief me, start my day, what's my briefing]
# when: every weekday at 7 am
steps:
  - what's the date
  - do: what's the weather today
    optional: true
  - do: what's on my calendar today
    optional: true
  - what reminders do I have today
  - report: plans
