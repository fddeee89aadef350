package e2e

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"

	"hushword/handlers/hushtest"
)

// filmATurn makes the README's animation: a clue arrives, and a card is picked up and turned over.
func filmATurn(t *testing.T) {
	b := start(t, dealingSamples())
	party := b.Game("secret-codes", 2)
	robin, wren := party[0], party[1]
	agentTurn(robin, wren, "stop")
	agentTurn(wren, robin, "bystander")
	agentTurn(robin, wren, "stop")

	p := b.tab("the film")
	p.resize(390, 844)
	p.motion("no-preference")
	p.become(robin).open(robin.Room()).connected()
	eval[bool](p, `document.fonts.ready.then(() => true)`)
	f := film{tab: p}
	f.hold(1500 * time.Millisecond)
	card := giveClue(wren)
	p.inPhase("guess")
	f.untilStill()
	p.tap(`[data-card="` + card + `"]`)
	f.untilStill()
	p.submit("guess")
	p.wait(`[data-card="` + card + `"][data-found]`)
	f.untilStill()
	f.save(filepath.Join(*galleryDir, "a-turn.gif"))
}

// film is screenshots, each with how long it stands.
type film struct {
	*tab
	frames []image.Image
	delays []int // in hundredths of a second
}

func (f *film) hold(d time.Duration) {
	frame, err := png.Decode(bytes.NewReader(call(f.tab, page.CaptureScreenshot, page.CaptureScreenshotParams{}).Data))
	hushtest.Must(f.t, err)
	f.frames, f.delays = append(f.frames, frame), append(f.delays, int(d/(10*time.Millisecond)))
}

// untilStill films as fast as screenshots come while anything moves, and then rests on the result.
func (f *film) untilStill() {
	const moving = `'suspense' in document.documentElement.dataset ||
		document.getAnimations().some(a => a.playState === 'running' && a.effect.getTiming().iterations !== Infinity)`
	for eval[bool](f.tab, moving) {
		f.hold(90 * time.Millisecond)
	}
	f.hold(1600 * time.Millisecond)
}

// save writes a GIF in which each frame holds only the pixels that have changed.
func (f *film) save(path string) {
	palette := paletteOf(255, 7, f.frames[0], f.frames[len(f.frames)/2], f.frames[len(f.frames)-1])
	unchanged := uint8(len(palette))
	out := gif.GIF{Delay: f.delays}
	var shown *image.Paletted
	for _, frame := range f.frames {
		next := inPalette(frame, palette)
		change := image.NewPaletted(next.Rect, append(palette[:unchanged:unchanged], color.Transparent))
		for i, index := range next.Pix {
			if change.Pix[i] = index; shown != nil && shown.Pix[i] == index {
				change.Pix[i] = unchanged
			}
		}
		out.Image, shown = append(out.Image, change), next
	}
	var file bytes.Buffer
	hushtest.Must(f.t, gif.EncodeAll(&file, &out))
	hushtest.Must(f.t, os.WriteFile(path, file.Bytes(), 0o644))
}
