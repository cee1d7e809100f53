# From the repository's root:
#   docker build -f docker/Dockerfile -t daeguk .
#   docker run -p 8080:8080 -v daeguk:/data daeguk

FROM debian:12-slim AS build
WORKDIR /src
# The packages are a layer of their own, which a change to the sources leaves cached.
COPY run ./
RUN bash -c 'source ./run && install_packages "${build_packages[@]}"'
COPY . .
RUN ./run build && cd build && cpack -G DEB && mv daeguk_*.deb /daeguk.deb

FROM debian:12-slim
COPY --from=build /daeguk.deb /tmp/
# The user comes first, or the package would give it a number that changes from image to image, and a volume's files
# would lose their owner. The package brings the libraries; curl is for the health check.
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin daeguk \
 && install -d -o daeguk -g daeguk /data \
 && apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends /tmp/daeguk.deb curl \
 && rm -rf /var/lib/apt/lists/* /tmp/daeguk.deb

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
