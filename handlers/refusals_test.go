package handlers

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"hushword/views"
	"hushword/views/decrypt"
	"hushword/views/rivalagents"
	"hushword/views/secretcodes"
)

func TestEveryRefusalHasAWordingAndAReasonOfItsOwn(t *testing.T) {
	worded, err := views.NewWordings([]*views.Game{decrypt.Game, secretcodes.Game, rivalagents.Game}, wordings)
	if err != nil {
		t.Fatal(err)
	}
	declaration, declared := regexp.MustCompile(`NewRefusal\([\w.]+, "([^"]+)"\)`), 0
	project := os.DirFS("..")
	for _, dir := range []string{"handlers", "internal"} {
		err := fs.WalkDir(project, dir, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "testdata") {
				return err
			}
			source, err := fs.ReadFile(project, name)
			for _, found := range declaration.FindAllStringSubmatch(string(source), -1) {
				declared++
				if worded[found[1]].Message == "" {
					t.Errorf("%s: %q has no wording", name, found[1])
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if declared != len(worded) {
		t.Errorf("%d refusals are declared, and %d are worded", declared, len(worded))
	}
}
