package e2e

import (
	"time"

	"hushword/handlers/hushtest"
)

// show presents one screen: whose it is, and what they do on arriving.
type show func(name string, phone *hushtest.Phone, path string, then ...func(*tab))

func tapping(selectors ...string) func(*tab) {
	return func(p *tab) {
		for _, selector := range selectors {
			p.tap(selector)
		}
	}
}

// scenes play sample games, and show every screen on the way.
var scenes = map[string]func(*hushtest.Site, show){
	"pages": pageScenes, "secret-codes": secretCodesScenes, "decrypt": decryptScenes, "people": peopleScenes, "computers": computerScenes,
	"together": togetherScenes, "rival-agents": rivalAgentsScenes, "sides": sidesScenes, "table-talk": tableTalkScenes,
	"daily": dailyScenes, "named": namedRoomScenes, "me": meScenes,
}

func pageScenes(site *hushtest.Site, show show) {
	guest := site.Phone("Teal")
	show("home", guest, "/")
	show("rules-decrypt", guest, "/how/decrypt")
	show("rules-secret-codes", guest, "/how/secret-codes?room=BCDF")
	show("tuner", guest, "/tv")
	show("error-no-page", guest, "/nowhere")
	guest.Create("decrypt")
	show("error-no-room", guest, "/r/BCDF")
	show("lobby-alone", guest, guest.Room(), tapping("#group-0 summary", "#animals summary", "#setup > summary"))
	show("door", site.Phone("Rook"), guest.Room())
}

func secretCodesScenes(site *hushtest.Site, show show) {
	party := site.Lobby("secret-codes", 3)
	robin, wren, room := party[0], party[1], party[0].Room()
	show("sc-lobby-full", party[2], room)
	robin.Do("start")
	show("sc-first-clue", robin, room)
	show("sc-refused", robin, room, func(p *tab) {
		p.fill("clue", "word", "whale")
		p.submit("clue")
		p.wait(`[role="alert"]`)
	})
	card := giveClue(robin)
	show("sc-first-guess", wren, room)
	wren.Do("guess", "card", card)
	wren.Do("stop")
	agentTurn(wren, robin, "bystander")
	agentTurn(robin, wren, "bystander")
	agentTurn(wren, robin, "")
	show("sc-guess", robin, room, tapping(`[data-card="`+wren.View().Cards("agent")[1]+`"]`))
	show("sc-pencil", robin, room, tapping("#pencil summary", "#pencils0 button", "#peek-key label"))
	wren.Do("prepare", "word", "ocean", "number", "1", "meant", wren.View().Cards("agent")[0])
	show("sc-waiting", wren, room)
	show("sc-hidden", wren, room, tapping("#veil"))
	show("sc-tv", wren, room+"/tv")
	robin.Do("stop")
	site.Advance(time.Hour, wren)
	show("sc-partner-away", wren, room)
	show("home-with-a-turn", robin, "/")
	for i := range 5 {
		agentTurn(party[i%2], party[1-i%2], "stop")
	}
	hunter := party.Who("guess")
	show("sc-sudden-death", hunter, room)
	hunter.Do("guess", "card", party.Without(hunter)[0].View().Cards("assassin")[0])
	show("sc-lost", wren, room)
	show("sc-lost-tv", wren, room+"/tv")
	wren.Do("share")
	show("sc-shared", site.Phone("Teal"), wren.View().Find("[data-recap]").AttrOr("href", ""))
	robin.Do("rematch")
	party[:2].Finish()
	show("sc-won", robin, room)
	robin.Do("lobby")
	robin.Do("words", "words", "# Holiday\nBeach\nbeach\nNew York\nSuitcase", "mix", "1")
	show("sc-lobby-words", robin, room, tapping("#own-words summary"))
	robin.Do("words", "words", "English,Deutsch\nBeach,Strand\nSuitcase,Koffer\nTent,Zelt", "mix", "1")
	robin.Do("guests", "on", "1")
	wren.Do("contribute", "entry", "Aunt Mabel, Llanfairpwllgwyngyllgogerychwy")
	show("sc-lobby-table", robin, room)
	show("sc-lobby-guest-words", wren, room)
	show("word-list", robin, room+"/list")
	show("home-with-a-list", robin, "/")
}

