# Paste this into the raw configuration editor of a new dashboard.
views:
  - title: Jeremy
    icon: mdi:account-voice
    cards:
      - type: entities
        title: Jeremy
        show_header_toggle: false
        entities:
          - sensor.jeremy_status
          - switch.jeremy_mute
          - switch.jeremy_guest
          - number.jeremy_volume
          - sensor.jeremy_memories
          - event.jeremy_intent
      - type: conditional
        conditions:
          - {condition: state, entity: sensor.jeremy_status, state: degraded}
        card:
          type: markdown
          title: What needs mending
          content: |
            {% for part, problem in (state_attr('sensor.jeremy_status', 'problems') or {}).items() %}
            - **{{ part }}**: {{ problem }}
            {% endfor %}
      - type: history-graph
        title: Response time
        hours_to_show: 24
        entities:
          - sensor.jeremy_response_time
