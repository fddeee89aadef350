# docs/hosting.md says how to build and run this image.

FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
# The repository is not copied, so Go cannot tell the version by itself.
ARG VERSION
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.releaseVersion=${VERSION}" -o /out/hushword ./cmd/hushword
RUN go run ./cmd/release -documents -out /out/doc
RUN mkdir /out/data

# The binary is static, holds its own assets and calls no other site, so it needs no system.
FROM scratch
COPY --from=build /out/hushword /usr/bin/hushword
COPY --from=build /out/doc /usr/share/doc/hushword
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
# Options are variables and not flags, so that healthcheck and backup see them too.
# There is no /tmp for SQLite's temporary files.
ENV HUSHWORD_ADDR=:8080 HUSHWORD_DB=/data/hushword.db SQLITE_TMPDIR=/data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=10s CMD ["/usr/bin/hushword", "healthcheck"]
ENTRYPOINT ["/usr/bin/hushword"]
CMD ["serve"]
