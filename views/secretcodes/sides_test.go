package secretcodes_test

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"hushword/handlers/hushtest"
)

// sides is Robin, Jay and Finch on Team Sun, and Wren and Lark on Team Moon, at a board just dealt.
type sides struct {
	*table
	all       hushtest.Party
	jay, lark *hushtest.Phone
}

func sitInSides(t *testing.T, options ...string) *sides {
	t.Parallel()
	site := hushtest.Start(t)
	p := site.Lobby("secret-codes", 5).InSides()
	if len(options) > 0 {
		p[0].Do("options", options...)
	}
	p[0].Do("start")
	return &sides{&table{t, site, p[0], p[1]}, p, p[2], p[3]}
}

// outsiders are a spectator and the television.
func (s *sides) outsiders() []func() *hushtest.Page {
	spectator := s.site.Phone("Kite").Join(s.robin.Code)
	return []func() *hushtest.Page{spectator.View, func() *hushtest.Page { return s.site.Phone("TV").Get(s.robin.Room() + "/tv") }}
}

func TestSidesAreAnOptionAndAPairIsTheDefault(t *testing.T) {
	t.Parallel()
	p := hushtest.Start(t).Lobby("secret-codes", 4)
	offered := func(want bool, phone *hushtest.Phone, actions ...string) {
		t.Helper()
		for _, action := range actions {
			hushtest.Equal(t, action+" is offered", phone.Can(action), want)
		}
	}
	hushtest.Equal(t, "default", p[0].View().Find(`select[name="sides"] [selected]`).AttrOr("value", ""), "pair")
	offered(false, p[0], "team", "place")
	hushtest.ChangesNothing(t, p, func() { hushtest.Equal(t, "refused", p[0].Try("options", "sides", "trio").Status/100, 4) })
	p[0].Do("options", "sides", "teams")
	p[0].Do("options", "tokens", "7")
	offered(true, p[0], "team", "place")
	p[0].Do("start")
	for _, phone := range p {
		offered(true, phone, "clue", "point", "chat")
		offered(false, phone, "pencil", "team")
	}
	p[0].Do("end")
	p[0].Do("lobby")
	p[0].Do("options", "sides", "pair")
	p[0].Do("start")
	offered(false, p[0], "point", "chat")
	offered(false, p[3], "clue")
}

func TestASideSharesAKeyAndEveryoneWinsTogether(t *testing.T) {
	s := sitInSides(t)
	key := func(p *hushtest.Phone) string { return strings.Join(p.View().Values("data-key"), " ") }
	hushtest.Equal(t, "Jay's key", key(s.jay), key(s.robin))
	hushtest.Equal(t, "Lark's key", key(s.lark), key(s.wren))
	hushtest.Equal(t, "the keys are the same", key(s.wren) == key(s.robin), false)
	s.all.Steps(3)
	s.site.Restart()
	s.all.Finish()
	for _, phone := range s.all {
		hushtest.Equal(t, "outcome", phone.View().State("outcome"), "won")
	}
	hushtest.Shows(t, s.lark.View(), "Team Sun’s key (Robin, Jay, Finch)")
	s.robin.Do("share")
	shared := s.site.Phone("Teal").Get(s.robin.View().Find("[data-recap]").AttrOr("href", ""))
	hushtest.Shows(t, shared, "Team Moon’s key (Wren, Lark)", "Wren guessed:")
}

func TestTheBoardSpeaksOfSidesAndCreditsWhoMoved(t *testing.T) {
	s := sitInSides(t)
	agent, bystander := s.robin.View().Cards("agent")[0], s.robin.View().Cards("bystander")[0]
	s.clue(s.jay, 2)
	s.reads(s.jay, "#news", "You said “hint1”, 2.")
	s.reads(s.robin, "#news, #prompt", "Jay says “hint1”, 2.", "Team Moon is guessing. Keep a straight face.")
	s.tap(s.lark, agent)
	s.reads(s.wren, "#news", "Lark guessed “"+s.word(agent)+"”: an agent!")
	s.tap(s.wren, bystander)
	s.reads(s.wren, "#news, #prompt", "You guessed “"+s.word(bystander)+"”: a bystander on Team Sun’s key.", "Your team’s move: give Team Sun a clue.")
	s.reads(s.jay, "#c"+bystander+" .mark + .sr", ", Bystander on Team Sun’s key")
	s.reads(s.jay, "#log0 small:not(.open)", "Jay", "Lark guessed:", "Wren guessed:")
	for _, view := range s.outsiders() {
		hushtest.Shows(t, view(), "Team Moon is thinking of a clue.")
	}
	s.clue(s.lark, 1)
	s.tap(s.jay, s.lark.View().Cards("assassin")[0])
	hushtest.Shows(t, s.robin.View(), "Jay’s “hint1” found 1 agent", "Jay guessed:", "assassin for Team Moon")
}

