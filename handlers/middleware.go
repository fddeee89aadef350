package handlers

import (
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/labstack/echo/v4"

	"hushword/handlers/guard"
	"hushword/internal/game"
	"hushword/internal/quota"
)

// contentPolicy allows data: images because the stylesheet draws icons from them.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

var defaultHeaders = http.Header{
	"Content-Security-Policy": {contentPolicy},
	"Referrer-Policy":         {"same-origin"}, // With no-referrer, browsers send a null Origin.
	"X-Content-Type-Options":  {"nosniff"},
	"Cache-Control":           {"no-store"},
}

// middleware wraps every request, including those that match no route. It answers every error, so Echo sees none.
func (s *Server) middleware(next echo.HandlerFunc) echo.HandlerFunc {
	return func(ctx echo.Context) error {
		began, c := time.Now(), newRequest(ctx, s.site)
		maps.Copy(c.Response().Header(), defaultHeaders)
		c.closeUnlessBodyIsRead()
		slot, err := admit(c)
		defer slot.Release()
		if err == nil {
			setDeadlines(c, formTimeout, s.WriteTimeout)
			err = checkAndHandle(c, next)
		}
		if err != nil {
			c.fail(err)
		}
		if !c.isStream() {
			c.drainUnreadBody()
			s.observe(c, time.Since(began))
		}
		return nil
	}
}

// admit counts a request among the open ones, whether it is still arriving, waiting
// for the disk or being read slowly. Streams are counted in pools of their own.
func admit(c *request) (*quota.Slot, error) {
	if guard.HeadersTooLarge(c.Request()) {
		return nil, errHeaders
	}
	if c.isStream() {
		return nil, nil
	}
	return guard.HoldSlot(&c.site.guard.Limits.OpenRequests, c.address, c.Response().Writer)
}

// setDeadlines gives the client so long to send its body, and then so long to read the answer.
func setDeadlines(c *request, toSend, toRead time.Duration) {
	// The calls fail only on a closed connection, and on the recorders of tests.
	control := http.NewResponseController(c.Response().Writer)
	_ = control.SetWriteDeadline(time.Now().Add(toSend + toRead))
	if c.Request().ContentLength != 0 {
		_ = control.SetReadDeadline(time.Now().Add(toSend))
	}
}

// checkAndHandle calls the route's handler, unless the request is a post from another site or
// from a browser that has yet to show that it keeps cookies. A panic becomes the request's error.
func checkAndHandle(c *request, next echo.HandlerFunc) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	switch origins := c.site.guard.Origins; {
	case c.token == "" && origins.DropsSecureCookies(c.Request()):
		return errPlainHTTP.With(game.Details{Word: c.origin() + c.site.base + "/"})
	case !origins.SameSite(c.Request()):
		return errCrossSite
	case needsCookieCheck(c):
		return checkCookie(c)
	}
	return next(c)
}

// observe reports the route's pattern and never the path, which holds codes and tokens.
func (s *Server) observe(c *request, took time.Duration) {
	route, status := c.Path(), c.Response().Status
	if s.Observe != nil {
		s.Observe(route, status, took)
	}
	if s.Log.Enabled(c.ctx(), slog.LevelDebug) {
		s.Log.DebugContext(c.ctx(), "request", "route", route, "status", status, "took", took)
	}
}
