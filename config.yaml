name: Jeremy
slug: jeremy
version: 0.2.0
description: A private voice assistant that remembers, in English and Chinese
# To pull a built image and not compile, add this line with your own account (see DOCS.md):
# image: ghcr.io/OWNER/jeremy-{arch}
arch: [aarch64, amd64]
init: false
timeout: 20

audio: true
gpio: true
homeassistant_api: true
services: ["mqtt:want"]
discovery: [wyoming]
map:
  - type: app_config
    read_only: false
  - type: share
    read_only: false

ingress: true
ingress_port: 8765
ingress_stream: true
panel_icon: mdi:microphone-message
panel_admin: true
# Home Assistant reaches these without their being published. Wyoming has no login, and ESPHome
# needs no entry, since nothing else has to reach it.
ports:
  8765/tcp: null
  10700/tcp: null

backup: hot
backup_pre: /opt/jeremy/bin/jeremy snapshot take /data
backup_post: /opt/jeremy/bin/jeremy snapshot drop /data
backup_exclude: ["*/model-files", "*/model-files/*", "*.db-shm", "snapshot.taken-here"]

options:
  auto_remember: true
  sensors: []
  inputs: []
  relays: []
schema:
  area: str?
  language: str?
  wake_word: str?
  wake_sensitivity: float(0,1)?
  follow_up_s: float(0,30)?
  quiet_hours: str?
  reply_player: str?
  no_room: bool?
  keep_audio: bool?
  confirm: list(yes|pin|off)?
  pin: password?
  sensitive: str?
  alert_at_once: bool?
  keep_turns_days: float(0,3650)?
  whisper: str?
  voice: str?
  embedder: str?
  llm: str?
  llm_url: url?
  llm_url_model: str?
  llm_url_key: password?
  no_llm: bool?
  hub_url: url?
  offline: bool?
  auto_remember: bool?
  recall_strictness: list(strict|balanced|loose)?
  neo4j_url: password?
  memory_backups: str?
  keep_backups: int(0,100)?
  mqtt_url: password?
  token: password?
  sensors:
    - id: str
      name: str?
      area: str?
      temperature_offset: float?
      humidity_offset: float?
  talk_button: int(0,27)?
  mute_button: int(0,27)?
  status_led: int(0,27)?
  inputs:
    - name: str
      pin: int(0,27)
      type: list(motion|occupancy|moisture|door|window|opening)?
      area: str?
      invert: bool?
  relays:
    - name: str
      pin: int(0,27)
      area: str?
      active_low: bool?
      max_on_s: float?
  log_level: list(debug|info|warning|error)?
