package views

import (
	"bytes"
	"testing"

	"hushword/static"
)

func TestAPictureIsDrawnOnceAndOnlyForItsOwnTiles(t *testing.T) {
	assets, err := static.Load()
	if err != nil {
		t.Fatal(err)
	}
	previews := NewPreviews(assets)
	picture := func(game string, tiles ...string) []byte {
		drawn, err := previews.Of(Recap{Game: game, tiles: tiles})
		if err != nil {
			t.Fatal(err)
		}
		return drawn
	}
	first := picture("decrypt", "team1", "miss")
	t.Logf("a picture has %d bytes", len(first))
	for _, other := range [][]byte{picture("decrypt", "miss", "team1"), picture("secret-codes", "team1", "miss"), picture("decrypt")} {
		if bytes.Equal(first, other) {
			t.Error("another game got the same picture")
		}
	}
	if again := picture("decrypt", "team1", "miss"); &again[0] != &first[0] {
		t.Error("it was drawn again")
	}
}
