package handlers_test

import (
	"net/http"
	"testing"

	"hushword/internal/hushtest"
)

func TestAPhoneWithScriptIsAwayAfterThirtySecondsAndOneWithoutAfterThreeMinutes(t *testing.T) {
	site := open(t)
	party := site.Game(decrypt, 4)
	robin, wren, lark := party[0], party[1], party[3]
	listen(robin) // It stays open, as a dead phone's does.
	stream := listen(wren)
	site.Advance(29*second, wren, lark)
	equal(t, "away after 29 seconds", away(wren.View()), "")
	site.Advance(second, wren, lark)
	push := stream.Next()
	equal(t, "away after 30 seconds", away(push), "Robin")
	shows(t, push, "away")
	site.Advance(149*second, wren, lark)
	equal(t, "away after 179 seconds", away(wren.View()), "Robin")
	site.Advance(second, wren, lark)
	equal(t, "away after three minutes", away(wren.View()), "Robin Jay")

	// Away is only a label, and any request takes it off.
	equal(t, "Robin's turn has waited", robin.Can("clues"), true)
	equal(t, "away once Robin is back", away(wren.View()), "Jay")
}

func TestARestartMarksNobodyAwayAndTheTelevisionKeepsNobodyPresent(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	robin, wren := party[0], party[1]
	wren.Beat()
	site.Stop()
	site.Advance(10 * minute)
	site.Resume()
	equal(t, "away after a restart", away(robin.View()), "")
	site.Advance(20*second, robin)
	wren.Get(wren.Room() + "/tv")
	site.Advance(10*second, robin)
	equal(t, "away", away(robin.View()), "Wren")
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
	equal(t, "QR codes", inChatApp.View().Find("#transfer svg").Length(), 1)
	hides(t, party[1].View(), "/move/")

	preview := site.Phone("a chat app's preview").Get(link)
	public(t, preview)
	site.Restart()
	equal(t, "the key before the tap", key(inChatApp), mine)
	old := listen(inChatApp)
	accepted(t, browser.Post(browser.Get(link).Form("move")))

	equal(t, "the key", key(browser), mine)
	equal(t, "still the host", browser.Can("end"), true)
	for _, told := range []*page{old.Next(), inChatApp.View()} {
		shows(t, told, "seat has moved")
		public(t, told)
	}
	refused(t, inChatApp.Post(browser.Form("clue"), "word", "hint", "number", "1"), http.StatusForbidden, "not in this room")
	refused(t, late.Get(link), http.StatusNotFound, "has been used")
	refused(t, late.Post(preview.Form("move")), http.StatusNotFound, "has been used")
	browser.Do("clue", "word", "hint", "number", "1")
}

func TestALinkEndsAfterFiveMinutesOrWhenItsOwnerStays(t *testing.T) {
	site := open(t)
	robin, other := site.Game(codes, 2)[0], site.Phone("Robin")
	link := transferLink(robin)
	site.Advance(5*minute-second, robin)
	form := other.Get(link).Form("move")
	site.Advance(second, robin)
	refused(t, other.Post(form), http.StatusNotFound, "run out")
	hides(t, robin.View(), "/move/")

	link = transferLink(robin)
	robin.Do("stay")
	refused(t, other.Get(link), http.StatusNotFound, "run out")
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
	shows(t, borrowed.View(), "Asked Lark")
	public(t, borrowed.View())
	equal(t, "who is asked", party.Without(wren).Who("approve"), lark)
	refused(t, robin.Post(lark.Form("approve")), http.StatusForbidden, "Someone else")
	refused(t, borrowed.Post(lark.Form("approve")), http.StatusForbidden, "not in this room")

	waiting := listen(borrowed)
	twice(t, hushtest.Party{robin, borrowed}, lark, "approve")
	equal(t, "pushed keywords", len(waiting.Next().Values("data-keyword")), 4)
	equal(t, "keywords", keywords(borrowed), mine)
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
	equal(t, "the host alone is asked", robin.Can("approve") && !jay.Can("approve"), true)
	site.Advance(30*second, jay)
	site.Restart()
	site.Advance(30*second, jay)
	jay.Do("approve")
	equal(t, "keywords", keywords(borrowed), keywords(lark))
}

func TestAClaimThatIsNotApprovedTakesNothing(t *testing.T) {
	site := open(t)
	for told, happens := range map[string]func(robin, wren *phone){
		"turned down":   func(robin, _ *phone) { robin.Do("deny") },
		"owner is back": func(_, wren *phone) { wren.Beat() },
		"two minutes": func(robin, _ *phone) {
			site.Advance(2*minute-second, robin)
			equal(t, "the claim stands until then", robin.Can("approve"), true)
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
		shows(t, borrowed.View(), told)
		refused(t, robin.Post(approve), http.StatusConflict, "has been answered")
		public(t, borrowed.View())
		equal(t, "Wren's key", key(wren), mine)
	}
}

func TestOnlyAnAwaySeatCanBeClaimedAndByOneBrowserAtATime(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	robin, wren, rival := party[0], party[1], site.Phone("Jay").Visit(party[0].Code)
	equal(t, "a claim while everyone is here", rival.Can("claim"), false)
	dies(site, party, wren)
	form, seat := rival.Form("claim"), choice(rival.View(), "claim", "Wren")
	equal(t, "seats on offer", rival.View().Find(`[name="seat"]`).Length(), 1)
	refused(t, rival.Post(form, "seat", "nobody"), http.StatusUnprocessableEntity, "no longer in the room")
	first := claims(site, wren)
	refused(t, rival.Post(form, "seat", seat), http.StatusConflict, "already asking")
	first.Do("withdraw")
	equal(t, "Robin is still asked", robin.Can("approve"), false)
	wren.Beat()
	refused(t, rival.Post(form, "seat", seat), http.StatusUnprocessableEntity, "Wren is here")
}

func TestABrowserThatSawOneSideIsNeverSeatedOnTheOther(t *testing.T) {
	site := open(t)
	for _, goes := range []func(host, jay *phone){
		func(_, jay *phone) { jay.Do("leave") },
		func(host, jay *phone) { choose(host, "remove", jay) },
		func(_, jay *phone) {
			other := site.Phone("Jay")
			accepted(t, other.Post(other.Get(transferLink(jay)).Form("move")))
		},
	} {
		party := site.Game(decrypt, 6)
		robin, wren, jay, lark := party[0], party[1], party[2], party[3]
		goes(robin, jay)
		site.Restart()
		dies(site, party, lark)
		door := site.Phone("Ibis").Visit(jay.Code).View()
		equal(t, "Lark's seat is on offer", choice(jay.View(), "claim", "Lark"), "")
		refused(t, jay.Post(door.Form("claim"), "seat", choice(door, "claim", "Lark")), http.StatusForbidden, "other side")
		refused(t, jay.Post(jay.Get(transferLink(wren)).Form("move")), http.StatusForbidden, "other side")
		jay.Do("join", "name", "Magpie")
		refused(t, jay.Try("enter", "team", "2"), http.StatusForbidden, "other side")
		public(t, jay.View())

		robin.Do("end")
		robin.Do("lobby")
		jay.Do("watch")
		jay.Do("team", "team", "2")
		robin.Do("start")
		equal(t, "keywords in the next game", keywords(jay), keywords(wren))
	}
}
