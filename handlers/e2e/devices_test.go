package e2e

import (
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

// finishDaily plays the day's board to some end, without a thought.
func finishDaily(site *hushtest.Site, phone *hushtest.Phone) {
	clues := strings.Fields("although because during either hardly instead maybe neither perhaps rather")
	for site.Think(phone); phone.View().State("phase") != "over"; site.Think(phone) {
		if phone.Can("clue") {
			phone.Do("clue", "word", clues[0], "number", "1")
			clues = clues[1:]
		} else {
			phone.Do("guess", "card", phone.View().Find(`[name="card"]:not([disabled])`).AttrOr("value", ""))
		}
	}
}

func TestAPersonGoesOnWithAGameAndAStreakOnASecondDeviceAndSignsTheFirstOut(t *testing.T) {
	b := start(t)
	party := b.Game("secret-codes", 2)
	robin, wren, room := party[0], party[1], party[0].Room()
	card := giveClue(robin)
	finishDaily(b.Site, wren.Daily())
	b.Advance(24 * time.Hour)

	phone, laptop := b.tab("Wren's phone").become(wren).open("/me"), b.tab("Wren's laptop").open("/me")
	phone.submit("link")
	phone.wait("[data-link-code]")
	laptop.fill("adopt", "code", phone.text("[data-link-code]"))
	laptop.submit("adopt")
	laptop.wait(`[data-streak="1"]`)
	laptop.tap(`a[href="` + room + `"]`)
	laptop.connected()
	phone.open(room).connected()
	byTouch(laptop, "guess", []string{"card", card})
	phone.wait(`#state[data-found="1"]`)

	laptop.open("/daily").submit("daily")
	laptop.connected()
	finishDaily(b.Site, wren.Daily())
	laptop.open("/me").wait(`[data-streak="2"]`)

	laptop.unfold(`details:has(` + form("unlink") + `)`)
	laptop.submit("unlink")
	phone.waitGone("[data-card]")
	phone.wait("#door")
}
