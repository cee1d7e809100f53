# One server, with its database in a volume. From the repository's root:
#   docker compose -f docker/compose.yaml up --build --detach

name: daeguk

services:
  daeguk:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: daeguk
    restart: unless-stopped
    ports:
      # For this machine alone, or a proxy on it. "8080:8080" lets every device in.
      - "127.0.0.1:8080:8080"
    environment:
      # Any setting goes here, as its variable.
      DAEGUK_TIMEZONE: Asia/Seoul
    volumes:
      - data:/data
    ulimits:
      nofile: 524288
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
