package handlers_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/words/importer"
)

func download(host *phone) string { return host.Get(host.Room() + "/words.txt").Source }

// deals starts a game and deals it again, until there have been n deals.
func deals(party hushtest.Party, n int) (all [][]string) {
	for action := "start"; len(all) < n; action = "redeal" {
		party[0].Do(action)
		all = append(all, dealt(party))
	}
	return all
}

func TestMixedWordsHaveTheirShareInEveryDeal(t *testing.T) {
	site := open(t)
	for _, c := range []struct {
		game                 string
		players, own, wanted int
		says                 string
	}{{codes, 2, 12, 8, "8 of the 25"}, {codes, 2, 3, 3, "3 of the 25"}} {
		party := site.Lobby(c.game, c.players)
		party[0].Do("words", "words", hushtest.WordList("moss0", c.own), "mix", "1")
		hushtest.Shows(t, party[1].View(), c.says)
		times := map[string]int{}
		for _, deal := range deals(party, 5) {
			hushtest.Equal(t, c.says, count(deal, "moss0"), c.wanted)
			for _, word := range deal {
				times[word]++
			}
		}
		for word := range strings.FieldsSeq(hushtest.WordList("moss0", c.own)) {
			hushtest.Equal(t, word+" has had its turns", times[word] > 0, true)
		}
	}
}

func TestTheListIsThereToEditAddToAndDownload(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin").Create(codes)
	robin.Do("words", "words", `Oak; "Paris, Texas"; 1 < 2 & co; Elm`, "mix", "1")
	site.Restart()
	box := robin.View().Find(`textarea[name="words"]`).Text()
	hushtest.Equal(t, "the download", download(robin), box)
	robin.Do("words", "words", strings.Replace(box, "Elm", "Yew", 1), "mix", "1")
	hushtest.Accepted(t, upload(t, robin, "oak\nCaf\xe9", "add", "1", "mix", "1", "words", "Yew\nFir"))
	hushtest.Shows(t, robin.View(), "6 words are mixed in", "Dropped 1 duplicate: oak")
	reading, err := importer.Read([]byte(download(robin)), importer.Choices{})
	hushtest.Must(t, err)
	hushtest.Equal(t, "the list", strings.Join(reading.Words, "/"), "Oak/Paris, Texas/1 < 2 & co/Yew/Fir/Café")
	header := robin.Get(robin.Room() + "/words.txt").Header
	hushtest.Equal(t, "the type", strings.ToLower(header.Get("Content-Type")), "text/plain; charset=utf-8")
	hushtest.Equal(t, "the name", header.Get("Content-Disposition"), "attachment; filename=hushword-"+robin.Code+".txt")
}

func TestALongListIsEditedOnAPageOfItsOwnAndCannotOutgrowTheLimit(t *testing.T) {
	robin := open(t).Phone("Robin").Create(codes)
	robin.Do("words", "words", hushtest.WordList("moss", importer.MaxEntries))
	hushtest.Answers(t, robin.Try("words", "words", "Oak", "add", "1"), http.StatusRequestEntityTooLarge, "entries")
	editor := robin.Get(robin.View().Find("#own-links a").AttrOr("href", ""))
	lines := strings.Fields(editor.Find("textarea").Text())
	hushtest.Equal(t, "lines", len(lines), importer.MaxEntries)
	refused := robin.Post(editor.Form("words"), "words", "Oak\n\"Elm\nAsh")
	hushtest.Answers(t, refused, http.StatusUnprocessableEntity, "Line 2")
	hushtest.Equal(t, "what was typed", refused.Find("textarea").Text(), "Oak\n\"Elm\nAsh")
	hushtest.Accepted(t, robin.Post(refused.Form("words"), "words", strings.Join(lines[:30], "\n")))
	hushtest.Shows(t, robin.View(), "30 words")
	hushtest.Answers(t, robin.Post(editor.Form("words"), "words", strings.Join(lines[:40], "\n")), http.StatusConflict, "")
}

func TestOnlyTheHostGetsTheList(t *testing.T) {
	site := open(t)
	party := site.Lobby(codes, 2)
	robin, room := party[0], party[0].Room()
	hushtest.Answers(t, robin.Get(room+"/words.txt"), http.StatusNotFound, "no word list")
	robin.Do("words", "words", hushtest.WordList("moss", 30))
	for _, other := range []*phone{party[1], site.Phone("Rook")} {
		carried := other.Post(other.Home().Form("create"), "name", "Rook", "game", codes, "words-from", robin.Code)
		for _, answer := range []*page{other.Get(room + "/words.txt"), other.Get(room + "/list"), carried} {
			hushtest.Equal(t, "refused", answer.Status >= 400 && answer.Alert() != "", true)
			hushtest.Hides(t, answer, "moss0", `name="words-from"`)
		}
	}
}

func TestAHostCarriesTheListToANewRoom(t *testing.T) {
	robin := open(t).Phone("Robin").Create(decrypt)
	robin.Do("words", "words", hushtest.WordList("moss", 20))
	list, first := download(robin), robin.Code
	hushtest.Shows(t, robin.Home(), "Your 20 words from room "+first)
	for game, says := range map[string]string{decrypt: "20 words are too few", codes: "20 words are mixed in"} {
		form, fields := robin.Home().Form("create"), []string{"name", "Robin", "game", game, "words-from", first}
		made := robin.Post(form, fields...).Header.Get("Location")
		hushtest.Equal(t, "a repeat's room", robin.Post(form, fields...).Header.Get("Location"), made)
		hushtest.Shows(t, robin.Get(made), says)
		hushtest.Equal(t, "the new room's list", robin.Get(made+"/words.txt").Source, list)
	}
	gone := robin.Post(robin.Home().Form("create"), "name", "Robin", "game", codes, "words-from", "OOPS")
	hushtest.Answers(t, gone, http.StatusNotFound, "no word list")
	hushtest.Equal(t, "the name", typed(gone, "create", "name"), "Robin")
}

