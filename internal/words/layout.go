package words

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"hushword/internal/game"
	"hushword/internal/text"
)

// Column names, as keys. The second set are also good words to play, so they
// need other column names beside them.
var (
	wordHeadings = set("word words wordlist keyword keywords terms entries items name names " +
		"wort wörter worte wortliste wörterliste begriff begriffe mot mots nom palabra palabras nombre " +
		"単語 単語リスト 言葉 词语 单词 слово слова كلمة الكلمة الكلمات")
	looseHeadings = set("term entry item text title value column spalte colonne columna terme término")
	otherHeadings = set("# id no nr n° nº num number index count rank score points category type group topic " +
		"theme tag tags level difficulty language note notes comment comments remark remarks hint clue " +
		"description definition meaning translation author date timestamp frequency nummer anzahl kategorie " +
		"thema notiz notizen kommentar bemerkung hinweis beschreibung schwierigkeit numéro catégorie thème " +
		"remarque remarques commentaire difficulté número categoría tema nota notas comentario dificultad")
	totalNames = set("total sum summe gesamt")
	listWords  = set("words list wordlist hushword wörter liste wortliste begriffe mots palabras lista")
)

const (
	maxTitleRows = 4
	// minTableRows is how many rows it takes for a column's pattern to be more than chance.
	minTableRows = 4
)

func set(names string) map[string]bool {
	s := map[string]bool{}
	for name := range strings.FieldsSeq(names) {
		s[text.Key(name)] = true
	}
	return s
}

// entriesOf returns the cells that are words, without titles, headers and the
// other columns of a table.
func entriesOf(rows []row, notes *report) ([]string, error) {
	rows = dropLabels(rows, notes)
	top, wanted := findHeader(rows)
	if top == 0 {
		top = titleRows(rows)
	}
	for _, r := range rows[:top] {
		noteHeading(r, notes)
	}
	rows = rows[top:]

	if wanted != nil {
		if last := rows[len(rows)-1]; isTotal(last) {
			noteHeading(last, notes)
			rows = rows[:len(rows)-1]
		}
		return cellsIn(rows, func(column int) bool { return wanted[column] }, DroppedColumn, notes), nil
	}
	numbers, header := numberColumns(rows)
	if header {
		noteHeading(rows[0], notes)
		rows = rows[1:]
	}
	if err := checkColumns(rows, numbers); err != nil {
		return nil, err
	}
	return cellsIn(rows, func(column int) bool { return !numbers[column] }, DroppedNumbers, notes), nil
}

// cellsIn returns the cells of the columns played, and notes the rest under reason.
func cellsIn(rows []row, played func(column int) bool, reason RemarkKind, notes *report) []string {
	var entries []string
	for _, r := range rows {
		for _, c := range r.cells {
			if played(c.column) {
				entries = append(entries, c.text)
			} else {
				notes.note(reason, c.text)
			}
		}
	}
	return entries
}

// isTotal reports whether r is the sum under a table.
func isTotal(r row) bool {
	return totalNames[heading(r.cells[0].text)] && len(r.cells) > 1 &&
		all(r.cells[1:], func(c cell) bool { return isNumber(c.text) })
}

func noteHeading(r row, notes *report) {
	var texts []string
	for _, c := range r.cells {
		texts = append(texts, c.text)
	}
	notes.note(DroppedHeading, strings.Join(texts, " "))
}

// dropLabels removes the "Animals:" from above a group of lines, or from the start of one.
func dropLabels(rows []row, notes *report) []row {
	labelled, several := 0, 0
	for _, r := range rows {
		if len(r.cells) > 1 {
			several++
			if strings.Contains(r.cells[0].text, ": ") {
				labelled++
			}
		}
	}
	kept := rows[:0]
	for _, r := range rows {
		first := &r.cells[0]
		label, rest, ok := strings.Cut(first.text, ": ")
		switch {
		case first.quoted:
		case strings.HasSuffix(first.text, ":"), strings.HasSuffix(first.text, "："):
			notes.note(DroppedHeading, first.text)
			r.cells = r.cells[1:]
		// One such line alone may be "Mission: Impossible, Jaws".
		case ok && len(r.cells) > 1 && !isNumber(label) && (labelled > 1 && 2*labelled > several || namesList(label)):
			notes.note(DroppedHeading, label+":")
			first.text = rest
		}
		if len(r.cells) > 0 {
			kept = append(kept, r)
		}
	}
	return kept
}

// findHeader looks for a row that names the column of words. It returns how many
// rows end with it, or 0, and the columns to play if it names others too.
func findHeader(rows []row) (top int, wanted map[int]bool) {
	for at, r := range rows[:max(0, min(len(rows)-1, maxTitleRows+1))] {
		wanted, ok := readHeader(r)
		// Further down a plain list, "Name" is a word like any other.
		if ok && (at == 0 || len(r.cells) > 1 || rows[at-1].gap && wordsOnly(r.cells[0].text)) {
			return at + 1, wanted
		}
		if len(r.cells) > 1 && len(r.cells) >= len(rows[at+1].cells) {
			break
		}
	}
	return 0, nil
}

// wordsOnly reports whether s is the English header that no list begins with by chance.
func wordsOnly(s string) bool { return strings.HasPrefix(heading(s), "word") }

