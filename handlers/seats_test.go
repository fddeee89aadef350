package handlers_test

import (
	"net/http"
	"testing"

	"hushword/handlers/hushtest"
)

func TestAPhoneWithScriptIsAwayAfterThirtySecondsAndOneWithoutAfterThreeMinutes(t *testing.T) {
	site := open(t)
	party := site.Game(decrypt, 4)
	robin, wren, lark := party[0], party[1], party[3]
	listen(robin) // It stays open, as a dead phone's does.
	stream := listen(wren)
	site.Advance(29*second, wren, lark)
	hushtest.Equal(t, "away after 29 seconds", away(wren.View()), "")
	site.Advance(second, wren, lark)
	push := stream.Next()
	hushtest.Equal(t, "away after 30 seconds", away(push), "Robin")
	hushtest.Shows(t, push, "away")
	site.Advance(149*second, wren, lark)
	hushtest.Equal(t, "away after 179 seconds", away(wren.View()), "Robin")
	site.Advance(second, wren, lark)
	hushtest.Equal(t, "away after three minutes", away(wren.View()), "Robin Jay")

	// Away is only a label, and any request takes it off.
	hushtest.Equal(t, "Robin's turn has waited", robin.Can("clues"), true)
	hushtest.Equal(t, "away once Robin is back", away(wren.View()), "Jay")
}

func TestARestartMarksNobodyAwayAndTheTelevisionKeepsNobodyPresent(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	robin, wren := party[0], party[1]
	wren.Beat()
	site.Stop()
	site.Advance(10 * minute)
	site.Resume()
	hushtest.Equal(t, "away after a restart", away(robin.View()), "")
	site.Advance(20*second, robin)
	wren.Get(wren.Room() + "/tv")
	site.Advance(10*second, robin)
	hushtest.Equal(t, "away", away(robin.View()), "Wren")
}

func transferLink(p *phone) string {
	p.Do("transfer")
	return p.View().Find("#transfer [data-link]").Text()
}

func TestALinkCarriesASeatToAnotherBrowserOnce(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	inChatApp, browser, late := party[0], site.Phone("Robin").Visit(party[0].Code), site.Phone("Jay")
	mine, link := key(inChatApp), transferLink(inChatApp)
	hushtest.Equal(t, "QR codes", inChatApp.View().Find("#transfer svg").Length(), 1)
	hushtest.Hides(t, party[1].View(), "/move/")

	preview := site.Phone("a chat app's preview").Get(link)
	public(t, preview)
	site.Restart()
	hushtest.Equal(t, "the key before the tap", key(inChatApp), mine)
	old := listen(inChatApp)
	hushtest.Accepted(t, browser.Post(browser.Get(link).Form("move")))

	hushtest.Equal(t, "the key", key(browser), mine)
	hushtest.Equal(t, "still the host", browser.Can("end"), true)
	for _, told := range []*page{old.Next(), inChatApp.View()} {
		hushtest.Shows(t, told, "seat has moved")
		public(t, told)
	}
	hushtest.Answers(t, inChatApp.Post(browser.Form("clue"), "word", "hint", "number", "1"), http.StatusForbidden, "not in this room")
	hushtest.Answers(t, late.Get(link), http.StatusNotFound, "has been used")
	hushtest.Answers(t, late.Post(preview.Form("move")), http.StatusNotFound, "has been used")
	browser.Do("clue", "word", "hint", "number", "1")
}

func TestALinkEndsAfterFiveMinutesOrWhenItsOwnerStays(t *testing.T) {
	site := open(t)
	robin, other := site.Game(codes, 2)[0], site.Phone("Robin")
	link := transferLink(robin)
	site.Advance(5*minute-second, robin)
	form := other.Get(link).Form("move")
	site.Advance(second, robin)
	hushtest.Answers(t, other.Post(form), http.StatusNotFound, "run out")
	hushtest.Hides(t, robin.View(), "/move/")

	link = transferLink(robin)
	robin.Do("stay")
	hushtest.Answers(t, other.Get(link), http.StatusNotFound, "run out")
}

// dies lets a phone go quiet with its stream still open.
func dies(site *hushtest.Site, party hushtest.Party, dead ...*phone) {
	for _, p := range dead {
		listen(p)
	}
	site.Advance(30*second, party.Without(dead...)...)
}

// claims has a new browser ask for someone's seat.
func claims(site *hushtest.Site, owner *phone) *phone {
	borrowed := site.Phone(owner.Name).Visit(owner.Code)
	choose(borrowed, "claim", owner)
	return borrowed
}