func TestARepeatOfACarryingFormFindsItsRoomInPlay(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin").Create(codes)
	robin.Do("words", "words", hushtest.WordList("moss", 30))
	form, fields := robin.Home().Form("create"), []string{"name", "Robin", "game", codes, "words-from", robin.Code}
	made := robin.Enter(form, fields...).Code
	site.Phone("Wren").Join(made)
	robin.Do("start")
	hushtest.Equal(t, "the repeat's room", robin.Enter(form, fields...).Code, made)
}

func TestTheHostChoosesAnotherColumnWithoutUploadingAgain(t *testing.T) {
	site := open(t)
	robin := site.Phone("Robin").Create(codes)
	hushtest.Accepted(t, upload(t, robin, "English;Deutsch\nOak;Eiche\nElm;Ulme\nAsh;Esche\n", "mix", "1"))
	hushtest.Shows(t, robin.View(), "Oak · Elm · Ash", "Left out 1 other column: Deutsch")
	site.Restart()
	stale := robin.Form("reread")
	robin.Do("reread", "column", "2")
	hushtest.Shows(t, robin.View(), "3 words are mixed in", "Eiche · Ulme · Esche")
	hushtest.ChangesNothing(t, hushtest.Party{robin}, func() {
		hushtest.Answers(t, robin.Post(stale, "column", "1"), http.StatusConflict, "")
		hushtest.Answers(t, robin.Try("reread", "column", "3"), http.StatusUnprocessableEntity, "no column 3")
	})
	robin.Do("reread", "column", "all")
	hushtest.Shows(t, robin.View(), "6 words")

	robin.Do("words", "words", "Oak\nready, steady\nElm\nAsh\nYew", "mix", "1")
	hushtest.Shows(t, robin.View(), "5 words", "Kept 1 entry whole")
	robin.Do("reread", "separator", "comma")
	hushtest.Shows(t, robin.View(), "6 words", "ready · steady")

	robin.Do("words", "words", "Oak Elm Ash Yew", "separator", "space", "mix", "1")
	hushtest.Shows(t, robin.View(), "4 words")
	robin.Do("words", "words", "Oak\nElm", "mix", "1")
	hushtest.Equal(t, "a clean list has a choice", robin.Can("reread"), false)
}

func TestGuestsWordsStayUnseenUntilTheyAreDealt(t *testing.T) {
	site := open(t)
	party := site.Lobby(codes, 3)
	robin, wren := party[0], party[1]
	hushtest.Equal(t, "offered before the host says so", wren.Can("contribute"), false)
	robin.Do("guests", "on", "1")
	hushtest.Equal(t, "offered to a spectator", party[2].Can("contribute"), false)
	wren.Do("contribute", "entry", "moss0 a, moss0 b, moss0 c, MOSS0 C, moss0 d")
	wren.Do("retract", "entry", "moss0 d")
	hushtest.ChangesNothing(t, party, func() {
		for entry, reason := range map[string]string{" ": "Type a word", strings.Repeat("x", 31): "30", "e, f, g": "5 words at most"} {
			answer := wren.Try("contribute", "entry", entry)
			hushtest.Answers(t, answer, http.StatusUnprocessableEntity, reason)
			hushtest.Equal(t, "what was typed", typed(answer, "contribute", "entry"), entry)
		}
	})
	site.Restart()
	hushtest.Shows(t, wren.View(), "moss0 a")
	hushtest.Shows(t, robin.View(), "dropped in 3 words", "3 of its 25")
	hushtest.Hides(t, robin.View(), "moss0")
	for _, deal := range deals(party, 2) {
		hushtest.Equal(t, "Wren's words", count(deal, "moss0"), 3)
	}
	robin.Do("end")
	robin.Do("lobby")
	robin.Do("guests", "on", "")
	hushtest.Equal(t, "Wren's words once turned off", count(deals(party, 1)[0], "moss0"), 0)
}

func TestChosenPacksAreUsedUpBeforeAWordComesAgain(t *testing.T) {
	site := open(t)
	for _, language := range []string{"en", "de", "fr", "es"} {
		party := site.Lobby(codes, 2)
		robin := party[0]
		robin.Do("options", "language", language)
		robin.Do("pack", "with", "food")
		robin.Do("pack", "with", "sport")
		hushtest.Answers(t, robin.Try("pack", "with", "opera"), http.StatusUnprocessableEntity, "")
		hushtest.Equal(t, "a guest may choose", party[1].Can("pack"), false)
		chosen := site.Rooms.Library.Words(language, "food", "sport")
		for _, word := range slices.Concat(deals(party, len(chosen)/25)...) {
			at := slices.Index(chosen, word)
			if at < 0 {
				t.Fatalf("%s came twice, or is in neither pack", word)
			}
			chosen = slices.Delete(chosen, at, at+1)
		}
	}
}
