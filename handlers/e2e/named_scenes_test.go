package e2e

import (
	"time"

	"hushword/handlers/hushtest"
)

func namedRoomScenes(site *hushtest.Site, show show) {
	party := site.Lobby("rival-agents", 5)
	robin, wren, room := party[0], party[1], party[0].Room()
	robin.Do("keep", "title", "Thursday Word Club")
	robin.Do("start")
	party.Finish()
	robin.Do("game", "game", "secret-codes")
	site.Advance(7 * 24 * time.Hour)
	party[:2].Views()
	robin.Do("start")
	party[:2].Finish()
	show("named-won", robin, room)
	show("standings", wren, room+"/standings")
	robin.Do("game", "game", "decrypt")
	show("named-lobby", robin, room, tapping("#ask-absent summary", "#ask-keep-again summary"))
	show("named-door", site.Phone("Teal"), room)
	tv := site.Phone("")
	tv.Post(tv.Get(room + "/tv").Form("televise"))
	show("named-door-tv", tv, room+"/tv")
}
