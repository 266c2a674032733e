# A whole cluster on one host. See docs/operator.md.
#   deploy/make-env.sh > .env && docker compose up --build --detach
#   With a GPU: docker compose --profile gpu up --build --detach --scale miner=0 --scale reader=0
#   With a language model: see docs/readers.md
name: argraft

x-environment: &environment
  ARGRAFT_SERVICE_TOKEN_FILE: /run/secrets/service_token
  ARGRAFT_KAFKA_BROKERS: kafka:9092
  ARGRAFT_MINER_ADDRESS: dns:///miner:7411
  ARGRAFT_PLACER_ADDRESS: dns:///placer:7412
  ARGRAFT_MAPS_ADDRESS: dns:///maps:7413
  ARGRAFT_READER_ADDRESS: dns:///reader:7416
  # Of what deploy/make-env.sh writes, a container gets only what it needs.
  SERVICE_TOKEN: ""
  ADMIN_TOKEN: ""
  POSTGRES_PASSWORD: ""
  GRAFANA_PASSWORD: ""
  ARGRAFT_SECRETS_KEY: ""

x-service: &service
  image: argraft:0.2.0
  pull_policy: never  # The console builds it.
  env_file: [{path: .env, required: false}]
  environment: *environment
  secrets: [service_token]
  volumes: [argraft:/var/lib/argraft]
  restart: unless-stopped
  init: true
  stop_grace_period: 40s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

# The first start downloads and converts the models.
x-health: &health {interval: 10s, timeout: 5s, retries: 6, start_period: 10m}

