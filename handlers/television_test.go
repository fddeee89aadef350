package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

func TestATelevisionNeedsAShortAddressAndTheCode(t *testing.T) {
	site := open(t)
	robin, tv := site.Lobby(decrypt, 1)[0], site.Phone("the television")
	hushtest.Shows(t, robin.View(), "open "+site.URL+"/tv and type "+robin.Code)
	hushtest.Equal(t, "the form", tv.Get("/tv").Find(`form[action="/tv"] [name="code"]`).Length(), 1)
	for _, path := range []string{"/tv?code=+" + strings.ToLower(robin.Code), "/tv/" + robin.Code} {
		hushtest.Equal(t, path, tv.Get(path).Header.Get("Location"), robin.Room()+"/tv")
	}
	refused := tv.Get("/tv?code=" + url.QueryEscape(`"><b>`))
	hushtest.Equal(t, "what was typed", refused.Find(`[name="code"][aria-invalid]`).AttrOr("value", ""), `"><b>`)
	hushtest.Answers(t, tv.Get("/tv?code=BCDF"), http.StatusNotFound, "no room with that code")
}
