// Package static owns the stylesheet, script, font and images. They are embedded,
// joined at start with no build step, and served under names that change with their content.
package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

//go:embed css js icons files third_party
var sources embed.FS

// Asset is one file as it is served.
type Asset struct {
	Type    string
	Body    []byte
	Gzipped []byte // nil where compressing gains nothing
}

// Assets is every asset.
type Assets struct {
	hashed map[string]string // plain name to served name
	served map[string]Asset
}

var types = map[string]string{
	".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".svg": "image/svg+xml", ".png": "image/png", ".woff2": "font/woff2",
}

// Load builds the assets.
func Load() (*Assets, error) {
	a := &Assets{hashed: map[string]string{}, served: map[string]Asset{}}
	var r reader
	for _, name := range r.glob("files/*") {
		a.add(path.Base(name), r.read(name))
	}
	a.add("display.woff2", r.read("third_party/sofia-sans-condensed-700.woff2"))
	css := strings.ReplaceAll(r.joined("css/*.css"), "display.woff2", a.hashed["display.woff2"])
	a.add("app.css", r.icons()+css)
	// One file, because two deferred scripts race.
	a.add("app.js", "/*! htmx 4.0.1, Zero-Clause BSD */\n"+r.read("third_party/htmx.min.js")+";\n"+
		r.read("third_party/hx-sse.min.js")+";\n(() => {\n'use strict';\n"+r.joined("js/*.js")+"})();\n")
	return a, r.err
}

func (a *Assets) add(name, body string) {
	ext, sum := path.Ext(name), sha256.Sum256([]byte(body))
	asset := Asset{Type: types[ext], Body: []byte(body)}
	if ext != ".png" && ext != ".woff2" {
		var out bytes.Buffer
		// The level is valid, and writes to memory cannot fail.
		zipper, _ := gzip.NewWriterLevel(&out, gzip.BestCompression)
		_, _ = zipper.Write(asset.Body)
		_ = zipper.Close()
		asset.Gzipped = out.Bytes()
	}
	a.hashed[name] = strings.TrimSuffix(name, ext) + "." + hex.EncodeToString(sum[:5]) + ext
	a.served[a.hashed[name]] = asset
}

// Path returns where an asset is served, given its plain name such as "app.css".
func (a *Assets) Path(name string) string { return "/static/" + a.hashed[name] }

// Get returns the asset with this served name.
func (a *Assets) Get(name string) (Asset, bool) {
	asset, ok := a.served[name]
	return asset, ok
}

// reader keeps its errors until the end.
type reader struct{ err error }

func (r *reader) read(name string) string {
	data, err := sources.ReadFile(name)
	r.err = errors.Join(r.err, err)
	return string(data)
}

func (r *reader) glob(pattern string) []string {
	names, err := fs.Glob(sources, pattern)
	r.err = errors.Join(r.err, err)
	return names
}

// filler is indentation, blank lines, and comments that have a line to themselves.
var filler = regexp.MustCompile(`(?m)^[ \t]*(//.*\n|/\*.*\*/\n|\n)|^[ \t]+`)

// joined returns the files in the order of their names.
func (r *reader) joined(pattern string) string {
	var all strings.Builder
	for _, name := range r.glob(pattern) {
		all.WriteString(filler.ReplaceAllString(r.read(name), ""))
	}
	return all.String()
}

// icons turns icons/NAME.svg into the property --i-NAME and the class .i-NAME.
func (r *reader) icons() string {
	var properties, classes strings.Builder
	escape := strings.NewReplacer(`"`, "'", "<", "%3C", ">", "%3E", "#", "%23", "\n", "")
	for _, file := range r.glob("icons/*.svg") {
		name := strings.TrimSuffix(path.Base(file), ".svg")
		fmt.Fprintf(&properties, `--i-%s:url("data:image/svg+xml,%s");`, name, escape.Replace(r.read(file)))
		fmt.Fprintf(&classes, ".i-%[1]s{--i:var(--i-%[1]s)}", name)
	}
	return ":root{" + properties.String() + "}" + classes.String() + "\n"
}
