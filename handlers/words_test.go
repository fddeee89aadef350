package handlers_test

import (
	"bytes"
	"errors"
	"mime/multipart"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"hushword/handlers/hushtest"
	"hushword/internal/words/importer"
)

// upload posts the form for words as a browser does once a file is chosen.
func upload(t *testing.T, host *phone, file string, pairs ...string) *page {
	t.Helper()
	var body bytes.Buffer
	form, parts := host.Form("words"), multipart.NewWriter(&body)
	for name, values := range form.With(append([]string{"words", ""}, pairs...)...) {
		hushtest.Must(t, parts.WriteField(name, values[0]))
	}
	part, err := parts.CreateFormFile("file", "words.csv")
	hushtest.Must(t, err)
	_, err = part.Write([]byte(file))
	hushtest.Must(t, err)
	hushtest.Must(t, parts.Close())
	request := host.Request(http.MethodPost, form.Action, &body)
	request.Header.Set("Content-Type", parts.FormDataContentType())
	answer, err := host.Send(request)
	hushtest.Must(t, err)
	return answer
}

// dealt returns the words in play, in either game.
func dealt(party hushtest.Party) []string {
	first, second := party[0].View(), party[1].View()
	return slices.Concat(first.Values("data-word"), first.Values("data-keyword"), second.Values("data-keyword"))
}

func count(words []string, stem string) int {
	return len(slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !strings.HasPrefix(word, stem) }))
}

func TestAPastedListIsCleanedAndOnlyTheHostSeesMoreThanItsSize(t *testing.T) {
	site := open(t)
	party := site.Lobby(codes, 2)
	robin, wren := party[0], party[1]
	clean := append(strings.Fields(hushtest.WordList("moss", 22)), "New York", "東京", "قمر")
	stream := listen(wren)
	robin.Do("words", "words", strings.Join(clean, ", ")+",\r\n\r\nMOSS00003X, new  york,\r\n")
	hushtest.Shows(t, robin.View(), "25 words", "2 duplicates", "MOSS00003X")
	for _, other := range []*page{stream.Next(), wren.View()} {
		hushtest.Shows(t, other, "25 words")
		hushtest.Hides(t, other, "MOSS", "moss0", "duplicate")
	}
	hushtest.Hides(t, robin.Get(robin.Room()+"/tv"), "MOSS", "moss0", "duplicate")
	slices.Sort(clean)
	robin.Do("start")
	for range 2 { // A rematch has the same list, even after a restart.
		hushtest.Equal(t, "the board", strings.Join(slices.Sorted(slices.Values(dealt(party))), ","), strings.Join(clean, ","))
		hushtest.Answers(t, robin.Try("clue", "word", "東京", "number", "1"), http.StatusUnprocessableEntity, "on the board")
		robin.Do("end")
		site.Restart()
		robin.Do("rematch")
	}
}

func TestAnUploadedListIsReadAsItWasSaved(t *testing.T) {
	site := open(t)
	text, utf16 := strings.ReplaceAll(hushtest.WordList("moss", 24), "\n", "\r\n"), "\xff\xfe"
	for _, r := range text + "café" {
		utf16 += string([]byte{byte(r), 0})
	}
	for name, file := range map[string]string{"UTF-8": "\ufeff" + text + "café", "UTF-16": utf16, "Windows-1252": text + "caf\xe9"} {
		party := site.Lobby(codes, 2)
		hushtest.Accepted(t, upload(t, party[0], file))
		party[0].Do("start")
		board := dealt(party)
		hushtest.Equal(t, name, count(board, "moss") == 24 && slices.Contains(board, "café"), true)
	}
	host := site.Phone("Robin").Create(codes)
	hushtest.Accepted(t, upload(t, host, "", "words", hushtest.WordList("moss", 30))) // pasted, with no file chosen
	hushtest.Shows(t, host.View(), "30 words")
}

func TestAShortListCanBeMixedWithABuiltInOne(t *testing.T) {
	party := open(t).Lobby(codes, 2)
	robin := party[0]
	answer := robin.Try("words", "words", hushtest.WordList("moss", 10))
	hushtest.Answers(t, answer, http.StatusUnprocessableEntity, "10 words and this game needs 25")
	hushtest.Equal(t, "the pasted text", answer.Find(`[name="words"]`).Text(), hushtest.WordList("moss", 10))
	hushtest.Accepted(t, upload(t, robin, hushtest.WordList("moss", 10), "mix", "1"))
	hushtest.Shows(t, party[1].View(), "10 words are mixed in")
	robin.Do("start")
	hushtest.Equal(t, "some of the host's words are dealt", count(dealt(party), "moss") > 0, true)
	robin.Do("end")
	robin.Do("lobby")
	robin.Do("options", "use", "unused")
	robin.Do("start")
	hushtest.Equal(t, "the host's words once set aside", count(dealt(party), "moss"), 0)
}

