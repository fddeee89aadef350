package e2e

import (
	"path/filepath"
	"strconv"
	"testing"
)

// drawBrand draws the app icons and the link preview from the home page's own wordmark.
func drawBrand(t *testing.T) {
	p := start(t).tab("the brand").open("/")
	const alone = `(hero => {
		hero.querySelectorAll(%s).forEach(e => e.remove());
		hero.style.cssText = 'position:fixed;inset:0;z-index:9;display:grid;place-content:center;padding:0;font-size:40px';
		hero.querySelector('h1').style.cssText = 'justify-content:center;font-size:' + %s;
		return document.fonts.ready.then(() => true);
	})(document.querySelector('.hero'))`
	p.resize(1200, 630)
	eval[bool](p, `document.querySelector('.hero p').style.maxWidth = '800px', true`)
	eval[bool](p, alone, "none", "190px")
	p.screenshot(filepath.Join(*galleryDir, "preview.png"))
	// Launchers crop an icon to its middle, so the mark keeps well inside.
	eval[bool](p, alone, "p, span", "50vw")
	for _, size := range []int64{192, 512} {
		p.resize(size, size)
		p.screenshot(filepath.Join(*galleryDir, "icon-"+strconv.FormatInt(size, 10)+".png"))
	}
}
