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

const (
	fontName   = "display.woff2"
	fontSource = "static/third_party/sofia-sans-condensed-700.woff2"
)

// oldestBrowsers are the first with :has() and container queries. esbuild writes the prefixes that they need.
var oldestBrowsers = []esbuild.Engine{
	{Name: esbuild.EngineChrome, Version: "105"}, {Name: esbuild.EngineFirefox, Version: "121"},
	{Name: esbuild.EngineSafari, Version: "16"}, {Name: esbuild.EngineIOS, Version: "16"},
}

var loaders = map[string]esbuild.Loader{".css": esbuild.LoaderCSS, ".js": esbuild.LoaderJS, ".svg": esbuild.LoaderDataURL}

// stylesheet returns app.css, with the icons and art inside it.
func (s sources) stylesheet() ([]byte, error) {
	icons, iconsErr := s.pictureRules("icons", "i")
	art, artErr := s.pictureRules("art", "a")
	if err := errors.Join(iconsErr, artErr); err != nil {
		return nil, err
	}
	return s.bundle("css", s.importIndexes("@import %q;", "css/index.css")+icons+art)
}

// script returns app.js: htmx as it was published, then our modules.
// They are one file because two deferred scripts race.
func (s sources) script() ([]byte, error) {
	ours, err := s.bundle("js", s.importIndexes("import %q;", "js/index.js"))
	htmx := s.files["static/third_party/htmx.min.js"] + "\n" + s.files["static/third_party/hx-sse.min.js"]
	return fmt.Appendf(nil, "/*! htmx 4.0.1, Zero-Clause BSD */\n%s\n;%s", htmx, ours), err
}

// importIndexes returns an import statement for each folder that has this index file.
func (s sources) importIndexes(statement, index string) string {
	var imports strings.Builder
	for _, folder := range s.folders {
		if file := path.Join(folder, index); s.files[file] != "" {
			fmt.Fprintf(&imports, statement, file)
		}
	}
	return imports.String()
}

// bundle joins and minifies all that the entry imports. The language is "css" or "js".
// A warning counts as an error, and so does a file that nothing imports.
func (s sources) bundle(language, entry string) ([]byte, error) {
	var imported sync.Map
	plugin := esbuild.Plugin{Name: "sources", Setup: func(build esbuild.PluginBuild) {
		build.OnResolve(esbuild.OnResolveOptions{Filter: ".*"}, s.resolve)
		build.OnLoad(esbuild.OnLoadOptions{Filter: ".*"}, func(file esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
			imported.Store(file.Path, true)
			return s.load(file.Path), nil
		})
	}}
	result := esbuild.Build(esbuild.BuildOptions{
		Stdin:   &esbuild.StdinOptions{Contents: entry, Loader: loaders["."+language]},
		Plugins: []esbuild.Plugin{plugin},
		Bundle:  true, Format: esbuild.FormatIIFE,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		Target: esbuild.ES2021, Engines: oldestBrowsers, // The target is also in tsconfig.json.
	})
	if problems := slices.Concat(result.Errors, result.Warnings); len(problems) > 0 {
		return nil, errors.New(strings.Join(esbuild.FormatMessages(problems, esbuild.FormatMessagesOptions{}), ""))
	}
	for _, file := range s.matching("*/" + language + "/*." + language) {
		if _, ok := imported.Load(file); !ok {
			return nil, fmt.Errorf("nothing imports %s", file)
		}
	}
	return result.OutputFiles[0].Contents, nil
}

// resolve finds an import among the sources, so that esbuild never looks for one on the disk.
func (s sources) resolve(args esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
	file := args.Path
	if file == fontName {
		return esbuild.OnResolveResult{Path: hashedName(fontName, []byte(s.files[fontSource])), External: true}, nil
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
