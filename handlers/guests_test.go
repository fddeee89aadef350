package handlers_test

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

// Someone with only the code cannot take the room, read a team's keywords unseen, crowd out its people or block a seat's owner.

func TestASpectatorCannotTakeOverWhileAPlayerIsHere(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	robin, wren, jay := party[0], party[1], site.Phone("Jay").Join(party[0].Code)
	robin.Do("end")
	for _, then := range []string{"lobby", ""} {
		robin.Beat()
		site.Advance(31*second, wren, jay)
		hushtest.Answers(t, jay.Post(wren.Form("takeover")), http.StatusConflict, "")

		// Nor can they approve a second browser of their own for the host's seat.
		window := site.Phone("Ibis").Visit(robin.Code)
		choose(window, "claim", robin)
		hushtest.Answers(t, jay.Post(wren.Form("approve")), http.StatusForbidden, "Someone else")
		if then != "" {
			robin.Do(then)
			site.Restart()
		}
	}
	wren.Do("takeover")
	hushtest.Shows(t, jay.View(), "Wren took over as host while Robin was away")
}

func TestADisplacedHostTakesTheRoomBackEvenIfRemoved(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	robin, wren, jay := party[0], party[1], site.Phone("Jay").Join(party[0].Code)
	party.Finish()
	site.Advance(4*minute, jay) // Every phone at the table is locked.
	jay.Do("takeover")
	choose(jay, "remove", robin)
	choose(jay, "remove", wren)
	second := site.Phone("Robin").Join(jay.Code) // under the host's own name
	choose(jay, "host", second)
	second.Do("lock")
	site.Restart()

	hushtest.Equal(t, "Wren may join", wren.Can("join"), false)
	robin.Do("takeback")
	hushtest.Equal(t, "the others may answer in kind", jay.Can("takeback") || second.Can("takeback") || second.Can("lobby"), false)
	wren.Do("join", "name", "Wren")
	robin.Do("lobby")
	hushtest.Shows(t, wren.View(), "Robin 2: 1 win", "Wren: 1 win")
}

func TestAHostWhoseSeatWasClaimedBehindTheirBackGetsItAgain(t *testing.T) {
	site := open(t)
	party := site.Lobby(decrypt, 2)
	robin, wren, window := party[0], party[1], site.Phone("Ibis").Visit(party[0].Code)
	site.Advance(4*minute, wren)
	choose(window, "claim", robin)
	wren.Do("approve")
	window.Do("lock")
	robin.Do("takeback")
	hushtest.Equal(t, "Robin has the room, open", robin.Can("lock"), true)
	hushtest.Equal(t, "the window is in it", window.Can("leave"), false)
}

func TestOpponentsAdmitNobodyToATeamThatStillHasMembers(t *testing.T) {
	site := open(t)
	party := site.Game(decrypt, 4)
	robin, wren, jay, lark := party[0], party[1], party[2], party[3]
	window := site.Phone("Ibis").Join(robin.Code)
	window.Do("new")
	site.Advance(4*minute, robin, jay, window)
	window.Do("enter", "team", "2")
	hushtest.Shows(t, window.View(), "all are away: Wren, Lark.")
	approval := aimed(robin.Form("leave"), "approve")
	hushtest.Answers(t, robin.Post(approval, "claim", "1"), http.StatusForbidden, "Someone else")
	public(t, window.View())

	wren.Do("approve")
	hushtest.Shows(t, lark.View(), "Wren let Ibis into this game")
	hushtest.Hides(t, robin.View(), "let Ibis")

	for _, member := range []*phone{wren, lark, window} {
		member.Do("leave")
	}
	late := site.Phone("Teal").Join(robin.Code)
	late.Do("new")
	late.Do("enter", "team", "2")
	robin.Do("approve") // There is nobody else to ask.
}

func TestATeamIsShownWhoApprovedAClaimToOneOfItsSeats(t *testing.T) {
	site := open(t)
	party := site.Game(decrypt, 4)
	robin, wren, jay, lark := party[0], party[1], party[2], party[3]
	window := site.Phone("Ibis").Visit(robin.Code)
	site.Advance(4*minute, robin, jay)
	choose(window, "claim", wren)
	robin.Do("approve")
	robin.Do("rename", "name", "Nobody")
	window.Post(aimed(window.Form("leave"), "dismiss"), "step", "99")
	site.Advance(60*minute, robin, jay)
	site.Restart()
	hushtest.Shows(t, lark.View(), "Robin let another device take the seat of Wren")

	site.Advance(4*minute, lark)
	choose(wren, "claim", wren)
	lark.Do("approve")
	hushtest.Shows(t, wren.View(), "Robin let another device take your seat")
	lark.Do("dismiss")
	hushtest.Hides(t, lark.View(), "another device take")
}

func TestRivalClaimsStandSideBySideAndADeniedBrowserWaits(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	robin, wren, rival := party[0], party[1], site.Phone("Jay").Visit(party[0].Code)
	robin.Do("lock")
	dies(site, party, wren)
	form, seat := rival.Form("claim"), choice(rival.View(), "claim", "Wren")
	rival.Do("claim", "seat", seat)
	owner := claims(site, wren)
	numbers := append(rival.View().Values("data-check"), owner.View().Values("data-check")...)
	hushtest.Equal(t, "the numbers that Robin sees", strings.Join(robin.View().Values("data-check"), " "), strings.Join(numbers, " "))
	hushtest.Equal(t, "they differ", len(numbers) == 2 && numbers[0] != numbers[1], true)

	robin.Do("deny")
	rival.Do("dismiss")
	hushtest.Equal(t, "the rival is offered the seat", rival.Can("claim"), false)
	hushtest.Answers(t, rival.Post(form, "seat", seat), http.StatusTooManyRequests, "ask again in")
	robin.Do("approve")
	hushtest.Equal(t, "the owner is back", owner.Can("clue"), true)
}

