package views

import (
	"bytes"
	"os"
	"testing"

	"hushword/internal/game"
)

func TestAPictureIsDrawnOnceAndOnlyForItsOwnTiles(t *testing.T) {
	var games []*Game
	for _, id := range []string{"decrypt", "secretcodes"} {
		games = append(games, &Game{Rules: &game.Game{ID: id}, Files: os.DirFS(id), Tiles: []Tile{{Name: "team1"}, {Name: "miss"}}})
	}
	assets, err := loadAssets(nil)
	if err != nil {
		t.Fatal(err)
	}
	previews := NewPreviews(&Views{Config: Config{Games: games}, Assets: assets})
	picture := func(game string, tiles ...string) []byte {
		drawn, err := previews.Of(Recap{Game: game, tiles: tiles})
		if err != nil {
			t.Fatal(err)
		}
		return drawn
	}
	first := picture("decrypt", "team1", "miss")
	t.Logf("a picture has %d bytes", len(first))
	for _, other := range [][]byte{picture("decrypt", "miss", "team1"), picture("secretcodes", "team1", "miss"), picture("decrypt")} {
		if bytes.Equal(first, other) {
			t.Error("another game got the same picture")
		}
	}
	if again := picture("decrypt", "team1", "miss"); &again[0] != &first[0] {
		t.Error("it was drawn again")
	}
}
