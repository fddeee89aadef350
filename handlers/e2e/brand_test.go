package e2e

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/views"
)

// drawBrand draws the app icons and the link previews from the site's own wordmark and pictures.
// It writes each below brand/, at its path in the repository.
func drawBrand(t *testing.T) {
	p := start(t).tab("the brand").open("/")
	// Each picture is a stage that fills the screen, with some of these parts placed on it.
	parts := `<h1 class="wordmark"><i class="a-mark"></i><span>Hush<b>word</b></span></h1><p></p>`
	for _, animal := range []string{"player3", "player1", "player0", "computer0", "player9", "player11"} {
		parts += `<i class="face a-` + animal + `"></i>`
	}
	for _, g := range hushtest.Games {
		parts += `<span class="art a-cover-` + g.Rules.ID + `"></span>`
	}
	eval[bool](p, `(() => {
		const tagline = document.querySelector('header p').textContent;
		document.body.innerHTML = '<div id="brand">' + %s + '</div>';
		const stage = document.querySelector('#brand');
		stage.querySelector('p').textContent = tagline;
		stage.querySelector('h1 i').style.transform = 'rotate(-6deg)';
		window.compose = places => {
			for (const part of stage.children) part.style.cssText = 'display:none';
			for (const [part, css] of Object.entries(places)) stage.querySelector(part).style.cssText = 'position:absolute;' + css;
			stage.style.cssText = 'position:fixed;inset:0;text-align:center;background:var(' + (places.p ? '--felt)' : '--night)');
			return true;
		};
		return document.fonts.ready.then(() => true);
	})()`, parts)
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
		face     = "font-size:84px;"
		wordmark = "justify-content:center;"
	)

	p.resize(1200, 630)
	picture("static/files/preview", places{
		"h1":                     wordmark + "inset:16px 0 auto;font-size:140px",
		"p":                      "inset:208px 0 auto;max-width:none;font:var(--display);font-size:46px",
		".a-player3":             face + "left:20px;top:290px",
		".a-player1":             face + "left:130px;top:385px",
		".a-player0":             face + "left:18px;top:474px",
		".a-computer0":           face + "right:20px;top:290px",
		".a-player9":             face + "right:130px;top:385px",
		".a-player11":            face + "right:18px;top:474px",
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
			eval[bool](p, `document.querySelector('#brand').insertAdjacentHTML('beforeend', %s), true`, `<i class="tile a-`+tile.Name+`"></i>`)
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
