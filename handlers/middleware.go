package handlers

import (
	"cmp"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"hushword/internal/game"
)

// Icons are masks drawn from data: URLs in the stylesheet.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

var everyResponse = http.Header{
	"Content-Security-Policy": {contentPolicy},
	"Referrer-Policy":         {"same-origin"}, // With no-referrer, browsers send a null Origin.
	"X-Content-Type-Options":  {"nosniff"},
	"Cache-Control":           {"no-store"},
}

// trimPath takes off the base path, which some proxies strip and others pass on, and a final slash.
func (s *Server) trimPath(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		u := c.Request().URL
		if rest, under := strings.CutPrefix(u.Path, s.base); under && (rest == "" || rest[0] == '/') {
			u.Path = rest
		}
		u.Path, u.RawPath = cmp.Or(strings.TrimRight(u.Path, "/"), "/"), ""
		return next(c)
	}
}

// guard gives every request its headers, place and deadline, refuses posts from other
// sites, and keeps a panic to the request that caused it.
func (s *Server) guard(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		began, header := time.Now(), c.Response().Header()
		for name, values := range everyResponse {
			header[name] = values
		}
		expectBody(c)
		place, err := s.admit(c)
		defer place.Release()
		if err == nil {
			err = s.attempt(c, next)
		}
		if err != nil {
			c.Error(err)
		}
		abandonBody(c)
		if !isStream(c) {
			s.observe(c, time.Since(began))
		}
		return nil
	}
}

func (s *Server) attempt(c echo.Context, next echo.HandlerFunc) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	r := c.Request()
	// Recorders in tests have no deadlines. Uploads and streams extend these.
	control := http.NewResponseController(c.Response().Writer)
	_ = control.SetWriteDeadline(time.Now().Add(formTimeout + s.WriteTimeout))
	if r.ContentLength != 0 {
		_ = control.SetReadDeadline(time.Now().Add(formTimeout))
	}
	if s.losesCookie(c) {
		return errPlainHTTP.With(game.Details{Word: s.origin(r) + s.base + "/"})
	}
	if !s.sameSite(r) {
		return errCrossSite
	}
	if needsCookieCheck(c) {
		return s.checkCookie(c)
	}
	return next(c)
}

// observe reports the route's pattern and never the path, which holds codes and tokens.
func (s *Server) observe(c echo.Context, took time.Duration) {
	route, status, ctx := c.Path(), c.Response().Status, c.Request().Context()
	if s.Observe != nil {
		s.Observe(route, status, took)
	}
	if s.Log.Enabled(ctx, slog.LevelDebug) {
		s.Log.DebugContext(ctx, "request", "route", route, "status", status, "took", took)
	}
}
