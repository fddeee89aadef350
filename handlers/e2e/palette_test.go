package e2e

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"slices"
	"testing"

	"hushword/handlers/hushtest"
)

// paletteOf keeps the commonest colours of some pictures exactly. Near twins of them are passed over,
// which leaves room for the shades that smooth an edge.
func paletteOf(colours, apart int, pictures ...image.Image) (palette color.Palette) {
	counts := map[[3]int]int{}
	for _, picture := range pictures {
		for y := range picture.Bounds().Dy() {
			for x := range picture.Bounds().Dx() {
				r, g, b, _ := picture.At(x, y).RGBA()
				counts[[3]int{int(r >> 8), int(g >> 8), int(b >> 8)}]++
			}
		}
	}
	commonestFirst := func(a, b [3]int) int { return cmp.Or(counts[b]-counts[a], slices.Compare(a[:], b[:])) }
	var kept [][3]int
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
	return palette
}

func inPalette(picture image.Image, palette color.Palette) *image.Paletted {
	small := image.NewPaletted(picture.Bounds(), palette)
	draw.Draw(small, small.Rect, picture, small.Rect.Min, draw.Src)
	return small
}

// quantise rewrites a PNG in a small palette, and returns its size.
func quantise(t *testing.T, path string) int {
	file, err := os.ReadFile(path)
	hushtest.Must(t, err)
	full, err := png.Decode(bytes.NewReader(file))
	hushtest.Must(t, err)
	var out bytes.Buffer
	hushtest.Must(t, (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&out, inPalette(full, paletteOf(96, 14, full))))
	hushtest.Must(t, os.WriteFile(path, out.Bytes(), 0o644))
	return out.Len()
}