func decryptScenes(site *hushtest.Site, show show) {
	party := site.Lobby("decrypt", 6)
	robin, room := party[0], party[0].Room()
	robin.Do("options", "timer", "120")
	show("dc-lobby", robin, room)
	show("dc-lobby-tv", robin, room+"/tv")
	robin.Do("start")
	show("dc-code-covered", robin, room)
	show("dc-first-tv", robin, room+"/tv")
	playTurns(party, "--m--i")
	show("dc-writing", robin, room, tapping("[data-code] summary"), func(p *tab) { p.fill("clues", "clue1", "a long winter") })
	show("dc-reveal", party[1], room, tapping("#rounds summary"))
	code := writeClues(party)
	party[1].Do("note", "column", "1", "note", "something cold?")
	party[3].Do("chat", "text", "The first one has to be the same as before")
	party[5].Do("chat", "text", "Agreed. No idea about the last 🤔")
	pick(party[1], "digit1", code[:1])
	pick(party[3], hushtest.Digits(code)...)
	show("dc-intercept", party[1], room)
	show("dc-note", party[1], room, tapping("#head12 [name=note]"))
	show("dc-drafting", party[2], room)
	show("dc-encryptor-waits", robin, room)
	show("dc-help", party[1], room, tapping("#help summary"))
	show("dc-tv", robin, room+"/tv")
	party[1].Do("answer", hushtest.Digits(hushtest.Wrong(code))...)
	pick(party[2], hushtest.Digits(code)...)
	site.Advance(2*time.Minute, party...)
	show("dc-decode-confirm", party[2], room, tapping(".confirm summary"))
	party[2].Do("answer", hushtest.Digits(code)...)
	playTurns(party, "--------")
	show("dc-late-tv", robin, room+"/tv")
	playTurns(party, "i")
	show("dc-won", robin, room)
	show("dc-naming", party[1], room)
	show("dc-over-tv", robin, room+"/tv")
	party[1].Do("name", "keyword1", "ice", "keyword2", "king", "keyword3", "train")
	robin.Do("share")
	show("dc-named", robin, room)
	show("dc-named-tv", robin, room+"/tv")
	show("dc-shared", site.Phone("Teal"), robin.View().Find("[data-recap]").AttrOr("href", ""))
	robin.Do("lobby")
	show("dc-tally-tv", robin, room+"/tv")
	show("past-games", robin, room+"/games")
	show("past-game", robin, room+"/games/1")
}

func togetherScenes(site *hushtest.Site, show show) {
	party := site.Lobby("decrypt", 4)
	robin, room := party[0], party[0].Room()
	robin.Do("options", "pace", "together")
	robin.Do("start")
	playTurns(party, "--")
	writeClues(party)
	second := party[3]
	show("together-both", second, room, tapping("[data-code] summary"))
	second.Do("clues", "clue1", "first", "clue2", "second", "clue3", "third")
	show("together-sealed", second, room)
	second.Do("answer", hushtest.Digits("123")...)
	robin.Do("answer", hushtest.Digits("123")...)
	show("together-reveal", robin, room)
}

func peopleScenes(site *hushtest.Site, show show) {
	party := site.Game("decrypt", 6)
	robin, jay, room := party[0], party[2], party[0].Room()
	show("menu", robin, room, tapping("#menu > summary", "#ask-remove summary"))
	jay.Do("transfer")
	show("transfer", jay, room)
	show("move", site.Phone("Jay"), jay.View().Find("#transfer [data-link]").Text())
	jay.Do("stay")
	robin.Beat()
	site.Advance(time.Minute, party[1:]...)
	show("encryptor-away", jay, room, tapping("#act summary"))
	spare := site.Phone("Robin").Visit(robin.Code)
	show("door-mid-game", spare, room)
	late := site.Phone("Kite").Join(robin.Code)
	show("latecomer", late, room)
	late.Do("new")
	show("watching", late, room, tapping("#watching summary"))
	spare.Do("claim", "seat", "p1")
	show("claim-waiting", spare, room)
	show("claim-to-answer", jay, room)
	jay.Do("approve")
	show("seat-moved", robin, room)
}

func computerScenes(site *hushtest.Site, show show) {
	robin := site.Phone("Robin")
	show("daily", robin, "/daily")
	room := robin.Daily().Room()
	show("computer-invite", robin, room)
	robin.Do("invite")
	show("computer-thinking", robin, room)
	for robin.View().State("phase") != "over" {
		site.Think(robin)
		if card := robin.View().Find(`[name="card"]:not([disabled])`); card.Length() > 0 {
			robin.Do("guess", "card", card.AttrOr("value", ""))
		} else if robin.Can("clue") {
			robin.Do("clue", "word", "seldom", "number", "1")
		}
	}
	show("daily-result", robin, room)
	show("daily-played", robin, "/daily")
	show("lesson-secret-codes", robin, robin.Learn("secret-codes").Room())
	site.Think(robin.Learn("decrypt"))
	show("lesson-decrypt", robin, robin.Room())

	party := site.Lobby("decrypt", 3)
	robin, room = party[0], party[0].Room()
	robin.Do("words", "words", "Bureaucracy\nAuntymabel", "mix", "1")
	robin.Do("bot", "team", "1")
	robin.Do("bot", "team", "2")
	show("computer-lobby", robin, room)
	robin.Do("start")
	robin.Do("clues", "clue1", "seldom", "clue2", "vague", "clue3", "eager")
	show("computer-holds-back", party[2], room)
	party[2].Do("ask-picks")
	site.Think(party...)
	show("computer-picks", party[2], room)
	party[2].Do("answer", hushtest.Digits("123")...)
	site.Advance(4*time.Minute, robin, party[2])
	show("computer-offer", robin, room, tapping("#ask-computer summary"))
	robin.Do("stand-in", "player", "p2")
	show("computer-stands-in", party[1], room)
}
