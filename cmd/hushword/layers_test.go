package main

import (
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

// layer says what some packages may import. Each field is a regular expression for whole paths.
type layer struct {
	packages string // without "hushword/"
	ours     string // the only packages of this project that they may import, without "hushword/"
	never    string // other packages that they must not import
}

const (
	web     = `net/http.*|html/template|github.com/labstack/.*|github.com/r3labs/.*`
	storage = `database/sql.*|modernc.org/.*`
	// Rules are pure functions, so they neither wait, lock nor store.
	impure = web + `|` + storage + `|context|sync.*|os`

	roomParts = `internal/room/(access|clock|deck|standings|talk)`
	// Whatever draws a room or reads its forms needs these.
	roomAndWords = `internal/(game|room|daily|language|text|words(/importer)?)|` + roomParts
)

// layers are matched in order, and the first that names a package applies to it.
var layers = []layer{
	{packages: `cmd/.*|handlers/(hushtest|e2e)|views/twin|internal/game/gametest`, ours: `.*`}, // programs and test kits

	{packages: `handlers`, ours: `handlers/(guard|stream)|static|views|internal/(live|quota|person|notify)|` + roomAndWords, never: storage},
	{packages: `handlers/stream`, ours: `views|internal/(live|quota|room/access)`, never: storage + `|github.com/labstack/.*`},
	{packages: `handlers/guard`, ours: `internal/(live|quota|room/access)`, never: storage + `|html/template`},

	{packages: `views`, ours: `views/region|static|` + roomAndWords, never: storage},
	{packages: `views/region`, never: storage},
	{packages: `views/.*`, ours: `views(/region|/grid)?|static|internal/(text|game(/.*)?|computer/.*)`, never: storage},
	{packages: `static`, never: web + `|` + storage},

	{packages: `internal/live`, ours: `db|internal/daily/tries|internal/quota|` + roomAndWords, never: web},
	{packages: `internal/daily/tries`, ours: `db|internal/(daily|room|room/access)`, never: web},
	{packages: `internal/notify`, ours: `db|internal/(person|live|game|room|room/access)`, never: `html/template|github.com/(labstack|r3labs)/.*`},
	{packages: `internal/person`, ours: `db|internal/(live|game|room|room/access|text)`, never: web},
	{packages: `db`, never: web},
	{packages: `internal/certificate`, never: storage},
	{packages: `internal/notices`, never: web + `|` + storage},
	{packages: `internal/quota`, never: web + `|` + storage},

	{packages: `internal/room`, ours: `internal/(game|daily|text|words)|` + roomParts, never: impure},
	{packages: roomParts, ours: `internal/(game|text|words(/importer)?)`, never: impure},
	{packages: `internal/words`, ours: `internal/(game|text|words/importer)`, never: web + `|` + storage},
	{packages: `internal/words/importer`, ours: `internal/(game|text)`, never: web + `|` + storage},
	{packages: `internal/computer(/.*)?`, ours: `internal/(text|game(/.*)?|computer/(meaning|grid))`, never: web + `|` + storage + `|time`},
	{packages: `internal/game(/.*)?`, ours: `internal/(text|game(/grid)?)`, never: impure + `|time`},
	{packages: `internal/daily`, ours: `internal/game`, never: impure},
	{packages: `internal/text`, ours: `internal/language`, never: impure},
	{packages: `internal/language`, never: web + `|` + storage},
}

func matches(pattern, path string) bool {
	return regexp.MustCompile(`^(` + pattern + `)$`).MatchString(path)
}

// docs/architecture.md promises that imports run one way.
func TestNoLayerImportsWhatItMustNotKnow(t *testing.T) {
	listed, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "hushword/...").Output()
	hushtest.Must(t, err)
	used := map[layer]bool{}
	for line := range strings.Lines(string(listed)) {
		paths := strings.Fields(line)
		name := strings.TrimPrefix(paths[0], "hushword/")
		i := slices.IndexFunc(layers, func(l layer) bool { return matches(l.packages, name) })
		if i < 0 {
			t.Errorf("%s is in no layer: add it to this test", name)
			continue
		}
		used[layers[i]] = true
		for _, imported := range paths[1:] {
			if own, ours := strings.CutPrefix(imported, "hushword/"); ours && !matches(layers[i].ours, own) || matches(layers[i].never, imported) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
	}
	for _, l := range layers {
		if !used[l] {
			t.Errorf("no package is in the layer %s", l.packages)
		}
	}
}
