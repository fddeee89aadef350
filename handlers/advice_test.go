package handlers_test

import (
	"testing"

	"hushword/handlers/hushtest"
)

func TestTheLobbyAdvisesACrowdAndTheHostFollowsInOneTap(t *testing.T) {
	for _, c := range []struct {
		game, field, value string
		from               int
	}{{codes, "sides", "teams", 3}, {decrypt, "pace", "together", 6}} {
		t.Run(c.game, func(t *testing.T) {
			site := open(t)
			host := site.Lobby(c.game, c.from-1)[0]
			advice := func(p *phone) *hushtest.Page {
				html, err := p.View().Find("#advice").Html()
				hushtest.Must(t, err)
				return hushtest.Parse(html)
			}
			hushtest.Equal(t, "advice for one fewer", advice(host).Text(), "")
			last := site.Phone("Ibis").Join(host.Code)
			hushtest.Equal(t, "a guest reads it, and has no button", advice(last).Text() != "" && advice(last).Form("options") == nil, true)

			hushtest.Accepted(t, host.Post(advice(host).Form("options")))
			hushtest.Equal(t, c.field, host.View().Find(`select[name="`+c.field+`"] [selected]`).AttrOr("value", ""), c.value)
			hushtest.Equal(t, "advice once it is followed", advice(host).Text(), "")
			host.Do("start")
			hushtest.Equal(t, "the last to come plays", last.Can("chat") || last.Can("clues"), true)
		})
	}
}
