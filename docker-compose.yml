# The site, PostgreSQL, Redis and, with RUMMY_DOMAIN, Caddy. docs/hosting/docker.md says what goes in .env.

services:
  site:
    build: .
    init: true
    restart: unless-stopped
    ports:
      - "${RUMMY_PUBLISH:-127.0.0.1:8000}:8000"
    environment:
      DATABASE_URL: postgres://rummy@postgres:5432/rummy
      PGPASSWORD: &password "${POSTGRES_PASSWORD:?put a password of your own in .env, as docs/hosting/docker.md shows}"
      REDIS_URL: redis://redis:6379/0
      # Left empty, it is generated on the first start and kept in the site's volume.
      RUMMY_SECRET_KEY: ${RUMMY_SECRET_KEY:-}
      RUMMY_URL: ${RUMMY_URL:-${RUMMY_DOMAIN:+https://$RUMMY_DOMAIN}}
      # Docker takes its networks, and so Caddy's address, from these ranges.
      RUMMY_TRUSTED_PROXIES: ${RUMMY_TRUSTED_PROXIES:-${RUMMY_DOMAIN:+172.16.0.0/12,192.168.0.0/16}}
      RUMMY_SIGNUP: ${RUMMY_SIGNUP:-}
      RUMMY_BOT_DELAY: ${RUMMY_BOT_DELAY:-}
      RUMMY_DAILY_BACKUPS: ${RUMMY_DAILY_BACKUPS:-}
      RUMMY_RATE_LIMITS: ${RUMMY_RATE_LIMITS:-}
      EMAIL_URL: ${EMAIL_URL:-}
      EMAIL_FROM: ${EMAIL_FROM:-}
    volumes:
      - site:/data
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      timeout: 10s
      start_period: 60s
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy

  caddy:
    image: caddy:2
    restart: unless-stopped
    deploy:
      # One with a domain, and otherwise none.
      replicas: 0${RUMMY_DOMAIN:+1}
    ports:
      - "80:80"
      - "443:443"
    environment:
      RUMMY_DOMAIN: ${RUMMY_DOMAIN:-}
      RUMMY_UPSTREAM: site:8000
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_DB: rummy
      POSTGRES_USER: rummy
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because on its first start the image runs a passing server on the socket alone.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "rummy"]
      interval: 5s
      retries: 12

  redis:
    image: redis:7
    restart: unless-stopped
    # It carries pushes and counts rate limits, and neither is worth keeping.
    command: ["redis-server", "--save", ""]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s
      retries: 12

volumes:
  caddy:
  postgres:
  site:
