package e2e

import (
	"time"

	"hushword/handlers/hushtest"
)

func rivalAgentsScenes(site *hushtest.Site, show show) {
	show("rules-rival-agents", site.Phone("Teal"), "/how/rival-agents")
	party := site.Game("rival-agents", 40)
	robin, wren, jay, room := party[0], party[1], party[2], party[0].Room()
	show("ra-first-clue", robin, room)
	key := robin.View()
	ours, theirs := key.Cards("team1"), key.Cards("team2")
	robin.Do("clue", "word", "journey", "number", "2", "meant", ours[0])
	jay.Do("guess", "card", ours[0])
	jay.Do("guess", "card", key.Cards("bystander")[0])
	wren.Do("clue", "word", "winter", "number", "any")
	party[3].Do("guess", "card", theirs[0])
	for i := 5; i < 19; i += 2 {
		party[i].Do("point", "on", theirs[1+i/15])
	}
	party[5].Do("chat", "text", "The second one, surely")
	show("ra-guess", party[3], room, tapping(`[data-card="`+theirs[2]+`"]`))
	show("ra-giver-waiting", wren, room)
	show("ra-tv", jay, room+"/tv")
	site.Advance(time.Minute, party.Without(robin)...)
	show("ra-giver-away", jay, room)
	party[3].Do("guess", "card", key.Cards("assassin")[0])
	show("ra-won", jay, room)
	show("ra-won-tv", jay, room+"/tv")

	learner := site.Phone("Teal").Learn("rival-agents")
	site.Think(learner)
	show("ra-lesson", learner, learner.Room())
}
