package views

import (
	"cmp"

	"hushword/internal/words"
	"hushword/internal/words/importer"
)

// Remarks puts into words what was dropped from a word list.
func Remarks(remarks []importer.Remark) (messages []Message) {
	for _, remark := range remarks {
		messages = append(messages, Message{ID: remarkMessages[remark.Kind], N: remark.Count, Word: remark.Examples})
	}
	return messages
}

// ReadingNotes says how a word list was read: in which encoding, if that was not certain, and what was dropped.
func ReadingNotes(reading importer.Reading) (notes []Message) {
	if e := reading.Encoding; e.Name != "" {
		notes = append(notes, Message{ID: "words.read-as", Name: e.Name, Word: cmp.Or(e.Sample, "…")})
	}
	return append(notes, Remarks(reading.Remarks)...)
}

var listWordings = []Wording{
	{importer.ErrTooBig, "words.too-big", "words"},
	{importer.ErrTooMany, "words.too-many", "words"},
	{importer.ErrBigWorkbook, "words.big-workbook", "words"},
	{importer.ErrTooDeep, "words.too-deep", "words"},
	{importer.ErrEncrypted, "words.encrypted", "words"},
	{importer.ErrBadJSON, "words.bad-json", "words"},
	{importer.ErrNoEncoding, "words.no-encoding", "words"},
	{importer.ErrBinary, "words.binary", "words"},
	{importer.ErrMarkup, "words.markup", "words"},
	{importer.ErrEncoding, "words.encoding", "words"},
	{importer.ErrEmpty, "words.empty", "words"},
	{importer.ErrAllLong, "words.all-long", "words"},
	{importer.ErrOpenQuote, "words.open-quote", "words"},
	{importer.ErrCode, "words.code", "words"},
	{importer.ErrNoColumn, "words.no-column", "words"},
	{importer.ErrEmptyColumn, "words.empty-column", "words"},
	{words.ErrFolderTooFew, "words.folder-too-few", "words"},
}

var remarkMessages = map[importer.RemarkKind]string{
	importer.DroppedLong:      "words.dropped-long",
	importer.DroppedDamaged:   "words.dropped-damaged",
	importer.DroppedSymbols:   "words.dropped-symbols",
	importer.DroppedDuplicate: "words.dropped-duplicate",
	importer.DroppedComment:   "words.dropped-comment",
	importer.DroppedColumn:    "words.dropped-column",
	importer.DroppedNumbers:   "words.dropped-numbers",
	importer.DroppedHeading:   "words.dropped-heading",
	importer.OtherColumn:      "words.other-column",
	importer.OtherSheet:       "words.other-sheet",
	importer.KeptWhole:        "words.kept-whole",
}