func TestARemovedBrowserStaysOutUntilTheHostRelents(t *testing.T) {
	site := open(t)
	party := site.Lobby(codes, 3)
	robin, wren, jay := party[0], party[1], party[2]
	choose(robin, "remove", jay)
	site.Advance(13*60*minute, robin)
	site.Restart()
	site.Advance(4*minute, robin)
	hushtest.Answers(t, jay.Post(jay.Home().Form("join"), "name", "Magpie", "code", jay.Code), http.StatusForbidden, "removed you")
	door := site.Phone("Ibis").Visit(jay.Code).View()
	hushtest.Answers(t, jay.Post(door.Form("claim"), "seat", choice(door, "claim", wren.Name)), http.StatusForbidden, "removed you")
	robin.Do("readmit")
	jay.Do("join", "name", "Jay")
}

func TestAFullRoomStillHasAPlaceForItsOwnPeople(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	robin, wren := party[0], party[1]
	wren.Do("leave")
	join := func(p *phone) *page {
		return p.Post(&hushtest.Form{Action: "/join"}, "name", p.Name, "code", robin.Code)
	}
	crowd := func(stem string, n int) {
		for i := range n {
			guest := site.Phone(stem + strconv.Itoa(i))
			guest.Header.Set("Hx-Request", "true")
			hushtest.Equal(t, "a guest's answer", join(guest).Status, http.StatusNoContent)
		}
	}
	crowd("Crow", 99)
	friend := site.Phone("Jay")
	hushtest.Answers(t, join(friend), http.StatusForbidden, "full")
	hushtest.Accepted(t, join(wren))

	site.Advance(4*minute, robin, wren)
	hushtest.Accepted(t, join(friend)) // in the place of a spectator who is away
	friend.Visit(robin.Code).Do("new")
	friend.Do("sit")
	hushtest.Shows(t, robin.View(), "Remove 97 people")
	robin.Do("clear")
	hushtest.Equal(t, "Crows left", strings.Count(robin.View().Text(), "Crow")-strings.Count(strings.Join(robin.View().Values("data-word"), " "), "Crow"), 0)
	hushtest.Equal(t, "the others stay", wren.Can("leave") && friend.Can("leave"), true)
}

func TestTheHostSeesWhoWillBeDealtIn(t *testing.T) {
	site := open(t)
	party := site.Game(decrypt, 4)
	robin := party[0]
	sits := func(name string) *phone {
		stranger := site.Phone(name).Join(robin.Code)
		if stranger.Can("new") {
			stranger.Do("new")
			stranger.Do("sit")
		}
		return stranger
	}
	ibis := sits("Ibis")
	hushtest.Shows(t, robin.View(), "In the next game too: Ibis")
	robin.Do("redeal")
	public(t, ibis.View())

	robin.Do("end")
	hushtest.Shows(t, robin.View(), "Ibis will be dealt in next time, on Team Sun")
	seen, teal := robin.Form("rematch"), sits("Teal")
	hushtest.Answers(t, robin.Post(seen), http.StatusConflict, "just taken a seat")
	hushtest.Shows(t, robin.View(), "Teal will be dealt in")
	robin.Do("rematch")
	hushtest.Equal(t, "Teal's keywords", keywords(teal), keywords(party[1]))
}

func TestBlankStackedAndTwinTextIsRefusedWithAReason(t *testing.T) {
	site := open(t)
	host := site.Phone("P0").Create(decrypt)
	tower := "a" + strings.Repeat("\u0301\u0316", 190)
	for name, reason := range map[string]string{
		"\u2800": "Type a name", "\u3164\u2800": "Type a name", "\u0301": "Type a name", tower: "too many marks", tower[:17]: "too many marks",
		"Р0": "already in this room", "Ρ0": "already in this room", "P0\u2800": "already in this room",
	} {
		guest := site.Phone(name).Visit(host.Code)
		hushtest.Answers(t, guest.Try("join", "name", name), http.StatusUnprocessableEntity, reason)
	}
	for _, name := range []string{"Роман", "Nguyễn Thị", "👩🏽‍❤️‍💋‍👨🏿", "བསྒྲུབས", "שָׁלוֹם"} {
		site.Phone(name).Join(host.Code)
	}

	teams, pair := site.Game(decrypt, 4), site.Game(codes, 2)
	for _, answer := range []*page{
		teams[0].Try("clues", clues("one", tower, "three")...), teams[1].Try("chat", "text", tower),
		teams[1].Try("note", "column", "1", "note", tower), pair[0].Try("clue", "word", tower, "number", "1"),
	} {
		hushtest.Answers(t, answer, http.StatusUnprocessableEntity, "too many marks")
	}
	hushtest.Answers(t, teams[0].Try("clues", clues("one", "\u2800", "three")...), http.StatusUnprocessableEntity, "Write a clue")
}
