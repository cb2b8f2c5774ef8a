# From the top of the checkout, with the token in .env:
#   docker compose -f deploy/compose.yaml up -d
name: chessling

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    volumes:
      - data:/data
    # The live board, for a proxy on this machine. It answers only if PUBLIC_URL is set.
    ports:
      - 127.0.0.1:8080:8080
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL

volumes:
  data:
