package handlers_test

import (
	"image/png"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

func share(p *phone) string {
	p.Do("share")
	return p.View().Find("[data-recap]").AttrOr("href", "")
}

func TestASharedGameOutlivesTheRematchAndHoldsNothingOfTheRoom(t *testing.T) {
	site := open(t)
	party := site.Game(decrypt, 4)
	robin, wren, stranger := party[0], party[1], site.Phone("Teal")
	sun, moon := strings.Split(keywords(robin), ","), strings.Split(keywords(wren), ",")
	wren.Do("chat", "text", "whispered")
	wren.Do("note", "column", "1", "note", "jotted")
	robin.Do("clues", clues("<i>lantern</i>", "xb", "xc")...)
	hushtest.Equal(t, "sharing a running game", robin.Can("share"), false)
	hushtest.Equal(t, "posting it anyway", robin.Post(&hushtest.Form{Action: robin.Room() + "/share"}, "match", "1", "step", "0").Status, http.StatusConflict)
	hushtest.Equal(t, "its page", robin.Get(robin.Room()+"/games/1").Status, http.StatusNotFound)
	party.Finish()

	link := share(wren)
	hushtest.Equal(t, "a link of 128 bits", regexp.MustCompile(`^/g/[0-9a-f]{32}$`).MatchString(link), true)
	hushtest.Equal(t, "Robin's link", robin.View().Find("[data-recap]").AttrOr("href", ""), link)
	hushtest.Equal(t, "keywords before they are named", stranger.Get(link).Find(".naming strong bdi, .head bdi, .turn li small").Length(), 0)

	robin.Do("rematch")
	party.Who("clues").Do("clues", clues("thimble", "xb", "xc")...)
	party[3].Do("leave")
	site.Restart()
	recap := stranger.Get(link)
	hushtest.Shows(t, recap, append(append(sun, moon...), "<i>lantern</i>", "Robin", "Lark", "Play this yourself")...)
	hushtest.Hides(t, recap, "whispered", "jotted", "thimble", robin.Code)
	hushtest.Equal(t, "the same for a player", robin.Get(link).Source, recap.Source)
	hushtest.Equal(t, "cookies", recap.Header.Get("Set-Cookie"), "")
	hushtest.Equal(t, "robots", recap.Find(`[name="robots"]`).AttrOr("content", ""), "noindex")
	hushtest.Equal(t, "playing it", stranger.Enter(recap.Form("alone"), "game", decrypt).View().State("game"), decrypt)
}

func TestASharedGameHasAPictureOfItsOwn(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	var pictures []string
	for _, steps := range []int{0, 2} {
		party.Steps(steps)
		party[0].Do("end")
		address := party[0].Get(share(party[0])).Find(`[property="og:image"]`).AttrOr("content", "")
		picture := site.Phone("Teal").Get(address)
		size, err := png.DecodeConfig(strings.NewReader(picture.Source))
		hushtest.Must(t, err)
		hushtest.Equal(t, "size", [2]int{size.Width, size.Height}, [2]int{1200, 630})
		pictures = append(pictures, picture.Source)
		party[0].Do("rematch")
	}
	hushtest.Equal(t, "a found agent changes the picture", pictures[0] != pictures[1], true)
}

func TestAnyOfItsPlayersWithdrawsALinkAndNobodyElse(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 3)
	robin, wren, watcher, stranger := party[0], party[1], party[2], site.Phone("Teal")
	party[:2].Finish()
	hushtest.Equal(t, "a spectator may share", watcher.Can("share"), false)
	offered := robin.Form("share")
	link := share(robin)
	hushtest.Accepted(t, robin.Post(offered))
	hushtest.Equal(t, "the link after a repeat", robin.View().Find("[data-recap]").AttrOr("href", ""), link)
	robin.Do("lobby")
	wren.Do("leave")

	for _, other := range []*phone{watcher, stranger} {
		refused := other.Get(link + "/mine")
		hushtest.Answers(t, refused, http.StatusForbidden, "Only this game’s players")
		hushtest.Hides(t, refused, robin.Code)
	}
	withdrawal := wren.Get(wren.Get(link + "/mine").Header.Get("Location")).Form("unshare")
	hushtest.Equal(t, "a spectator's withdrawal", watcher.Post(withdrawal).Status, http.StatusForbidden)
	hushtest.Accepted(t, wren.Post(withdrawal))
	hushtest.Equal(t, "a repeat of the first share", robin.Post(offered).Status, http.StatusConflict)
	site.Restart()
	for _, path := range []string{link, link + "/preview.png", link + "/mine", "/g/" + strings.Repeat("0", 32)} {
		hushtest.Answers(t, stranger.Get(path), http.StatusNotFound, "no such game")
	}

	shared := robin.Post(robin.Get(robin.Room() + "/games/1").Form("share"))
	hushtest.Accepted(t, shared)
	hushtest.Equal(t, "where sharing leads", shared.Header.Get("Location"), robin.Room()+"/games/1#sharing")
	again := robin.Get(robin.Room()+"/games/1").Find("[data-recap]").AttrOr("href", "")
	hushtest.Equal(t, "sharing again makes a new link", again != link && stranger.Get(again).Status == http.StatusOK, true)
	site.Advance(31 * 24 * time.Hour)
	hushtest.Equal(t, "once the room has expired", stranger.Get(again).Status, http.StatusNotFound)
}

