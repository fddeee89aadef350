# docs/hosting.md says how to build and run this image.

FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
# The repository is not copied, so Go cannot tell the version by itself.
ARG VERSION
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.releaseVersion=${VERSION}" -o /out/hushword ./cmd/hushword
RUN mkdir /out/data /out/doc
RUN cp -R *.md docs internal/notices/gathered/* /out/doc

# The binary is static and holds its own assets, so of a system it needs only the roots by which it trusts other sites.
FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/hushword /usr/bin/hushword
COPY --from=build /out/doc /usr/share/doc/hushword
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
# Options are variables and not flags, so that healthcheck, backup and restore see them too.
# There is no /tmp for SQLite's temporary files.
ENV HUSHWORD_DB=/data/hushword.db SQLITE_TMPDIR=/data
# HUSHWORD_DOMAIN moves the server from the first port to the other two.
EXPOSE 8080 443 80
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["/usr/bin/hushword", "healthcheck"]
ENTRYPOINT ["/usr/bin/hushword"]
CMD ["serve"]
