package static

import (
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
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

func TestEverySourceIsListedOnce(t *testing.T) {
	for folder, listed := range map[string][]string{"css": stylesheets, "js": scripts} {
		entries, err := fs.ReadDir(sources, folder)
		must(t, err)
		var present []string
		for _, entry := range entries {
			present = append(present, entry.Name())
		}
		if !slices.Equal(slices.Sorted(slices.Values(listed)), present) {
			t.Errorf("order.go lists %v, but %s/ holds %v", listed, folder, present)
		}
	}
}

// The scripts share one scope, where a second function of one name replaces the first in silence.
// Neither Biome nor TypeScript reports that, or a top-level name that nothing uses.
func TestTopLevelScriptNamesAreUniqueAndUsed(t *testing.T) {
	source, err := join("js", scripts)
	must(t, err)
	mentions := map[string]int{}
	for _, word := range regexp.MustCompile(`\w+`).FindAllString(source, -1) {
		mentions[word]++
	}
	declaration := regexp.MustCompile(`(?m)^(?:async function|function|const|let) (\w+)`)
	declared := map[string]bool{}
	for _, match := range declaration.FindAllStringSubmatch(source, -1) {
		name := match[1]
		if declared[name] {
			t.Errorf("%s is declared twice", name)
		}
		if mentions[name] == 1 {
			t.Errorf("%s is never used", name)
		}
		declared[name] = true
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
		written, err := sources.ReadFile(file)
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
	rules, err := pictureRules("art", "a")
	must(t, err)
	for _, part := range []string{`--a-mark:url("data:image/svg+xml,%3Csvg xmlns=`, ".a-mark{--a:var(--a-mark)}"} {
		if !strings.Contains(served(t, "app.css"), part) {
			t.Errorf("the stylesheet lacks %s", part)
		}
	}
	size := len(compress(gzip.NewWriter(nil), []byte(rules)))
	t.Logf("%d bytes gzipped", size)
	if size > 30_000 {
		t.Errorf("the art is %d bytes gzipped", size)
	}
}

func TestTheStylesheetFindsTheFont(t *testing.T) {
	font := path.Base(load(t).Path(fontName))
	if !strings.Contains(served(t, "app.css"), "url("+font+")") {
		t.Errorf("the stylesheet does not name %s", font)
	}
}

// A minifier that does not know a feature may drop it in silence. Repeated declarations serve older browsers.
func TestMinifyingKeepsRecentCSSAndItsFallbacks(t *testing.T) {
	source, err := join("css", stylesheets)
	must(t, err)
	minified := served(t, "app.css")
	for _, feature := range []string{
		":has(", ":is(", ":not(", "@container", "@supports", "@media", "cqi", "100vh", "100svh", "100dvh", "-webkit-", "env(",
	} {
		written, kept := strings.Count(source, feature), strings.Count(minified, feature)
		if kept != written {
			t.Errorf("%q is written %d times, and served %d times", feature, written, kept)
		}
	}
}
