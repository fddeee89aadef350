package handlers_test

import (
	"database/sql"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"hushword/handlers"
	"hushword/handlers/hushtest"
	"hushword/internal/live"
)

func hasSeat(p *phone) bool { return p.View().Find("#menu").Length() > 0 }

// recordOf returns the games played and won, and the streak.
func recordOf(p *phone) string {
	record := p.Me().Find("[data-played]")
	return record.AttrOr("data-played", "") + " " + record.AttrOr("data-won", "") + " " + record.AttrOr("data-streak", "")
}

func countRows(t *testing.T, site *hushtest.Site, query string, args ...any) (n int) {
	t.Helper()
	file, err := sql.Open("sqlite", site.Path)
	hushtest.Must(t, err)
	defer func() { hushtest.Must(t, file.Close()) }()
	hushtest.Must(t, file.QueryRowContext(t.Context(), "SELECT count(*) FROM "+query, args...).Scan(&n))
	return n
}

// adoptKnowingly uses a code on a browser that must first be told what becomes of what it holds.
func adoptKnowingly(t *testing.T, p *phone, code string, told ...string) {
	t.Helper()
	warning := p.TryOnMe("adopt", "code", code)
	hushtest.Answers(t, warning, http.StatusConflict, "Nothing has changed yet")
	hushtest.Shows(t, warning, told...)
	hushtest.Accepted(t, p.Post(warning.Form("adopt")))
}

func awaitEnd(t *testing.T, stream *hushtest.Stream) {
	t.Helper()
	hushtest.Eventually(t, "the stream to end", func() bool {
		select {
		case _, open := <-stream.Pushes:
			return !open
		default:
			return false
		}
	})
}

// sweepAfter lets time pass, and then the day in which the server doubts the date.
func sweepAfter(t *testing.T, site *hushtest.Site, d time.Duration) {
	t.Helper()
	site.Rooms.SweepByTrustedDate(t.Context())
	site.Advance(d)
	for range 8 {
		site.Advance(4 * time.Hour)
		site.Rooms.SweepByTrustedDate(t.Context())
	}
	site.Server.People().Sweep(t.Context())
}

func TestALinkedDeviceHoldsTheSameSeatStreakAndRecord(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	robin, room := party[0], party[0].Code
	playOut(t, site, robin.Daily())
	laptop := robin.Visit(room).SecondDevice()
	site.Restart()
	hushtest.Equal(t, "the laptop's key", key(laptop), key(robin))
	hushtest.Party{laptop, party[1]}.Finish()
	hushtest.Equal(t, "Wren's record", recordOf(party[1]), "1 1 0")
	hushtest.Equal(t, "the laptop's record", recordOf(laptop), recordOf(robin))
	hushtest.Equal(t, "two games and a streak in "+recordOf(laptop), recordOf(laptop)[0] == '2' && strings.HasSuffix(recordOf(laptop), " 1"), true)
	hushtest.Shows(t, laptop.Me(), "Robin", room)
	hushtest.Equal(t, "devices", laptop.Me().Find("[data-device]").Length(), 2)
	site.Advance(day)
	hushtest.Equal(t, "the room of the day's board", laptop.Daily().Code, robin.Daily().Code)
}

func TestPlayingAndLookingStoreNoDevice(t *testing.T) {
	site := open(t)
	site.Game(codes, 2)[0].Me()
	visitor := site.Phone("Jay")
	visitor.TryOnMe("adopt", "code", "BCDFGHJKLM")
	visitor.DoOnMe("unlink")
	visitor.DoOnMe("forget")
	hushtest.Equal(t, "devices", countRows(t, site, "devices"), 0)
}

