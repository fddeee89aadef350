package static

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// fonts are the sources of the parts of the display face, by the names that they are served under.
var fonts = map[string]string{
	"display.woff2":           "static/third_party/sofia-sans-condensed-700.woff2",
	"display-latin-ext.woff2": "static/third_party/sofia-sans-condensed-700-latin-ext.woff2",
	"display-cyrillic.woff2":  "static/third_party/sofia-sans-condensed-700-cyrillic.woff2",
}

// The oldest browsers that each bundle serves. esbuild writes the prefixes that they need, and lowers the script's syntax.
var (
	// oldestPhones are the first with :has() and container queries.
	oldestPhones = []esbuild.Engine{
		{Name: esbuild.EngineChrome, Version: "105"}, {Name: esbuild.EngineFirefox, Version: "121"},
		{Name: esbuild.EngineSafari, Version: "16"}, {Name: esbuild.EngineIOS, Version: "16"},
	}
	// oldestTelevisions are in sets sold since 2020. What esbuild cannot lower for them is found by lint/browsers.mjs.
	oldestTelevisions = []esbuild.Engine{
		{Name: esbuild.EngineChrome, Version: "79"}, {Name: esbuild.EngineFirefox, Version: "78"},
		{Name: esbuild.EngineSafari, Version: "16"}, {Name: esbuild.EngineIOS, Version: "16"},
	}
)

var loaders = map[string]esbuild.Loader{".css": esbuild.LoaderCSS, ".js": esbuild.LoaderJS, ".svg": esbuild.LoaderDataURL}

// bundle is one stylesheet or script to build.
type bundle struct {
	name     string
	entry    string // its source, which imports the rest
	browsers []esbuild.Engine
}

// bundles returns the stylesheet and script of phones, and those of televisions, by their plain names.
// Each stylesheet has the icons and art inside it. A file that no bundle imports is an error.
func (s sources) bundles() (map[string][]byte, error) {
	icons, iconsErr := s.pictureRules("icons", "i")
	art, artErr := s.pictureRules("art", "a")
	if err := errors.Join(iconsErr, artErr); err != nil {
		return nil, err
	}
	var imported sync.Map
	built := map[string][]byte{}
	for _, b := range []bundle{
		{"app.css", s.importFirst("@import %q;", "css/index.css") + icons + art, oldestPhones},
		{"app.js", s.importFirst("import %q;", "js/index.js"), oldestPhones},
		{"tv.css", s.importFirst("@import %q;", "css/tv.css", "css/index.css") + icons + art, oldestTelevisions},
		{"tv.js", s.importFirst("import %q;", "js/tv.js", "js/scenes.js"), oldestTelevisions},
	} {
		var err error
		if built[b.name], err = s.join(b, &imported); err != nil {
			return nil, fmt.Errorf("building %s: %w", b.name, err)
		}
	}
	for _, file := range slices.Concat(s.matching("*/css/*.css"), s.matching("*/js/*.js")) {
		if _, ok := imported.Load(file); !ok {
			return nil, fmt.Errorf("nothing imports %s", file)
		}
	}
	// htmx, as it was published, is in one file with our modules because two deferred scripts race.
	htmx := s.files["static/third_party/htmx.min.js"] + "\n" + s.files["static/third_party/hx-sse.min.js"]
	built["app.js"] = fmt.Appendf(nil, "/*! htmx 4.0.1, Zero-Clause BSD */\n%s\n;%s", htmx, built["app.js"])
	return built, nil
}

// importFirst returns an import statement for each folder, of the first of these files that it has.
func (s sources) importFirst(statement string, names ...string) string {
	var imports strings.Builder
	for _, folder := range s.folders {
		if at := slices.IndexFunc(names, func(name string) bool { return s.files[path.Join(folder, name)] != "" }); at >= 0 {
			fmt.Fprintf(&imports, statement, path.Join(folder, names[at]))
		}
	}
	return imports.String()
}

// join minifies all that a bundle's entry imports, and adds the files' names to imported. A warning counts as an error.
func (s sources) join(b bundle, imported *sync.Map) ([]byte, error) {
	plugin := esbuild.Plugin{Name: "sources", Setup: func(build esbuild.PluginBuild) {
		build.OnResolve(esbuild.OnResolveOptions{Filter: ".*"}, s.resolve)
		build.OnLoad(esbuild.OnLoadOptions{Filter: ".*"}, func(file esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
			imported.Store(file.Path, true)
			return s.load(file.Path), nil
		})
	}}
	result := esbuild.Build(esbuild.BuildOptions{
		Stdin:   &esbuild.StdinOptions{Contents: b.entry, Loader: loaders[path.Ext(b.name)]},
		Plugins: []esbuild.Plugin{plugin},
		Bundle:  true, Format: esbuild.FormatIIFE,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		Target: esbuild.ES2021, Engines: b.browsers, // The target is also in tsconfig.json.
	})
	if problems := slices.Concat(result.Errors, result.Warnings); len(problems) > 0 {
		return nil, errors.New(strings.Join(esbuild.FormatMessages(problems, esbuild.FormatMessagesOptions{}), ""))
	}
	return result.OutputFiles[0].Contents, nil
}

// resolve finds an import among the sources, so that esbuild never looks for one on the disk.
func (s sources) resolve(args esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
	file := args.Path
	if source, isFont := fonts[file]; isFont {
		return esbuild.OnResolveResult{Path: hashedName(file, []byte(s.files[source])), External: true}, nil
	}
	if strings.HasPrefix(file, ".") {
		file = path.Join(path.Dir(args.Importer), file)
	}
	if _, ok := s.files[file]; !ok {
		return esbuild.OnResolveResult{}, fmt.Errorf("there is no %s", file)
	}
	return esbuild.OnResolveResult{Path: file, Namespace: "sources"}, nil
}

func (s sources) load(file string) esbuild.OnLoadResult {
	text, ext := s.files[file], path.Ext(file)
	if ext == ".svg" {
		// esbuild does not minify a picture, and would escape each of its line breaks.
		text = strings.Join(strings.Fields(text), " ")
	}
	return esbuild.OnLoadResult{Contents: &text, Loader: loaders[ext]}
}