func TestASidesChatClueAndPointersReachNobodyElse(t *testing.T) {
	s := sitInSides(t)
	others := append(s.outsiders(), s.wren.View, s.lark.View)
	s.clue(s.robin, 1)
	read := func() (pages []string) {
		for _, view := range others {
			pages = append(pages, view().Source)
		}
		return pages
	}
	before, card := read(), s.robin.View().Cards("agent")[0]
	s.jay.Do("chat", "text", "<b>whisper")
	s.jay.Do("prepare", "word", "nextclue", "number", "1", "meant", card)
	s.jay.Do("point", "on", card)
	hushtest.Equal(t, "the others' pages are as they were", slices.Equal(read(), before), true)
	s.reads(s.robin, "#lines p", "Jay <b>whisper")
	s.reads(s.robin, "#kept", "Kept for your team’s turn: “nextclue”, 1.")
	hushtest.Equal(t, "Jay points", strings.Contains(s.robin.View().Find("#c"+card).Text(), "Jay"), true)
	s.jay.Do("point", "off", card)
	hushtest.Equal(t, "Jay points", strings.Contains(s.robin.View().Find("#c"+card).Text(), "Jay"), false)
}

// race has two teammates post a form at once. One must win, and the other be told who did.
func (s *sides) race(action string, phones [2]*hushtest.Phone, fields [2][]string) {
	s.Helper()
	forms := [2]*hushtest.Form{phones[0].Form(action), phones[1].Form(action)}
	var answers [2]*hushtest.Page
	var posts sync.WaitGroup
	for i := range phones {
		posts.Go(func() { answers[i] = phones[i].Post(forms[i], fields[i]...) })
	}
	posts.Wait()
	winner := 0
	if answers[0].Status != http.StatusSeeOther {
		winner = 1
	}
	hushtest.Accepted(s, answers[winner])
	hushtest.Answers(s, answers[1-winner], http.StatusConflict, phones[winner].Name)
}

func TestARaceBetweenTeammatesHasOneWinnerWhomTheOtherIsToldOf(t *testing.T) {
	s := sitInSides(t, "tokens", "6")
	sun, moon := [2]*hushtest.Phone{s.robin, s.jay}, [2]*hushtest.Phone{s.wren, s.lark}
	for range 6 {
		s.race("clue", sun, [2][]string{{"word", "hint1", "number", "2"}, {"word", "hint2", "number", "2"}})
		agents := sun[0].View().Cards("agent")
		s.race("guess", moon, [2][]string{{"card", agents[0]}, {"card", agents[1]}})
		s.race("stop", moon, [2][]string{})
		sun, moon = moon, sun
	}
	s.reads(s.robin, "#meter span", "6 of 15 found", "0 clues left")
	s.reads(s.lark, "#prompt", "Your team’s hunt: find an agent on Team Sun’s key.")
	s.race("handover", moon, [2][]string{})
	s.reads(s.lark, "#prompt", "Team Sun holds the hunt. Not a word!")
	s.tap(s.jay, s.lark.View().Cards("agent")[0])
	s.reads(s.lark, "#log6 small", "The hunt went to Team Sun.", "Jay guessed:")
}

func TestAnEmptySideIsNamed(t *testing.T) {
	s := sitInSides(t)
	s.clue(s.robin, 1)
	s.wren.Do("leave")
	hushtest.Hides(t, s.robin.View(), "has nobody left")
	s.lark.Do("leave")
	hushtest.Shows(t, s.robin.View(), "Team Moon has nobody left.")
}

func TestComputersPlayASideAndOnlyPointBesideAPerson(t *testing.T) {
	t.Parallel()
	site := hushtest.Start(t)
	robin := site.Lobby("secret-codes", 1).InSides()[0]
	for _, team := range []string{"1", "2", "2"} {
		robin.Do("bot", "team", team)
	}
	robin.Do("start")
	hushtest.Shows(t, robin.View(), "Let Team Moon begin")
	robin.Do("invite")
	hushtest.Eventually(t, "a computer's clue", func() bool {
		site.Think(robin)
		return robin.Can("guess")
	})
	site.Think(robin)
	hushtest.Equal(t, "pointers before anyone asks", robin.View().Find(".pointers").Length(), 0)
	robin.Do("ask-picks")
	hushtest.Eventually(t, "a computer to point", func() bool {
		site.Think(robin)
		return robin.View().Find(".pointers").Length() > 0
	})
	hushtest.Equal(t, "the guess is left to the person", robin.Can("guess") && !robin.Can("stop"), true)
}
