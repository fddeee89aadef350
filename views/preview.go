package views

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"io/fs"
	"path"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"
)

// Tile is one kind of square in the picture of a shared link, which has up to five rows of five.
// .ci/gallery draws a game's tiles side by side into its assets/tiles.png, and its cover into assets/recap.png.
type Tile struct {
	Name   string // of its art, if it has any
	Ground string // the CSS colour behind the art; empty for cream
}

// TileSize is a square's side, in pixels.
const TileSize = 116

// previewsKept bounds the memory of Previews to about 10 MB.
const previewsKept = 128

// Previews draws the pictures of shared links, and keeps those that were asked for last. A picture is
// found by what it shows and not by its link, so a withdrawn link or a changed game never gets a kept one.
type Previews struct {
	views *Views
	drawn *lru.Cache[string, []byte]
}

// NewPreviews returns Previews that has drawn nothing yet.
func NewPreviews(v *Views) *Previews {
	drawn, _ := lru.New[string, []byte](previewsKept) // The size is valid.
	return &Previews{v, drawn}
}

// Of returns a recap's picture as a PNG, which the caller must not change.
func (p *Previews) Of(recap Recap) ([]byte, error) {
	shows := fmt.Sprintf("%s %#v", recap.Game, recap.tiles)
	if picture, ok := p.drawn.Get(shows); ok {
		return picture, nil
	}
	var out bytes.Buffer
	if err := p.draw(&out, recap); err != nil {
		return nil, err
	}
	picture := bytes.Clone(out.Bytes()) // without the buffer's spare capacity
	p.drawn.Add(shows, picture)
	return picture, nil
}

// draw writes the game's tiles beside its cover, and leaves a gap for a name that is not a tile's.
// A recap without tiles gets the site's own picture. Neither has a word or name in it.
func (p *Previews) draw(w io.Writer, recap Recap) error {
	const across, left, top = 5, 580, 25
	if recap.tiles == nil {
		site, _ := p.views.Assets.Get(path.Base(p.views.Assets.Path("preview.png")))
		_, err := w.Write(site.Body)
		return err
	}
	g := p.views.Game(recap.Game)
	ground, err := readPNG(g.Files, "assets/recap.png")
	if err != nil {
		return err
	}
	tiles, err := readPNG(g.Files, "assets/tiles.png")
	if err != nil {
		return err
	}
	picture := image.NewRGBA(ground.Bounds())
	draw.Draw(picture, picture.Bounds(), ground, image.Point{}, draw.Src)
	rowsAbove := (across*across - len(recap.tiles)) / across / 2
	for i, name := range recap.tiles {
		if at := slices.IndexFunc(g.Tiles, func(t Tile) bool { return t.Name == name }); at >= 0 {
			square := image.Rect(0, 0, TileSize, TileSize).Add(image.Pt(left+i%across*TileSize, top+(rowsAbove+i/across)*TileSize))
			draw.Draw(picture, square, tiles, image.Pt(at*TileSize, 0), draw.Src)
		}
	}
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, picture)
}

func readPNG(files fs.FS, name string) (image.Image, error) {
	file, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	return png.Decode(bytes.NewReader(file))
}
