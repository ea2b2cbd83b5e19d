# `docker compose up` serves this machine alone: gRPC on 50051, HTTP and the viewer on 8080.
# POSEKILN_* settings go in .env. See "Docker" in docs/operations.md.
name: posekiln

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 30s

x-posekiln: &posekiln
  <<: *confined
  build: .
  init: true
  tmpfs: [/tmp]
  env_file: [{ path: .env, required: false }]
  depends_on:
    redis: { condition: service_healthy }

x-checks: &checks
  interval: 10s
  timeout: 8s
  start_period: 60s

services:
  redis:
    <<: *confined
    image: valkey/valkey:9.1
    user: valkey
    # A write is on disk before it is acknowledged, and a full Redis refuses rather than forgets.
    command: >-
      valkey-server --dir /data --appendonly yes --appendfsync always --save ""
      --maxmemory-policy noeviction
    volumes: ["redis-data:/data"]
    networks: [store]
    healthcheck:
      <<: *checks
      test: [CMD, valkey-cli, -e, -p, "6379", ping]

  server:
    <<: *posekiln
    # Before you publish a port beyond 127.0.0.1, take --allow-unauthenticated out, and put
    # POSEKILN_JWT_SECRET or POSEKILN_JWKS in .env.
    command: >-
      serve --redis redis://redis:6379 --host 0.0.0.0 --port 50051 --http-port 8080
      --metrics-port 9464 --allow-unauthenticated
    ports: ["127.0.0.1:50051:50051", "127.0.0.1:8080:8080"]
    networks: [default, store]
    healthcheck:
      <<: *checks
      test: [CMD, posekiln, health, --server, "127.0.0.1:50051"]

  worker:
    <<: *posekiln
    command: worker --redis redis://redis:6379 --host 0.0.0.0 --metrics-port 9465
    networks: [store]
    healthcheck:
      <<: *checks
      test:
        - CMD
        - python
        - -c
        - |
          import http.client, sys
          worker = http.client.HTTPConnection("127.0.0.1", 9465)
          worker.request("GET", "/metrics")
          sys.exit(b"\nposekiln_worker_store_up 1" not in worker.getresponse().read())

networks:
  store:
    internal: true # Redis and the worker have no way in from other machines, and none out

volumes:
  redis-data:
