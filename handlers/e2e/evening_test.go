package e2e

import (
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

func (p *tab) viaMenu(fold, action string) {
	p.t.Helper()
	p.tap("#menu > summary")
	if fold != "" {
		p.unfold(fold)
	}
	p.submit(action)
}

func TestSixPlayersThroughALostPhoneADepartedHostAndALatecomer(t *testing.T) {
	b := start(t)
	party := b.Game("decrypt", 6)
	all, room := table(b.tabs(party...)), party[0].Room()
	robin, wren, jay, lark, finch, heron := all[0], all[1], all[2], all[3], all[4], all[5]
	keywords := append(robin.page().Values("data-keyword"), wren.page().Values("data-keyword")...)
	tv := b.tab("the television").become(party[0]).open(room + "/tv")
	tv.resize(1280, 720)

	// Robin's clues are out. Jay and Finch work on them in the huddle.
	all.steps(1, byTouch)
	jay.tap("#drawer > summary")
	jay.fill("chat", "text", "whisper <b>one</b>")
	jay.submit("chat")
	jay.tap("#drawer > summary")
	finch.sees("whisper <b>one</b>")
	finch.tap("#flip")
	finch.fill("note", "note", "whisper two")
	finch.submit("note")
	finch.tap("#flip")
	jay.tap("#flip")
	jay.sees("whisper two")
	jay.tap("#flip")
	jay.tap(`[name="digit1"][value="3"]`)
	finch.wait(".votes > :nth-child(3) .vote")
	finch.tap(`[name="digit1"][value="3"]`)
	jay.wait(".votes > :nth-child(3) .agreed")
	eventually(func() bool { // A tap on the same column is ignored while it could be the second of a double tap.
		jay.tap("#col13 ul")
		return !jay.has(`[name="digit1"]:checked`)
	})
	finch.waitGone(".vote.agreed")
	if jay.has(`[name="digit1"]:checked`) || robin.has(form("chat")) {
		t.Error("a digit is picked twice, or the Encryptor can chat")
	}
	all.steps(1, byTouch)

	// Wren, the next Encryptor, loses their phone. The team passes the turn on.
	wren.close()
	b.Advance(31*time.Second, party.Without(party[1])...)
	tv.sees("Waiting for Wren")
	lark.unfold("#act")
	lark.submit("pass")
	lark.wait("[data-code]")

	// Wren borrows another, and Heron vouches for them.
	wren = b.tab("Wren").open(room)
	wren.sees("Were you already playing?")
	wren.submit("claim")
	heron.submit("approve")
	wren.wait(`[data-keyword="` + keywords[4] + `"]`)

	// The host goes home, and a latecomer takes the place on Team Sun.
	robin.viaMenu("#ask-leave", "leave")
	robin.sees("You have left")
	kite := b.tab("Kite").open(room)
	kite.fill("join", "name", "Kite")
	eval[bool](kite, `window.isAtTheDoor = true`)
	kite.submit("join")
	kite.until(`!window.isAtTheDoor`) // Joining loads the page again.
	kite.unfold("#watching")
	kite.tap(form("enter") + ` button[value="1"]`)
	finch.submit("approve")
	kite.wait(`[data-keyword="` + keywords[0] + `"]`)

	// Jay moves to a better device.
	jay.viaMenu("", "transfer")
	jay.wait("#transfer .qr svg")
	tablet := b.tab("Jay").open(jay.text("#transfer [data-link]"))
	tablet.submit("move")
	tablet.wait("[data-keyword]")
	jay.sees("Your seat has moved")

	all = table{kite, wren, tablet, lark, finch, heron}
	all.settle(lark)
	for range 4 {
		all.step(byTouch, true)
		table{tv}.settle(lark)
		shown := tv.page()
		for _, secret := range keywords {
			if shown.Find("bdi:contains('"+secret+"')").Length() > 0 {
				t.Errorf("the television shows the keyword %s", secret)
			}
		}
		if strings.Contains(shown.Source+lark.page().Source, "whisper") || tv.has("[data-code]") {
			t.Error("the huddle or the code has left its team")
		}
	}
	all.finish(byTouch)
	if got := all.outcomes(); got != "won lost won lost won lost" {
		t.Errorf("outcomes are %q", got)
	}
	tv.sees("Team Sun wins")
	wren.wait(form("rematch"))
}

func TestTheTimerCountsDownAndTheHostCanPauseIt(t *testing.T) {
	b := start(t)
	party := b.Lobby("secret-codes", 2)
	all := b.tabs(party...)
	all[0].choose("#option-writing", "60")
	all[1].sees("1:00")
	all[0].submit("start")
	all[1].until(`/^0:5\d$/.test(document.querySelector('[role=timer]')?.textContent)`)
	all[0].submit("pause")
	all[1].sees("Paused")
	all[0].tap("#prompt") // Straight after Pause, a tap in the same place would be half of a double tap.
	all[0].submit("resume")
	all[1].wait("[data-left]")
	b.Advance(time.Minute, party...)
	all[1].sees("Overtime")
}

func TestAnOpenPageSendsHeartbeatsAndLearnsThatItsRoomExpired(t *testing.T) {
	b := start(t)
	party := b.Lobby("secret-codes", 2)
	robin := b.tabs(party[0])[0]
	friend := party[1].Listen()
	friend.Next()
	robin.connected()
	b.Advance(31*time.Second, party[1])
	hushtest.Eventually(t, "Robin's heartbeat", func() bool { return party[1].View().Find("#seat-p1.away").Length() == 0 })

	friend.Close()
	b.Stop()
	b.Advance(40 * 24 * time.Hour)
	b.Resume()
	robin.sees("There is no room with that code")
	robin.tap("#live a")
	robin.wait(form("create"))
}
