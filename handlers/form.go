package handlers

import (
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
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
// A browser that blocks cookies is refused here, where the fields can go back into its page.
func readForm(c echo.Context) (url.Values, error) {
	fields, err := readBody(c, maxForm, errFormTooLarge)
	if err == nil && blocksCookies(c) {
		err = errNoCookies
	}
	return fields, err
}

// readListForm reads the form that carries a word list, pasted or as a file.
func (s *Server) readListForm(c echo.Context) (url.Values, error) {
	control := http.NewResponseController(c.Response().Writer)
	_ = control.SetReadDeadline(time.Now().Add(uploadTimeout))
	_ = control.SetWriteDeadline(time.Now().Add(uploadTimeout + s.WriteTimeout))
	return readBody(c, maxListForm, errListTooLarge)
}

func readBody(c echo.Context, limit int64, tooLarge error) (fields url.Values, err error) {
	r := c.Request()
	if r.ContentLength > limit {
		return nil, tooLarge
	}
	body := http.MaxBytesReader(c.Response().Writer, r.Body, limit)
	if kind, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind == "multipart/form-data" {
		fields, err = readParts(multipart.NewReader(body, params["boundary"]))
	} else {
		var data []byte
		data, err = io.ReadAll(body)
		if err == nil {
			fields, err = url.ParseQuery(string(data))
		}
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

// expectBody has the connection closed unless the body gets read. To keep
// it open, net/http would wait for the rest before it sent a refusal.
func expectBody(c echo.Context) {
	if r := c.Request(); r.ContentLength != 0 && r.ProtoMajor == 1 {
		c.Response().Header()["Connection"] = closeConnection
	}
}

// abandonBody gives an unread body a moment to drain, since closing on it could cost the client the answer.
func abandonBody(c echo.Context) {
	if c.Request().ContentLength != 0 && c.Response().Header()["Connection"] != nil && !isStream(c) {
		_ = http.NewResponseController(c.Response().Writer).SetReadDeadline(time.Now().Add(time.Second))
	}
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