func TestADeadPhonesSeatComesBackWithATeammatesApproval(t *testing.T) {
	site := open(t)
	party := site.Game(decrypt, 4)
	robin, wren, lark := party[0], party[1], party[3]
	mine, old := keywords(wren), listen(wren)
	dies(site, party, wren)
	borrowed := claims(site, wren)
	hushtest.Shows(t, borrowed.View(), "Asked Lark")
	public(t, borrowed.View())
	hushtest.Equal(t, "who is asked", party.Without(wren).Who("approve"), lark)
	hushtest.Answers(t, robin.Post(lark.Form("approve")), http.StatusForbidden, "Someone else")
	hushtest.Answers(t, borrowed.Post(lark.Form("approve")), http.StatusForbidden, "not in this room")

	waiting := listen(borrowed)
	twice(t, hushtest.Party{robin, borrowed}, lark, "approve")
	hushtest.Equal(t, "pushed keywords", len(waiting.Next().Values("data-keyword")), 4)
	hushtest.Equal(t, "keywords", keywords(borrowed), mine)
	public(t, old.Until("seat has moved"))
	public(t, wren.View())
	hushtest.Party{robin, borrowed, party[2], lark}.Steps(5)
}

func TestWithNoTeammateHereTheHostApprovesOrElseAnyPlayer(t *testing.T) {
	site := open(t)
	party := site.Game(decrypt, 4)
	robin, wren, jay, lark := party[0], party[1], party[2], party[3]
	dies(site, party, wren, lark)
	borrowed := claims(site, wren)
	hushtest.Equal(t, "the host alone is asked", robin.Can("approve") && !jay.Can("approve"), true)
	site.Advance(30*second, jay)
	site.Restart()
	site.Advance(30*second, jay)
	jay.Do("approve")
	hushtest.Equal(t, "keywords", keywords(borrowed), keywords(lark))
}

func TestAClaimThatIsNotApprovedTakesNothing(t *testing.T) {
	site := open(t)
	for told, happens := range map[string]func(robin, wren *phone){
		"turned down":   func(robin, _ *phone) { robin.Do("deny") },
		"owner is back": func(_, wren *phone) { wren.Beat() },
		"two minutes": func(robin, _ *phone) {
			site.Advance(2*minute-second, robin)
			hushtest.Equal(t, "the claim stands until then", robin.Can("approve"), true)
			site.Advance(second, robin)
		},
	} {
		party := site.Game(codes, 2)
		robin, wren := party[0], party[1]
		mine := key(wren)
		dies(site, party, wren)
		borrowed := claims(site, wren)
		approve := robin.Form("approve")
		happens(robin, wren)
		hushtest.Shows(t, borrowed.View(), told)
		hushtest.Answers(t, robin.Post(approve), http.StatusConflict, "has been answered")
		public(t, borrowed.View())
		hushtest.Equal(t, "Wren's key", key(wren), mine)
	}
}

func TestOnlyAnAwaySeatCanBeClaimed(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	robin, wren, rival := party[0], party[1], site.Phone("Jay").Visit(party[0].Code)
	hushtest.Equal(t, "a claim while everyone is here", rival.Can("claim"), false)
	dies(site, party, wren)
	form, seat := rival.Form("claim"), choice(rival.View(), "claim", "Wren")
	hushtest.Equal(t, "seats on offer", rival.View().Find(`[name="seat"]`).Length(), 1)
	hushtest.Answers(t, rival.Post(form, "seat", "nobody"), http.StatusUnprocessableEntity, "no longer in the room")
	first := claims(site, wren)
	first.Do("withdraw")
	hushtest.Equal(t, "Robin is still asked", robin.Can("approve"), false)
	wren.Beat()
	hushtest.Answers(t, rival.Post(form, "seat", seat), http.StatusUnprocessableEntity, "Wren is here")
}

func TestABrowserThatSawOneSideIsNeverSeatedOnTheOther(t *testing.T) {
	site := open(t)
	for _, goes := range []func(host, jay *phone){
		func(_, jay *phone) { jay.Do("leave") },
		func(host, jay *phone) {
			choose(host, "remove", jay)
			host.Do("readmit")
		},
		func(_, jay *phone) {
			other := site.Phone("Jay")
			hushtest.Accepted(t, other.Post(other.Get(transferLink(jay)).Form("move")))
		},
	} {
		party := site.Game(decrypt, 6)
		robin, wren, jay, lark := party[0], party[1], party[2], party[3]
		goes(robin, jay)
		site.Restart()
		dies(site, party, lark)
		door := site.Phone("Ibis").Visit(jay.Code).View()
		hushtest.Equal(t, "Lark's seat is on offer", choice(jay.View(), "claim", "Lark"), "")
		hushtest.Answers(t, jay.Post(door.Form("claim"), "seat", choice(door, "claim", "Lark")), http.StatusForbidden, "other side")
		hushtest.Answers(t, jay.Post(jay.Get(transferLink(wren)).Form("move")), http.StatusForbidden, "other side")
		jay.Do("join", "name", "Magpie")
		hushtest.Answers(t, jay.Try("enter", "team", "2"), http.StatusForbidden, "other side")
		public(t, jay.View())

		robin.Do("end")
		robin.Do("lobby")
		jay.Do("watch")
		jay.Do("team", "team", "2")
		robin.Do("start")
		hushtest.Equal(t, "keywords in the next game", keywords(jay), keywords(wren))
	}
}
