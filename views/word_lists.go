package views

import "hushword/internal/words"

// Remarks puts into words what was dropped from a word list.
func Remarks(remarks []words.Remark) (messages []Message) {
	for _, remark := range remarks {
		messages = append(messages, Message{ID: remarkMessages[remark.Kind], N: remark.Count, Word: remark.Examples})
	}
	return messages
}

var listWordings = []Wording{
	{words.ErrTooBig, "words.too-big", "words"},
	{words.ErrTooMany, "words.too-many", "words"},
	{words.ErrBinary, "words.binary", "words"},
	{words.ErrMarkup, "words.markup", "words"},
	{words.ErrEncoding, "words.encoding", "words"},
	{words.ErrEmpty, "words.empty", "words"},
	{words.ErrAllLong, "words.all-long", "words"},
	{words.ErrOpenQuote, "words.open-quote", "words"},
	{words.ErrCode, "words.code", "words"},
	{words.ErrNoColumn, "words.no-column", "words"},
	{words.ErrEmptyColumn, "words.empty-column", "words"},
	{words.ErrFolderTooFew, "words.folder-too-few", "words"},
}

var remarkMessages = map[words.RemarkKind]string{
	words.DroppedLong:      "words.dropped-long",
	words.DroppedDamaged:   "words.dropped-damaged",
	words.DroppedSymbols:   "words.dropped-symbols",
	words.DroppedDuplicate: "words.dropped-duplicate",
	words.DroppedComment:   "words.dropped-comment",
	words.DroppedColumn:    "words.dropped-column",
	words.DroppedNumbers:   "words.dropped-numbers",
	words.DroppedHeading:   "words.dropped-heading",
	words.OtherColumn:      "words.other-column",
	words.KeptWhole:        "words.kept-whole",
}
