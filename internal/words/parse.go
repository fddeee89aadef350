package words

import (
	"encoding/json"
	"html"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"hushword/internal/game"
	"hushword/internal/text"
)

// The limits of a list that is read by Parse.
const (
	MaxBytes   = 1 << 20 // of a file or pasted text
	MaxEntries = 20_000
	MaxLen     = 30 // characters of one entry; longer ones are dropped with a remark
)

// Parse reads a list as people paste or save it, keeping its order and the first
// spelling of each word. The remarks say what was dropped, one for each reason.
// The error is always a *game.Refusal. Whether the list is long enough is the
// game's to judge.
func Parse(data []byte) (list *List, remarks []Remark, err error) {
	if len(data) > MaxBytes {
		return nil, nil, ErrTooBig.With(game.Details{N: MaxBytes >> 20})
	}
	s, err := decode(data)
	if err != nil {
		return nil, nil, err
	}
	var notes report
	entries, err := readEntries(s, &notes)
	if err != nil {
		return nil, nil, err
	}
	if list, err = collect(entries, &notes); err != nil {
		return nil, nil, err
	}
	return list, notes.remarks(), nil
}

var markupRE = regexp.MustCompile(`(?i)^\s*(?:<(?:\?xml|!doctype|html|head|meta|body|table|div|ul|ol|li|p)\b|(?:\[\s*)?\{\s*")`)

func readEntries(s string, notes *report) ([]string, error) {
	if markupRE.MatchString(s) {
		return nil, ErrMarkup
	}
	// Other word games keep their lists as JSON arrays.
	var entries []string
	if json.Unmarshal([]byte(s), &entries) == nil && entries != nil {
		return entries, nil
	}
	if inner, ok := strings.CutPrefix(strings.TrimSpace(s), "["); ok && strings.Count(inner, "]") == 1 && strings.HasSuffix(inner, "]") {
		s = strings.NewReplacer("[", "", "]", "").Replace(s)
	}
	rows, err := split(withoutHTML(s), notes)
	if err != nil {
		return nil, err
	}
	if entries, err = entriesOf(rows, notes); err != nil {
		return nil, err
	}
	stripMarkers(entries)
	return entries, nil
}

// Entities are named one by one, since "R&D;" is just an entry before a semicolon.
var (
	entityRE = regexp.MustCompile(`&(?:nbsp|amp|quot|apos|[lr]squo|szlig|#\d{2,6}|#x[[:xdigit:]]{2,5}|[a-zA-Z](?:acute|grave|circ|uml|tilde|cedil));`)
	tagRE    = regexp.MustCompile(`(?i)</?(?:b|i|u|em|strong|span|a)(?: [^<>\n]*)?>`)
)

// withoutHTML removes what is left of a web page in text that was exported from one.
func withoutHTML(s string) string {
	return entityRE.ReplaceAllStringFunc(tagRE.ReplaceAllString(s, ""), html.UnescapeString)
}

// collect makes a list of the entries that can be played.
func collect(entries []string, notes *report) (*List, error) {
	list, long := NewList(nil), ""
	for _, entry := range entries {
		switch word := text.Clean(entry); {
		case word == "":
		case !text.Fits(word, MaxLen):
			notes.note(DroppedLong, word)
			long = word
		case strings.ContainsRune(word, utf8.RuneError):
			notes.note(DroppedDamaged, word)
		case !text.HasLetterOrDigit(word) && !strings.ContainsFunc(word, isPicture):
			notes.note(DroppedSymbols, word)
		// The copy lets go of the file, which a room would otherwise keep in memory whole.
		case !list.add(strings.Clone(word)):
			notes.note(DroppedDuplicate, word)
		case list.Len() > MaxEntries:
			return nil, ErrTooMany.With(game.Details{N: MaxEntries})
		}
	}
	switch {
	case list.Len() > 0:
		return list, nil
	case long != "":
		return nil, ErrAllLong.With(game.Details{N: MaxLen, Word: example(long)})
	}
	return nil, ErrEmpty
}

// isPicture lets a group play with emoji. The symbols before them are arrows and box drawing.
func isPicture(r rune) bool { return r >= '☀' && unicode.Is(unicode.So, r) }
