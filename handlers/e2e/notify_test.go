package e2e

import (
	"context"
	"net/url"
	"os"
	"os/exec"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/serviceworker"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"hushword/handlers"
	"hushword/handlers/hushtest"
	"hushword/internal/live"
)

// fullChromium returns a tab in a browser of its own, since the headless shell and private contexts deny notifications.
// The browser can resolve no name, so it reaches no real push service.
func fullChromium(t *testing.T, site *hushtest.Site) *tab {
	path, err := exec.LookPath("chromium")
	need(t, "the full Chromium", err == nil)
	flags := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if os.Geteuid() == 0 {
		flags = append(flags, chromedp.NoSandbox)
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), flags...)
	t.Cleanup(stop)
	ctx, closeBrowser := chromedp.NewContext(ctx)
	t.Cleanup(closeBrowser)
	hushtest.Must(t, chromedp.Do(ctx))
	return &tab{browser: &browser{site, t, ctx}, name: "the full Chromium", ctx: ctx}
}

func (p *tab) beforeEachPage(source string) {
	call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
}

// subscribesTo stands in for the one step that would reach the browser's own push service.
const subscribesTo = `{
	const json = {endpoint: %s, keys: {p256dh: %s, auth: %s}}, subscription = {...json, toJSON: () => json};
	PushManager.prototype.getSubscription = async () => localStorage.key_ ? subscription : null;
	PushManager.prototype.subscribe = async (options) => (localStorage.key_ = options.applicationServerKey, subscription);
}`

// tapNotification runs in the worker. Only a real tap may open or focus a window, so those two calls are recorded.
const tapNotification = `new Promise(async (resolve) => {
	clients.openWindow = async (path) => resolve('open ' + path);
	WindowClient.prototype.focus = async function () { resolve('focus ' + new URL(this.url).pathname) };
	self.shown ??= (await registration.getNotifications())[0];
	dispatchEvent(new NotificationEvent('notificationclick', {notification: shown}));
})`

func TestAnAbsentPartnerIsNotifiedAndATapOpensTheRoom(t *testing.T) {
	browserTest(t)
	service, base := hushtest.NewPushService(t), &url.URL{}
	site := hushtest.Start(t, service.Option, func(_ *live.Config, c *handlers.Config) {
		if base.Host != "" {
			c.BaseURL = base
		}
	})
	*base = url.URL{Scheme: "http", Host: site.URL[len("http://"):], Path: "/games"}
	site.Restart()
	party := hushtest.Gather(t, base.String(), "secret-codes", 2)
	robin, wren, room, inbox := party[0], party[1], party[0].Room(), service.NewInbox()
	robin.Do("start")
	card := giveClue(wren)
	site.Advance(time.Hour, wren)

	p := fullChromium(t, site)
	p.beforeEachPage(script(subscribesTo, inbox.Endpoint, inbox.P256dh, inbox.Auth))
	call(p, cdpbrowser.SetPermission, cdpbrowser.SetPermissionParams{
		Permission: &cdpbrowser.PermissionDescriptor{Name: "notifications"}, Setting: "granted", Origin: site.URL,
	})
	for _, c := range wren.Client.Jar.Cookies(base) {
		p.cookie(c.Name, c.Value)
	}
	p.open(room).tap("#push-offer a")
	p.submit("notify")
	p.inPhase("guess")
	hushtest.Equal(t, "the offer is still there", p.has("#push-offer a"), false)
	p.open("/games/me").sees("They are on for this device")
	hushtest.Equal(t, "the key that the browser was given", eval[string](p, `localStorage.key_`), p.page().Values("data-push-key")[0])

	robin.Do("guess", "card", card)
	robin.Do("stop")
	giveClue(robin)
	site.Advance(time.Minute, robin)
	site.Settle()
	hushtest.Equal(t, "messages", len(inbox.Messages()), 1)
	call(p, serviceworker.Enable, cdp.Empty{})
	call(p, serviceworker.DeliverPushMessage, serviceworker.DeliverPushMessageParams{
		Origin: site.URL, RegistrationID: "0", Data: string(inbox.Messages()[0].Plain),
	})
	var shown string
	eventually(func() bool {
		shown = eval[string](p, `navigator.serviceWorker.ready.then(r => r.getNotifications()).then(all => all.map(n => n.title + ': ' + n.body).join())`)
		return shown != ""
	})
	hushtest.Equal(t, "the notification", shown, "Your turn: Secret Codes · room "+wren.Code)
	hushtest.Equal(t, "caches", eval[int](p, `caches.keys().then(all => all.length)`), 0)

	worker := p.serviceWorker()
	hushtest.Equal(t, "a tap from another page", eval[string](worker, tapNotification), "open "+room)
	p.open(room)
	hushtest.Equal(t, "a tap with the room open", eval[string](worker, tapNotification), "focus "+room)
}

func (p *tab) serviceWorker() *tab {
	for _, info := range call(p, target.GetTargets, target.GetTargetsParams{}).TargetInfos {
		if info.Type == "service_worker" && info.URL == p.URL+"/games/worker.js" {
			ctx, detach := chromedp.NewContext(p.ctx, chromedp.WithTargetID(info.TargetID))
			p.t.Cleanup(detach)
			return &tab{browser: p.browser, name: "the worker", ctx: ctx}
		}
	}
	p.t.Fatal("there is no service worker")
	return nil
}

func TestABrowserThatCannotBeNotifiedIsToldWhatWouldHelp(t *testing.T) {
	b := start(t, hushtest.NewPushService(t).Option)
	for hint, lacks := range map[string]string{
		"only on https":        `Object.defineProperty(window, 'isSecureContext', {value: false})`,
		"Add to Home Screen":   `delete window.PushManager; navigator.standalone = false`,
		"has no notifications": `delete window.PushManager`,
		"hasn’t allowed":       `Object.defineProperty(Notification, 'permission', {value: 'denied'})`,
	} {
		p := b.tab(hint)
		p.beforeEachPage(lacks)
		p.open("/me").sees(hint)
		hushtest.Equal(t, "hints", eval[int](p, `document.querySelectorAll('[data-hint]:not([hidden])').length`), 1)
		hushtest.Equal(t, "the button is shown", eval[bool](p, `document.querySelector(%s).checkVisibility()`, form("notify")), false)
		p.close()
	}
}
