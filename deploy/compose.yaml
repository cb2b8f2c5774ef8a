# From the top of the checkout, with the token in .env:
#   docker compose -f deploy/compose.yaml up -d
name: chessling

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    # These win over .env, since inside the container no other address or port would be reached.
    environment:
      WEB_HOST: 0.0.0.0
      WEB_PORT: "8080"
    volumes:
      - data:/data
    # The live board, for a proxy on this machine. It answers only if PUBLIC_URL is set.
    # If port 8080 is taken, put a line such as LIVE_PORT=8081 in deploy/.env.
    ports:
      - 127.0.0.1:${LIVE_PORT:-8080}:8080
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL

volumes:
  data:
