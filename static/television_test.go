package static

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// dispensable is what the television's bundles may use although its oldest browsers lack it, and why they do without.
var dispensable = map[string]string{
	".wakeLock":                   "the script asks for it only if it is there",
	".released":                   "it belongs to the wake lock",
	".audioSession":               "the script sets it only if it is there",
	":focus-visible":              "the browser draws its own focus ring",
	"color-scheme":                "it colours only scroll bars and fields",
	"forced-colors":               "those browsers force no colours",
	"forced-color-adjust":         "those browsers force no colours",
	"print-color-adjust":          "nobody prints a television",
	"text-size-adjust":            "only phones enlarge text",
	"-webkit-tap-highlight-color": "only phones highlight a tap",
	"overflow-wrap:anywhere":      "tv-frame.css breaks words by word-break too",
	"repeating-conic-gradient()":  "the curtain keeps its plain colour",
	"word-break:auto-phrase":      "a Japanese line may then end after any letter",
	"text-wrap":                   "a word that takes two lines has uneven ones",
	"width:fit-content":           "it sizes a label in the log of a finished game, which the ending replaces",
}

// lacking returns each finding of lint/browsers.mjs in the television's bundles. One reads "FEATURE in PLACE".
func lacking(t *testing.T, all sources) []string {
	t.Helper()
	if testing.Short() {
		t.Skip("it needs Node.js")
	}
	t.Parallel()
	built, err := all.bundles()
	must(t, err)
	dir := t.TempDir()
	css, js := filepath.Join(dir, "tv.css"), filepath.Join(dir, "tv.js")
	must(t, os.WriteFile(css, built["tv.css"], 0o600))
	must(t, os.WriteFile(js, built["tv.js"], 0o600))
	browsers := "chrome=" + oldestTelevisions[0].Version + ",firefox=" + oldestTelevisions[1].Version
	out, err := exec.CommandContext(t.Context(), "node", "lint/browsers.mjs", browsers, css, js).CombinedOutput()
	if err != nil {
		t.Fatalf("the linter did not run, and may need .ci/setup: %v\n%s", err, out)
	}
	return slices.DeleteFunc(slices.Collect(strings.Lines(string(out))), func(finding string) bool {
		return dispensable[strings.Fields(finding)[0]] != ""
	})
}

func TestTheTelevisionUsesNothingThatItsOldestBrowsersLack(t *testing.T) {
	if found := lacking(t, everyFolder(t)); len(found) > 0 {
		t.Errorf("Chromium 79 or Firefox 78 lacks:\n%s", strings.Join(found, ""))
	}
}

func TestTheCheckOfOldBrowsersCanFail(t *testing.T) {
	styles := map[string]string{
		":is":                 ":is(h1 b, h2) i{top:0}",
		":where":              ":where(h3){top:1px}",
		":has":                "a:has(b){top:2px}",
		":not(list)":          "a:not(.b .c){top:3px}",
		"cqi":                 "h4{--size:3cqi}",
		"dvh":                 "h5{height:1vh;height:calc(1dvh - var(--x))}",
		"flex-gap":            "h6{display:flex;gap:1px}",
		"justify-content:end": "dl{display:flex;justify-content:end}",
		"aspect-ratio":        "p{aspect-ratio:1}",
		"margin-inline":       "q{margin-inline:1px}",
		"overflow:clip":       "s{overflow:clip}",
		"color-mix()":         "u{color:color-mix(in srgb,var(--x),red)}",
		"@container":          "@container (min-width:1px){b{top:4px}}",
		"container-type":      "i{container-type:size}",
	}
	scripts := map[string]string{
		".replaceChildren": "document.body.replaceChildren();",
		".at":              "alert([1].at(-1));",
		".hasOwn":          "alert(Object.hasOwn(window, 'a'));",
		".timeout":         "alert(AbortSignal.timeout(1));",
		"structuredClone":  "structuredClone(1);",
		":modal":           "document.querySelector('a:modal');",
	}
	files := map[string]string{"css/tv.css": "em{display:grid;gap:1px;height:1vh;height:1svh}"} // This much is sound.
	var want, got []string
	for file, planted := range map[string]map[string]string{"css/tv.css": styles, "js/scenes.js": scripts} {
		for feature, source := range planted {
			files[file] += source
			want = append(want, feature)
		}
	}
	all, err := readSources([]Folder{folder("toy", files)})
	must(t, err)
	for _, finding := range lacking(t, all) {
		got = append(got, strings.Fields(finding)[0])
	}
	slices.Sort(want)
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
}

func TestTheTelevisionHasBundlesOfItsOwn(t *testing.T) {
	all, err := readSources([]Folder{
		folder("plain", map[string]string{"css/index.css": ".plain-game{top:0}"}),
		folder("toy", map[string]string{
			"css/index.css": ".for-phones{top:1px}", "css/tv.css": ".for-sets{top:2px}",
			"js/index.js": "import './scenes.js'; alert('for-phones');", "js/scenes.js": "alert(window.both?.kinds);",
		}),
	})
	must(t, err)
	built, err := all.bundles()
	must(t, err)
	for part, want := range map[string]string{
		".plain-game": "app.css tv.css", "for-phones": "app.css app.js", ".for-sets": "tv.css", ".kinds": "app.js tv.js",
		"?.kinds": "app.js", "htmx.config": "app.js",
	} {
		holders := slices.DeleteFunc([]string{"app.css", "app.js", "tv.css", "tv.js"}, func(name string) bool {
			return !bytes.Contains(built[name], []byte(part))
		})
		if got := strings.Join(holders, " "); got != want {
			t.Errorf("%s is in %q, want %q", part, got, want)
		}
	}
}
