package hushtest

import (
	"errors"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"path"
	"strings"
	"testing"
)

// Phone is one browser without script: a cookie jar that follows no redirect.
type Phone struct {
	Name   string
	Code   string // of the room that it last created or joined
	Header http.Header
	Client *http.Client

	t    testing.TB
	site *url.URL
}

// NewPhone returns a browser for the site at this URL, which may have a path.
func NewPhone(t testing.TB, site, name string) *Phone {
	base, err := url.Parse(site)
	Must(t, err)
	jar, err := cookiejar.New(nil)
	Must(t, err)
	// Without keep-alives, a restart leaves no dead connection behind.
	client := &http.Client{
		Jar: jar, Transport: &http.Transport{DisableKeepAlives: true, DisableCompression: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	return &Phone{Name: name, Header: http.Header{}, Client: client, t: t, site: base}
}

// Room returns the path of the phone's room, from the root of the host.
func (p *Phone) Room() string { return p.site.Path + "/r/" + p.Code }

// Request returns a request for a path from the root of the host, or for a whole URL.
func (p *Phone) Request(method, target string, body io.Reader) *http.Request {
	ref, err := url.Parse(target)
	Must(p.t, err)
	request, err := http.NewRequestWithContext(p.t.Context(), method, p.site.ResolveReference(ref).String(), body)
	Must(p.t, err)
	request.Header = p.Header.Clone()
	if method == http.MethodPost {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	return request
}

// Send is for tests in which the server may be down.
func (p *Phone) Send(request *http.Request) (*Page, error) {
	response, err := p.Client.Do(request)
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(response.Body)
	page := Parse(string(body))
	page.Status, page.Header = response.StatusCode, response.Header
	return page, errors.Join(err, response.Body.Close())
}

func (p *Phone) send(request *http.Request) *Page {
	p.t.Helper()
	page, err := p.Send(request)
	Must(p.t, err)
	return page
}

// Get fetches a page.
func (p *Phone) Get(target string) *Page {
	p.t.Helper()
	return p.send(p.Request(http.MethodGet, target, nil))
}

// View fetches the phone's room.
func (p *Phone) View() *Page { return p.Get(p.Room()) }

// Post posts a form's hidden fields and these pairs of a name and a value.
func (p *Phone) Post(form *Form, pairs ...string) *Page {
	p.t.Helper()
	return p.send(p.Request(http.MethodPost, form.Action, strings.NewReader(form.With(pairs...).Encode())))
}

// Form returns a form that must be on the phone's view now.
func (p *Phone) Form(action string) *Form {
	p.t.Helper()
	view := p.View()
	form := view.Form(action)
	if form == nil {
		p.t.Fatalf("%s has no form %q, but %q", p.Name, action, view.Values("data-action"))
	}
	return form
}

// Can reports whether the phone's view has a form.
func (p *Phone) Can(action string) bool { return p.View().Form(action) != nil }

// Try posts a form from the phone's view, and returns the answer.
func (p *Phone) Try(action string, pairs ...string) *Page {
	p.t.Helper()
	return p.Post(p.Form(action), pairs...)
}

// Do is Try for a post that must be accepted.
func (p *Phone) Do(action string, pairs ...string) {
	p.t.Helper()
	p.accepted(action, p.Try(action, pairs...))
}

func (p *Phone) accepted(action string, answer *Page) *Phone {
	p.t.Helper()
	if answer.Status != http.StatusSeeOther {
		p.t.Fatalf("%s: %s answered %d: %s", p.Name, action, answer.Status, answer.Alert())
	}
	p.Code = path.Base(answer.Header.Get("Location"))
	return p
}

// Home fetches the home page.
func (p *Phone) Home() *Page { return p.Get(p.site.Path + "/") }

// Create starts a room from the home page.
func (p *Phone) Create(game string, pairs ...string) *Phone {
	p.t.Helper()
	return p.accepted("create", p.Post(p.Home().Form("create"), append(pairs, "name", p.Name, "game", game)...))
}

// Enter posts a form that leads to a room.
func (p *Phone) Enter(form *Form, pairs ...string) *Phone {
	p.t.Helper()
	return p.accepted(form.Action, p.Post(form, pairs...))
}

// Alone starts a game with computers from the home page.
func (p *Phone) Alone(game string) *Phone {
	p.t.Helper()
	return p.Enter(p.Home().Form("alone"), "game", game)
}

// Learn starts a game's lesson from its rules.
func (p *Phone) Learn(game string) *Phone {
	p.t.Helper()
	return p.Enter(p.Get(p.site.Path+"/how/"+game).Form("learn"), "game", game)
}

// Daily goes to today's board.
func (p *Phone) Daily(pairs ...string) *Phone {
	p.t.Helper()
	return p.Enter(p.Get(p.site.Path+"/daily").Form("daily"), append(pairs, "name", p.Name)...)
}

// Join joins a room from the home page.
func (p *Phone) Join(code string) *Phone {
	p.t.Helper()
	return p.accepted("join", p.Post(p.Home().Form("join"), "name", p.Name, "code", code))
}

// Visit points the phone at a room without joining it.
func (p *Phone) Visit(code string) *Phone {
	p.Code = code
	return p
}

// Beat sends a heartbeat. From then on the seat is away after 30 quiet seconds.
func (p *Phone) Beat() { p.Post(&Form{Action: p.Room() + "/beat"}) }