func TestALinkCodeWorksOnceForFiveMinutesAndIsNeitherStoredNorLogged(t *testing.T) {
	site := open(t)
	robin := site.Lobby(codes, 2)[0]
	laptop, other := site.Phone("Robin").Visit(robin.Code), site.Phone("Jay").Visit(robin.Code)
	old := robin.LinkCode()
	site.Advance(5 * minute)
	hushtest.Answers(t, laptop.TryOnMe("adopt", "code", old), http.StatusNotFound, "out of date")
	code := robin.LinkCode()
	hushtest.Answers(t, laptop.TryOnMe("adopt", "code", " "), http.StatusUnprocessableEntity, "Type the code")
	wrong := laptop.TryOnMe("adopt", "code", "<wrong>")
	hushtest.Answers(t, wrong, http.StatusNotFound, "mistyped")
	hushtest.Equal(t, "what was typed", wrong.Find("#adopt-code").AttrOr("value", ""), "<wrong>")
	hushtest.Answers(t, robin.TryOnMe("adopt", "code", code), http.StatusUnprocessableEntity, "your own code")

	hushtest.Shows(t, other.Get("/me/link/"+code), "Are you Robin?")
	hushtest.Equal(t, "opening the QR's address gave a seat", hasSeat(other), false)
	logged := site.Log()
	site.Restart()
	site.Advance(5*minute - second)
	for range 2 { // The second is the repeat of a post whose answer was lost.
		laptop.DoOnMe("adopt", "code", strings.ToLower(code[:5]+" - "+code[5:]))
	}
	hushtest.Answers(t, other.TryOnMe("adopt", "code", code), http.StatusNotFound, "used")
	hushtest.Equal(t, "who has the seat", [2]bool{hasSeat(laptop), hasSeat(other)}, [2]bool{true, false})
	hushtest.Shows(t, robin.Get("/me/link"), "has been used")

	site.Stop()
	stored, err := os.ReadFile(site.Path)
	hushtest.Must(t, err)
	hushtest.Equal(t, "the code is on disk or in the log", strings.Contains(string(stored)+logged+site.Log(), code), false)
}

func TestGuessingLinkCodesIsLimited(t *testing.T) {
	site := hushtest.Start(t, func(_ *live.Config, c *handlers.Config) { c.Unlimited = false })
	code, guesser := site.Phone("Robin").LinkCode(), site.Phone("Jay")
	form := guesser.Me().Form("adopt")
	for range 60 {
		hushtest.Equal(t, "a wrong code", guesser.Post(form, "code", "BCDFGHJKLM").Status, http.StatusNotFound)
	}
	guesser.Get("/me/link/BCDFGHJKLM")
	hushtest.Equal(t, "the right code, posted", guesser.Post(form, "code", code).Status, http.StatusTooManyRequests)
	hushtest.Equal(t, "the right code, opened", guesser.Get("/me/link/"+code).Status, http.StatusTooManyRequests)
}

func TestAPersonHasAtMostTenDevices(t *testing.T) {
	robin := open(t).Phone("Robin")
	for range 9 {
		robin.SecondDevice()
	}
	hushtest.Answers(t, robin.TryOnMe("link"), http.StatusForbidden, "the limit is 10")
}

func TestTheFirstDeviceOnceSignedOutIsNeverThatPersonAgain(t *testing.T) {
	site := hushtest.Start(t, func(c *live.Config, _ *handlers.Config) { c.Keep, c.KeepNamed = 10*day, 10*day })
	party := site.Game(codes, 2)
	lost, wren := party[0], party[1]
	laptop := lost.SecondDevice()
	lost.Do("transfer")
	seatLink, code := lost.View().Find(`[data-link]:contains("/move/")`).Text(), lost.LinkCode()
	stream, kept := listen(lost), listen(laptop)

	for range 2 {
		laptop.DoOnMe("unlink")
	}
	awaitEnd(t, stream)
	hushtest.Hides(t, lost.Get(lost.Room()+"/view"), "data-key")
	hushtest.Answers(t, lost.Get(seatLink), http.StatusNotFound, "")
	hushtest.Answers(t, lost.TryOnMe("adopt", "code", code), http.StatusNotFound, "")
	wren.Do("rename", "name", "Wrenna")
	kept.Until("Wrenna")
	site.Restart()
	hushtest.Equal(t, "who has the seat", [2]bool{hasSeat(lost), hasSeat(laptop)}, [2]bool{false, true})

	sweepAfter(t, site, 6*day)
	wren.View() // Wren keeps the room, and so the seat, alive.
	hushtest.Equal(t, "devices before they expire", countRows(t, site, "devices WHERE seen_at > 0"), 2)
	sweepAfter(t, site, 6*day)
	hushtest.Equal(t, "devices after they expire", countRows(t, site, "devices WHERE seen_at > 0"), 0)
	hushtest.Equal(t, "who has a seat", [3]bool{hasSeat(lost), hasSeat(laptop), hasSeat(wren)}, [3]bool{false, false, true})
}

func TestUsingAnyDeviceKeepsThePersonAndAWrongDateDeletesNobody(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin")
	robin.DoOnMe("profile", "name", "Robin", "animal", "player7")
	laptop := robin.SecondDevice()
	sweepAfter(t, site, 300*day)
	cookie := robin.Home().Header.Get("Set-Cookie")
	hushtest.Equal(t, "the cookie is renewed: "+cookie, strings.Contains(cookie, "Max-Age=34560000"), true)
	sweepAfter(t, site, 300*day)
	site.Advance(900 * day)
	site.Server.People().Sweep(t.Context())
	hushtest.Shows(t, laptop.Me(), "Robin")
	sweepAfter(t, site, 402*day)
	hushtest.Equal(t, "rows", countRows(t, site, "devices")+countRows(t, site, "profiles")+countRows(t, site, "link_codes"), 0)
}

