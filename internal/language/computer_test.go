package language_test

import (
	"path/filepath"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/language"
)

func TestAProfileSaysTrulyWhetherAComputerKnowsItsLanguage(t *testing.T) {
	names, err := filepath.Glob("profiles/*.toml")
	hushtest.Must(t, err)
	for _, name := range names {
		id := strings.TrimSuffix(filepath.Base(name), ".toml")
		for _, g := range hushtest.Games {
			hushtest.Equal(t, "a computer plays "+g.Rules.ID+" in "+id, language.Of(id).Computer, g.Rules.ComputerSpeaks(id))
		}
	}
}
