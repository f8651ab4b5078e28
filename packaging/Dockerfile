# The server alone. From the project's root:
#   docker build --file packaging/Dockerfile --tag belfry-server .
FROM debian:12 AS build
COPY . /source
RUN /source/dev package

FROM debian:12-slim
COPY --from=build /source/build-package/belfry-server_*.deb /source/build-package/belfryctl_*.deb /packages/
RUN apt-get update \
    && apt-get install --yes --no-install-recommends /packages/*.deb \
    && rm -r /packages /var/lib/apt/lists/* \
    && install --directory --owner belfry --group belfry --mode 0700 /var/lib/belfry
USER belfry
ENV BELFRY_DATA=/var/lib/belfry BELFRY_LISTEN=0.0.0.0:7340 BELFRY_TLS=auto LANG=C.UTF-8
VOLUME /var/lib/belfry
EXPOSE 7340
ENTRYPOINT ["belfry-server"]
