version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, errorlint, gocritic, gosec, misspell, nilerr, noctx, nolintlint, revive, unconvert, usestdlibvars]
  settings:
    gosec:
      excludes:
        - G115 # small counters and ids change width on their way to SQLite
        - G304 # the host names the files to open
        - G404 # math/rand draws from crypto/rand here; see live.cryptoSource
    staticcheck:
      checks:
        - all
        - -ST1000 # revive checks packages' comments
        - -QF1008 # a room's settings embed their parts only to stay flat in JSON, and code names the part that it asks
    misspell:
      mode: restricted
    nolintlint:
      require-explanation: true
      require-specific: true
      allow-unused: true
  exclusions:
    generated: strict
    rules:
      # Tests and developer tools start programs and write files that they chose themselves.
      - path: (_test\.go|^cmd/loadtest/)
        linters: [gosec]
formatters:
  enable: [gofmt]
issues:
  max-same-issues: 0
  max-issues-per-linter: 0
