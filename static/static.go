// Package static owns what a browser loads besides pages: the stylesheet, script, font and images.
// It holds those that every game uses, bundles them at start with each game's own, so that there
// is no build step, and serves them under names that change with their content.
package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"path"
	"runtime/debug"
	"strings"
	"sync"
)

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

// builds holds one build for each digest of sources, because tests start hundreds of servers in one process.
var builds sync.Map

// Load returns the shared assets, bundled with those of the folders. A folder's styles overrule those before it.
func Load(folders ...Folder) (*Assets, error) {
	all, err := readSources(folders)
	if err != nil {
		return nil, fmt.Errorf("reading the assets: %w", err)
	}
	once, _ := builds.LoadOrStore(all.digest(), sync.OnceValues(all.build))
	return once.(func() (*Assets, error))()
}

// Path returns where an asset is served, given its plain name such as "app.css".
func (a *Assets) Path(name string) string { return "/static/" + a.hashed[name] }

// Get returns the asset with this served name.
func (a *Assets) Get(name string) (Asset, bool) {
	asset, ok := a.served[name]
	return asset, ok
}

func (s sources) build() (*Assets, error) {
	// Bundling makes megabytes of garbage, which an idle server would otherwise keep.
	defer debug.FreeOSMemory()
	bodies, err := s.bundles()
	if err != nil {
		return nil, err
	}
	for name, source := range fonts {
		bodies[name] = []byte(s.files[source])
	}
	for _, file := range s.matching("static/files/*") {
		bodies[path.Base(file)] = []byte(s.files[file])
	}
	return newAssets(bodies), nil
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
