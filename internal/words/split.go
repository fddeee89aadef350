package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A mark is rare, and so may belong to an entry, when another way of parting
// entries is this many times as common.
const rare = 4

// split cuts text into rows, by the chosen separator or by those that it turns out to use.
func (r *reader) split(s string, chosen Separator) ([]row, error) {
	seps, s := declared(s)
	if slices.Contains(AllSeparators, chosen) {
		r.Separator, r.Separators = chosen, possibleSeparators(s, chosen)
		return scan(s, chosen.marks(), &r.notes)
	}
	if seps != 0 {
		r.Separator = separatorNamed(seps)
		return scan(s, seps, &r.notes)
	}
	rows, err := scan(s, anySeparator, &r.notes)
	if err != nil {
		return nil, err
	}
	inside := insideEntries(rows)
	if inside != 0 {
		rows, err = scan(s, anySeparator&^inside, new(report))
		if err != nil {
			return nil, err
		}
	}
	if isOneALine(rows) {
		inside |= joinCells(rows)
	}

	var used separators
	var single, wordy, whole int
	for _, row := range rows {
		used |= row.between
		single += count(row.width == 1)
		wordy += count(row.width == 1 && !row.cells[0].quoted && strings.Count(row.raw, " ") >= 3)
		if inside&^thousands != 0 {
			whole += noteKeptWhole(row, inside, &r.notes)
		}
	}
	r.Separator = separatorNamed(used)
	mixed := used != 0 && (2*single > len(rows) || r.Separator == "" && used != bar)
	// Every line may be like "Paris, Texas".
	pairs := len(rows) > 1 && all(rows, func(r row) bool { return len(r.cells) == 2 && r.typed() })
	if whole > 0 || mixed || pairs || 2*wordy > len(rows) {
		r.Separators = possibleSeparators(s, r.Separator)
	}
	return rows, nil
}

func separatorNamed(used separators) Separator {
	for _, s := range AllSeparators {
		if used&^s.marks() == 0 {
			return s
		}
	}
	return ""
}

// possibleSeparators returns the one in use, and those that s holds.
func possibleSeparators(s string, used Separator) []Separator {
	held := space * separators(count(strings.ContainsAny(s, " \u3000")))
	for _, r := range s {
		held |= separatorOf(r)
	}
	return slices.DeleteFunc(slices.Clone(AllSeparators), func(s Separator) bool {
		return s != ByLine && s != used && s.marks()&held == 0
	})
}

func noteKeptWhole(r row, inside separators, notes *report) (n int) {
	for _, c := range r.cells {
		if _, _, kind := nextSeparator(c.text, 0, inside&^thousands); kind != 0 && !c.quoted {
			notes.note(KeptWhole, c.text)
			n++
		}
	}
	return n
}

// mayBeOneEntry reports whether r is like "Paris, Texas".
func mayBeOneEntry(r row) bool {
	return len(r.cells) > 1 && len(r.cells) <= 3 && r.between&tab == 0 && all(r.cells, func(c cell) bool { return !c.quoted })
}

// isOneALine reports whether the list has one entry a line, with a comma or the like in a few.
func isOneALine(rows []row) bool {
	parted, narrowest := 0, maxCells
	for _, r := range rows {
		if len(r.cells) > 1 {
			parted, narrowest = parted+1, min(narrowest, r.width)
		}
	}
	// In a table with few notes, the other rows are as wide as those that have one.
	single := 0
	for _, r := range rows {
		single += count(r.width < narrowest)
	}
	return parted > 0 && 2*parted <= single && findHeader(rows[:min(len(rows), sampleCells)]) != 0
}

// joinCells makes one entry of each row that may be one, and returns the marks inside them.
func joinCells(rows []row) (inside separators) {
	for i, r := range rows {
		if mayBeOneEntry(r) {
			line := strings.TrimFunc(r.raw, func(r rune) bool { return separatorOf(r) != 0 })
			inside |= r.between
			r.cells[0] = cell{text: clean(line)}
			rows[i].cells, rows[i].between, rows[i].width = r.cells[:1], 0, 1
		}
	}
	return inside
}

// declared reads Excel's first line "sep=;". It leaves the line's end, so that lines keep their numbers.
func declared(s string) (separators, string) {
	first, _, _ := strings.Cut(s, "\n")
	name, value, _ := strings.Cut(strings.TrimPrefix(first, `"`), "=")
	r, _ := utf8.DecodeRuneInString(value)
	seps := separatorOf(r)
	if seps == 0 || !strings.EqualFold(name, "sep") || strings.ContainsFunc(value, unicode.IsLetter) {
		return 0, s
	}
	if seps == comma {
		seps |= thousands
	}
	return seps, s[len(first):]
}

// insideEntries is given rows cut at every possible separator, and returns the
// kinds that are really part of an entry.
func insideEntries(rows []row) (inside separators) {
	var times [anySeparator + 1]int
	usual := tab
	for _, r := range rows {
		for _, c := range r.cells {
			times[c.after]++
			if c.after != 0 && times[c.after] > times[usual] {
				usual = c.after
			}
		}
	}
	if times[thousands] > 0 && !commasAreTight(rows) {
		inside |= thousands
	}
	// A spreadsheet quotes only its own separator, and leaves the others bare.
	for _, kind := range []separators{comma, semicolon, bar, tab} {
		if times[kind] > 0 && times[kind]*rare <= times[usual] &&
			all(rows, func(r row) bool { return r.between&^thousands == 0 || r.between&usual != 0 }) {
			inside |= kind
		}
	}
	// Commas may be many, as in decimals and sentences, when another mark parts every line alike.
	for _, kind := range []separators{tab, semicolon} {
		if times[comma] > 0 && partsEveryLine(rows, kind) {
			inside |= comma
		}
	}
	if inside&comma != 0 {
		inside |= thousands
	}
	return inside
}

// partsEveryLine reports whether kind stands in every row of a table, but for a title or two.
func partsEveryLine(rows []row, kind separators) bool {
	parted := 0
	for _, r := range rows {
		parted += count(r.between&kind != 0)
	}
	return parted >= minTableRows && parted >= len(rows)-2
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
