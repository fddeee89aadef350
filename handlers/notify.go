package handlers

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"path"

	"hushword/handlers/guard"
	"hushword/handlers/stream"
	"hushword/internal/notify"
	"hushword/internal/quota"
	"hushword/internal/room"
	"hushword/static"
	"hushword/views"
)

// offeredCookie marks a browser that has turned notifications on or off, or has dismissed the offer of them.
const offeredCookie = "hushword_offered"

// notifyRoutes turn a browser's notifications on and off, and call a room's members.
type notifyRoutes struct {
	notifier *notify.Notifier
	finder   roomFinder
	mePage   mePage
	roomPage roomPage
	assets   *static.Assets
	changes  *guard.Rate[quota.Address]
}

func (g notifyRoutes) register(r router) {
	r.getUnlimited("/worker.js", g.worker)
	g.mePage.post(r, "notify", g.changes, g.subscribe)
	g.mePage.post(r, "notify-off", g.changes, func(c *request, _ url.Values) error { return g.notifier.Unsubscribe(c.ctx(), c.caller) })
	r.post("/r/:code/no-offer", dismissOffer)
	r.post("/r/:code/call", g.call)
	r.get("/r/:code/called", g.showCall)
}

// worker serves the service worker from the site's root, because its scope is the folder that it comes from.
func (g notifyRoutes) worker(c *request) error {
	asset, _ := g.assets.Get(path.Base(g.assets.Path("worker.js"))) // It is embedded.
	return c.Blob(http.StatusOK, asset.Type, asset.Body)
}

func (g notifyRoutes) subscribe(c *request, fields url.Values) error {
	err := g.notifier.Subscribe(c.browser(), notify.Subscription{
		Endpoint: fields.Get("endpoint"), P256dh: fields.Get("p256dh"), Auth: fields.Get("auth"), Language: c.language().ID, Origin: c.origin(),
	})
	if err != nil {
		return err
	}
	c.setCookie(offeredCookie, "1")
	if code := fields.Get("room"); room.WellFormed(code) {
		return c.redirect("/r/" + code)
	}
	return nil
}

func dismissOffer(c *request) error {
	if _, err := c.readForm(); err != nil {
		return err
	}
	c.setCookie(offeredCookie, "1")
	return backToRoom(c)
}

func (g notifyRoutes) call(c *request) error {
	fields, err := c.readForm()
	r, findErr := g.finder.inPath(c)
	if findErr != nil {
		return findErr
	}
	r.Touch(c.caller)
	if err == nil {
		err = g.notifier.Call(c.ctx(), r, c.caller)
	}
	if err != nil {
		return g.roomPage.refuse(c, r, "call", fields, err)
	}
	return c.redirect("/r/" + r.Code() + "/called")
}

func (g notifyRoutes) showCall(c *request) error {
	r, err := g.finder.inPath(c)
	if err != nil {
		return err
	}
	if !r.Has(c.caller) {
		return room.ErrStranger
	}
	called, err := g.notifier.LastCall(c.ctx(), r)
	if err != nil {
		return err
	}
	if called.People == 0 {
		return backToRoom(c)
	}
	page := c.page(views.Say("call.title"), "/r/"+r.Code()+"/called")
	page.Unlisted = true
	return c.render(http.StatusOK, "called", views.Called{Page: page, Code: r.Code(), At: called.At, People: called.People})
}

// notifications says what /me offers this browser.
func notifications(c *request) (views.Notifications, error) {
	notifier := c.site.notifier
	if !notifier.On() {
		return views.Notifications{Off: true}, nil
	}
	shown := views.Notifications{PlainHTTP: !c.site.guard.Origins.SecureContext(c.Request())}
	if code := c.QueryParam("room"); room.WellFormed(code) {
		shown.Room = code
	}
	key, keyErr := notifier.PublicKey(c.uncancelledCtx())
	endpoint, err := notifier.Subscribed(c.uncancelledCtx(), c.caller)
	shown.Key, shown.Endpoint = key, endpoint
	return shown, errors.Join(keyErr, err)
}

// pushOffers adds to a room's view what its viewer can do with notifications.
type pushOffers views.PushOffers

func addPushOffers(c *request, v *stream.Viewer) {
	if c.site.notifier.On() && !v.TV {
		v.Additions = append(v.Additions, pushOffers{Call: true, Subscribe: c.cookie(offeredCookie) == ""})
	}
}

func (p pushOffers) AddTo(view views.View, _ *stream.Viewpoint) views.View {
	view.Push = views.PushOffers(p)
	return view
}

// wordNotice puts a notification into a device's language, or into English if the server no longer has that.
func (s *site) wordNotice(languageID string, notice notify.Notice) (notify.Message, error) {
	language := cmp.Or(s.views.Language(languageID), s.views.Languages[0])
	title, body, err := language.Notification(views.Notification(notice))
	return notify.Message{
		Title: title, Body: body, Language: language.ID,
		Path: s.base + "/r/" + notice.Code, Icon: s.base + s.views.Assets.Path("icon-192.png"),
	}, err
}

var notifyWordings = []views.Wording{
	{Refusal: notify.ErrOff, Message: "notify.server-off"},
	{Refusal: notify.ErrBadEndpoint, Message: "notify.bad-endpoint"},
	{Refusal: notify.ErrUnlistedHost, Message: "notify.unlisted"},
	{Refusal: notify.ErrBadKeys, Message: "notify.bad-keys"},
	{Refusal: notify.ErrNoCalls, Message: "call.unnamed"},
	{Refusal: notify.ErrNobodyToCall, Message: "call.nobody"},
	{Refusal: notify.ErrCalledLately, Message: "call.lately"},
}
