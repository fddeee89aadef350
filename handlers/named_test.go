package handlers_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

const clubName, aDay = "Thursday <b>Club", 24 * time.Hour

// club returns the lobby of a named room.
func club(site *hushtest.Site, game string, n int) hushtest.Party {
	party := site.Lobby(game, n)
	party[0].Do("keep", "title", clubName)
	return party
}

func invitationOf(member *hushtest.Phone) string {
	return member.View().Find("[data-invitation]").AttrOr("href", "")
}

func tokenOf(link string) string { return link[strings.LastIndex(link, "/")+1:] }

func joinBy(phone *hushtest.Phone, link string) *hushtest.Phone {
	return phone.Enter(phone.Get(link).Form("join"), "name", phone.Name)
}

func isMember(phone *hushtest.Phone) bool {
	return phone.Get(phone.Room()+"/standings").Status == http.StatusOK
}

func TestATitleIsTidiedLimitedAndTheHostsAlone(t *testing.T) {
	site := hushtest.Start(t)
	party := site.Lobby("secret-codes", 2)
	robin, wren := party[0], party[1]
	hushtest.Equal(t, "a guest is offered the form", wren.Can("keep"), false)
	hushtest.Equal(t, "a guest's post", wren.Post(robin.Form("keep"), "title", "Mine").Status, http.StatusForbidden)
	robin.Do("start")
	long := strings.Repeat("x", 41)
	refused := robin.Try("keep", "title", long)
	hushtest.Equal(t, "the refusal beside the field", refused.Find(`details[open] [data-slot="title"] [role="alert"]`).Length(), 1)
	hushtest.Equal(t, "what was typed", refused.Find(`[name="title"]`).AttrOr("value", ""), long)
	hushtest.Equal(t, "the invitation", invitationOf(robin), "")

	robin.Do("keep", "title", "  Thursday \n <b>Club ")
	hushtest.Equal(t, "the title", wren.View().Find("#keeping h2").Text(), clubName)
	hushtest.Equal(t, "the token's length", len(tokenOf(invitationOf(wren))), 32)
}

func TestANamedRoomOutlastsTheOthersAndIsNeverCrowdedOff(t *testing.T) {
	site := hushtest.Start(t)
	party := club(site, "secret-codes", 2)
	robin, code := party[0], party[0].Code
	robin.Do("start")
	robin.Do("end")
	robin.Do("share")
	shared := robin.View().Find("[data-recap]").AttrOr("href", "")
	site.Advance(2 * time.Hour)
	for range 12 {
		robin.Create("decrypt")
	}
	listed := func() int { return robin.Home().Find(`a[href$="/r/` + code + `"]`).Length() }
	hushtest.Equal(t, "listed among newer rooms", listed(), 1)

	sweepAfter := func(d time.Duration) {
		site.Advance(d)
		site.Restart()
		site.Rooms.Sweep(t.Context())
	}
	sweepAfter(399 * aDay)
	hushtest.Equal(t, "an ordinary room", robin.View().Status, http.StatusNotFound)
	hushtest.Equal(t, "the shared game", site.Phone("Teal").Get(shared).Status, http.StatusOK)
	hushtest.Equal(t, "listed after 399 days", listed(), 1)

	robin.Visit(code).Do("keep", "title", "")
	sweepAfter(29 * aDay)
	hushtest.Equal(t, "listed 29 days after losing its name", listed(), 1)
	robin.Do("keep", "title", clubName)
	site.Advance(401 * aDay)
	hushtest.Equal(t, "listed after 401 days, unswept", listed(), 0)
	hushtest.Equal(t, "the shared game then", site.Phone("Teal").Get(shared).Status, http.StatusNotFound)
	site.Rooms.Sweep(t.Context())
	rooms, err := site.Store.Read.CountRooms(t.Context())
	hushtest.Must(t, err)
	hushtest.Equal(t, "rooms stored", rooms, 0)
}

// The two rooms differ in all that is for members, and have the same code.
func TestAStrangerCannotTellTwinNamedRoomsApart(t *testing.T) {
	seen := func(fill func(*hushtest.Site, hushtest.Party)) (pages []string) {
		site := hushtest.Start(t)
		party := club(site, "secret-codes", 2)
		fill(site, party)
		stranger := site.Phone("Teal").Visit(party[0].Code)
		add := func(page *hushtest.Page) {
			pages = append(pages, http.StatusText(page.Status)+strings.ReplaceAll(page.Source, site.URL, ""))
		}
		for _, path := range []string{"", "/view", "/tv", "/tv/view", "/standings", "/games", "/games/1", "/games/9", "/invite/" + strings.Repeat("0", 32)} {
			add(stranger.Get(stranger.Room() + path))
		}
		for _, seat := range []string{"p1", "p9"} {
			add(stranger.Post(&hushtest.Form{Action: stranger.Room() + "/claim"}, "seat", seat))
		}
		return pages
	}
	quiet := seen(func(*hushtest.Site, hushtest.Party) {})
	busy := seen(func(site *hushtest.Site, party hushtest.Party) {
		party[0].Do("keep", "title", "Another name")
		party[1].Do("rename", "name", "Finch")
		party[1].Do("say", "text", "hello")
		party[0].Do("tv-invitation", "on", "1")
		party[0].Do("start")
		party.Finish()
		party[0].Do("rematch")
		site.Advance(time.Hour, party[1])
	})
	for i := range quiet {
		hushtest.Equal(t, "a stranger's page", busy[i], quiet[i])
	}
	hushtest.Shows(t, hushtest.Parse(quiet[0]), "invitation link or a member’s approval")
}

