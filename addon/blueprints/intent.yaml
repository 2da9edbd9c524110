blueprint:
  name: "Jeremy: act on an intent"
  description: Do something when Jeremy has understood a request, such as one of intents.yaml.
  domain: automation
  input:
    intent:
      name: Intent
      description: Its name, as FeedPet.
      selector: {text: {}}
    then:
      name: Then
      description: The variables `slots`, `area` and `language` tell what was asked, and where.
      selector: {action: {}}

mode: queued
triggers:
  - trigger: event
    event_type: jeremy_intent
    event_data: {intent: !input intent}
variables:
  slots: "{{ trigger.event.data.slots }}"
  area: "{{ trigger.event.data.area }}"
  language: "{{ trigger.event.data.language }}"
actions: !input then
