package views

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"path"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"hushword/static"
)

// Tiles names the squares of tiles.png, from the left. A game's preview is up to five rows of five, and any other name leaves a gap.
var Tiles = []string{"blank", "agent", "bystander", "assassin", "team1", "team2", "intercept", "miss", "trophy"}

// TileSize is a square's side, in pixels.
const TileSize = 116

// previewsKept bounds the memory of Previews to about 10 MB.
const previewsKept = 128

// Previews draws the pictures of shared links, and keeps those that were asked for last. A picture is
// found by what it shows and not by its link, so one that is withdrawn or out of date is never reached.
type Previews struct {
	assets *static.Assets
	drawn  *lru.Cache[string, []byte]
}

// NewPreviews returns Previews that has drawn nothing yet.
func NewPreviews(assets *static.Assets) *Previews {
	drawn, _ := lru.New[string, []byte](previewsKept) // The size is valid.
	return &Previews{assets, drawn}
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

// draw writes the game's tiles beside its cover. The picture has no word or name in it.
func (p *Previews) draw(w io.Writer, recap Recap) error {
	const across, left, top = 5, 580, 25
	cover := "recap-" + recap.Game + ".png"
	if recap.tiles == nil {
		cover = "preview.png"
	}
	ground, err := p.picture(cover)
	if err != nil {
		return err
	}
	tiles, err := p.picture("tiles.png")
	if err != nil {
		return err
	}
	picture := image.NewRGBA(ground.Bounds())
	draw.Draw(picture, picture.Bounds(), ground, image.Point{}, draw.Src)
	rowsAbove := (across*across - len(recap.tiles)) / across / 2
	for i, name := range recap.tiles {
		if at := slices.Index(Tiles, name); at >= 0 {
			square := image.Rect(0, 0, TileSize, TileSize).Add(image.Pt(left+i%across*TileSize, top+(rowsAbove+i/across)*TileSize))
			draw.Draw(picture, square, tiles, image.Pt(at*TileSize, 0), draw.Src)
		}
	}
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, picture)
}

func (p *Previews) picture(name string) (image.Image, error) {
	asset, _ := p.assets.Get(path.Base(p.assets.Path(name))) // One that is missing does not decode.
	return png.Decode(bytes.NewReader(asset.Body))
}