func TestTheInvitationLetsItsHolderInUntilItIsRenewed(t *testing.T) {
	site := hushtest.Start(t)
	robin := club(site, "decrypt", 2)[0]
	link := invitationOf(robin)
	hushtest.Equal(t, "the link to share", robin.View().Find("[data-link]").First().Text(), link)
	door := site.Phone("Jay").Get(link)
	hushtest.Shows(t, door, clubName)
	hushtest.Equal(t, "the token is in the door's page", strings.Contains(door.Source, tokenOf(link)), false)
	hushtest.Equal(t, "the door's referrer policy", door.Header.Get("Referrer-Policy"), "strict-origin")
	jay := joinBy(site.Phone("Jay"), link)
	hushtest.Equal(t, "Jay is a member", isMember(jay), true)

	robin.Do("remove", "player", "p3")
	hushtest.Equal(t, "someone removed may join by the link", jay.Get(link).Form("join") != nil, false)
	hushtest.Equal(t, "their post", jay.Post(door.Form("join"), "name", "Jay").Status, http.StatusForbidden)
	robin.Do("lock")
	lark := site.Phone("Lark").Visit(robin.Code)
	lark.Get(link)
	hushtest.Equal(t, "the link, while locked", lark.Post(door.Form("join"), "name", "Lark").Status, http.StatusForbidden)
	robin.Do("unlock")

	robin.Do("leave")
	hushtest.Equal(t, "a member who left comes back by the code", isMember(robin.Join(robin.Code)), true)
	hushtest.Equal(t, "the token is in the log", strings.Contains(site.Log(), tokenOf(link)), false)
}

func TestRenewingEndsTheOldLinkAndItsQRCode(t *testing.T) {
	site := hushtest.Start(t)
	party := site.Lobby("decrypt", 2)
	robin, lark := party[0], site.Phone("Lark").Visit(party[0].Code)
	qr := func(phone *hushtest.Phone, page string) string {
		return phone.Get(phone.Get(phone.Room()+page).Find("img.qr").AttrOr("src", "")).Source
	}
	plain := qr(robin, "")
	robin.Do("keep", "title", clubName)
	link, inviting := invitationOf(robin), qr(robin, "")
	hushtest.Equal(t, "a member's QR code is the plain one", inviting == plain, false)
	hushtest.Equal(t, "a stranger's QR code", lark.Get(lark.Room()+"/qr.svg?v=1").Source, plain)
	hushtest.Equal(t, "the television's", qr(robin, "/tv"), plain)
	hushtest.Equal(t, "the token is on the television", strings.Contains(robin.Get(robin.Room()+"/tv").Source, tokenOf(link)), false)
	robin.Do("tv-invitation", "on", "1")
	hushtest.Equal(t, "the television's, by the host's choice", qr(robin, "/tv"), inviting)
	hushtest.Equal(t, "a stranger's then", lark.Get(lark.Room()+"/qr.svg?v=1&tv=1").Source, plain)

	lark.Get(link)
	party[1].Do("leave")
	renew := robin.Form("renew")
	robin.Do("renew")
	renewed := invitationOf(robin)
	robin.Post(renew)
	hushtest.Equal(t, "the link after a repeated post", invitationOf(robin), renewed)
	hushtest.Shows(t, lark.Get(link), "the host has replaced it")
	hushtest.Equal(t, "the old link's holder gets in", isMember(lark.Join(lark.Code)), false)
	hushtest.Equal(t, "a former member does", isMember(party[1].Join(lark.Code)), false)
	hushtest.Equal(t, "the new link's holder does", isMember(joinBy(site.Phone("Kite"), renewed)), true)
}