func TestARoomKeepsItsPastGamesForThoseInIt(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	robin, stranger := party[0], site.Phone("Teal")
	party.Finish()
	hushtest.Shows(t, party[1].View(), "Tonight so far", "1 won, 0 lost")
	for range 31 {
		robin.Do("rematch")
		robin.Do("end")
	}
	robin.Do("rematch")
	site.Restart()
	hushtest.Equal(t, "links to past games in the menu", robin.View().Find(`#menu [href$="/games"]`).Length(), 1)
	latest := robin.Get(robin.Room() + "/games")
	hushtest.Equal(t, "the first page", latest.Find("a.past").Length(), 30)
	oldest := robin.Get(latest.Find(`[href*="before="]`).AttrOr("href", "")).Find("a.past")
	hushtest.Equal(t, "the second page", oldest.Length(), 2)
	hushtest.Shows(t, robin.Get(oldest.Last().AttrOr("href", "")), "Mission accomplished!", "Best clue", "This decided it")
	for _, path := range []string{"/games", "/games/1", "/games/33", "/games/x"} {
		hushtest.Equal(t, "a stranger at "+path, stranger.Get(robin.Room()+path).Status, http.StatusForbidden)
	}
	hushtest.Equal(t, "the running game", robin.Get(robin.Room()+"/games/33").Status, http.StatusNotFound)
}

func TestWhoeverLeftOrLostTheirSeatMidGameCanWithdrawItsLink(t *testing.T) {
	site := open(t)
	party := site.Game(decrypt, 7)
	robin, left, removed, claimed := party[0], party[4], party[5], party[6]
	left.Do("leave")
	robin.Do("remove", "player", "p6")
	claimed.Beat()
	site.Advance(time.Minute, party[:4]...)
	site.Phone("Teal").Visit(robin.Code).Do("claim", "seat", "p7")
	robin.Do("approve")
	robin.Do("end")
	robin.Do("rematch")
	site.Restart()
	for _, p := range []*phone{left, removed, claimed} {
		past := robin.Room() + "/games/1"
		hushtest.Accepted(t, robin.Post(robin.Get(past).Form("share")))
		link := robin.Get(past).Find("[data-recap]").AttrOr("href", "")
		hushtest.Accepted(t, p.Post(p.Get(p.Get(link+"/mine").Header.Get("Location")).Form("unshare")))
		hushtest.Equal(t, "the link that "+p.Name+" withdrew", p.Get(link).Status, http.StatusNotFound)
	}
}
