FROM ghcr.io/home-assistant/base-debian:bookworm-2026.10.3

COPY . /usr/src/jeremy
RUN /usr/src/jeremy/addon/install.sh

# Healthy once it answers, so that the panel can show the first downloads.
HEALTHCHECK --start-period=10m CMD curl --fail --silent --max-time 10 http://127.0.0.1:8765/health
