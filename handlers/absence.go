package handlers

import (
	"fmt"
	"net/http"
	"time"

	"hushword/handlers/stream"
	"hushword/internal/room"
	"hushword/views"
)

const (
	// seenCookie holds the views.Seen that a browser last showed of one room. The script writes it after each push,
	// which costs no request. The server writes it with each whole view that is fetched, and then adds the time.
	seenCookie = "hushword_seen"
	seenLasts  = 30 * 24 * time.Hour
	// A page that fetched its view this recently is still open: it polls, or has no script and reloads itself.
	refetchesWithin = 8 * time.Second
)

// absence adds to a view where its viewer left off, from which "since you left" is drawn.
type absence struct{ seen views.Seen }

func addAbsence(c *request, v *stream.Viewer, now time.Time) {
	if !v.TV {
		v.Additions = append(v.Additions, absence{readSeen(c, v.Room.State().Position(), now)})
	}
}

func (a absence) AddTo(view views.View, _ *stream.Viewpoint) views.View {
	view.Seen = a.seen.Then(view.Room.Position())
	return view
}

// readSeen compares what the browser last showed with the current position. The summary of an absence is given once:
// it stays on the page that shows it until the next move, but a page that is opened later does not repeat it.
func readSeen(c *request, current room.Position, now time.Time) views.Seen {
	var last views.Seen
	var fetched int64
	read, _ := fmt.Sscanf(c.cookie(seenCookie), views.SeenFormat+"~%d", &last.Left.Match, &last.Left.Step, &last.At.Match, &last.At.Step, &fetched)
	refetching := now.Sub(time.Unix(fetched, 0)) < refetchesWithin
	switch {
	case read < 4:
		return views.Seen{Left: current, At: current}
	case last.At == current && (refetching || c.isStream() || c.isPoll()):
		return last
	case refetching:
		return views.Seen{Left: current, At: current}
	}
	return views.Seen{Left: last.At, At: current}
}

// rememberSeen writes the cookie for a whole view that a browser is about to show, or still shows. A hidden tab shows nothing.
func rememberSeen(c *request, v *stream.Viewer, seen views.Seen, now time.Time) {
	if !v.Room.Has(v.Caller) || c.inBackground() {
		return
	}
	c.SetCookie(&http.Cookie{ //nolint:gosec // It holds nothing secret, and the script writes it too.
		Name: seenCookie, Value: fmt.Sprint(seen, "~", now.Unix()), Path: v.Address.Path,
		MaxAge: int(seenLasts.Seconds()), SameSite: http.SameSiteLaxMode, Secure: c.secure(),
	})
}