func TestAMemberLetsInANewcomerANewDeviceAndATelevision(t *testing.T) {
	site := hushtest.Start(t)
	party := club(site, "decrypt", 2)
	robin, wren := party[0], party[1]
	jay := site.Phone("Jay").Join(robin.Code)
	hushtest.Equal(t, "a member before the answer", isMember(jay), false)
	hushtest.Equal(t, "the numbers", jay.View().Values("data-check")[0], wren.View().Values("data-check")[0])
	hushtest.Hides(t, jay.View(), "Wren")
	site.Restart()
	wren.Do("approve")
	hushtest.Equal(t, "a member after it", isMember(jay), true)

	lark := site.Phone("Lark").Join(robin.Code)
	wren.Do("deny")
	hushtest.Equal(t, "asking again at once", lark.Try("join", "name", "Lark").Status, http.StatusTooManyRequests)

	site.Advance(time.Hour, robin)
	tablet := site.Phone("wren").Join(robin.Code)
	robin.Do("approve")
	hushtest.Equal(t, "the standings", standingsOf(tablet), "Robin 0/0, Wren 0/0, Jay 0/0")

	tv, path := site.Phone("").Visit(robin.Code), robin.Room()+"/tv"
	hushtest.Equal(t, "where asking leads", tv.Post(tv.Get(path).Form("televise")).Header.Get("Location"), path)
	hushtest.Hides(t, tv.Get(path), "Robin")
	robin.Do("approve")
	site.Advance(7 * aDay)
	robin.View()
	hushtest.Shows(t, tv.Get(path), "Robin")
	hushtest.Equal(t, "the television is a member", isMember(tv), false)
	robin.Do("renew")
	hushtest.Hides(t, tv.Get(path), "Robin")
}

func TestARoomThatLosesItsNameKeepsItsHistoryFromNewcomers(t *testing.T) {
	site := hushtest.Start(t)
	party := club(site, "secret-codes", 2)
	robin := party[0]
	robin.Do("start")
	party.Finish()
	robin.Do("say", "text", "between ourselves")
	robin.Do("lobby")
	robin.Do("keep", "title", "")
	teal := site.Phone("Teal").Join(robin.Code)
	hushtest.Equal(t, "a member's standings", standingsOf(robin), "Robin 1/1, Wren 1/1, Teal 0/0")
	hushtest.Shows(t, robin.View(), "between ourselves")
	hushtest.Hides(t, teal.View(), "between ourselves")

	site.Advance(aDay, teal)
	site.Phone("Kite").Visit(teal.Code).Do("claim", "seat", "p1")
	hushtest.Equal(t, "a newcomer may give a member's seat away", teal.Can("approve"), false)
	teal.Do("takeover")
	teal.Do("keep", "title", "Mine now")
	hushtest.Equal(t, "the newcomer's standings", standingsOf(teal), "Robin 0/0, Wren 0/0, Teal 0/0")
	hushtest.Equal(t, "their past games", teal.Get(teal.Room()+"/games").Find(".past").Length(), 0)
	hushtest.Equal(t, "the first game", teal.Get(teal.Room()+"/games/1").Status, http.StatusNotFound)
}

func TestTheAbsentAreNotDealtInAndTheOthersPlayWithoutTheHost(t *testing.T) {
	site := hushtest.Start(t)
	party := club(site, "decrypt", 6)
	robin, wren, heron, came := party[0], party[1], party[5], party[1:5]
	robin.Do("start")
	robin.Do("end")
	site.Stop()
	site.Advance(7 * aDay)
	site.Resume()
	came.Views()
	wren.Do("lobby")
	lobby := wren.View()
	hushtest.Equal(t, "the absent are nagged about", lobby.Form("drop") != nil || lobby.Find("#alerts #ask-takeover").Length() > 0, false)
	hushtest.Equal(t, "the absent are in the line-up", lobby.Find("#seat-p1, #seat-p6").Length(), 0)
	hushtest.Equal(t, "a deputy may rename the room", wren.Can("keep"), false)
	wren.Do("start")
	hushtest.Equal(t, "Heron's team", heron.View().Team(), "")
	hushtest.Equal(t, "a spectator may end the game", heron.Can("end"), false)
	wren.Do("end")
	wren.Do("rematch")
	hushtest.Equal(t, "Heron is dealt in, having come", heron.View().Team() != "", true)
	hushtest.Equal(t, "the host may end the game on coming", robin.Can("end"), true)
	hushtest.Equal(t, "Wren may then", wren.Can("end"), false)
}

func TestAnAbsentPartnerCanBeDealtInOnPurpose(t *testing.T) {
	site := hushtest.Start(t)
	party := club(site, "secret-codes", 2)
	robin, wren := party[0], party[1]
	site.Advance(aDay)
	hushtest.Equal(t, "starting alone", wren.Can("start"), false)
	wren.Do("pick", "player", "p1")
	site.Advance(time.Minute, wren)
	wren.Do("start")
	site.Advance(aDay)
	hushtest.Equal(t, "the partner has a key", len(robin.View().Cards("agent")), 9)
}