services:
  miner: &miner
    <<: *service
    command: [serve, miner]
    healthcheck:
      <<: *health
      test: [CMD, bash, -c, "</dev/tcp/127.0.0.1/7411"]

  miner-gpu: &gpu
    <<: *miner
    profiles: [gpu]
    environment:
      <<: *environment
      ARGRAFT_DEVICE: cuda
    networks:
      default: {aliases: [miner]}
    deploy:
      resources:
        reservations:
          devices: [{driver: nvidia, count: 1, capabilities: [gpu]}]

  reader:
    <<: *service
    command: [serve, reader]
    # On one host, it gets only the processor time that the first reading leaves.
    cpu_shares: 2
    healthcheck: &reader-health
      <<: *health
      test: [CMD, bash, -c, "</dev/tcp/127.0.0.1/7416"]

  reader-gpu:
    <<: *gpu
    command: [serve, reader]
    healthcheck: *reader-health
    networks:
      default: {aliases: [reader]}

  placer:
    <<: *service
    command: [serve, placer]
    environment:
      <<: *environment
      ARGRAFT_MILVUS_URI: http://milvus:19530
    depends_on:
      milvus: {condition: service_healthy}
    healthcheck:
      <<: *health
      test: [CMD, bash, -c, "</dev/tcp/127.0.0.1/7412"]

  maps:
    <<: *service
    command: [serve, maps]
    environment:
      <<: *environment
      ARGRAFT_DATABASE_URL: postgresql://argraft:${POSTGRES_PASSWORD:?run deploy/make-env.sh > .env}@postgres/argraft
      ARGRAFT_SECRETS_KEY: ${ARGRAFT_SECRETS_KEY:-}
    depends_on:
      postgres: {condition: service_healthy}
    healthcheck:
      <<: *health
      test: [CMD, bash, -c, "</dev/tcp/127.0.0.1/7413"]

  stream:
    <<: *service
    command: [serve, stream]
    depends_on:
      kafka: {condition: service_healthy}
      maps: {condition: service_healthy}
    healthcheck:
      <<: *health
      test: [CMD, bash, -c, "</dev/tcp/127.0.0.1/7424"]

  connectors:
    <<: *service
    command: [serve, connectors]
    depends_on:
      maps: {condition: service_healthy}
    healthcheck:
      <<: *health
      test: [CMD, bash, -c, "</dev/tcp/127.0.0.1/7425"]

  console:
    <<: *service
    build: {context: ., dockerfile: deploy/Dockerfile}
    pull_policy: build
    command: [serve, console]
    environment:
      <<: *environment
      ARGRAFT_ADMIN_TOKEN_FILE: /run/secrets/admin_token
      # For `docker compose exec console argraft ...`.
      ARGRAFT_URL: http://127.0.0.1:7410
      ARGRAFT_TOKEN_FILE: /run/secrets/admin_token
    secrets: [service_token, admin_token]
    ports: ["127.0.0.1:7410:7410"]
    depends_on:
      kafka: {condition: service_healthy}
      maps: {condition: service_healthy}
    healthcheck:
      <<: *health
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:7410/health')"]

  kafka:
    image: apache/kafka:4.4.0
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_INTER_BROKER_LISTENER_NAME: INSIDE
      KAFKA_LISTENERS: INSIDE://:9092,HOST://:9094,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: INSIDE://kafka:9092,HOST://127.0.0.1:9094
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: INSIDE:PLAINTEXT,HOST:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      # A lone broker has no replica to fall back on, so it writes to disk before it acknowledges.
      KAFKA_LOG_FLUSH_INTERVAL_MESSAGES: 1
    ports: ["127.0.0.1:9094:9094"]
    volumes: [kafka:/var/lib/kafka/data]
    healthcheck:
      <<: *health
      test: [CMD, /opt/kafka/bin/kafka-broker-api-versions.sh, --bootstrap-server, "kafka:9092"]
      interval: 30s
      timeout: 20s

  postgres:
    image: postgres:17.6-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: argraft
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run deploy/make-env.sh > .env}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      <<: *health
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, argraft]

  milvus:
    image: milvusdb/milvus:v3.0.0
    command: [milvus, run, standalone]
    restart: unless-stopped
    environment:
      DEPLOY_MODE: STANDALONE
      ETCD_USE_EMBED: "true"
      ETCD_DATA_DIR: /var/lib/milvus/etcd
      ETCD_CONFIG_PATH: /milvus/configs/etcd.yml
      COMMON_STORAGETYPE: local
    volumes:
      - milvus:/var/lib/milvus
      - ./deploy/milvus/etcd.yml:/milvus/configs/etcd.yml:ro
    healthcheck:
      <<: *health
      test: [CMD, curl, --fail, "http://127.0.0.1:9091/healthz"]

  ollama:
    image: ollama/ollama:0.12.3
    profiles: [wording]
    restart: unless-stopped
    volumes: [ollama:/root/.ollama]
    healthcheck:
      <<: *health
      test: [CMD, ollama, list]

  prometheus:
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    volumes:
      - ./deploy/prometheus:/etc/prometheus:ro
      - prometheus:/prometheus
    healthcheck:
      <<: *health
      test: [CMD, wget, --quiet, --spider, "http://127.0.0.1:9090/-/ready"]

  grafana:
    image: grafana/grafana:12.1.1
    restart: unless-stopped
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?run deploy/make-env.sh > .env}
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_NEWS_NEWS_FEED_ENABLED: "false"
      GF_PLUGINS_PREINSTALL_DISABLED: "true"
    ports: ["127.0.0.1:3000:3000"]
    volumes:
      - ./deploy/grafana/datasource.yml:/etc/grafana/provisioning/datasources/argraft.yml:ro
      - ./deploy/grafana/dashboards.yml:/etc/grafana/provisioning/dashboards/argraft.yml:ro
      - ./deploy/grafana/argraft.json:/etc/grafana/dashboards/argraft.json:ro
      - grafana:/var/lib/grafana
    healthcheck:
      <<: *health
      test: [CMD, wget, --quiet, --spider, "http://127.0.0.1:3000/api/health"]

secrets:
  service_token: {environment: SERVICE_TOKEN}
  admin_token: {environment: ADMIN_TOKEN}

volumes: {argraft: {}, kafka: {}, postgres: {}, milvus: {}, ollama: {}, prometheus: {}, grafana: {}}
