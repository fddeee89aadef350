package twin_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"hushword/handlers"
	"hushword/handlers/hushtest"
	"hushword/internal/live"
)

// outsideTheRoom deals a game from a seed, and returns one player's view of it, and all
// that its players get outside the room: their own pages and their notifications.
func outsideTheRoom(t *testing.T, game string, seed uint64) (inside, outside string) {
	service := hushtest.NewPushService(t)
	site := hushtest.Start(t, service.Option, func(c *live.Config, _ *handlers.Config) { c.Source = rand.NewPCG(seed, 0) })
	party := site.Game(game, 4)
	inside = strings.ReplaceAll(party[0].View().Source, party[0].Code, "")
	var inboxes []*hushtest.Inbox
	for _, p := range party {
		inboxes = append(inboxes, service.Subscribe(p))
	}
	site.Advance(time.Minute)
	site.Settle()
	for i, p := range party {
		page := p.Me()
		own := page.Source
		for _, message := range inboxes[i].Messages() {
			own += fmt.Sprint(string(message.Plain), message.Header["Topic"], message.Header["Content-Length"])
		}
		outside += strings.NewReplacer(p.Code, "", site.URL, "", inboxes[i].Endpoint, "", page.Values("data-push-key")[0], "").Replace(own)
	}
	return inside, outside
}

func TestOwnPagesAndNotificationsAreTheSameWhateverWasDealt(t *testing.T) {
	for _, game := range []string{"secret-codes", "decrypt", "rival-agents"} {
		// Who begins is public, and is dealt too, so the first twin with the same beginning is compared.
		inside, outside := outsideTheRoom(t, game, 0)
		hushtest.Equal(t, "someone is notified", strings.Contains(outside, `"title":"Your turn"`), true)
		begins := func(view string) string { return hushtest.Parse(view).Find("#state[data-mine]").AttrOr("id", "") }
		for seed := uint64(1); ; seed++ {
			twinInside, twinOutside := outsideTheRoom(t, game, seed)
			if begins(twinInside) != begins(inside) {
				continue
			}
			hushtest.Equal(t, "the deals are the same", twinInside == inside, false)
			if twinOutside != outside {
				t.Error(&leak{"plays " + game, "own page or notification", outside, twinOutside})
			}
			break
		}
	}
}
