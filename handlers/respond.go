package handlers

import (
	"bytes"
	"net/http"
	"sync"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"

	"hushword/views"
)

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func newBuffer() *bytes.Buffer {
	b, _ := buffers.Get().(*bytes.Buffer)
	b.Reset()
	return b
}

// compressed wraps a handler, and gzips its answer if the client accepts that and the answer is long enough to gain.
var compressed, _ = gzhttp.NewWrapper(gzhttp.CompressionLevel(gzip.BestSpeed), gzhttp.EnableZstd(false)) // The options are valid.

// bufferedResponse sets a response's real headers, and keeps its body in memory.
type bufferedResponse struct {
	http.ResponseWriter
	body *bytes.Buffer
}

func (b bufferedResponse) Write(p []byte) (int, error) { return b.body.Write(p) }
func (bufferedResponse) WriteHeader(int)               {}

// render answers with a template. It sends nothing until the template has run to its end, so a failure leaves no half page.
func (c *request) render(status int, name string, data any) error {
	return c.renderAs(echo.MIMETextHTMLCharsetUTF8, status, name, data)
}

// renderAs compresses into memory, so that the compressor, which is large, is never held while a slow client reads.
func (c *request) renderAs(contentType string, status int, name string, data any) error {
	body := newBuffer()
	defer buffers.Put(body)
	page := newBuffer()
	if err := c.language().Render(page, name, data); err != nil {
		return err
	}
	c.Response().Header().Set("Content-Type", contentType)
	compressed(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = page.WriteTo(w) // Writing to memory cannot fail.
	}))(bufferedResponse{c.Response(), body}, c.Request())
	buffers.Put(page)
	return c.Blob(status, contentType, body.Bytes())
}

// acceptsGzip reports whether gzhttp would compress for this client, for an answer that is already compressed.
func (c *request) acceptsGzip() (accepts bool) {
	compressed(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, accepts = w.(*gzhttp.GzipResponseWriter)
	}))(bufferedResponse{ResponseWriter: c.Response()}, c.Request())
	return accepts
}

// page returns what the layout needs for the page at this path.
func (c *request) page(title views.Message, path string) views.Page {
	return views.Page{Title: title, Origin: c.origin(), Path: path}
}

// redirect leads the browser to one of the site's paths.
func (c *request) redirect(path string) error {
	if c.fromHTMX() {
		c.Response().Header().Set("Hx-Redirect", c.site.base+path)
		return c.NoContent(http.StatusNoContent)
	}
	return c.Redirect(http.StatusSeeOther, c.site.base+path)
}
