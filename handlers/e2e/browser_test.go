package e2e

import (
	"context"
	"encoding/json"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"hushword/handlers/hushtest"
)

// need fails a test that lacks a tool. A skip would pass for success.
func need(t *testing.T, what string, found bool) {
	t.Helper()
	if !found {
		t.Fatal(what + " is missing: run .ci/setup")
	}
}

// browser is the shared Chromium, and a site that is the test's own.
type browser struct {
	*hushtest.Site
	t   *testing.T
	ctx context.Context
}

// start makes the test parallel, so the test must not call t.Parallel itself.
func start(t *testing.T, options ...hushtest.Option) *browser {
	browserTest(t)
	ctx, err := chromium()
	hushtest.Must(t, err)
	return &browser{hushtest.Start(t, options...), t, ctx}
}

// tab is one person's phone: a browser context with cookies and storage of its own.
type tab struct {
	*browser
	name  string
	ctx   context.Context
	close func()

	mu     sync.Mutex
	errors []string
}

func (b *browser) tab(name string) *tab {
	ctx, closeTab := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext())
	p := &tab{browser: b, name: name, ctx: ctx, close: closeTab}
	console := chromedp.Console(ctx)
	go func() {
		for m, err := range console {
			if err == nil && !isRoutine(m) && (m.Type == chromedp.ConsoleError || m.IsException()) {
				p.mu.Lock()
				p.errors = append(p.errors, m.String())
				p.mu.Unlock()
			}
		}
	}()
	b.t.Cleanup(func() {
		closeTab()
		if errors := p.takeErrors(); len(errors) > 0 {
			b.t.Errorf("%s's console: %q", name, errors)
		}
	})
	p.resize(360, 640)
	p.theme("light")
	call(p, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true})
	call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	return p
}

// htmxLostConnection matches what htmx logs when a request or a stream fails. It has no setting to keep quiet.
var htmxLostConnection = regexp.MustCompile(
	`^htmx: htmx:(sse:)?error: (Failed to fetch|network error|timeout|signal is aborted|SSE reconnect failed with status (4\d\d|50[234]))`)

// isRoutine says whether a line of the console reports a refusal or a lost connection, which tests cause on purpose.
func isRoutine(m chromedp.ConsoleMessage) bool {
	if m.Source == "network" {
		return !strings.Contains(m.Text, "404") && !strings.Contains(m.Text, "500")
	}
	return !m.IsException() && htmxLostConnection.MatchString(m.Text)
}

func (p *tab) takeErrors() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	errors := p.errors
	p.errors = nil
	return errors
}

func call[P, R any](p *tab, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	result, err := chromedp.Call(p.ctx, command, params)
	hushtest.Must(p.t, err)
	return result
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, hushtest.Patience)
	defer cancel()
	hushtest.Must(p.t, chromedp.Do(ctx, steps...))
}

// resize is not "mobile", because a mobile viewport grows to hide sideways overflow.
func (p *tab) resize(width, height int64) {
	call(p, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: width, Height: height, DeviceScaleFactor: 1})
}

// theme also asks for reduced motion, so that nothing is measured in mid-flight.
func (p *tab) theme(scheme string) {
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}})
}

// motion takes "reduce", which every tab starts with, or "no-preference".
func (p *tab) motion(wanted string) {
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: wanted}}})
}

func (p *tab) textSize(pixels int64) {
	call(p, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: pixels}})
}

func (p *tab) cookie(name, value string) {
	call(p, network.SetCookie, network.SetCookieParams{Name: name, Value: value, URL: p.URL})
}

// become gives the tab a scripted phone's seat.
func (p *tab) become(phone *hushtest.Phone) *tab {
	site, err := url.Parse(p.URL)
	hushtest.Must(p.t, err)
	p.cookie("hushword", "nobody")
	for _, c := range phone.Client.Jar.Cookies(site) {
		p.cookie(c.Name, c.Value)
	}
	return p
}

// tabs opens each phone's room in a tab.
func (b *browser) tabs(party ...*hushtest.Phone) []*tab {
	tabs := make([]*tab, len(party))
	for i, phone := range party {
		tabs[i] = b.tab(phone.Name).become(phone).open(phone.Room())
	}
	return tabs
}

func (p *tab) open(path string) *tab {
	p.t.Helper()
	p.do(chromedp.Navigate(p.URL + strings.TrimPrefix(path, p.URL)))
	return p
}

func (p *tab) reload() { p.do(chromedp.Reload()) }

// script fills each %s with an argument as a JavaScript literal.
func script(format string, args ...any) string {
	parts := strings.SplitN(format, "%s", len(args)+1)
	for i, arg := range args {
		literal, _ := json.Marshal(arg) // strings and numbers
		parts[i] += string(literal)
	}
	return strings.Join(parts, "")
}

