package e2e

import (
	"slices"
	"testing"

	"hushword/handlers"
	"hushword/handlers/hushtest"
	higher "hushword/handlers/testdata/higher/screens"
	"hushword/internal/live"
)

func TestAThirdGameBringsItsOwnStylesScriptAndArt(t *testing.T) {
	b := start(t, func(_ *live.Config, c *handlers.Config) { c.Games = append(slices.Clip(c.Games), higher.Game) })
	p := b.tabs(b.Game("higher", 2)[1])[0]
	hushtest.Equal(t, "the board's alignment", eval[string](p, `getComputedStyle(document.querySelector('#higher')).textAlign`), "center")
	p.fill("try", "number", "a4b")
	hushtest.Equal(t, "what its script left in the field", p.value(`[name="number"]`), "4")
	p.tap("#help summary")
	p.onScreen(`[data-during="trying"]`)

	const coverWidth = `(image => {
		image.src = JSON.parse(getComputedStyle(document.querySelector('.a-cover-higher')).backgroundImage.slice(4, -1));
		return image.decode().then(() => image.naturalWidth);
	})(new Image())`
	hushtest.Equal(t, "its cover is a picture", eval[int](p.open("/"), coverWidth) > 0, true)
}
