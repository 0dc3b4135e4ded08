# The Procfile's processes and a Redis that persists. Settings come from .env.
#   docker compose up --build --detach                     the typed game
#   docker compose --profile speech up --build --detach    with voice notes
name: justone

x-process: &process
  build: .
  env_file: .env
  environment:
    REDIS_URL: redis://redis:6379
    PORT: "8000"
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on:
    redis:
      condition: service_healthy

services:
  release:
    <<: *process
    command: justone release --or-poll
    restart: "no"

  web:
    <<: *process
    command: justone web --or-poll
    # On loopback, for the proxy or tunnel that serves PUBLIC_URL over HTTPS.
    ports: ["127.0.0.1:${PORT:-8000}:8000"]
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - from urllib.request import urlopen; urlopen("http://127.0.0.1:8000/readyz")
    depends_on:
      release:
        condition: service_completed_successfully

  worker:
    <<: *process
    command: justone worker

  speech:
    <<: *process
    profiles: [speech]
    build:
      context: .
      args:
        JUSTONE_EXTRAS: ${JUSTONE_EXTRAS:-speech}
    command: justone speech
    volumes: ["models:/models"]

  redis:
    image: redis:7.2-alpine
    command: redis-server --appendonly yes --maxmemory-policy noeviction
    restart: unless-stopped
    volumes: ["redis:/data"]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 2s
      retries: 30

volumes:
  models:
  redis:
