//go:build unix

package main

import (
	"debug/buildinfo"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	project "hushword"
)

func TestLicensesCreditsAllThatIsInTheBinary(t *testing.T) {
	printed := hushword(t, "licenses").succeeds().out.String()
	wanted := []string{"notices/go/LICENSE ", "notices/modernc.org/libc/LICENSE-3RD-PARTY.md "}
	build, err := buildinfo.ReadFile(binary)
	must(t, err)
	for _, module := range build.Deps {
		wanted = append(wanted, "notices/"+module.Path+"/")
	}
	notice := regexp.MustCompile(`LICEN[CS]E|NOTICE|COPYING|OFL`)
	for _, folder := range []string{"static", "views", "internal"} {
		must(t, fs.WalkDir(os.DirFS("../.."), folder, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && notice.MatchString(entry.Name()) {
				wanted = append(wanted, name+" ")
			}
			return err
		}))
	}
	for _, heading := range wanted {
		if !strings.Contains(printed, "\n==== "+heading) {
			t.Errorf("there is no notice for %s: run .ci/notices, or add it to notices.go", heading)
		}
	}
	for _, text := range []string{"SIL Open Font License", "Robyn Speer", "The Go Authors", "Mozilla Public License"} {
		if !strings.Contains(printed, text) {
			t.Errorf("%q is missing", text)
		}
	}
}

// packed is what archives, packages and the image hold besides the binary.
var packed = []string{"*.md", "docs", "notices", "static/third_party/*LICENSE*", "internal/computer/meaning/vectors/*.txt"}

func isPacked(name string) bool {
	return slices.ContainsFunc(packed, func(pattern string) bool {
		matched, _ := path.Match(pattern, name)
		return matched || strings.HasPrefix(name, pattern+"/")
	})
}

func TestEveryDownloadHoldsTheNoticesAndAllThatTheManualLinksTo(t *testing.T) {
	release := strings.NewReplacer(`"./*.md"`, "*.md").Replace(read(t, "../../.goreleaser.yaml"))
	contains(t, read(t, "../../Containerfile"), " "+strings.Join(packed, " ")+" /out/doc")
	for _, pattern := range packed {
		contains(t, release, "- "+pattern+"\n", "src: "+pattern+",")
	}
	must(t, fs.WalkDir(project.Notices, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !isPacked(name) {
			t.Errorf("%s is not packed", name)
		}
		return err
	}))

	top, _ := fs.Glob(os.DirFS("../.."), "*.md")
	docs, _ := fs.Glob(os.DirFS("../.."), "docs/*.md")
	link, followed := regexp.MustCompile(`(?:\]\(|src=")([^)"#:]+)[)"#]`), 0
	for _, page := range append(top, docs...) {
		for _, to := range link.FindAllStringSubmatch(read(t, filepath.Join("../..", page)), -1) {
			followed++
			name := path.Join(path.Dir(page), to[1])
			if _, err := os.Stat(filepath.Join("../..", name)); err != nil || !isPacked(name) {
				t.Errorf("%s links to %s, which is not packed", page, to[1])
			}
		}
	}
	if followed < 10 {
		t.Errorf("only %d links were followed", followed)
	}
}
