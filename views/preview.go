package views

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"io"
	"path"
	"slices"
)

// Tiles names the squares of tiles.png, from the left. A game's preview is up to five rows of five, and any other name leaves a gap.
var Tiles = []string{"blank", "agent", "bystander", "assassin", "team1", "team2", "intercept", "miss", "trophy"}

// TileSize is a square's side, in pixels.
const TileSize = 116

// DrawPreview writes the picture of a shared link: the game's tiles beside its cover. It has no word or name in it.
func (v *Views) DrawPreview(w io.Writer, recap Recap) error {
	const across, left, top = 5, 580, 25
	cover := "recap-" + recap.Game + ".png"
	if recap.tiles == nil {
		cover = "preview.png"
	}
	ground, err := v.picture(cover)
	if err != nil {
		return err
	}
	tiles, err := v.picture("tiles.png")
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

func (v *Views) picture(name string) (image.Image, error) {
	asset, _ := v.Assets.Get(path.Base(v.Assets.Path(name))) // One that is missing does not decode.
	return png.Decode(bytes.NewReader(asset.Body))
}
