package handlers_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
)

func TestAnInvitationLapsesOnADeviceThatIsSignedOutOrForgotten(t *testing.T) {
	for _, action := range []string{"unlink", "forget"} {
		t.Run(action, func(t *testing.T) {
			site := open(t)
			robin := club(site, codes, 1)[0]
			link := invitationOf(robin)
			wren := joinBy(site.Phone("Wren"), link)
			wren.SecondDevice().DoOnMe(action)

			hushtest.Hides(t, wren.View(), "Thursday", "Robin")
			wren.Name = "Finch"
			wren.Try("join", "name", wren.Name)
			hushtest.Equal(t, "in by the code", isMember(wren), false)
			hushtest.Equal(t, "in by the link", isMember(joinBy(wren, link)), true)
		})
	}
}

func TestBeingForgottenClearsTheCookiesThatNameRooms(t *testing.T) {
	site := open(t)
	wren := joinBy(site.Phone("Wren"), invitationOf(club(site, codes, 1)[0]))
	wren.View()
	address, err := url.Parse(site.URL + wren.Room())
	hushtest.Must(t, err)
	hushtest.Equal(t, "cookies before", len(wren.Client.Jar.Cookies(address)), 3)
	wren.DoOnMe("forget")
	hushtest.Equal(t, "cookies after", len(wren.Client.Jar.Cookies(address)), 1)
	hushtest.Hides(t, wren.View(), "Thursday")
}

func TestLinkingSigningOutAndForgettingAreConfirmedOnce(t *testing.T) {
	laptop := open(t).Phone("Robin").SecondDevice()
	confirms := func(says string) {
		t.Helper()
		hushtest.Shows(t, laptop.Me(), says)
		hushtest.Hides(t, laptop.Me(), says)
	}
	confirms("This device is now linked")
	laptop.DoOnMe("unlink")
	confirms("Your other devices are signed out")
	laptop.DoOnMe("forget")
	confirms("You have been forgotten")
	laptop.TryOnMe("adopt", "code", "WRONG")
	hushtest.Hides(t, laptop.Me(), "now linked")
}

func TestRoomsWithFriendsComeFirstAndDailyBoardsSayWhatTheyAre(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin")
	robin.Daily().Do("end")
	practice := robin.Daily("day", "2026-12-24").Room()
	site.Think(robin)
	const label = "Daily board · 24 December 2026 · practice"
	hushtest.Shows(t, robin.Home(), label)

	named := robin.Create(codes).Room()
	robin.Do("keep", "title", clubName)
	for _, shown := range []*page{robin.Home(), robin.Me()} {
		rows := shown.Find(".visits a")
		hushtest.Equal(t, "the rooms", fmt.Sprint(rows.Length(), rows.First().AttrOr("href", ""), rows.Last().AttrOr("href", "")), fmt.Sprint(2, named, practice))
		hushtest.Equal(t, "the board's label", strings.TrimSpace(rows.Last().Find("small").Text()), label)
		hushtest.Equal(t, "the board's move", rows.Last().Find(".mine").Length(), 1)
	}
}

func TestAnOpenTryIsOfferedWithItsDateInWords(t *testing.T) {
	hushtest.Shows(t, open(t).Phone("Robin").Daily().Get("/daily"), "Go on with your board: 1 January 2027")
}

func TestANewcomerIsNotToldWhatHappenedBeforeTheyCame(t *testing.T) {
	site := open(t)
	party := site.Lobby(decrypt, 3)
	party[0].Do("leave")
	hushtest.Equal(t, "told to someone who was there", party[2].Can("dismiss"), true)
	hushtest.Equal(t, "told to a newcomer", site.Phone("Teal").Join(party[1].Code).Can("dismiss"), false)
}

func TestTheLobbysDailyLineCountsAMemberWhoHasJustCome(t *testing.T) {
	site := open(t)
	robin := club(site, decrypt, 2)[0]
	stream := listen(robin)
	teal := site.Phone("Teal")
	teal.Daily().Do("end")
	joinBy(teal, invitationOf(robin))
	hushtest.Shows(t, stream.Until("Teal"), "1 of 3 has played")
}

func TestPlainHTTPIsBlamedOnlyWhereItKeepsNotificationsAway(t *testing.T) {
	site := open(t)
	site.WithPush()
	robin := site.Phone("Robin")
	for host, blamed := range map[string]int{"127.0.0.1:8080": 0, "localhost": 0, "192.0.2.20:8080": 1} {
		request := robin.Request(http.MethodGet, "/me", nil)
		request.Host = host
		me, err := robin.Send(request)
		hushtest.Must(t, err)
		hushtest.Equal(t, host, me.Find(`[data-hint="insecure"]:not([hidden])`).Length(), blamed)
	}
}
