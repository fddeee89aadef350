package e2e

import (
	"bytes"
	"context"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path"
	"sync"
	"time"

	"github.com/chromedp/chromedp"

	"hushword/handlers/hushtest"
)

// fate is what a link does to one request. The zero fate passes it on.
type fate struct {
	lost       bool            // it never arrives
	delay      time.Duration   // before it arrives
	repeat     time.Duration   // if set, a copy arrives this much later
	answerLost bool            // it arrives, and the proxy reports an error
	cut        bool            // what is lost ends in a broken connection, which a browser may answer with a repeat
	lag        time.Duration   // before each piece of the answer
	held       <-chan struct{} // the answer's body waits until this is closed
	life       time.Duration   // if set, a stream ends after this
}

// link is a proxy on loopback that stands for a bad network between the tabs and the site.
type link struct {
	*httptest.Server
	browser *browser
	proxy   *httputil.ReverseProxy
	repeats sync.WaitGroup

	mu     sync.Mutex
	decide func(*http.Request) fate
	seen   map[string][]string // the bodies of requests, by the last part of their path
}

func (b *browser) link() *link {
	site, err := url.Parse(b.URL)
	hushtest.Must(b.t, err)
	l := &link{browser: b, proxy: httputil.NewSingleHostReverseProxy(site), seen: map[string][]string{}}
	l.proxy.ErrorLog = log.New(io.Discard, "", 0)
	l.Server = httptest.NewServer(l)
	b.t.Cleanup(func() {
		l.CloseClientConnections()
		l.Close()
		l.repeats.Wait()
	})
	return l
}

// open returns a tab with this phone's seat, at a path behind the link.
func (l *link) open(phone *hushtest.Phone, target string) *tab {
	p := l.browser.tab(phone.Name).become(phone)
	p.do(chromedp.Navigate(l.URL + target))
	return p
}

// tab is open for the phone's room, once its stream has brought the first view.
func (l *link) tab(phone *hushtest.Phone) *tab {
	p := l.open(phone, phone.Room())
	p.connected()
	return p
}

// set decides the fate of every later request. With nil, the link is sound again.
func (l *link) set(decide func(*http.Request) fate) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.decide = decide
}

// spoil gives the requests whose path ends in a key that fate, and passes on the rest.
func (l *link) spoil(fates map[string]fate) {
	l.set(func(r *http.Request) fate { return fates[path.Base(r.URL.Path)] })
}

// spoilOnce is spoil for the next such request alone.
func (l *link) spoilOnce(name string, f fate) {
	fates := map[string]fate{name: f}
	l.set(func(r *http.Request) fate {
		defer delete(fates, path.Base(r.URL.Path))
		return fates[path.Base(r.URL.Path)]
	})
}

// fail loses everything, and breaks the streams that are open.
func (l *link) fail() {
	l.set(func(*http.Request) fate { return fate{lost: true} })
	l.CloseClientConnections()
}

func (l *link) mend() { l.set(nil) }

func (l *link) requests(name string) []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.seen[name]
}

func (l *link) admit(r *http.Request, body []byte) fate {
	l.mu.Lock()
	defer l.mu.Unlock()
	name := path.Base(r.URL.Path)
	l.seen[name] = append(l.seen[name], string(body))
	if l.decide == nil {
		return fate{}
	}
	return l.decide(r)
}

func (l *link) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return
	}
	f := l.admit(r, body)
	pass := func(ctx context.Context, to http.ResponseWriter) {
		request := r.Clone(ctx)
		request.Body = io.NopCloser(bytes.NewReader(body))
		l.proxy.ServeHTTP(to, request)
	}
	time.Sleep(f.delay)
	if f.repeat > 0 {
		l.repeats.Go(func() {
			time.Sleep(f.repeat)
			pass(context.Background(), httptest.NewRecorder())
		})
	}
	switch {
	case f.lost:
		f.lose(w)
	case f.answerLost:
		pass(r.Context(), httptest.NewRecorder())
		f.lose(w)
	default:
		ctx, end := context.WithCancel(r.Context())
		defer end()
		if f.life > 0 {
			defer time.AfterFunc(f.life, end).Stop()
		}
		pass(ctx, slowAnswer{w, f, ctx.Done()})
	}
}

func (f fate) lose(w http.ResponseWriter) {
	if f.cut {
		panic(http.ErrAbortHandler)
	}
	http.Error(w, "<h1>The proxy's own page</h1>", http.StatusBadGateway)
}

type slowAnswer struct {
	http.ResponseWriter
	fate
	ended <-chan struct{}
}

func (a slowAnswer) Unwrap() http.ResponseWriter { return a.ResponseWriter }

func (a slowAnswer) WriteHeader(status int) {
	time.Sleep(a.lag)
	a.ResponseWriter.WriteHeader(status)
}

func (a slowAnswer) Write(p []byte) (int, error) {
	time.Sleep(a.lag)
	if a.held != nil {
		select {
		case <-a.held:
		case <-a.ended:
			return 0, io.ErrClosedPipe
		}
	}
	return a.ResponseWriter.Write(p)
}
