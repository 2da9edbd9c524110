#!/bin/sh
# start.sh DATA CONFIG SHARE COMMAND…
# Makes a password once, offers it to Jeremy, and runs the image's own start with a Pi's limits.
set -eu
data=$1 config=$2 share=$3
shift 3

# Whoever reads one of these files finds all of it or none.
put() (
  umask 077
  mkdir -p "$(dirname "$1")"
  printf '%s\n' "$password" >"$1.part"
  sync "$1.part"
  mv "$1.part" "$1"
)

if [ -s "$data/password" ]; then
  password=$(cat "$data/password")
else
  password=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
  put "$data/password"
fi
put "$config/password.txt"
put "$share/jeremy/neo4j-password"

export NEO4J_AUTH="neo4j/$password"
export NEO4J_server_memory_heap_initial__size=128m
export NEO4J_server_memory_heap_max__size=512m
export NEO4J_server_memory_pagecache_size=128m
# Old transaction logs would keep what was forgotten, and fill an SD card.
export NEO4J_db_tx__log_rotation_retention__policy=keep_none
export NEO4J_db_tx__log_rotation_size=8m
export NEO4J_db_tx__log_preallocate=false
export NEO4J_dbms_usage__report_enabled=false
export NEO4J_client_allow__telemetry=false
export NEO4J_server_bolt_telemetry_enabled=false
exec "$@"
