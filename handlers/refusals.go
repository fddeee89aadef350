package handlers

import (
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"hushword/internal/daily"
	"hushword/internal/game"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/words/importer"
	"hushword/views"
)

var (
	errNoPage       = game.NewRefusal(game.NotFound, "there is no such page")
	errNoCode       = game.NewRefusal(game.Invalid, "the room's code is missing")
	errCrossSite    = game.NewRefusal(game.Forbidden, "the request came from another site")
	errBadForm      = game.NewRefusal(game.Invalid, "the form is damaged or too slow")
	errFormTooLarge = game.NewRefusal(game.TooLarge, "the form is too large").With(game.Details{N: maxForm >> 10})
	errHeaders      = game.NewRefusal(game.TooLarge, "the request's headers are too large").With(game.Details{N: MaxHeaderBytes >> 10})
	errPlainHTTP    = game.NewRefusal(game.Forbidden, "the cookie needs https") // Word is the address to open
	errNoCookies    = game.NewRefusal(game.Forbidden, "the browser blocks cookies")
	errListTooLarge = game.NewRefusal(game.TooLarge, "the list's form is too large")
)

// wordings give a message to each refusal of this package and of live, which the views cannot import.
var wordings = slices.Concat(personWordings, notifyWordings, []views.Wording{
	{Refusal: errNoPage, Message: "refuse.no-page"},
	{Refusal: errNoCode, Message: "refuse.no-code", Field: "code"},
	{Refusal: errCrossSite, Message: "refuse.cross-site"},
	{Refusal: errBadForm, Message: "refuse.bad-form"},
	{Refusal: errFormTooLarge, Message: "refuse.too-large"},
	{Refusal: errHeaders, Message: "refuse.headers"},
	{Refusal: errPlainHTTP, Message: "refuse.plain-http"},
	{Refusal: errNoCookies, Message: "refuse.no-cookies"},
	{Refusal: errListTooLarge, Message: "refuse.list-too-large", Field: "words"},

	{Refusal: daily.ErrZone, Message: "daily.refuse.zone", Field: "zone"},
	{Refusal: daily.ErrDate, Message: "daily.refuse.date", Field: "day"},
	{Refusal: daily.ErrEarly, Message: "daily.refuse.early", Field: "day"},
	{Refusal: daily.ErrFuture, Message: "daily.refuse.future", Field: "day"},

	{Refusal: live.ErrNoRoom, Message: "refuse.no-room", Field: "code"},
	{Refusal: live.ErrNoRecap, Message: "refuse.no-recap"},
	{Refusal: live.ErrUnreadable, Message: "refuse.unreadable"},
	{Refusal: live.ErrNotSaved, Message: "refuse.not-saved"},
	{Refusal: live.ErrServerFull, Message: "refuse.server-full"},
	{Refusal: live.ErrNoSpace, Message: "refuse.no-space"},
	{Refusal: live.ErrBusy, Message: "refuse.busy"},
	{Refusal: live.ErrTooFast, Message: "refuse.too-fast"},
})

var statuses = map[game.Kind]int{
	game.Invalid: http.StatusUnprocessableEntity, game.Stale: http.StatusConflict, game.Forbidden: http.StatusForbidden,
	game.NotFound: http.StatusNotFound, game.TooLarge: http.StatusRequestEntityTooLarge,
	game.Limited: http.StatusTooManyRequests, game.Unavailable: http.StatusServiceUnavailable,
}

// shortList is the refusal of a list that is too short, with what was dropped from it.
type shortList struct {
	error
	reading importer.Reading
}

func (s shortList) Unwrap() error { return s.error }

// explain turns any error into what the player is told, and the status to send it with.
func (c *request) explain(err error) (views.Complaint, int) {
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		if refusal.Kind == game.Limited || refusal.Is(live.ErrBusy) {
			c.Response().Header().Set("Retry-After", strconv.Itoa(refusal.N))
			c.site.guard.Warnings.RequestRefused(c.Request(), c.Path(), refusal)
		}
		complaint := c.site.views.Complain(refusal)
		if short, ok := errors.AsType[shortList](err); ok {
			complaint.Remarks = views.ReadingNotes(short.reading)
		}
		if refusal.Is(errHeaders) {
			return complaint, http.StatusRequestHeaderFieldsTooLarge
		}
		return complaint, statuses[refusal.Kind]
	}
	if routing, ok := errors.AsType[*echo.HTTPError](err); ok && routing.Code < http.StatusInternalServerError {
		return c.site.views.Complain(errNoPage), routing.Code
	}
	c.site.log.Error("request failed", "route", c.Path(), "error", err)
	return views.Complaint{Message: views.Say("refuse.internal")}, http.StatusInternalServerError
}

// problem explains an error for a handler that shows the refused form again, holding what was typed.
func (c *request) problem(err error, action string, fields url.Values) (status int, problem *views.Problem) {
	complaint, status := c.explain(err)
	return status, &views.Problem{Complaint: complaint, Action: action, Typed: fields}
}

// fail is the central error handler. It answers every error that a handler returns: with a fragment for htmx, or else with a page.
func (c *request) fail(err error) {
	if c.Response().Committed {
		return // The client went away in the middle of an answer.
	}
	complaint, status := c.explain(err)
	if c.fromHTMX() {
		_ = c.render(status, "refusal", complaint)
		return
	}
	failure := views.Failure{Page: c.page(views.Say("failure.title"), "/")}
	failure.Alert = complaint.Message
	if code := c.Param("code"); room.WellFormed(code) && !errors.Is(err, live.ErrNoRoom) {
		failure.Back = code
	}
	_ = c.render(status, "failure", failure) // If even this fails, the client has gone.
}
