package handlers_test

import (
	"net/http"
	"sync/atomic"
	"testing"

	"hushword/handlers"
	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/live"
	"hushword/views"
)

func TestPollingAnUnchangedRoomPresentsNothing(t *testing.T) {
	var presented atomic.Int64
	site := hushtest.Start(t, func(_ *live.Config, config *handlers.Config) {
		config.Games = nil
		for _, original := range hushtest.Games {
			counted := *original
			counted.Present = func(c *views.Canvas, o game.Observation) views.Board {
				presented.Add(1)
				return original.Present(c, o)
			}
			config.Games = append(config.Games, &counted)
		}
	})
	party := site.Game(decrypt, 4)
	site.Advance(second, party...) // A first heartbeat changes the room.
	wren, view := party[1], party[1].Room()+"/view"
	poll := view + "?shown=" + wren.Get(view).Header.Get("Hushword-View")
	presents := func(status int) bool {
		t.Helper()
		before := presented.Load()
		hushtest.Equal(t, "the poll's status", wren.Get(poll).Status, status)
		return presented.Load() > before
	}
	site.Advance(second, party...)
	hushtest.Equal(t, "an unchanged room is presented", presents(http.StatusNoContent), false)

	party[2].Do("chat", "text", "for the other team")
	presents(http.StatusNoContent)
	hushtest.Equal(t, "a change that Wren cannot see is presented again", presents(http.StatusNoContent), false)

	hushtest.Equal(t, "someone else's poll with that tag", party[0].Get(poll).Status, http.StatusOK)
	wren.Header.Set("Accept-Language", "de")
	presents(http.StatusOK)
	wren.Header.Del("Accept-Language")

	party[3].Do("chat", "text", "for Wren")
	hushtest.Equal(t, "a changed room is presented", presents(http.StatusOK), true)
	presents(http.StatusOK) // The first answer may have been lost.
}
