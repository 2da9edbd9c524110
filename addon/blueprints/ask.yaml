blueprint:
  name: "Jeremy: ask and use the answer"
  description: Ask Jeremy a question when something happens. It needs the Wyoming integration.
  domain: automation
  input:
    when:
      name: When
      selector: {trigger: {}}
    question:
      name: Question
      description: As you would say it. It can be a template.
      selector: {template: {}}
    agent:
      name: Jeremy
      default: conversation.jeremy
      selector: {conversation_agent: {}}
    then:
      name: Then
      description: These run only if Jeremy understood. The reply is in the variable `answer`.
      selector: {action: {}}

mode: queued
triggers: !input when
actions:
  - action: conversation.process
    data:
      agent_id: !input agent
      text: !input question
    response_variable: result
  - condition: template
    value_template: "{{ result.response.response_type != 'error' }}"
  - variables:
      answer: "{{ result.response.speech.plain.speech }}"
  - sequence: !input then
