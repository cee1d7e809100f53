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
      # A proxy on this machine arrives from the network's gateway, below. Remove this if you publish the port to
      # other devices, since Docker may then bring them from the gateway too, free to claim any address.
      DAEGUK_TRUSTED_PROXIES: 172.29.80.1
    volumes:
      - data:/data
    ulimits:
      nofile: 524288
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.80.0/24
          gateway: 172.29.80.1

volumes:
  data:
