# Two servers on PostgreSQL, behind a proxy that takes them in turn. From the repository's root:
#   export POSTGRES_PASSWORD=...    # The first start stores it; give the same one ever after.
#   docker compose -f docker/compose.cluster.yaml up --build --detach

name: daeguk-cluster

x-confined: &confined
  restart: unless-stopped
  ulimits:
    nofile: 524288
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-server: &server
  <<: *confined
  build:
    context: ..
    dockerfile: docker/Dockerfile
  depends_on:
    postgres:
      condition: service_healthy
  environment:
    DAEGUK_DB: postgresql://daeguk@postgres/daeguk
    # Not in the URL, where some characters would need escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    DAEGUK_ADMIN_SOCKET: /data/admin
    # Docker picks the proxy's address from these. The servers publish no port, so no client can pose as it.
    DAEGUK_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

services:
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: daeguk
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that the image runs while it makes the database listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, daeguk]
      interval: 2s
      retries: 30

  # Two services and not two replicas, so that each can be upgraded alone.
  server-1: *server
  server-2: *server

  proxy:
    <<: *confined
    image: haproxy:2.6
    depends_on: [server-1, server-2]
    ports:
      # For this machine alone. "8080:8080" lets every device in.
      - "127.0.0.1:8080:8080"
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro

volumes:
  postgres:
