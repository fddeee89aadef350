package static

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func load(t *testing.T) *Assets {
	t.Helper()
	assets, err := Load()
	must(t, err)
	return assets
}

func served(t *testing.T, name string) string {
	t.Helper()
	assets := load(t)
	asset, ok := assets.Get(path.Base(assets.Path(name)))
	if !ok {
		t.Fatalf("%s is not served", name)
	}
	return string(asset.Body)
}

// everyFolder is the shared folder, and those of the games and their parts as they lie on the disk.
func everyFolder(t *testing.T) sources {
	t.Helper()
	found, err := filepath.Glob("../views/*/assets")
	must(t, err)
	if len(found) == 0 {
		t.Fatal("no game has assets")
	}
	var folders []Folder
	for _, dir := range found {
		folders = append(folders, Folder{filepath.Base(filepath.Dir(dir)), os.DirFS(dir)})
	}
	all, err := readSources(folders)
	must(t, err)
	return all
}

func (s sources) joined(pattern string) string {
	var all strings.Builder
	for _, file := range s.matching(pattern) {
		all.WriteString(s.files[file])
	}
	return all.String()
}

func folder(name string, files map[string]string) Folder {
	held := fstest.MapFS{}
	for file, text := range files {
		held[file] = &fstest.MapFile{Data: []byte(text)}
	}
	return Folder{name, held}
}

func TestAMistakeInAFolderStopsTheStartAndIsNamed(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"nothing imports toy/css/stray.css":   {"css/stray.css": "p{color:red}"},
		"nothing imports toy/js/stray.js":     {"js/stray.js": "alert(1)"},
		"there is no toy/css/gone.css":        {"css/index.css": `@import "./gone.css";`},
		"there is no toy/bundle.go":           {"js/index.js": `import '../bundle.go';`},
		`for import "nothing"`:                {"js/index.js": `import { nothing } from 'static/js/dom.js'; nothing();`},
		"toy/css/index.css:1":                 {"css/index.css": "p{color:red"},
		"toy/art/mark.svg have the same name": {"art/mark.svg": "<svg/>"},
	} {
		if _, err := Load(folder("toy", files)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAFoldersStylesFollowTheSharedOnesAndItsScriptIsLowered(t *testing.T) {
	all, err := readSources([]Folder{folder("toy", map[string]string{
		"css/index.css": ".toy{color:red}", "js/index.js": "window.toy = class { field = 1 };",
	})})
	must(t, err)
	built, err := all.bundles()
	must(t, err)
	css, js := built["app.css"], built["app.js"]
	if bytes.Index(css, []byte(".toy{")) < bytes.LastIndex(css, []byte("[data-playing]")) {
		t.Error("the folder's rule is missing, or comes before a shared one")
	}
	if !bytes.Contains(js, []byte(`this,"field",1`)) {
		t.Error("a class's field, which ES2021 lacks, was not lowered")
	}
}

// Neither Biome nor TypeScript reports an export that nothing imports.
func TestEveryExportIsImported(t *testing.T) {
	source := everyFolder(t).joined("*/js/*.js")
	imports := strings.Join(regexp.MustCompile(`(?m)^import \{[^}]*`).FindAllString(source, -1), " ")
	imported := regexp.MustCompile(`\w+`).FindAllString(imports, -1)
	exports := regexp.MustCompile(`(?m)^export (?:async function|function|const|let) (\w+)`).FindAllStringSubmatch(source, -1)
	if len(exports) == 0 {
		t.Fatal("nothing is exported")
	}
	for _, export := range exports {
		if !slices.Contains(imported, export[1]) {
			t.Errorf("nothing imports %s", export[1])
		}
	}
}

func TestAssetsAreBuiltOnce(t *testing.T) {
	first, second := load(t), load(t)
	if first != second {
		t.Error("the second Load built them again")
	}
}

func TestAssetsAreTypedAndNamedByTheirContent(t *testing.T) {
	assets := load(t)
	for name, hashed := range assets.hashed {
		asset, _ := assets.Get(hashed)
		if asset.Type == "" {
			t.Errorf("%s has no content type", name)
		}
		if hashed != hashedName(name, asset.Body) || hashed == hashedName(name, nil) {
			t.Errorf("%s is served as %s", name, hashed)
		}
		if _, ok := assets.Get(name); ok {
			t.Errorf("%s is served without its hash", name)
		}
	}
}

func TestGzippedAssetsUnzipToTheirBodies(t *testing.T) {
	for name, asset := range load(t).served {
		if asset.Gzipped == nil {
			continue
		}
		reader, err := gzip.NewReader(bytes.NewReader(asset.Gzipped))
		must(t, err)
		body, err := io.ReadAll(reader)
		must(t, err)
		if !bytes.Equal(body, asset.Body) {
			t.Errorf("%s differs once unzipped", name)
		}
	}
}

func TestVendoredAndFallbackScriptsAreServedAsWritten(t *testing.T) {
	for file, name := range map[string]string{
		"third_party/htmx.min.js":   "app.js",
		"third_party/hx-sse.min.js": "app.js",
		"files/fallback.js":         "fallback.js",
	} {
		written, err := shared.ReadFile(file)
		must(t, err)
		if !strings.Contains(served(t, name), string(written)) {
			t.Errorf("%s does not hold %s unchanged", name, file)
		}
	}
}

func TestOurSourcesAreMinified(t *testing.T) {
	if strings.Contains(served(t, "app.css"), "/*") {
		t.Error("the stylesheet has comments")
	}
	if strings.Contains(served(t, "app.js"), "startEveryPage") {
		t.Error("the script has its long names")
	}
}

// The art is part of the stylesheet, so every first visit waits for it.
func TestTheArtIsInTheStylesheetAndLight(t *testing.T) {
	for _, part := range []string{`--a-mark:url('data:image/svg+xml,<svg xmlns=`, ".a-mark{--a:var(--a-mark)}"} {
		if !strings.Contains(strings.ReplaceAll(served(t, "app.css"), ": ", ":"), part) {
			t.Errorf("the stylesheet lacks %s", part)
		}
	}
	size := len(compress(gzip.NewWriter(nil), []byte(everyFolder(t).joined("*/art/*.svg"))))
	t.Logf("%d bytes gzipped", size)
	if size > 30_000 {
		t.Errorf("the art is %d bytes gzipped", size)
	}
}

func TestTheStylesheetFindsTheFont(t *testing.T) {
	for name := range fonts {
		if font := path.Base(load(t).Path(name)); !strings.Contains(served(t, "app.css"), "url("+font+")") || served(t, name) == "" {
			t.Errorf("the stylesheet does not name %s, or it is empty", font)
		}
	}
}

// A minifier may drop in silence what it does not know, or a repeated declaration that serves older browsers.
func TestMinifyingKeepsRecentCSSAndItsFallbacksAndAddsPrefixes(t *testing.T) {
	all := everyFolder(t)
	// One bundle of each file that imports no other holds every rule once.
	var entry, source strings.Builder
	for _, file := range all.matching("*/css/*.css") {
		if !strings.Contains(all.files[file], "@import") {
			fmt.Fprintf(&entry, "@import %q;", file)
			source.WriteString(all.files[file])
		}
	}
	built, err := all.join(bundle{"all.css", entry.String(), oldestPhones}, new(sync.Map))
	must(t, err)
	minified := string(built)
	for _, feature := range []string{":has(", ":is(", ":not(", "@supports", "@media", "cqi", "100vh", "100svh", "100dvh", "env("} {
		written, kept := strings.Count(source.String(), feature), strings.Count(minified, feature)
		if kept != written {
			t.Errorf("%q is written %d times, and served %d times", feature, written, kept)
		}
	}
	for _, property := range []string{"mask:", "user-select:", "text-size-adjust:", "print-color-adjust:"} {
		written, prefixed := strings.Count(source.String(), " "+property), strings.Count(minified, "-webkit-"+property)
		if prefixed != written {
			t.Errorf("%q is written %d times, and served %d times with its prefix", property, written, prefixed)
		}
	}
}
