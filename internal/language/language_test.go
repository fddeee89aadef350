package language

import (
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"golang.org/x/text/language"
)

func TestEveryProfileIsWhole(t *testing.T) {
	for id := range profiles {
		p := Of(id)
		if p.Direction != "ltr" && p.Direction != "rtl" || p.Separator == "" || len(p.Scripts) == 0 {
			t.Errorf("%s lacks a direction, a separator or a script", id)
		}
		if id != general && (len(p.Plurals) == 0 || p.Ignored != "" || p.ByScript != nil) {
			t.Errorf("%s has no plurals, or has a field that counts only in %s.toml", id, general)
		}
		if _, err := language.Parse(id); err != nil {
			t.Errorf("%s is no language's tag: %v", id, err)
		}
	}
	for _, usual := range General().ByScript {
		if profiles[usual.Profile] == nil {
			t.Errorf("a script goes by %q, which has no profile", usual.Profile)
		}
	}
}

func TestEveryCatalogueAndWordListHasAProfile(t *testing.T) {
	for _, pattern := range []string{"views/messages/*", "internal/words/lists/*"} {
		names, err := fs.Glob(os.DirFS("../.."), pattern)
		if err != nil || len(names) == 0 {
			t.Fatalf("%s matches nothing: %v", pattern, err)
		}
		for _, name := range names {
			if profiles[strings.TrimSuffix(path.Base(name), ".txt")] == nil {
				t.Errorf("%s has no profile", name)
			}
		}
	}
}