func TestABrowserIsToldWhatBecomesOfItsSeatsAndStreakAndBringsThemAlong(t *testing.T) {
	site := open(t)
	robin, laptop := site.Phone("Robin"), site.Phone("Bobbin")
	playOut(t, site, laptop.Daily())
	site.Advance(day)
	playOut(t, site, robin.Daily())
	laptop.Daily()
	shared := laptop.Create(decrypt).Code
	robin.Join(shared)
	own := laptop.Create(codes).Code
	wren := site.Phone("Wren").Join(own)
	laptop.Do("start")
	hand := key(laptop)

	adoptKnowingly(t, laptop, robin.LinkCode(), "Are you Robin?", "seats in 4 rooms", "a seat in room "+shared, "2 daily boards", "tried 1 of")
	site.Restart()
	hushtest.Equal(t, "the key on Robin's phone", key(robin.Visit(own)), hand)
	hushtest.Equal(t, "two games and a streak of two in "+recordOf(robin), recordOf(robin)[0] == '2' && strings.HasSuffix(recordOf(robin), " 2"), true)
	hushtest.Party{robin, wren}.Finish()
	hushtest.Hides(t, laptop.Visit(shared).View(), "Bobbin")
	hushtest.Equal(t, "Robin is the host", robin.Visit(shared).Can("options"), true)
}

func TestADeviceThatChangesPersonLeavesItsSeatsWithItsOtherDevices(t *testing.T) {
	site := open(t)
	tablet := site.Lobby(codes, 2)[0]
	robin, jay := tablet.SecondDevice(), site.Phone("Jay").Visit(tablet.Code)
	stream := listen(tablet)
	adoptKnowingly(t, tablet, jay.LinkCode(), "will stay with them")
	awaitEnd(t, stream)
	hushtest.Equal(t, "who has the seat", [3]bool{hasSeat(robin), hasSeat(tablet), hasSeat(jay)}, [3]bool{true, false, false})
}

// mayTakeSeat reports whether a browser is let onto a player's side by the link that moves their seat.
func mayTakeSeat(t *testing.T, p, owner *phone) bool {
	t.Helper()
	if owner.Can("transfer") {
		owner.Do("transfer")
	}
	answer := p.Post(p.Get(owner.View().Find(`[data-link]:contains("/move/")`).Text()).Form("move"))
	if answer.Status != http.StatusSeeOther {
		hushtest.Answers(t, answer, http.StatusForbidden, "seen")
	}
	return answer.Status == http.StatusSeeOther
}

func TestNoChangeOfDevicesCombinesOrShedsWhatWasSeen(t *testing.T) {
	for name, change := range map[string]func(*hushtest.Site, *phone) (knowing *phone){
		"signed out": func(_ *hushtest.Site, p *phone) *phone {
			p.SecondDevice().DoOnMe("unlink")
			return p
		},
		"forgotten": func(_ *hushtest.Site, p *phone) *phone {
			p.DoOnMe("forget")
			return p
		},
		"left and adopted": func(site *hushtest.Site, p *phone) *phone {
			p.Do("leave")
			p.DoOnMe("adopt", "code", site.Phone("New").LinkCode())
			return p
		},
		"gone over to another person": func(site *hushtest.Site, p *phone) *phone {
			second, other := p.SecondDevice(), site.Phone("New")
			second.DoOnMe("adopt", "code", other.LinkCode(), "told", "1")
			return other
		},
	} {
		t.Run(name, func(t *testing.T) {
			site := open(t)
			party := site.Game(decrypt, 6)
			robin, rival := party[0], party[1]
			hushtest.Equal(t, "they are teammates", robin.View().Team() == rival.View().Team(), false)
			hushtest.Answers(t, robin.TryOnMe("adopt", "code", rival.LinkCode(), "told", "1"), http.StatusForbidden, "different seats")
			knowing := change(site, robin)
			site.Restart()
			hushtest.Answers(t, knowing.TryOnMe("adopt", "code", rival.LinkCode(), "told", "1"), http.StatusForbidden, "different seats")
			hushtest.Equal(t, "the rival's seat is taken", mayTakeSeat(t, knowing, rival), false)
		})
	}
}

func TestEachDeviceCanMoveASingleSeat(t *testing.T) {
	site := open(t)
	robin := site.Game(codes, 2)[0]
	laptop, friend := robin.SecondDevice(), site.Phone("Jay").Visit(robin.Code)
	robin.Do("transfer")
	hushtest.Equal(t, "the seat is taken", mayTakeSeat(t, friend, laptop), true)
	hushtest.Equal(t, "who has the seat", [3]bool{hasSeat(robin), hasSeat(laptop), hasSeat(friend)}, [3]bool{false, false, true})
}

