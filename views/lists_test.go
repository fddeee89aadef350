package views_test

import (
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/words"
	"hushword/views"
)

func TestAWordListIsRefusedBesideItsField(t *testing.T) {
	wordings, err := views.NewWordings(hushtest.Games, nil)
	hushtest.Must(t, err)
	for refusal, want := range map[*game.Refusal]string{
		words.ErrTooBig: "too-big", words.ErrTooMany: "too-many", words.ErrBinary: "binary", words.ErrMarkup: "markup",
		words.ErrEncoding: "encoding", words.ErrEmpty: "empty", words.ErrAllLong: "all-long", words.ErrOpenQuote: "open-quote",
		words.ErrCode: "code", words.ErrNoColumn: "no-column", words.ErrEmptyColumn: "empty-column",
		words.ErrFolderTooFew: "folder-too-few",
	} {
		complaint := wordings.Complain(refusal)
		hushtest.Equal(t, refusal.Reason, complaint.Message.ID, "words."+want)
		hushtest.Equal(t, "the field at fault", complaint.Field, "words")
	}
}

func TestEachRemarkOnAWordListHasItsOwnSentence(t *testing.T) {
	for _, kind := range []words.RemarkKind{
		words.DroppedLong, words.DroppedDamaged, words.DroppedSymbols, words.DroppedDuplicate, words.DroppedComment,
		words.DroppedColumn, words.DroppedNumbers, words.DroppedHeading, words.OtherColumn, words.KeptWhole,
	} {
		said := views.Remarks([]words.Remark{{Kind: kind, Count: 2, Examples: "A, B"}})[0]
		hushtest.Equal(t, "remark", said, views.Message{ID: "words." + string(kind), N: 2, Word: "A, B"})
	}
}
