package handlers

import (
	"bytes"
	"compress/gzip"
	"errors"
	"net/http"
	"strings"
	"sync"

	"github.com/labstack/echo/v4"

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

func (s *Server) page(c echo.Context, title views.Message, path string) views.Page {
	return views.Page{Title: title, Origin: s.origin(c.Request()), Path: path}
}

func (s *Server) redirect(c echo.Context, path string) error {
	if fromHTMX(c) {
		c.Response().Header().Set("Hx-Redirect", s.base+path)
		return c.NoContent(http.StatusNoContent)
	}
	return c.Redirect(http.StatusSeeOther, s.base+path)
}
