# .ci/release runs this.
version: 2
project_name: hushword

before:
  hooks:
    - .ci/notices --check

snapshot:
  version_template: '{{ envOrDefault "VERSION" "0.1.0-dev" }}'

builds:
  - main: ./cmd/hushword
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.releaseVersion={{ .Version }}"]
    # The oldest processors are named, so that the builder's own settings cannot demand newer ones.
    targets:
      - linux_amd64_v1
      - linux_arm64_v8.0
      - linux_arm_7
      - darwin_amd64_v1
      - darwin_arm64_v8.0
      - windows_amd64_v1

archives:
  - name_template: "hushword_{{ .Version }}_{{ .Os }}_{{ .Arch }}{{ with .Arm }}v{{ . }}{{ end }}"
    wrap_in_directory: true
    formats: [tar.gz]
    format_overrides:
      - { goos: windows, formats: [zip] }
    # The manual keeps its paths, so that its links work. The packages below and the Containerfile hold the same.
    files:
      - "./*.md"
      - docs
      - { src: internal/notices/gathered, dst: . }

nfpms:
  - formats: [deb]
    file_name_template: "hushword_{{ .Version }}_{{ if .Arm }}armhf{{ else }}{{ .Arch }}{{ end }}"
    section: games
    priority: optional
    maintainer: The Hushword project
    description: |
      Word party games that friends play on their own phones
      Serves Decrypt, Secret Codes and Rival Agents from one binary and one SQLite file.
    recommends: [ca-certificates]
    contents:
      - { src: cmd/hushword/debian/hushword.service, dst: /lib/systemd/system/hushword.service, file_info: { mode: 0644 } }
      - { src: cmd/hushword/debian/hushword.env, dst: /etc/default/hushword, type: config|noreplace, file_info: { mode: 0644 } }
      - { src: "./*.md", dst: /usr/share/doc/hushword/ }
      - { src: docs, dst: /usr/share/doc/hushword/docs, type: tree }
      - { src: internal/notices/gathered, dst: /usr/share/doc/hushword, type: tree }
    scripts:
      postinstall: cmd/hushword/debian/postinst
      preremove: cmd/hushword/debian/prerm
      postremove: cmd/hushword/debian/postrm

checksum:
  name_template: checksums.txt

changelog:
  disable: true
release:
  disable: true
