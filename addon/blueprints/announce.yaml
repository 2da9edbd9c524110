blueprint:
  name: "Jeremy: announce"
  description: Have Jeremy say something when something happens. It needs MQTT.
  domain: automation
  input:
    when:
      name: When
      selector: {trigger: {}}
    message:
      name: Message
      description: In English or Chinese. It can be a template.
      selector: {template: {}}
    speaker:
      name: Speaker
      default: notify.jeremy_say
      selector:
        entity: {filter: {domain: notify, integration: mqtt}}

mode: queued
triggers: !input when
actions:
  - action: notify.send_message
    target: {entity_id: !input speaker}
    data: {message: !input message}
