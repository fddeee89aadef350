package handlers_test

import (
	"net/http"
	"net/url"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

func newsOn(view *page) string { return view.Find("#news").Text() }

// shows does what the script does once a view is on the screen.
func shows(t *testing.T, site *hushtest.Site, p *phone, seen string) {
	t.Helper()
	address, err := url.Parse(site.URL + p.Room())
	hushtest.Must(t, err)
	p.Client.Jar.SetCookies(address, []*http.Cookie{{Name: "hushword_seen", Value: seen, Path: p.Room()}})
}

func seenOn(view *page) string { return view.Find("#status").AttrOr("data-seen", "") }

func TestAShortAbsenceIsSummedUpOnceFromWhatThePageShowed(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	robin, wren := party[0], party[1]
	agents := robin.View().Cards("agent")
	word := func(card string) string { return wren.View().Find("#c"+card).AttrOr("data-word", "") }
	robin.Do("clue", "word", "hint", "number", "3")
	stream := robin.Listen()
	stream.Next()
	wren.Do("guess", "card", agents[0])
	shows(t, site, robin, seenOn(stream.Next()))

	// No time passes, and the open stream is sent every move. None of that is a sign that they were shown.
	wren.Do("guess", "card", agents[1])
	wren.Do("stop")
	wren.Do("clue", "word", "other", "number", "1")
	want := "Since you left, Wren found " + word(agents[1]) + ". Wren says “other”, 1."
	back := robin.Listen().Next()
	hushtest.Equal(t, "the news", newsOn(back), want)

	shows(t, site, robin, seenOn(back))
	again := robin.Listen()
	hushtest.Equal(t, "the same page, with a new stream", newsOn(again.Next()), want)
	hushtest.Equal(t, "a new page", newsOn(robin.View()), "Wren says “other”, 1.")
	robin.Do("guess", "card", wren.View().Cards("agent")[0])
	hushtest.Hides(t, again.Next(), "Since you left")
}

func TestAPageThatPollsOrReloadsItselfHasNotLeft(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	robin, wren := party[0], party[1]
	agents := robin.View().Cards("agent")
	robin.Do("clue", "word", "hint", "number", "0")
	for i, path := range []string{"", "", "/view", "/view"} {
		site.Advance(5 * time.Second)
		wren.Do("guess", "card", agents[i])
		hushtest.Hides(t, robin.Get(robin.Room()+path), "Since you left")
	}
	tag := robin.Get(robin.Room() + "/view").Header.Get("Hushword-View")
	for range 3 {
		site.Advance(5 * time.Second)
		hushtest.Equal(t, "an idle poll", robin.Get(robin.Room()+"/view?shown="+tag).Status, http.StatusNoContent)
	}
	wren.Do("guess", "card", agents[4])
	hushtest.Hides(t, robin.Get(robin.Room()+"/view?shown="+tag), "Since you left")
	wren.Do("guess", "card", agents[5])
	site.Advance(10 * time.Second)
	robin.Get(robin.Room() + "/view?unseen=1")
	hushtest.Shows(t, robin.View(), "Since you left, Wren found")
}

func TestTheResultOfAGameThatEndedUnseenIsToldInTheNextGameOrTheLobby(t *testing.T) {
	site := open(t)
	for next, then := range map[string]string{"rematch": " Robin says “again”, 1.", "lobby": ""} {
		party := site.Game(codes, 2)
		robin, wren := party[0], party[1]
		assassin := wren.View().Cards("assassin")[0]
		wren.Do("clue", "word", "hint", "number", "1")
		robin.Do("guess", "card", assassin)
		robin.Do(next)
		if then != "" {
			robin.Do("clue", "word", "again", "number", "1")
		}
		site.Restart()
		site.Advance(10 * time.Second)
		hushtest.Equal(t, "after "+next, newsOn(wren.View()), "Since you left, you lost the previous game."+then)
		hushtest.Hides(t, robin.View(), "Since you left")
		site.Advance(10 * time.Second)
		hushtest.Hides(t, wren.View(), "Since you left")
	}
}

func TestSomeoneBackInDecryptIsToldOfTheCluesThatAreOut(t *testing.T) {
	site := open(t)
	party := site.Game(decrypt, 6)
	heron, others := party[5], party[:5]
	for _, missed := range []struct {
		moves int
		want  string
	}{
		{1, "Since you left, Robin gave three clues."},
		{2, "Since you left: 1 turn played. New tokens: 0. Wren has given new clues."},
	} {
		heron.View()
		others.Steps(missed.moves)
		site.Advance(10 * time.Second)
		hushtest.Equal(t, "the news", newsOn(heron.View()), missed.want)
	}
}

func TestASeenCookieThatMakesNoSenseSaysNothing(t *testing.T) {
	site := open(t)
	party := site.Game(codes, 2)
	party.Steps(2)
	for _, seen := range []string{"", "x", "1.1", "9.9~9.9", "1.999~1.999", "1.-1~1.-1", "1.1~1.99999999999999999999"} {
		shows(t, site, party[0], seen)
		view := party[0].View()
		hushtest.Equal(t, "the phase", view.State("phase"), "guess")
		hushtest.Hides(t, view, "Since you left")
	}
}
