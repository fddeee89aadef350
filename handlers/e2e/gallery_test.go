package e2e

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"

	"hushword/handlers/hushtest"
)

var (
	galleryDir = flag.String("gallery", "", "write a screenshot of every screen to this folder")
	language   = flag.String("language", "en", "the language of the screens")
	unchecked  = flag.Bool("unchecked", false, "only take the screenshots")
)

var screens = [][2]int64{{320, 568}, {390, 844}, {1280, 720}}

var axeByTheme = map[string]string{"light": runAxe, "dark": runAxeOnColours}

// TestGallery checks every screen of the sample games at three widths, light and dark.
func TestGallery(t *testing.T) {
	browserTest(t)
	axe := loadAxe(t)
	if *galleryDir != "" {
		hushtest.Must(t, os.MkdirAll(*galleryDir, 0o755))
		t.Run("brand", drawBrand)
		t.Run("film", filmATurn)
	}
	for name, scene := range scenes {
		t.Run(name, func(t *testing.T) {
			b := start(t, dealingSamples())
			p := b.tab("the gallery")
			p.cookie("hushword_language", *language)
			scene(b.Site, func(name string, phone *hushtest.Phone, path string, then ...func(*tab)) {
				p.name = name
				p.resize(390, 844)
				p.become(phone).open(path)
				eval[bool](p, `document.fonts.ready.then(() => true)`)
				for _, act := range then {
					act(p)
				}
				if strings.HasPrefix(name, "error-") {
					p.takeErrors() // The browser logs the 404.
				}
				p.inspect(axe)
				if p.has("#veil:checked") {
					p.tap("#veil")
				}
				eval[bool](p, `localStorage.clear(), true`)
				p.open("/robots.txt") // An open page's heartbeat would keep its seat present.
			})
		})
	}
}

func (p *tab) inspect(axe string) {
	if !*unchecked {
		eval[bool](p, axe+";true")
		p.checkOneGameStyles()
	}
	for _, size := range screens {
		p.resize(size[0], size[1])
		for _, theme := range []string{"dark", "light"} {
			p.theme(theme)
			eval[bool](p, `document.activeElement.blur(), scrollTo(0, 0), true`)
			where := fmt.Sprintf("%s-%d-%s", p.name, size[0], theme)
			if *galleryDir != "" {
				p.screenshot(filepath.Join(*galleryDir, where+".png"))
			}
			if !*unchecked {
				p.report(where, eval[[]string](p, axeByTheme[theme]))
			}
		}
		p.checkLayout(fmt.Sprintf("%s at %d px", p.name, size[0]))
	}
	p.resize(640, 320)
	p.checkLayout(p.name + " in landscape")
	p.resize(320, 568)
	p.textSize(32)
	p.checkLayout(p.name + " at 200% text")
	if *galleryDir != "" {
		p.screenshot(filepath.Join(*galleryDir, p.name+"-320-large-text.png"))
	}
	p.textSize(16)
}

func (p *tab) screenshot(path string) {
	shot := call(p, page.CaptureScreenshot, page.CaptureScreenshotParams{})
	hushtest.Must(p.t, os.MkdirAll(filepath.Dir(path), 0o755))
	hushtest.Must(p.t, os.WriteFile(path, shot.Data, 0o644))
}

// The checks must be able to fail.
func TestChecksCatchPlantedFaults(t *testing.T) {
	p := start(t).tab("Robin").open("/")
	axe := loadAxe(t)
	eval[bool](p, axe+`;document.querySelector('main').insertAdjacentHTML('beforeend', '<button></button><p id="wide">wide</p>');
		document.querySelector('#wide').style.width = '2000px'; true`)
	found := strings.Join(append(eval[[]string](p, runAxe), eval[[]string](p, layoutFaults)...), "\n")
	for _, fault := range []string{"button-name", "scrolls sideways", "small target"} {
		if !strings.Contains(found, fault) {
			t.Errorf("%q is not among:\n%s", fault, found)
		}
	}
	eval[bool](p, `document.querySelector('.join label').style.color = '#ccc', true`)
	if found := strings.Join(eval[[]string](p, runAxeOnColours), "\n"); !strings.Contains(found, "color-contrast") {
		t.Errorf("pale text is not among:\n%s", found)
	}
}
