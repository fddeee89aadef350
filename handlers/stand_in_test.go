package handlers_test

import (
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

// standIn lets all other phones go quiet, and has the asker choose a computer for the first seat that is offered.
func standIn(site *hushtest.Site, asker *phone, awake ...*phone) {
	site.Advance(4*time.Minute, append(awake, asker)...)
	asker.Do("stand-in", "player", asker.View().Find(`[data-action="stand-in"] [name="player"]`).AttrOr("value", ""))
}

func TestAComputerThatStandsInIsCreditedWithItsGuessesAndClues(t *testing.T) {
	const computer = "Computer (for Wren)"
	site := open(t)
	party := site.Game(codes, 2)
	robin, wren := party[0], party[1]
	agent := robin.View().Find("#c"+robin.View().Cards("agent")[0]).AttrOr("data-word", "")
	robin.Do("clue", "word", strings.ReplaceAll(agent, " ", "")+"s", "number", "1")
	standIn(site, robin)
	hushtest.Shows(t, robin.View(), computer+" is guessing")
	site.Think(robin)
	wren.Do("return")
	site.Restart()
	for _, p := range party {
		hushtest.Shows(t, p.View(), computer+" says “")
	}
	robin.Do("end")
	robin.Do("rematch")
	recap := wren.Get(wren.Room() + "/games/1")
	hushtest.Equal(t, "who guessed", recap.Find(".log li > small").First().Text(), computer+" guessed:")
	hushtest.Equal(t, "the giver in the log", strings.Contains(recap.Find(".log li").Eq(1).Text(), computer), true)
	hushtest.Equal(t, "an honour", strings.Contains(recap.Find("#honours").Text(), computer+": "), true)
}

func TestAComputerThatStandsInIsCreditedWithItsCluesAndAnswersInDecrypt(t *testing.T) {
	site := open(t)
	for _, pace := range []string{"turns", "together"} {
		party := site.Lobby(decrypt, 4)
		robin, wren, jay, lark := party[0], party[1], party[2], party[3]
		robin.Do("options", "pace", pace)
		robin.Do("start")
		party.Steps(1)
		standIn(site, robin, lark)
		site.Think(robin, lark)
		standIn(site, lark, robin)
		site.Think(robin, lark)
		jay.Do("return")
		wren.Do("return")
		hushtest.Shows(t, lark.View(), "decode Computer (for Wren)’s clues")
		robin.Do("end")
		robin.Do("rematch")
		recap := robin.Get(robin.Room() + "/games/1")
		for _, credit := range []string{"Round 1: Robin for", "sent by Computer (for Jay)", "Round 1: Computer (for Wren) for"} {
			hushtest.Shows(t, recap, credit)
		}
	}
}

func TestKeywordsStayCoveredForPeopleWhomComputersStandInFor(t *testing.T) {
	site := open(t)
	party := site.Lobby(decrypt, 3)
	robin, wren, jay := party[0], party[1], party[2]
	robin.Do("bot")
	robin.Do("start")
	keywords := robin.View().Values("data-keyword")
	hushtest.Equal(t, "Team Sun's keywords", len(keywords), 4)
	for robin.View().State("phase") != "over" {
		switch encryptor := (hushtest.Party{robin, jay}).Who("clues"); {
		case encryptor != nil:
			code, step := encryptor.View().Values("data-code")[0], encryptor.Form("clues").Hidden.Get("step")
			encryptor.Do("clues", clues("a"+step, "b"+step, "c"+step)...)
			site.Think(robin, jay)
			(hushtest.Party{robin, jay}).Who("answer").Do("answer", hushtest.Digits(hushtest.Wrong(code))...)
		default:
			standIn(site, robin, jay)
			site.Think(robin, jay)
		}
	}
	robin.Do("share")
	link := robin.View().Find(`#sharing a[href*="/g/"]`).AttrOr("href", "")
	covered := func(want bool) {
		t.Helper()
		for name, view := range map[string]*page{
			"the television": site.Phone("Teal").Get(robin.Room() + "/tv"), "the link": site.Phone("Teal").Get(link),
			"the recap": robin.Get(robin.Room() + "/games/1"), "Wren's page": wren.View(),
		} {
			text := strings.ReplaceAll(view.Text(), "\u00ad", "")
			hushtest.Equal(t, name+" covers the keywords", !strings.Contains(text, keywords[0]), want)
		}
	}
	covered(true)
	wren.Do("name", "keyword1", keywords[0])
	covered(false)
}
