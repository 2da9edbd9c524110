# Jeremy and Neo4j, without Home Assistant OS. In addon/.env, set NEO4J_PASSWORD (eight or more
# letters and digits), HA_URL and HA_TOKEN. Then: docker compose -f addon/compose.yaml up -d
# To serve a Jeremy elsewhere, start `neo4j` alone, with BOLT_ADDRESS set to this machine's address.

services:
  jeremy:
    build: ..
    entrypoint: [/opt/jeremy/bin/jeremy, serve]
    init: true
    restart: unless-stopped
    stop_grace_period: 20s
    depends_on: [neo4j]
    environment:
      JEREMY_DATA: /data
      JEREMY_MODELS: /models
      JEREMY_HOST: 0.0.0.0
      JEREMY_WYOMING_HOST: 0.0.0.0
      JEREMY_NO_ROOM: "true"
      JEREMY_HA_URL: ${HA_URL:-}
      JEREMY_HA_TOKEN: ${HA_TOKEN:-}
      JEREMY_NEO4J_URL: bolt://neo4j:${NEO4J_PASSWORD:?}@neo4j:7687
    ports:
      - 127.0.0.1:8765:8765
      - ${WYOMING_ADDRESS:-127.0.0.1}:10700:10700 # It has no login.
    volumes: ["data:/data", "models:/models"]

  neo4j:
    image: neo4j:5.26
    restart: unless-stopped
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?}
      NEO4J_server_memory_heap_max__size: 1G
      NEO4J_server_memory_pagecache_size: 512M
      NEO4J_dbms_usage__report_enabled: "false"
    ports:
      - 127.0.0.1:7474:7474
      - ${BOLT_ADDRESS:-127.0.0.1}:7687:7687
    volumes: ["neo4j:/data"]

volumes: {data: {}, models: {}, neo4j: {}}
