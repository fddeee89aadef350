package handlers

import (
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/time/rate"

	"hushword/internal/game"
	"hushword/internal/live"
)

// warnings tell the host of limits that players meet, each seldom enough that a flood cannot fill the log.
type warnings struct{ unnamedProxy, busy, crowded, cannotAccept rate.Sometimes }

func newWarnings() warnings {
	return warnings{
		unnamedProxy: rate.Sometimes{Interval: 24 * time.Hour},
		busy:         rate.Sometimes{Interval: time.Minute},
		crowded:      rate.Sometimes{Interval: time.Minute},
		cannotAccept: rate.Sometimes{Interval: time.Minute},
	}
}

func (s *Server) warnOfLimit(c echo.Context, refusal *game.Refusal) {
	if refusal.Is(live.ErrBusy) {
		s.limits.busy.Do(func() { s.Log.Warn("the whole server is at a limit, and refuses requests", "route", c.Path()) })
		return
	}
	r := c.Request()
	from := peer(r)
	// A proxy gives itself away by its headers, or by running on this machine.
	proxied := from.IsLoopback() || r.Header.Get("X-Forwarded-For") != "" || r.Header.Get("X-Real-Ip") != "" || r.Header.Get("Forwarded") != ""
	if refusal.Is(live.ErrTooFast) && proxied && !s.Unlimited && !s.isProxy(from) {
		s.limits.unnamedProxy.Do(func() {
			s.Log.Warn("what seems to be a proxy has met a limit, which all players behind it share: name it with --trusted-proxies")
		})
	}
}
