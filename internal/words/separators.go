package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// separators is a set of the kinds of mark that part the entries of one line.
type separators uint8

const (
	tab separators = 1 << iota
	comma
	semicolon
	bar
	thousands // a comma as in "20,000 Leagues"

	anySeparator = tab | comma | semicolon | bar | thousands
)

// A mark is rare, and so may belong to an entry, when another way of parting
// entries is this many times as common.
const rare = 4

func separatorOf(r rune) separators {
	switch r {
	case '\t':
		return tab
	case ',', '，', '、', '､', '،':
		return comma
	case ';', '；', '؛':
		return semicolon
	case '|', '•':
		return bar
	}
	return 0
}

// nextSeparator finds the first of seps at or after from. The kind is 0 at the end of the line.
func nextSeparator(s string, from int, seps separators) (at, size int, kind separators) {
	for i, r := range s[from:] {
		at, kind = from+i, separatorOf(r)
		if r == ',' && groupsDigits(s, at) {
			kind = thousands
		}
		if r == '\n' || kind&seps != 0 {
			return at, utf8.RuneLen(r), kind
		}
	}
	return len(s), 0, 0
}

func groupsDigits(s string, at int) bool {
	digit := func(i int) bool { return i >= 0 && i < len(s) && s[i] >= '0' && s[i] <= '9' }
	return digit(at-1) && (!digit(at-2) || !digit(at-3) || !digit(at-4)) &&
		digit(at+1) && digit(at+2) && digit(at+3) && !digit(at+4)
}

// split cuts text into rows by the separators that it turns out to use.
func split(s string, notes *report) ([]row, error) {
	if seps, rest := declared(s); seps != 0 {
		return scan(rest, seps, notes)
	}
	rows, err := scan(s, anySeparator, notes)
	if err != nil {
		return nil, err
	}
	inside, err := insideEntries(rows)
	if err != nil || inside == 0 {
		return rows, err
	}
	if rows, err = scan(s, anySeparator&^inside, new(report)); err != nil {
		return nil, err
	}
	for _, r := range rows {
		for _, c := range r.cells {
			if _, _, kind := nextSeparator(c.text, 0, inside&^thousands); kind != 0 && !c.quoted {
				notes.note(KeptWhole, c.text)
			}
		}
	}
	return rows, nil
}

// declared reads Excel's first line "sep=;". It leaves the line's end, so that lines keep their numbers.
func declared(s string) (separators, string) {
	first, _, _ := strings.Cut(s, "\n")
	name, value, _ := strings.Cut(strings.TrimLeft(first, `" `), "=")
	r, _ := utf8.DecodeRuneInString(value)
	seps := separatorOf(r)
	if !strings.EqualFold(name, "sep") || strings.ContainsFunc(value, unicode.IsLetter) {
		return 0, s
	}
	if seps == comma {
		seps |= thousands
	}
	return seps, s[len(first):]
}

// insideEntries is given rows cut at every possible separator, and returns the
// kinds that are really part of an entry.
func insideEntries(rows []row) (inside separators, err error) {
	count := map[separators]int{}
	usual := tab
	var parted []row
	for _, r := range rows {
		for _, c := range r.cells {
			count[c.after]++
			if c.after != 0 && count[c.after] > count[usual] {
				usual = c.after
			}
		}
		if r.between&^thousands != 0 {
			parted = append(parted, r)
		}
	}
	if count[thousands] > 0 && !commasAreTight(rows) {
		inside |= thousands
	}

	// One entry a line, but for a few: "Paris, Texas" may be one entry or two.
	if len(parted) > 0 && len(parted)*rare <= len(rows)-len(parted) && usual != tab &&
		all(parted, func(r row) bool { return len(r.cells) <= 3 }) {
		for _, r := range parted {
			if !all(r.cells, func(c cell) bool { return c.quoted }) {
				return 0, refuseLine(ErrOneOrSeveral, r.line, r.raw)
			}
		}
	}

	// A spreadsheet quotes only its own separator, and leaves the others bare.
	for _, kind := range []separators{comma, semicolon, bar} {
		if count[kind] > 0 && count[kind]*rare <= count[usual] &&
			all(parted, func(r row) bool { return r.between&usual != 0 }) {
			inside |= kind
		}
	}
	if inside&comma != 0 {
		inside |= thousands
	}
	return inside, nil
}

// commasAreTight reports whether entries are parted by commas with no space
// after them, so that the one in "101,007" is nothing special.
func commasAreTight(rows []row) bool {
	if len(rows) == 1 && rows[0].between == thousands {
		return len(rows[0].cells) > 3
	}
	return !all(rows, func(r row) bool {
		return r.between&comma == 0 || strings.Contains(r.raw, ", ")
	})
}

func all[T any](items []T, ok func(T) bool) bool {
	for _, item := range items {
		if !ok(item) {
			return false
		}
	}
	return true
}