func readHeader(r row) (wanted map[int]bool, ok bool) {
	var sure, loose, known int
	for _, c := range r.cells {
		switch name := heading(c.text); {
		case wordHeadings[name]:
			sure++
		case looseHeadings[name]:
			loose++
		case otherHeadings[name]:
			known++
		}
	}
	unknown := len(r.cells) - sure - loose - known
	switch {
	case sure > 0 && unknown <= sure+known:
	case loose > 0 && unknown == 0 && len(r.cells) > 1:
	default:
		return nil, false
	}
	wanted = map[int]bool{}
	for _, c := range r.cells {
		if name := heading(c.text); wordHeadings[name] || sure == 0 && looseHeadings[name] {
			wanted[c.column] = true
		}
	}
	if len(wanted) == len(r.cells) {
		return nil, true
	}
	return wanted, true
}

// heading returns a column's name as the sets above hold it: "**Word 2**" is "word".
func heading(s string) string {
	return strings.Trim(text.Key(s), "0123456789.:*_ ")
}

// namesList reports whether s is like "Our party words".
func namesList(s string) bool {
	return slices.ContainsFunc(strings.Fields(heading(s)), func(w string) bool { return listWords[w] })
}

// titleRows counts the lines at the top that stand apart from the list below them.
func titleRows(rows []row) int {
	top := 0
	for top < min(len(rows)-1, maxTitleRows) && len(rows[top].cells) == 1 && !hasMarker(rows[top].raw) {
		top++
	}
	if top == 0 {
		return 0
	}
	last, body := rows[top-1], rows[top:]
	if len(body) >= 2 && top < maxTitleRows {
		marked := all(body, func(r row) bool { return hasMarker(strings.ReplaceAll(r.raw, "\t", " ")) })
		table := all(body[:len(body)-1], func(r row) bool { return len(r.cells) > 1 && r.width == body[0].width })
		if marked || table && (last.gap || last.width == body[0].width) {
			return top
		}
	}
	first := rows[0]
	name := heading(first.cells[0].text)
	// The only blank line in the file comes after a phrase or two.
	if at := slices.IndexFunc(rows, func(r row) bool { return r.gap }); at >= 0 && at < top && len(rows)-at > minTableRows &&
		all(rows[:at+1], func(r row) bool { return strings.Contains(r.cells[0].text, " ") }) &&
		all(rows[at+1:len(rows)-1], func(r row) bool { return !r.gap }) {
		return at + 1
	}
	apart := first.gap || len(rows[1].cells) > 1
	if first.ruled && !rows[1].ruled || strings.Contains(name, "word list") ||
		apart && strings.Contains(name, " ") && namesList(name) {
		return 1
	}
	return 0
}

// columnsOf returns the cells of a table by column.
func columnsOf(rows []row) map[int][]string {
	columns := map[int][]string{}
	for _, r := range rows {
		for _, c := range r.cells {
			columns[c.column] = append(columns[c.column], c.text)
		}
	}
	return columns
}

// numberColumns returns the columns that hold only numbers, beside others that
// do not, and whether the first row is a header above them.
func numberColumns(rows []row) (numbers map[int]bool, header bool) {
	if len(rows) < minTableRows {
		return nil, false
	}
	numbers = map[int]bool{}
	columns := columnsOf(rows[1:])
	for column, cells := range columns {
		if len(cells) >= minTableRows-1 && 2*len(cells) >= len(rows) && all(cells, isNumber) {
			numbers[column] = true
		}
	}
	if len(numbers) == len(columns) {
		return nil, false
	}
	// Data frames are saved with no name above their row numbers.
	first := rows[0].cells
	header = numbers[0] && first[0].column > 0 ||
		slices.ContainsFunc(first, func(c cell) bool { return numbers[c.column] && !isNumber(c.text) })
	return numbers, header
}

// isNumber also accepts dates, times and amounts.
func isNumber(s string) bool {
	return strings.ContainsFunc(s, unicode.IsDigit) && !strings.ContainsFunc(s, unicode.IsLetter)
}

// checkColumns refuses a table with no header in which a column reads like
// categories or notes. Nothing says whether it was meant to be played.
func checkColumns(rows []row, numbers map[int]bool) error {
	columns := columnsOf(rows)
	suspect, plain := -1, false
	for _, column := range slices.Sorted(maps.Keys(columns)) {
		cells := columns[column]
		if numbers[column] || len(cells) <= minTableRows {
			continue
		}
		distinct, spaces := map[string]bool{}, 0
		for _, s := range cells {
			distinct[s] = true
			spaces += min(strings.Count(s, " "), 4)
		}
		if 2*len(distinct) > len(cells) && 2*spaces < 5*len(cells) {
			plain = true
		} else if suspect < 0 {
			suspect = column
		}
	}
	if suspect < 0 || !plain {
		return nil
	}
	at := slices.IndexFunc(rows, func(r row) bool {
		return slices.ContainsFunc(r.cells, func(c cell) bool { return c.column == suspect })
	})
	return ErrWhichColumn.With(game.Details{N: rows[at].line, M: suspect + 1, Word: example(columns[suspect][0])})
}
