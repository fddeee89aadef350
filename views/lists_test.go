package views_test

import (
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/words"
	"hushword/internal/words/importer"
	"hushword/views"
)

func TestAWordListIsRefusedBesideItsField(t *testing.T) {
	wordings, err := views.NewWordings(hushtest.Games, nil)
	hushtest.Must(t, err)
	for refusal, want := range map[*game.Refusal]string{
		importer.ErrTooBig: "too-big", importer.ErrTooMany: "too-many", importer.ErrBinary: "binary", importer.ErrMarkup: "markup",
		importer.ErrEncoding: "encoding", importer.ErrEmpty: "empty", importer.ErrAllLong: "all-long", importer.ErrOpenQuote: "open-quote",
		importer.ErrCode: "code", importer.ErrNoColumn: "no-column", importer.ErrEmptyColumn: "empty-column",
		words.ErrFolderTooFew: "folder-too-few", importer.ErrBigWorkbook: "big-workbook", importer.ErrTooDeep: "too-deep",
		importer.ErrEncrypted: "encrypted", importer.ErrBadJSON: "bad-json", importer.ErrNoEncoding: "no-encoding",
	} {
		complaint := wordings.Complain(refusal)
		hushtest.Equal(t, refusal.Reason, complaint.Message.ID, "words."+want)
		hushtest.Equal(t, "the field at fault", complaint.Field, "words")
	}
}

func TestEachRemarkOnAWordListHasItsOwnSentence(t *testing.T) {
	for _, kind := range []importer.RemarkKind{
		importer.DroppedLong, importer.DroppedDamaged, importer.DroppedSymbols, importer.DroppedDuplicate, importer.DroppedComment,
		importer.DroppedColumn, importer.DroppedNumbers, importer.DroppedHeading, importer.OtherColumn, importer.OtherSheet, importer.KeptWhole,
	} {
		said := views.Remarks([]importer.Remark{{Kind: kind, Count: 2, Examples: "A, B"}})[0]
		hushtest.Equal(t, "remark", said, views.Message{ID: "words." + string(kind), N: 2, Word: "A, B"})
	}
}
