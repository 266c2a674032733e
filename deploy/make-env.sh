#!/usr/bin/env bash
# Prints new secrets for docker-compose.yml. Keep them in .env: PostgreSQL remembers its first password.
set -euo pipefail

for name in SERVICE_TOKEN ADMIN_TOKEN POSTGRES_PASSWORD GRAFANA_PASSWORD; do
    secret=$(openssl rand -hex 24)
    echo "$name=$secret"
done
