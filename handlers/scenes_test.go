package handlers_test

import (
	"database/sql"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"hushword/handlers"
	"hushword/handlers/hushtest"
	"hushword/internal/live"
)

type (
	page  = hushtest.Page
	phone = hushtest.Phone
)

const (
	codes   = "secret-codes"
	decrypt = "decrypt"

	second = time.Second
	minute = time.Minute
	day    = 24 * time.Hour
)

// open starts a site of the test's own, and lets the test run beside the others.
func open(t *testing.T, options ...hushtest.Option) *hushtest.Site {
	t.Helper()
	t.Parallel()
	return hushtest.Start(t, options...)
}

func withLimits(_ *live.Config, c *handlers.Config) { c.Unlimited = false }

// typed returns what a refusal's page holds in a form's field.
func typed(p *page, action, field string) string {
	return p.Find(`form[data-action="`+action+`"] [name="`+field+`"]`).AttrOr("value", "")
}

// aimed returns the fields of one form with the address of another action, as a page from another moment has them.
func aimed(form *hushtest.Form, action string) *hushtest.Form {
	return &hushtest.Form{Action: form.Action[:strings.LastIndex(form.Action, "/")+1] + action, Hidden: form.Hidden}
}

// choice returns the value of the control or option in a form whose label has this name in it.
func choice(p *page, action, name string) string {
	return p.Find(`form[data-action="`+action+`"]`).Find(`option, [name="seat"], button[name="player"]`).
		FilterFunction(func(_ int, s *goquery.Selection) bool { return strings.Contains(s.Text(), name) }).AttrOr("value", "")
}

// choose posts a form that names a player.
func choose(p *phone, action string, whom *phone) {
	seat := choice(p.View(), action, whom.Name)
	p.Do(action, "player", seat, "seat", seat)
}

func away(p *page) string {
	return strings.Join(p.Find(".away bdi").Map(func(_ int, s *goquery.Selection) string { return s.Text() }), " ")
}

func keywords(p *phone) string { return strings.Join(p.View().Values("data-keyword"), ",") }
func key(p *phone) string      { return strings.Join(p.View().Values("data-key"), ",") }

// public checks that a page or a push has no key, keyword or code.
func public(t *testing.T, p *page) {
	t.Helper()
	hushtest.Hides(t, p, "data-key=", "data-keyword=", "data-code=")
}

// card returns a card that has these roles on the giver's key and on the guesser's.
func card(giver, guesser *phone, forGiver, forGuesser string) string {
	mine, theirs := giver.View().Cards(forGiver), guesser.View().Cards(forGuesser)
	return mine[slices.IndexFunc(mine, func(c string) bool { return slices.Contains(theirs, c) })]
}

func clues(a, b, c string) []string { return []string{"clue1", a, "clue2", b, "clue3", c} }

// listen opens a stream and takes its first view.
func listen(p *phone) *hushtest.Stream {
	stream := p.Listen()
	stream.Next()
	return stream
}

func television(site *hushtest.Site, code string) *hushtest.Stream {
	stream := site.Phone("television").ListenTo("/r/" + code + "/tv/events")
	stream.Next()
	return stream
}

// ends waits until the server has closed a stream.
func ends(t *testing.T, stream *hushtest.Stream) {
	t.Helper()
	hushtest.Eventually(t, "the stream to end", func() bool {
		select {
		case _, more := <-stream.Pushes:
			return !more
		default:
			return false
		}
	})
}

type tap struct {
	phone  *phone
	form   *hushtest.Form
	fields []string
}

// atOnce posts side by side, and returns the one post that must have been accepted.
func atOnce(t *testing.T, taps ...tap) int {
	t.Helper()
	answers, errs := make([]*page, len(taps)), make([]error, len(taps))
	var all sync.WaitGroup
	for i, tap := range taps {
		request := tap.phone.Request(http.MethodPost, tap.form.Action, strings.NewReader(tap.form.With(tap.fields...).Encode()))
		all.Go(func() { answers[i], errs[i] = tap.phone.Send(request) })
	}
	all.Wait()
	winner := -1
	for i, answer := range answers {
		hushtest.Must(t, errs[i])
		if answer.Status == http.StatusSeeOther && winner < 0 {
			winner = i
		} else {
			hushtest.Answers(t, answer, http.StatusConflict, "")
		}
	}
	if winner < 0 {
		t.Fatal("no post was accepted")
	}
	return winner
}

func cookieOf(t *testing.T, site *hushtest.Site, p *phone) *http.Cookie {
	t.Helper()
	address, err := url.Parse(site.URL)
	hushtest.Must(t, err)
	return p.Client.Jar.Cookies(address)[0]
}

// direct hands a request to the server with no socket between, so it can come from any address.
func direct(site *hushtest.Site, from, method, target, body string, headers ...string) *page {
	request := httptest.NewRequest(method, target, strings.NewReader(body)) //nolint:noctx // it never leaves the process
	request.RemoteAddr = net.JoinHostPort(from, "40000")
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for i := 0; i+1 < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	recorder := httptest.NewRecorder()
	site.Server.ServeHTTP(recorder, request)
	answer := hushtest.Parse(recorder.Body.String())
	answer.Status, answer.Header = recorder.Code, recorder.Header()
	return answer
}

// sideDoor serves the site on a second port, through connections that the test adjusts, and dials it.
func sideDoor(t *testing.T, site *hushtest.Site, adjust func(*net.TCPConn) net.Conn) *net.TCPConn {
	t.Helper()
	server := httptest.NewUnstartedServer(site.Server)
	server.Listener = adjusting{server.Listener, adjust}
	server.Start()
	t.Cleanup(server.Close)
	conn, err := net.DialTCP("tcp", nil, server.Listener.Addr().(*net.TCPAddr))
	hushtest.Must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	return conn
}

type adjusting struct {
	net.Listener
	adjust func(*net.TCPConn) net.Conn
}

func (l adjusting) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return l.adjust(conn.(*net.TCPConn)), nil
}

func database(t *testing.T, site *hushtest.Site) *sql.DB {
	t.Helper()
	file, err := sql.Open("sqlite", site.Path)
	hushtest.Must(t, err)
	t.Cleanup(func() { _ = file.Close() })
	return file
}

func rows(t *testing.T, site *hushtest.Site, table string) (n int) {
	t.Helper()
	hushtest.Must(t, database(t, site).QueryRowContext(t.Context(), "SELECT count(*) FROM "+table).Scan(&n))
	return n
}

// home is an address for direct.
const home = "192.0.2.1"

func href(_ int, s *goquery.Selection) string { return s.AttrOr("href", "") }