func TestBeingForgottenLeavesEveryRoomAndNothingThatLeadsToThePerson(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	party.Finish()
	robin, wren, room := party[0], party[1], party[0].Code
	robin.DoOnMe("profile", "name", "Robin")
	playOut(t, site, robin.Daily())
	laptop := robin.Visit(room).SecondDevice()
	stream := listen(laptop)
	for range 2 {
		robin.DoOnMe("forget")
	}
	awaitEnd(t, stream)
	site.Restart()
	for _, p := range []*phone{robin, laptop} {
		hushtest.Equal(t, "has a seat", hasSeat(p), false)
		hushtest.Equal(t, "the record", recordOf(p), "0 0 0")
		hushtest.Hides(t, p.Me(), "Robin")
		hushtest.Equal(t, "devices", p.Me().Find("[data-device]").Length(), 1)
	}
	hushtest.Equal(t, "Wren's record", recordOf(wren), "1 1 0")
	hushtest.Shows(t, wren.Get(wren.Room()+"/games/1"), "Robin")
	hushtest.Equal(t, "rooms", countRows(t, site, "rooms"), 1)
	for _, traces := range []string{
		"profiles", "daily_tries", "link_codes", "devices WHERE outlived",
		"devices, matches WHERE instr(ending, devices.id)", "devices, rooms WHERE instr(settings, devices.id)",
		"devices, players WHERE session = devices.id", "devices, visits WHERE visits.person = devices.id",
	} {
		hushtest.Equal(t, traces, countRows(t, site, traces), 0)
	}
}

func TestABadNameOrAnimalChangesNoProfile(t *testing.T) {
	robin := open(t).Phone("Robin")
	robin.DoOnMe("profile", "name", " <b>Robin ", "animal", "player7")
	long := robin.TryOnMe("profile", "name", strings.Repeat("x", 99), "animal", "player2")
	hushtest.Answers(t, long, http.StatusUnprocessableEntity, "")
	hushtest.Equal(t, "the animal that was picked", long.Find("[name=animal][checked]").AttrOr("value", ""), "player2")
	hushtest.Answers(t, robin.TryOnMe("profile", "name", "Jay", "animal", "computer0"), http.StatusUnprocessableEntity, "")
	hushtest.Equal(t, "the name", robin.Me().Find("h1").Text(), "<b>Robin")
	hushtest.Equal(t, "the animal", robin.Me().Find(".badge > .a-player7").Length(), 1)
}

func TestAChosenAnimalComesIntoNewRoomsWhereItIsFree(t *testing.T) {
	site := open(t)
	robin, wren, jay := site.Phone("Robin"), site.Phone("Wren"), site.Phone("Jay")
	for p, animal := range map[*phone]string{robin: "player7", wren: "player9", jay: "player7"} {
		p.DoOnMe("profile", "name", p.Name, "animal", animal)
	}
	robin.Create(decrypt)
	wren.Join(robin.Code)
	jay.Join(robin.Code)
	r, err := site.Rooms.Get(robin.Code)
	hushtest.Must(t, err)
	people := r.State().ObservePublic().People
	hushtest.Equal(t, "the animals", people[0].Character+people[1].Character+people[2].Character, "player7player9player2")
}

func TestOfTwoTriesAtOneBoardTheEarlierCountsWhicheverDeviceAdopts(t *testing.T) {
	site := open(t)
	for _, earlierAdopts := range []bool{true, false} {
		earlier, later := site.Phone("Robin").Daily(), site.Phone("Robin")
		site.Advance(minute)
		playOut(t, site, later.Daily())
		if first := earlier.Code; earlierAdopts {
			adoptKnowingly(t, earlier, later.LinkCode(), "begun first")
			hushtest.Equal(t, "the try that is taken up", later.Daily().Code, first)
		} else {
			adoptKnowingly(t, later, earlier.LinkCode(), "begun first")
		}
		hushtest.Equal(t, "no streak in "+recordOf(later), strings.HasSuffix(recordOf(later), " 0"), true)
	}
}

func TestSomeoneWhoStillPlaysWithFriendsKeepsTheirDailyTries(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin").Daily()
	site.Phone("Wren").Daily()
	sweepAfter(t, site, 399*day)
	robin.Create(codes)
	sweepAfter(t, site, 2*day)
	site.Rooms.ForgetOldTries()
	hushtest.Equal(t, "tries", countRows(t, site, "daily_tries"), 1)
}
