package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sample(t *testing.T) release {
	return release{version: "1.2.3", root: "../..", out: t.TempDir(), date: time.Now(), log: io.Discard}
}

func untar(t *testing.T, path string) (files []file) {
	packed, err := os.Open(path)
	must(t, err)
	defer func() { must(t, packed.Close()) }()
	unzipped, err := gzip.NewReader(packed)
	must(t, err)
	for archive := tar.NewReader(unzipped); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		must(t, err)
		data, err := io.ReadAll(archive)
		must(t, err)
		files = append(files, file{header.Name, header.FileInfo().Mode(), data})
	}
}

func unzip(t *testing.T, path string) (files []file) {
	archive, err := zip.OpenReader(path)
	must(t, err)
	defer func() { must(t, archive.Close()) }()
	for _, entry := range archive.File {
		data, err := fs.ReadFile(archive, entry.Name)
		must(t, err)
		files = append(files, file{entry.Name, entry.Mode(), data})
	}
	return files
}

func TestAnArchiveHoldsOneFolderWithARunnableBinary(t *testing.T) {
	for _, c := range []struct {
		target, folder, extension, binary string
		unpack                            func(*testing.T, string) []file
	}{
		{"linux/armv7", "hushword_1.2.3_linux_armv7", ".tar.gz", "hushword", untar},
		{"windows/amd64", "hushword_1.2.3_windows_amd64", ".zip", "hushword.exe", unzip},
	} {
		r, program, page := sample(t), []byte("a program"), []byte("# Hosting")
		chosen, err := chooseTargets(c.target)
		must(t, err)
		name, err := r.writeArchive(chosen[0], []file{{chosen[0].binaryName(), 0o755, program}, {"docs/hosting.md", 0o644, page}})
		must(t, err)
		want := []file{{c.folder + "/" + c.binary, 0o755, program}, {c.folder + "/docs/hosting.md", 0o644, page}}
		if got := c.unpack(t, filepath.Join(r.out, name)); name != c.folder+c.extension || !reflect.DeepEqual(got, want) {
			t.Errorf("%s holds %v, want %v", name, got, want)
		}
	}
}

func TestChecksumsCoverThisRunsFilesAsSha256sumWould(t *testing.T) {
	r := sample(t)
	must(t, writeFiles(r.out, file{"b.zip", 0o644, []byte("abc")}, file{"a.deb", 0o644, nil}, file{"old.zip", 0o644, nil}))
	must(t, r.writeChecksums([]string{"b.zip", "a.deb"}))
	got, err := os.ReadFile(filepath.Join(r.out, "checksums.txt"))
	must(t, err)
	want := "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855  a.deb\n" +
		"ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  b.zip\n"
	if string(got) != want {
		t.Errorf("the checksums are\n%s", got)
	}
}

func TestTheDocumentsCreditAllThatIsInTheBinaryAndNothingElse(t *testing.T) {
	documents, err := sample(t).documents(t.Context(), targets[0])
	must(t, err)
	var names []string
	for _, document := range documents {
		names = append(names, document.name)
	}
	wanted := []string{
		"static/third_party/sofia-sans-LICENSE.txt", "static/third_party/htmx-", "internal/computer/meaning/vectors/APACHE-LICENSE.txt",
		"notices/go/LICENSE", "notices/go/src/vendor/golang.org/x/net/LICENSE", "notices/github.com/BurntSushi/toml/COPYING",
		"notices/modernc.org/libc/LICENSE-3RD-PARTY.md", "notices/modernc.org/libc/AUTHORS",
	}
	modules, err := goTool(t.Context(), "../..", targets[0].env(), "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}notices/{{.Path}}/{{end}}{{end}}", "./cmd/hushword")
	must(t, err)
	for _, want := range append(wanted, strings.Fields(modules)...) {
		if !slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, want) }) {
			t.Errorf("%s is not among %q", want, names)
		}
	}
	for i, name := range names {
		if slices.Contains(names[:i], name) {
			t.Errorf("%s is there twice", name)
		}
		if strings.Contains(name, "goquery") || strings.Contains(name, "testdata") || slices.Contains([]string{".js", ".go", ".css"}, filepath.Ext(name)) {
			t.Errorf("%s is no notice of the binary's", name)
		}
	}
}

func TestAModulesNoticesAreFoundAtAnyDepthAndOneWithNoLicenceStopsTheRelease(t *testing.T) {
	root, module := t.TempDir(), source{"notices/m", map[string]bool{}}
	for _, name := range []string{"AUTHORS", "a/b/license.go", "a/b/data/table.bin", "unused/LICENSE"} {
		must(t, writeFiles(root, file{name, 0o644, nil}))
	}
	must(t, module.add(root, linkedPackage{Dir: filepath.Join(root, "a", "b"), EmbedFiles: []string{"data/table.bin"}}))
	if _, err := module.notices(root); err == nil {
		t.Error("it went ahead without a licence")
	}
	must(t, writeFiles(root, file{"a/icu-license.html", 0o644, nil}, file{"a/b/data/LICENSE.Apache-2.0", 0o644, nil}))
	found, err := module.notices(root)
	must(t, err)
	if len(found) != 3 || found[1].name != "notices/m/a/icu-license.html" {
		t.Errorf("the notices are %v", found)
	}
}

func TestEveryLinkOfTheManualWorksAmongTheDocuments(t *testing.T) {
	r := sample(t)
	must(t, r.writeDocuments(t.Context(), targets[0]))
	pages, err := r.manual()
	must(t, err)
	link, followed := regexp.MustCompile(`(?:\]\(|src=")([^)"#:]+)[)"#]`), 0
	for _, page := range pages {
		if filepath.Ext(page.name) != ".md" {
			continue
		}
		for _, to := range link.FindAllSubmatch(page.data, -1) {
			followed++
			if _, err := os.Stat(filepath.Join(r.out, filepath.Dir(page.name), string(to[1]))); err != nil {
				t.Errorf("%s links to %s, which is not packed", page.name, to[1])
			}
		}
	}
	if followed < 10 {
		t.Errorf("only %d links were followed", followed)
	}
}

func TestAReleasedBinaryPrintsItsVersion(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the server")
	}
	r := sample(t)
	r.work = t.TempDir()
	binary, err := r.build(t.Context(), target{os: runtime.GOOS, arch: runtime.GOARCH})
	must(t, err)
	must(t, writeFiles(r.out, binary))
	printed, err := exec.CommandContext(t.Context(), filepath.Join(r.out, binary.name), "version").Output()
	must(t, err)
	if string(printed) != "hushword 1.2.3\n" {
		t.Errorf("it printed %q", printed)
	}
}

func TestABadVersionOrTargetIsRefusedBeforeBuilding(t *testing.T) {
	for _, c := range []struct{ version, targets, says string }{
		{"v1.0.0", "linux/amd64", "not a version"},
		{"1.0.0 beta", "linux/amd64", "not a version"},
		{"1.0.0", "linux/amd64,plan9/386", `"plan9/386" is not one of`},
	} {
		r := sample(t)
		r.version = c.version
		if err := r.run(t.Context(), c.targets); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%v: the error is %v", c, err)
		}
	}
}
