package main

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

// docs/architecture.md promises that imports run one way.
func TestNoLayerImportsWhatItMustNotKnow(t *testing.T) {
	const web = `^(net/|html|hushword/(views|handlers|static))|echo`
	forbidden := map[string]string{
		"hushword/internal/game/...":     web + `|^(time|sync|database/sql)$|^hushword/(db|internal/(room|live))`,
		"hushword/internal/computer/...": web + `|^(time|database/sql)$|^hushword/(db|internal/(room|live))`,
		"hushword/internal/room":         web + `|^(context|sync|database/sql)$|^hushword/(db|internal/(live|computer|game/))`,
		"hushword/internal/live":         web + `|^hushword/internal/(computer|game/)`,
		"hushword/views":                 `^hushword/(db|handlers|views/(decrypt|secretcodes|grid)|internal/(live|game/))`,
		"hushword/views/region":          `^hushword/`,
		"hushword/handlers":              `^hushword/(db|views/|internal/game/)`,
	}
	for layer, pattern := range forbidden {
		const imports = `{{if ne .Name "gametest"}}{{join .Imports "\n"}}{{end}}`
		listed, err := exec.CommandContext(t.Context(), "go", "list", "-f", imports, layer).Output()
		hushtest.Must(t, err)
		if len(listed) == 0 {
			t.Errorf("%s imports nothing", layer)
		}
		for imported := range strings.FieldsSeq(string(listed)) {
			if regexp.MustCompile(pattern).MatchString(imported) {
				t.Errorf("%s imports %s", layer, imported)
			}
		}
	}
}