func TestDecryptTopsUpAShortListThatIsTooShortAfterASwitch(t *testing.T) {
	party := open(t).Lobby(decrypt, 4)
	robin := party[0]
	hushtest.Answers(t, robin.Try("words", "words", hushtest.WordList("moss", 7)), http.StatusUnprocessableEntity, "7 words and this game needs 8")
	robin.Do("words", "words", hushtest.WordList("moss", 12))
	hushtest.Shows(t, party[1].View(), "12 words are too few")
	robin.Do("start")
	seen := dealt(party)
	for range 2 {
		robin.Do("redeal")
		seen = append(seen, dealt(party)...)
	}
	if own := count(seen, "moss"); own == 0 || own == len(seen) {
		t.Errorf("three deals were %q", seen)
	}
	robin.Do("end")
	robin.Do("game", "game", codes)
	hushtest.Shows(t, robin.View(), "12 words and this game needs 25")
	hushtest.Equal(t, "start", robin.Can("start"), false)
	hushtest.Answers(t, robin.Post(aimed(robin.Form("words"), "start")), http.StatusUnprocessableEntity, "12 words and this game needs 25")
}

func TestTenThousandEntriesAreTaken(t *testing.T) {
	party := open(t).Lobby(codes, 2)
	party[0].Do("words", "words", hushtest.WordList("苔むした岩", 10_000))
	hushtest.Equal(t, "the count is shown", regexp.MustCompile(`10,?000 words`).MatchString(party[1].View().Text()), true)
	party[0].Do("start")
	hushtest.Equal(t, "the host's words", count(dealt(party), "苔"), 25)
}

func TestABadFileIsRefusedAndThePreviousListKept(t *testing.T) {
	party := open(t).Lobby(codes, 2)
	robin := party[0]
	robin.Do("words", "words", hushtest.WordList("moss", 30))
	hushtest.ChangesNothing(t, party, func() {
		hushtest.Answers(t, upload(t, robin, strings.Repeat("fern\n", importer.MaxBytes/5+1)), http.StatusRequestEntityTooLarge, "1 MB")
		hushtest.Answers(t, upload(t, robin, hushtest.WordList("fern", importer.MaxEntries+1)), http.StatusRequestEntityTooLarge, "entries")
		hushtest.Answers(t, upload(t, robin, "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"), http.StatusUnprocessableEntity, "not plain text")
		hushtest.Answers(t, upload(t, robin, "PK\x03\x04\x14\x00\x06\x00\x08\x00"), http.StatusUnprocessableEntity, "not plain text")
		hushtest.Answers(t, upload(t, robin, ""), http.StatusUnprocessableEntity, "no words")
		hushtest.Answers(t, robin.Try("words", "words", "fern\n\"open quote\nreed"), http.StatusUnprocessableEntity, "Line 2")

		// A film is refused by its size alone, before any of it is sent.
		request := robin.Request(http.MethodPost, robin.Form("words").Action, iotest.ErrReader(errors.New("the film was read")))
		request.ContentLength = 1 << 30
		request.Header.Set("Expect", "100-continue")
		robin.Client.Transport.(*http.Transport).ExpectContinueTimeout = hushtest.Patience
		answer, err := robin.Send(request)
		hushtest.Must(t, err)
		hushtest.Answers(t, answer, http.StatusRequestEntityTooLarge, "1 MB")
	})
	robin.Do("start")
	hushtest.Equal(t, "the previous list's words", count(dealt(party), "moss"), 25)
}

func TestARoomSeesNoWordTwiceAcrossGamesDealsAndRestarts(t *testing.T) {
	site := open(t)
	party := site.Lobby(decrypt, 4)
	robin, seen := party[0], map[string]bool{}
	deal := func(action string) {
		robin.Do(action)
		for _, word := range dealt(party) {
			seen[word] = true
		}
		site.Restart()
	}
	const all = 8 + 3*25 // just enough, so that luck cannot pass
	robin.Do("words", "words", hushtest.WordList("moss", all))
	deal("start")
	robin.Do("end")
	robin.Do("game", "game", codes)
	deal("start")
	deal("redeal")
	robin.Do("end")
	deal("rematch")
	hushtest.Equal(t, "different words", len(seen), all)
}

func TestTheHostCanDealAgainOnlyBeforeTheFirstClue(t *testing.T) {
	site := open(t)
	for game, players := range map[string]int{codes: 2, decrypt: 4} {
		party := site.Game(game, players)
		first := dealt(party)
		party[0].Do("redeal")
		hushtest.Equal(t, "a word came again", slices.ContainsFunc(dealt(party), func(word string) bool { return slices.Contains(first, word) }), false)
		form := party[0].Form("redeal")
		party.Steps(1)
		hushtest.Equal(t, "dealing again is offered", party[0].Can("redeal"), false)
		hushtest.ChangesNothing(t, party, func() { hushtest.Answers(t, party[0].Post(form), http.StatusConflict, "moved on") })
	}
}

func TestATooShortListSaysWhatWasDropped(t *testing.T) {
	robin := open(t).Lobby(codes, 2)[0]
	answer := robin.Try("words", "words", "Oak\noak\nElm")
	hushtest.Answers(t, answer, http.StatusUnprocessableEntity, "has 2 words and this game needs 25")
	hushtest.Answers(t, answer, http.StatusUnprocessableEntity, "Dropped 1 duplicate")
}