func eval[T any](p *tab, format string, args ...any) T {
	p.t.Helper()
	result, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](script(format, args...), chromedp.EvalAwaitPromise))
	hushtest.Must(p.t, err)
	return result
}

// until waits for an expression to be true, through navigations too.
func (p *tab) until(format string, args ...any) {
	p.t.Helper()
	await[bool](p, "!!("+script(format, args...)+")")
}

// eventually reports whether a look at a page succeeds before patience runs out. It looks less and less often,
// so that a short wait ends soon and a long one leaves the processor to other tests.
func eventually(look func() bool) bool {
	const firstPause, longestPause = 10 * time.Millisecond, 100 * time.Millisecond
	deadline := time.Now().Add(hushtest.Patience)
	for pause := firstPause; time.Now().Before(deadline); pause = min(pause*3/2, longestPause) {
		if look() {
			return true
		}
		time.Sleep(pause)
	}
	return false
}

// await returns the first value of an expression that is not T's zero.
func await[T comparable](p *tab, expression string) (value T) {
	p.t.Helper()
	hasValue := eventually(func() bool {
		var zero T
		var err error
		value, err = chromedp.Run(p.ctx, chromedp.Evaluate[T](expression))
		return err == nil && value != zero
	})
	if !hasValue {
		p.t.Fatalf("%s waited in vain for %s\nThe page says:\n%s", p.name, expression, p.text("body"))
	}
	return value
}

func (p *tab) wait(selector string) {
	p.t.Helper()
	p.until(`document.readyState === 'complete' && document.querySelector(%s)?.checkVisibility()`, selector)
}

func (p *tab) waitGone(selector string) {
	p.t.Helper()
	p.until(`document.readyState === 'complete' && !document.querySelector(%s)`, selector)
}

func (p *tab) sees(text string) {
	p.t.Helper()
	p.until(`document.readyState === 'complete' && document.body.innerText.includes(%s)`, text)
}

func (p *tab) inPhase(phase string) { p.t.Helper(); p.wait(`#state[data-phase="` + phase + `"]`) }

func (p *tab) has(selector string) bool {
	return eval[bool](p, `!!document.querySelector(%s)`, selector)
}

func (p *tab) text(selector string) string {
	return eval[string](p, `document.querySelector(%s)?.innerText ?? ''`, selector)
}

func (p *tab) value(selector string) string {
	return eval[string](p, `document.querySelector(%s).value`, selector)
}

// page returns what the tab now shows, for the functions that read markup.
func (p *tab) page() *hushtest.Page {
	return hushtest.Parse(eval[string](p, `document.documentElement.outerHTML`))
}

// centre scrolls an element into view, and fails if something else would get a tap on it.
func (p *tab) centre(selector string) (x, y float64) {
	p.t.Helper()
	const find = `(e => {
		if (document.readyState !== 'complete' || !e?.checkVisibility()) return [0, 0];
		e.scrollIntoView({block: 'nearest'});
		const b = e.getBoundingClientRect(), at = [b.x + b.width/2, b.y + b.height/2];
		return e.contains(document.elementFromPoint(...at)) ? at : [0, 0];
	})(document.querySelector(%s))`
	// Two looks must agree, since a page that has just changed may still be moving.
	look := func() [2]float64 { return await[[2]float64](p, script(find, selector)) }
	before, at := look(), look()
	for before != at {
		before, at = at, look()
	}
	return at[0], at[1]
}

func (p *tab) tap(selector string) {
	p.t.Helper()
	p.do(chromedp.MouseClickXY(p.centre(selector)))
}

func form(action string) string { return `form[data-action="` + action + `"]` }

func (p *tab) submit(action string) { p.t.Helper(); p.tap(form(action) + " button") }

// fill replaces a field's text.
func (p *tab) fill(action, name, text string) {
	p.t.Helper()
	field := form(action) + ` [name="` + name + `"]`
	p.tap(field)
	eval[bool](p, `document.querySelector(%s).select(), true`, field)
	p.write(text)
}

func (p *tab) write(text string) { call(p, input.InsertText, input.InsertTextParams{Text: text}) }

// press sends Enter as one event, as a keyboard does, so that a page can cancel it.
func (p *tab) press(keys string) {
	for i, run := range strings.Split(keys, kb.Enter) {
		if i > 0 {
			call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 13})
			call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyUp", Key: "Enter", WindowsVirtualKeyCode: 13})
		}
		p.do(chromedp.KeyEvent(run))
	}
}

// choose sets a select, whose list a headless browser cannot show.
func (p *tab) choose(selector, value string) {
	if p.has("#setup:not([open]) " + selector) {
		p.tap("#setup > summary")
	}
	p.wait(selector)
	eval[bool](p, `(e => { e.value = %s; return e.dispatchEvent(new Event('change', {bubbles: true})) })(document.querySelector(%s))`, value, selector)
}
