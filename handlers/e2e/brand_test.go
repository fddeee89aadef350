package e2e

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/views"
)

// drawBrand draws the app icons and the link previews from the home page's own wordmark and pictures.
// It writes each below brand/, at its path in the repository.
func drawBrand(t *testing.T) {
	p := start(t).tab("the brand").open("/")
	// Each picture is the hero, filling the screen, with some of these parts placed on it.
	eval[bool](p, `(() => {
		const hero = document.querySelector('.hero');
		hero.append(...document.querySelectorAll('.art'));
		hero.querySelectorAll('.cast i').forEach(e => e.style.animation = 'none');
		window.compose = places => {
			for (const part of hero.children) part.style.cssText = 'display:none';
			for (const [part, css] of Object.entries(places)) hero.querySelector(part).style.cssText = 'position:absolute;' + css;
			hero.style.cssText = 'position:fixed;inset:0;z-index:9;' + (places.p ? '' : 'background:var(--night)');
			return true;
		};
		return document.fonts.ready.then(() => true);
	})()`)
	type places map[string]string
	picture := func(name string, parts places, limit int) {
		eval[bool](p, `compose(%s)`, parts)
		path := filepath.Join(*galleryDir, "brand", name+".png")
		p.screenshot(path)
		if size := quantise(t, path); size > limit {
			t.Errorf("%s is %d bytes, over %d", path, size, limit)
		}
	}
	cover := func(g *views.Game) string { return ".a-cover-" + g.Rules.ID }
	const (
		frame    = "box-shadow:0 0 0 8px var(--cream),0 14px 0 8px #214;"
		small    = frame + "top:330px;width:216px;height:216px;"
		wordmark = "justify-content:center;"
	)

	p.resize(1200, 630)
	picture("static/files/preview", places{
		"h1":                     wordmark + "inset:16px 0 auto;font-size:140px",
		"p":                      "inset:208px 0 auto;max-width:none;font:var(--display);font-size:46px",
		".cast":                  "inset:0;margin:0;font-size:112px",
		".a-player3":             "left:20px;top:290px",
		".a-player1":             "left:130px;top:385px",
		".a-player0":             "left:18px;top:474px",
		".a-computer0":           "right:20px;top:290px",
		".a-player9":             "right:130px;top:385px",
		".a-player11":            "right:18px;top:474px",
		".a-player5":             "display:none",
		cover(hushtest.Games[0]): small + "left:262px;rotate:-5deg",
		cover(hushtest.Games[1]): small + "left:492px",
		cover(hushtest.Games[2]): small + "right:262px;rotate:5deg",
	}, 60_000)
	for _, g := range hushtest.Games {
		if g.Tiles == nil {
			continue
		}
		folder := "views/" + strings.ReplaceAll(g.Rules.ID, "-", "") + "/assets/"
		p.resize(1200, 630)
		// The server paints a game's result on the plain ground from x = 540 on.
		picture(folder+"recap", places{
			"h1":     wordmark + "left:40px;top:42px;width:470px;font-size:88px",
			cover(g): frame + "left:85px;top:185px;width:380px;height:380px;rotate:-3deg",
		}, 45_000)
		p.resize(int64(len(g.Tiles)*views.TileSize), views.TileSize)
		tiles := places{}
		for i, tile := range g.Tiles {
			eval[bool](p, `document.querySelector('.hero').insertAdjacentHTML('beforeend', %s), true`, `<i class="tile a-`+tile.Name+`"></i>`)
			tiles[".tile.a-"+tile.Name] = fmt.Sprintf("left:%dpx;top:5px;width:106px;height:106px;border-radius:18px;background-size:88px;background-color:%s",
				i*views.TileSize+5, cmp.Or(tile.Ground, "var(--cream)"))
		}
		picture(folder+"tiles", tiles, 30_000)
	}
	// Launchers crop an icon to its middle, so the mark keeps well inside.
	eval[bool](p, `document.querySelector('h1 span').remove(), true`)
	for _, size := range []int64{192, 512} {
		p.resize(size, size)
		picture("static/files/icon-"+strconv.FormatInt(size, 10), places{"h1": wordmark + "inset:0;font-size:49vw"}, 20_000)
	}
}

// quantise rewrites a PNG in a small palette, and returns its size. The commonest colours are kept exactly,
// and near twins of them are passed over, which leaves room for the shades that smooth an edge.
func quantise(t *testing.T, path string) int {
	const colours, apart = 96, 14
	file, err := os.ReadFile(path)
	hushtest.Must(t, err)
	full, err := png.Decode(bytes.NewReader(file))
	hushtest.Must(t, err)

	bounds, counts := full.Bounds(), map[[3]int]int{}
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			r, g, b, _ := full.At(x, y).RGBA()
			counts[[3]int{int(r >> 8), int(g >> 8), int(b >> 8)}]++
		}
	}
	commonestFirst := func(a, b [3]int) int { return cmp.Or(counts[b]-counts[a], slices.Compare(a[:], b[:])) }
	var kept [][3]int
	var palette color.Palette
	for _, c := range slices.SortedFunc(maps.Keys(counts), commonestFirst) {
		near := func(k [3]int) bool {
			r, g, b := k[0]-c[0], k[1]-c[1], k[2]-c[2]
			return r*r+g*g+b*b < apart*apart
		}
		if len(kept) < colours && !slices.ContainsFunc(kept, near) {
			kept = append(kept, c)
			palette = append(palette, color.RGBA{R: uint8(c[0]), G: uint8(c[1]), B: uint8(c[2]), A: 255})
		}
	}

	small := image.NewPaletted(bounds, palette)
	draw.Draw(small, bounds, full, bounds.Min, draw.Src)
	var out bytes.Buffer
	hushtest.Must(t, (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&out, small))
	hushtest.Must(t, os.WriteFile(path, out.Bytes(), 0o644))
	return out.Len()
}
