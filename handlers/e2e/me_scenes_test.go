package e2e

import (
	"time"

	"hushword/handlers/hushtest"
)

func meScenes(site *hushtest.Site, show show) {
	site.WithPush()
	robin := site.Game("secret-codes", 2)[0]
	giveClue(robin)
	site.Advance(time.Hour, robin)
	show("me-offer", robin, robin.Room())
	robin.SecondDevice()
	show("me", robin, "/me", tapping(".badge summary"))
	code := robin.LinkCode()
	show("me-link", robin, "/me/link")
	show("me-adopt", site.Phone("Teal").Daily(), "/me/link/"+code)
}
