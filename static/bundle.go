package static

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/js"
)

const (
	fontName   = "display.woff2"
	fontSource = "third_party/sofia-sans-condensed-700.woff2"

	// ecmaScriptVersion keeps the minifier from writing newer syntax than tsconfig.json's target.
	ecmaScriptVersion = 2021
)

// buildStylesheet returns app.css, which finds the font under the given name.
func buildStylesheet(servedFont string) ([]byte, error) {
	icons, err := pictureRules("icons", "i")
	if err != nil {
		return nil, err
	}
	art, err := pictureRules("art", "a")
	if err != nil {
		return nil, err
	}
	source, err := join("css", stylesheets)
	if err != nil {
		return nil, err
	}
	source = strings.ReplaceAll(source, fontName, servedFont)

	out := bytes.NewBufferString(icons + art)
	err = css.Minify(minify.New(), out, strings.NewReader(source), nil)
	return out.Bytes(), err
}

// buildScript returns app.js: htmx as it was published, then our script.
// They are one file because two deferred scripts race.
func buildScript() ([]byte, error) {
	vendored, err := join("third_party", []string{"htmx.min.js", "hx-sse.min.js"})
	if err != nil {
		return nil, err
	}
	source, err := join("js", scripts)
	if err != nil {
		return nil, err
	}
	// Inside a function our names are private, so the minifier may shorten them.
	source = "(() => {\n'use strict';\n" + source + "})();"

	out := bytes.NewBufferString("/*! htmx 4.0.1, Zero-Clause BSD */\n" + vendored + ";")
	minifier := js.Minifier{Version: ecmaScriptVersion}
	err = minifier.Minify(minify.New(), out, strings.NewReader(source), nil)
	return out.Bytes(), err
}

// join returns the named files of a folder, one after another.
func join(folder string, names []string) (string, error) {
	var all strings.Builder
	for _, name := range names {
		text, err := sources.ReadFile(path.Join(folder, name))
		if err != nil {
			return "", err
		}
		all.Write(text)
		all.WriteByte('\n')
	}
	return all.String(), nil
}

// pictureRules turns each NAME.svg of a folder into the property --PREFIX-NAME,
// and the class .PREFIX-NAME, which sets --PREFIX to it.
func pictureRules(folder, prefix string) (string, error) {
	files, err := fs.Glob(sources, folder+"/*.svg")
	if err != nil {
		return "", err
	}
	var properties, classes strings.Builder
	escape := strings.NewReplacer(`"`, "'", "> <", "%3E%3C", "<", "%3C", ">", "%3E", "#", "%23")
	for _, file := range files {
		svg, err := sources.ReadFile(file)
		if err != nil {
			return "", err
		}
		name := strings.TrimSuffix(path.Base(file), ".svg")
		oneLine := strings.Join(strings.Fields(string(svg)), " ")
		fmt.Fprintf(&properties, `--%s-%s:url("data:image/svg+xml,%s");`, prefix, name, escape.Replace(oneLine))
		fmt.Fprintf(&classes, ".%[1]s-%[2]s{--%[1]s:var(--%[1]s-%[2]s)}", prefix, name)
	}
	return ":root{" + properties.String() + "}" + classes.String(), nil
}
