package handlers_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"hushword/handlers/hushtest"
)

// macTable is a table with the second column Möwe, Fuß and Hund, in Mac Roman.
const macTable = "English;Deutsch\ngull;M\x9awe\nfoot;Fu\xa7\ndog;Hund\n"

func listOf(host *phone) string { return strings.Join(strings.Fields(download(host)), " ") }

func wordsBox(host *phone) string { return host.View().Find(`textarea[name="words"]`).Text() }

func TestTheHostSeesAGuessedEncodingAndChoosesAnotherByItsSpelling(t *testing.T) {
	site := open(t)
	party := site.Lobby(codes, 2)
	robin := party[0]
	hushtest.Accepted(t, upload(t, robin, macTable, "mix", "1", "column", "2", "words", "Oak"))
	hushtest.Shows(t, robin.View(), "Read in the encoding")
	hushtest.Hides(t, party[1].View(), "Read in the encoding", "Möwe")
	site.Restart()
	hushtest.Equal(t, "the sample", robin.View().Find(`button[name="encoding"][value="macintosh"] bdi`).Text(), "Möwe, Fuß")
	robin.Do("reread", "encoding", "macintosh")
	hushtest.Equal(t, "the list", listOf(robin), "Oak Möwe Fuß Hund")
	robin.Do("reread", "column", "all")
	hushtest.Equal(t, "every column", listOf(robin), "Oak gull Möwe foot Fuß dog Hund")
	hushtest.ChangesNothing(t, party, func() {
		hushtest.Answers(t, robin.Try("reread", "encoding", "klingon"), http.StatusUnprocessableEntity, "not a known encoding")
		hushtest.Answers(t, robin.Try("words", "words", "Elm", "encoding", "klingon"), http.StatusUnprocessableEntity, "not a known encoding")
		hushtest.Answers(t, upload(t, robin, macTable, "mix", ""), http.StatusUnprocessableEntity, "Read in the encoding")
	})
	hushtest.Accepted(t, upload(t, robin, "B\x8ar", "encoding", "macintosh", "mix", "1", "words", "Löwe"))
	hushtest.Equal(t, "typed and chosen", listOf(robin), "Löwe Bär")
	robin.Do("words", "words", "Käse", "encoding", "macintosh", "mix", "1")
	hushtest.Equal(t, "only typed", listOf(robin), "Käse")
}

func TestTypedWordsAndAFileAreBothKept(t *testing.T) {
	robin := open(t).Phone("Robin").Create(codes)
	hushtest.Accepted(t, upload(t, robin, "Elm\nAsh", "words", "Oak, elm", "mix", "1"))
	hushtest.Equal(t, "both", listOf(robin), "Oak elm Ash")
	hushtest.Accepted(t, upload(t, robin, "Yew", "words", wordsBox(robin)+"Fir", "mix", "1"))
	hushtest.Equal(t, "an edited box and a file", listOf(robin), "Oak elm Ash Fir Yew")
	hushtest.Accepted(t, upload(t, robin, "Pine", "words", wordsBox(robin), "mix", "1"))
	hushtest.Equal(t, "an untouched box and a file", listOf(robin), "Pine")
	hushtest.Answers(t, upload(t, robin, "Palm", "words", "\"Oak", "mix", "1"), http.StatusUnprocessableEntity, "Line 1")
}

func TestChoicesStayWhenTheListIsEdited(t *testing.T) {
	const table = "English;Deutsch\nOak;Eiche\nElm;Ulme\n"
	robin := open(t).Phone("Robin").Create(codes)
	robin.Do("words", "words", table, "mix", "1")
	robin.Do("options", "use", "unused")
	robin.Do("reread", "column", "2")
	hushtest.Shows(t, robin.View(), "set aside.")
	hushtest.Equal(t, "ticked", robin.View().Find(`[name="mix"][checked], [name="aside"][checked]`).Length(), 2)

	robin.Do("words", "words", wordsBox(robin), "mix", "1", "aside", "1")
	hushtest.Equal(t, "the column", robin.View().Find(`[name="column"][aria-pressed="true"]`).AttrOr("value", ""), "2")
	robin.Do("words", "words", wordsBox(robin)+"Eibe", "mix", "1", "aside", "1")
	hushtest.Shows(t, robin.View(), "3 words are set aside")
	robin.Do("words", "words", table+"Ash;Esche", "mix", "1", "aside", "")
	hushtest.Shows(t, robin.View(), "3 words are mixed in", "Eiche · Ulme · Esche")
	robin.Do("words", "words", "Word;Name\nFir;Kim\nYew;Lou", "mix", "1")
	hushtest.Equal(t, "another table", listOf(robin), "Fir Yew")
}

func TestAWorkbookIsUploadedAndItsFormulaIsDownloadedAsText(t *testing.T) {
	book := excelize.NewFile()
	hushtest.Must(t, book.SetSheetCol("Sheet1", "A1", &[]string{"Word", "Oak", "=1+1"}))
	file, err := book.WriteToBuffer()
	hushtest.Must(t, err)
	robin := open(t).Phone("Robin").Create(codes)
	hushtest.Accepted(t, upload(t, robin, file.String(), "mix", "1"))
	hushtest.Equal(t, "the download", download(robin), "Oak\n\"'=1+1\"\n")
	hushtest.Accepted(t, upload(t, robin, download(robin), "mix", "1"))
	hushtest.Shows(t, robin.View(), "Oak · =1+1")
}
