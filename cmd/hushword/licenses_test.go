//go:build unix

package main

import (
	"debug/buildinfo"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestLicensesCreditsAllThatIsInTheBinary(t *testing.T) {
	printed := hushword(t, "licenses").succeeds().out.String()
	wanted := []string{
		"notices/go/LICENSE ", "notices/modernc.org/libc/LICENSE-3RD-PARTY.md ",
		"static/third_party/htmx-", "static/third_party/sofia-sans-", "internal/computer/meaning/vectors/NOTICE.txt ",
	}
	build, err := buildinfo.ReadFile(binary)
	must(t, err)
	for _, module := range build.Deps {
		wanted = append(wanted, "notices/"+module.Path+"/")
	}
	for _, heading := range wanted {
		if !strings.Contains(printed, "\n==== "+heading) {
			t.Errorf("there is no notice for %s: run .ci/notices", heading)
		}
	}
	for _, text := range []string{"SIL Open Font License", "Robyn Speer", "The Go Authors", "Mozilla Public License"} {
		if !strings.Contains(printed, text) {
			t.Errorf("%q is missing", text)
		}
	}
}

// A download holds the pages at the top, docs, and the gathered notices.
func TestEveryLinkOfTheManualWorksInADownload(t *testing.T) {
	checkout := os.DirFS("../..")
	top, _ := fs.Glob(checkout, "*.md")
	docs, _ := fs.Glob(checkout, "docs/*.md")
	link, followed := regexp.MustCompile(`(?:\]\(|src=")([^)"#:]+)[)"#]`), 0
	for _, page := range slices.Concat(top, docs) {
		for _, to := range link.FindAllStringSubmatch(read(t, "../../"+page), -1) {
			followed++
			name := path.Join(path.Dir(page), to[1])
			if !slices.Contains(top, name) && !strings.HasPrefix(name, "docs/") {
				name = "internal/notices/gathered/" + name
			}
			if _, err := fs.Stat(checkout, name); err != nil {
				t.Errorf("%s links to %s, which is not packed", page, to[1])
			}
		}
	}
	if followed < 10 {
		t.Errorf("only %d links were followed", followed)
	}
}
