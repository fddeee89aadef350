package twin_test

import (
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/room"
	"hushword/views/secretcodes"
)

// Every guest holds the invitation. What the uninvited are shown is compared between twin rooms, in package handlers.
func TestNobodyCanTellTwinGamesInANamedRoomApart(t *testing.T) {
	t.Parallel()
	tr := begin(t, secretcodes.Game.Rules, secretcodes.Game)
	host := tr.Guests[0].Caller
	hushtest.Must(t, tr.Room.Do(room.Request{Caller: host, Command: room.Keep{Title: "Club"}}))
	token := tr.Room.State().InvitationFor(host, false).Token
	for tr.covered["over"] < 10 || tr.covered["guess"] < 100 {
		for _, g := range tr.Guests {
			g.Caller = g.Caller.Holding(token)
		}
		if err := tr.step(); err != nil || len(tr.Diary) > mostSteps {
			t.Fatalf("after step %d, %v: %v", len(tr.Diary), tr.Last(), err)
		}
	}
}
