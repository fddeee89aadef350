package handlers

import (
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"hushword/internal/room"
	"hushword/views"
)

const (
	// seenCookie holds the views.Seen that a browser last showed of one room. The script writes it after each push,
	// which costs no request. The server writes it with each whole view that is fetched, and then adds the time.
	seenCookie = "hushword_seen"
	seenLasts  = 30 * 24 * time.Hour
	// A page that fetched its view this lately has not been left: it polls, or has no script and reloads itself.
	refetchesWithin = 8 * time.Second
)

// seen compares what the browser last showed with where play is now. The summary of an absence is given once:
// it stays on the page that shows it until the next move, but a page that is opened later does not repeat it.
func (s *Server) seen(c echo.Context, now room.Position) views.Seen {
	var last views.Seen
	var fetched int64
	read, _ := fmt.Sscanf(cookie(c, seenCookie), views.SeenFormat+"~%d", &last.Left.Match, &last.Left.Step, &last.At.Match, &last.At.Step, &fetched)
	refetching := s.Rooms.Now().Sub(time.Unix(fetched, 0)) < refetchesWithin
	switch {
	case read < 4:
		return views.Seen{Left: now, At: now}
	case last.At == now && (refetching || isStream(c) || strings.HasSuffix(c.Path(), "/view")):
		return last
	case refetching:
		return views.Seen{Left: now, At: now}
	}
	return views.Seen{Left: last.At, At: now}
}

// noteSeen is for a whole view that a browser is about to show, or still shows. A tab in the background shows nothing.
func (s *Server) noteSeen(c echo.Context, v viewer, seen views.Seen) {
	if !v.room.Has(v.caller) || c.QueryParam("unseen") != "" {
		return
	}
	c.SetCookie(&http.Cookie{ //nolint:gosec // It holds nothing secret, and the script writes it too.
		Name: seenCookie, Value: fmt.Sprint(seen, "~", s.Rooms.Now().Unix()), Path: v.address.Path,
		MaxAge: int(seenLasts.Seconds()), SameSite: http.SameSiteLaxMode, Secure: s.secure(c.Request()),
	})
}
