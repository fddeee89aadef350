package handlers

import (
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"hushword/internal/words/importer"
)

const (
	maxForm = 32 << 10
	// Percent-encoding can triple a pasted list.
	maxListForm   = 3*importer.MaxBytes + maxForm
	maxParts      = 16
	formTimeout   = 15 * time.Second
	uploadTimeout = 2 * time.Minute
)

// readForm reads an ordinary form's fields from the body. The query string never counts.
// A browser that blocks cookies is refused only after its fields are read, so that the refusal keeps what was typed.
func (c *request) readForm() (url.Values, error) {
	fields, err := c.readBody(maxForm, errFormTooLarge)
	if err == nil && blocksCookies(c) {
		err = errNoCookies
	}
	return fields, err
}

// readListForm reads the form that carries a word list, pasted or as a file.
func (c *request) readListForm() (url.Values, error) { return c.readBody(maxListForm, errListTooLarge) }

func (c *request) readBody(limit int64, tooLarge error) (fields url.Values, err error) {
	r := c.Request()
	if r.ContentLength > limit {
		return nil, tooLarge
	}
	body := http.MaxBytesReader(c.Response().Writer, r.Body, limit)
	if boundary, ok := multipartBoundary(r.Header.Get("Content-Type")); ok {
		fields, err = readParts(multipart.NewReader(body, boundary))
	} else {
		fields, err = readEncoded(body)
	}
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge
	}
	if err != nil {
		return nil, errBadForm
	}
	c.Response().Header().Del("Connection")
	return fields, nil
}

var closeConnection = []string{"close"}

// closeUnlessBodyIsRead sets a header that readBody removes. Without it, net/http would
// wait for the rest of an unread body before it sent a refusal, to keep the connection open.
func (c *request) closeUnlessBodyIsRead() {
	if r := c.Request(); r.ContentLength != 0 && r.ProtoMajor == 1 {
		c.Response().Header()["Connection"] = closeConnection
	}
}

// drainUnreadBody gives net/http one second to discard an unread body. Closing
// the connection at once could reset it before the client has read the answer.
func (c *request) drainUnreadBody() {
	if c.Request().ContentLength != 0 && c.Response().Header()["Connection"] != nil {
		_ = http.NewResponseController(c.Response().Writer).SetReadDeadline(time.Now().Add(time.Second))
	}
}

func multipartBoundary(contentType string) (boundary string, ok bool) {
	if strings.HasPrefix(contentType, echo.MIMEApplicationForm) {
		return "", false // Every move has this type, and parsing its parameters would allocate a map.
	}
	kind, params, _ := mime.ParseMediaType(contentType)
	return params["boundary"], kind == echo.MIMEMultipartForm
}

// readEncoded reads a URL-encoded body, which is already bounded.
func readEncoded(body io.Reader) (url.Values, error) {
	data := newBuffer()
	if _, err := data.ReadFrom(body); err != nil {
		return nil, err
	}
	if data.Len() <= maxForm { // A word list's buffer is too large to keep.
		defer buffers.Put(data)
	}
	return url.ParseQuery(data.String())
}

// readParts keeps files in memory, as fields. The body is already bounded.
func readParts(parts *multipart.Reader) (url.Values, error) {
	fields := url.Values{}
	for range maxParts {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // A wrapped EOF is a body that was cut short.
			return fields, nil
		}
		if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return nil, err
		}
		fields.Add(part.FormName(), string(data))
	}
	return nil, errors.New("too many parts")
}
