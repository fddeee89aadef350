package guard

import (
	"errors"
	"log/slog"
	"net/http"
	"time"

	"golang.org/x/time/rate"

	"hushword/internal/live"
)

// Warnings tell the host of limits that players meet, each so seldom that a flood cannot fill the log.
type Warnings struct {
	log       *slog.Logger
	proxies   Proxies
	unlimited bool

	unnamedProxy, busy, refusedConnection, failedAccept rate.Sometimes
}

func newWarnings(log *slog.Logger, proxies Proxies, unlimited bool) *Warnings {
	return &Warnings{
		log: log, proxies: proxies, unlimited: unlimited,
		unnamedProxy:      rate.Sometimes{Interval: 24 * time.Hour},
		busy:              rate.Sometimes{Interval: time.Minute},
		refusedConnection: rate.Sometimes{Interval: time.Minute},
		failedAccept:      rate.Sometimes{Interval: time.Minute},
	}
}

// RequestRefused warns if a request met a limit of the whole server, or one that everyone behind a proxy shares.
func (w *Warnings) RequestRefused(r *http.Request, route string, refusal error) {
	if errors.Is(refusal, live.ErrBusy) {
		w.busy.Do(func() { w.log.Warn("the whole server is at a limit, and refuses requests", "route", route) })
		return
	}
	from := peer(r)
	// A client is probably a proxy if it sends a proxy's headers, or runs on this machine.
	proxied := from.IsLoopback() || r.Header.Get("X-Forwarded-For") != "" || r.Header.Get("X-Real-Ip") != "" || r.Header.Get("Forwarded") != ""
	if errors.Is(refusal, live.ErrTooFast) && proxied && !w.unlimited && !w.proxies.contain(from) {
		w.unnamedProxy.Do(func() {
			w.log.Warn("what seems to be a proxy has met a limit, which all players behind it share: name it with --trusted-proxies")
		})
	}
}

func (w *Warnings) connectionRefused(reason error) {
	w.refusedConnection.Do(func() {
		w.log.Warn("connections are refused: see --max-connections, the limit on open files and --trusted-proxies", "reason", reason)
	})
}

func (w *Warnings) acceptFailed(err error) {
	w.failedAccept.Do(func() {
		w.log.Warn("cannot accept connections: raise the limit on open files", "error", errors.Unwrap(err))
	})
}
