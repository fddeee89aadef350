// Package static owns the stylesheet, script, font and images. They are embedded, joined and
// minified at start with no build step, and served under names that change with their content.
package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"
)

//go:embed css/*.css js/*.js art icons files third_party
var sources embed.FS

// Asset is one file as it is served.
type Asset struct {
	Type    string
	Body    []byte
	Gzipped []byte // nil where compressing gains nothing
}

// Assets is every asset. The whole process shares it, so nobody may write to an asset's bytes.
type Assets struct {
	hashed map[string]string // plain name to served name
	served map[string]Asset
}

var contentTypes = map[string]string{
	".css":   "text/css; charset=utf-8",
	".js":    "text/javascript; charset=utf-8",
	".svg":   "image/svg+xml",
	".png":   "image/png",
	".woff2": "font/woff2",
}

var buildOnce = sync.OnceValues(build)

// Load returns the assets. The first call builds them.
func Load() (*Assets, error) { return buildOnce() }

// Path returns where an asset is served, given its plain name such as "app.css".
func (a *Assets) Path(name string) string { return "/static/" + a.hashed[name] }

// Get returns the asset with this served name.
func (a *Assets) Get(name string) (Asset, bool) {
	asset, ok := a.served[name]
	return asset, ok
}

func build() (*Assets, error) {
	bodies, err := plainFiles()
	if err != nil {
		return nil, fmt.Errorf("reading the static files: %w", err)
	}
	bodies["app.css"], err = buildStylesheet(hashedName(fontName, bodies[fontName]))
	if err != nil {
		return nil, fmt.Errorf("building the stylesheet: %w", err)
	}
	bodies["app.js"], err = buildScript()
	if err != nil {
		return nil, fmt.Errorf("building the script: %w", err)
	}
	return newAssets(bodies), nil
}

// plainFiles returns, by name, the files that are served as they are written.
func plainFiles() (map[string][]byte, error) {
	files, err := fs.Glob(sources, "files/*")
	if err != nil {
		return nil, err
	}
	bodies := map[string][]byte{}
	for _, file := range files {
		bodies[path.Base(file)], err = sources.ReadFile(file)
		if err != nil {
			return nil, err
		}
	}
	bodies[fontName], err = sources.ReadFile(fontSource)
	return bodies, err
}

func newAssets(bodies map[string][]byte) *Assets {
	assets := &Assets{hashed: map[string]string{}, served: map[string]Asset{}}
	// A zipper takes about a megabyte, so one serves for all. The level is valid.
	zipper, _ := gzip.NewWriterLevel(nil, gzip.BestCompression)
	for name, body := range bodies {
		ext := path.Ext(name)
		asset := Asset{Type: contentTypes[ext], Body: body}
		if ext != ".png" && ext != ".woff2" {
			asset.Gzipped = compress(zipper, body)
		}
		served := hashedName(name, body)
		assets.hashed[name] = served
		assets.served[served] = asset
	}
	return assets
}

// hashedName turns "app.css" into a name like "app.0123456789.css".
func hashedName(name string, body []byte) string {
	ext := path.Ext(name)
	sum := sha256.Sum256(body)
	return strings.TrimSuffix(name, ext) + "." + hex.EncodeToString(sum[:5]) + ext
}

func compress(zipper *gzip.Writer, body []byte) []byte {
	var out bytes.Buffer
	zipper.Reset(&out)
	// Writes to memory cannot fail.
	_, _ = zipper.Write(body)
	_ = zipper.Close()
	return out.Bytes()
}
