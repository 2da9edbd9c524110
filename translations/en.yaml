configuration:
  area:
    name: Room
    description: The room that this speaker and its sensors are in.
  language:
    name: Language
    description: As en, en-GB, zh-CN or zh-TW. Empty takes Home Assistant's.
  wake_word:
    name: Wake word
    description: hey_jarvis (the default), okay_nabu, hey_mycroft, alexa, or a microWakeWord .json file
      under /config.
  wake_sensitivity:
    name: Wake sensitivity
    description: From 0 to 1. Higher wakes more easily, and more often by mistake.
  follow_up_s:
    name: Follow-up time
    description: Seconds after a reply in which no wake word is needed.
  quiet_hours:
    name: Quiet hours
    description: As 22:00-07:00. Replies are soft, and only alarms and timers speak unasked.
  no_room:
    name: No microphone or speaker
    description: Serve only Assist satellites, the app and the panel.
  reply_player:
    name: Player for replies
    description: A media player that says the replies in place of the speaker, as media_player.kitchen.
  keep_audio:
    name: Keep recordings
    description: Keep the last requests that the room heard.
  confirm:
    name: Confirmation
    description: What unlocking, opening a door and disarming need. The default is a yes.
  pin:
    name: PIN
    description: Four to eight digits, spoken when the confirmation is pin.
  sensitive:
    name: Sensitive entities
    description: Further entity ids that need confirming, with commas between. * is a wildcard.
  alert_at_once:
    name: Alert at once
    description: A call for help alerts every room and phone without asking first.
  keep_turns_days:
    name: Days to keep turn records
    description: The default is 7. 0 keeps none.
  whisper:
    name: Speech-to-text model
    description: auto, a hub name or a folder.
  voice:
    name: Voice
    description: auto, a Piper voice's name, or its .onnx file.
  embedder:
    name: Embedder
    description: auto, off, a hub name or a folder. It lets memory match by meaning.
  llm:
    name: Language model
    description: auto, none, a hub name, or a GGUF file.
  llm_url:
    name: Language model server
    description: The base URL of an OpenAI-compatible server.
  llm_url_model:
    name: Server's model
    description: Empty takes the first that it lists.
  llm_url_key:
    name: Server's key
    description: Its API key, if it needs one.
  no_llm:
    name: No language model
    description: Use none, local or on a server.
  hub_url:
    name: Model mirror
    description: A mirror of huggingface.co to download models from.
  offline:
    name: Offline
    description: Never download a model.
  auto_remember:
    name: Remember unasked
    description: Keep facts, preferences and plans that are said without "remember that". It is on by default.
  recall_strictness:
    name: Strictness of recall
    description: How closely a memory must fit a question. Looser finds more paraphrases, and more near misses.
  neo4j_url:
    name: Neo4j server
    description: As bolt://neo4j:password@host:7687. Leave it empty for the Neo4j add-on, or for none.
  memory_backups:
    name: Folder for memory's backups
    description: A folder in /config or /share, as /share/jeremy-backups.
  keep_backups:
    name: Backups of memory to keep
    description: One is taken each week. The default is 4.
  mqtt_url:
    name: MQTT broker
    description: As mqtt://user:password@host:1883. Empty takes the broker add-on.
  token:
    name: API token
    description: For the HTTP API and the panel on their own port.
  sensors:
    name: Sensor names and offsets
    description: Optional. The panel shows each sensor's id.
  talk_button:
    name: Push-to-talk button
    description: Its GPIO pin.
  mute_button:
    name: Mute button
    description: Its GPIO pin.
  status_led:
    name: Status LED
    description: Its GPIO pin.
  inputs:
    name: Inputs
    description: Motion sensors and contacts on GPIO pins.
  relays:
    name: Relays
    description: Relays on GPIO pins. They start off.
  log_level:
    name: Log level
    description: The default is info.
network:
  8765/tcp: The HTTP API and the panel. They need the token.
  10700/tcp: Wyoming. It has no login, so publish it only on a network that you trust.
