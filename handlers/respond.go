package handlers

import (
	"bytes"
	"compress/gzip"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/labstack/echo/v4"

	"hushword/internal/game"
	"hushword/internal/rooms"
	"hushword/views"
)

var (
	buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}
	zippers = sync.Pool{New: func() any {
		zipper, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // The level is valid.
		return zipper
	}}
)

func newBuffer() *bytes.Buffer {
	b, _ := buffers.Get().(*bytes.Buffer)
	b.Reset()
	return b
}

func acceptsGzip(c echo.Context) bool {
	c.Response().Header().Add("Vary", "Accept-Encoding")
	for coding := range strings.SplitSeq(c.Request().Header.Get("Accept-Encoding"), ",") {
		if name, weight, weighted := strings.Cut(coding, ";"); strings.TrimSpace(name) == "gzip" {
			return !weighted || strings.Trim(weight, " q=0.") != ""
		}
	}
	return false
}

// render sends a template only once it has run to its end.
func (s *Server) render(c echo.Context, status int, name string, data any) error {
	const worthZipping = 1024
	page := newBuffer()
	defer buffers.Put(page)
	if err := s.language(c).Render(page, name, data); err != nil {
		return err
	}
	if page.Len() < worthZipping || !acceptsGzip(c) {
		return c.HTMLBlob(status, page.Bytes())
	}
	// Zipping to memory gives the zipper, which is large, back before a slow phone has read anything.
	zipped := newBuffer()
	defer buffers.Put(zipped)
	zipper, _ := zippers.Get().(*gzip.Writer)
	zipper.Reset(zipped)
	_, err := zipper.Write(page.Bytes())
	err = errors.Join(err, zipper.Close())
	zippers.Put(zipper)
	if err != nil {
		return err
	}
	c.Response().Header().Set("Content-Encoding", "gzip")
	return c.HTMLBlob(status, zipped.Bytes())
}

func (s *Server) page(c echo.Context, title game.Message, path string) views.Page {
	return views.Page{Title: title, Origin: s.origin(c.Request()), Path: path}
}

func (s *Server) redirect(c echo.Context, path string) error {
	if fromHTMX(c) {
		c.Response().Header().Set("Hx-Redirect", s.base+path)
		return c.NoContent(http.StatusNoContent)
	}
	return c.Redirect(http.StatusSeeOther, s.base+path)
}

var (
	errNoPage = game.Refuse(game.NotFound, "refuse.no-page")
	statuses  = map[game.Reason]int{
		game.Invalid: http.StatusUnprocessableEntity, game.Stale: http.StatusConflict, game.Forbidden: http.StatusForbidden,
		game.NotFound: http.StatusNotFound, game.TooLarge: http.StatusRequestEntityTooLarge,
		game.Limited: http.StatusTooManyRequests, game.Unavailable: http.StatusServiceUnavailable,
	}
)

// explain turns any error into what the player is told, and the status to send it with.
func (s *Server) explain(c echo.Context, err error) (*game.Refusal, int) {
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		if refusal.Reason == game.Limited {
			c.Response().Header().Set("Retry-After", strconv.Itoa(refusal.Message.N))
		}
		return refusal, statuses[refusal.Reason]
	}
	if routing, ok := errors.AsType[*echo.HTTPError](err); ok && routing.Code < http.StatusInternalServerError {
		return &game.Refusal{Message: game.Say("refuse.no-page")}, routing.Code
	}
	s.Log.Error("request failed", "route", c.Path(), "error", err)
	return &game.Refusal{Message: game.Say("refuse.internal")}, http.StatusInternalServerError
}

// fail answers every error that no handler gave a page of its own.
func (s *Server) fail(err error, c echo.Context) {
	if c.Response().Committed {
		return // The client went away in the middle of an answer.
	}
	refusal, status := s.explain(c, err)
	if fromHTMX(c) {
		_ = s.render(c, status, "refusal", refusal)
		return
	}
	failure := views.Failure{Page: s.page(c, game.Say("failure.title"), "/")}
	failure.Alert = refusal.Message
	if code := c.Param("code"); rooms.WellFormed(code) && !errors.Is(err, rooms.ErrNoRoom) {
		failure.Back = code
	}
	_ = s.render(c, status, "failure", failure) // There is nobody left to tell.
}
