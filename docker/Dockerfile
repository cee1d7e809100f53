# From the repository's root:
#   docker build -f docker/Dockerfile -t daeguk .
#   docker run -p 8080:8080 -v daeguk:/data daeguk

FROM debian:12-slim AS build
WORKDIR /src
# The packages are a layer of their own, which a change to the sources leaves cached.
COPY run ./
RUN bash -c 'source ./run && install_packages "${build_packages[@]}"'
COPY . .
RUN ./run build && strip build/daeguk

FROM debian:12-slim
# What the binary links, the time zones, and curl for the health check.
RUN apt-get update \
 && apt-get install --yes --no-install-recommends \
      libcctz2 libprometheus-cpp-core1.0 libspdlog1.10 libsqlite3-0 libssl3 libtomlplusplus3 libutf8proc2 tzdata curl \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin daeguk \
 && install -d -o daeguk -g daeguk /data
COPY --from=build /src/build/daeguk /usr/local/bin/

USER 10001
WORKDIR /data
VOLUME /data
# Variables and not flags, so that `docker run -e` can change them and the health check follows.
ENV DAEGUK_LISTEN=0.0.0.0:8080 DAEGUK_DB=/data/daeguk.db
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=3s --start-period=10s \
  CMD curl --fail --silent --noproxy '*' "http://127.0.0.1:${DAEGUK_LISTEN##*:}/healthz" || exit 1
ENTRYPOINT ["daeguk"]
CMD ["serve"]
