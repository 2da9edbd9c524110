name: Neo4j for Jeremy
slug: jeremy_neo4j
version: 5.26.0-1
description: Keeps Jeremy's graph of memories in Neo4j
arch: [aarch64, amd64]
init: false
startup: services
timeout: 60

map:
  - type: app_config
    read_only: false
  - type: share
    read_only: false

# Jeremy reaches it without their being published.
ports:
  7474/tcp: null
  7687/tcp: null
ports_description:
  7474/tcp: Neo4j Browser
  7687/tcp: Bolt, which Neo4j Browser also needs

# Jeremy goes on meanwhile, and sends what changed afterwards.
backup: cold
