package importer

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"
)

// readCSV reads a table that a program saved with this separator. Other marks in it belong to the cells.
func readCSV(s string, separator rune) (t table, comments report, err error) {
	if !strings.ContainsRune(s, separator) {
		return t, nil, errOtherFormat
	}
	lines, records := strings.Split(s, "\n"), csv.NewReader(strings.NewReader(s))
	records.Comma, records.FieldsPerRecord, records.ReuseRecord = separator, -1, true
	for start := int64(0); err == nil; start = records.InputOffset() {
		fields, readErr := records.Read()
		if errors.Is(readErr, io.EOF) && t.isSaved(separator) {
			return t, comments, nil
		}
		if readErr != nil {
			return t, nil, errOtherFormat
		}
		raw := s[start:records.InputOffset()]
		if raw[0] == '\n' {
			t.skips("", nil)
		}
		r := row{raw: strings.TrimSpace(raw)}
		if t.skips(r.raw, &comments) {
			continue
		}
		for i, field := range fields {
			line, at := records.FieldPos(i)
			quoted := strings.HasPrefix(lines[line-1][at-1:], `"`)
			if _, typed := opensQuote(field); typed && !quoted {
				return t, nil, errOtherFormat
			}
			r.add(cell{text: field, quoted: quoted, literal: quoted}, separator == '\t' && i < len(fields)-1)
		}
		if r.parted() {
			r.between = markOf(separator)
		}
		err = t.add(r)
	}
	return t, nil, err
}

// isSaved reports whether the separator parts the rows as a program would: all of them, but for a title or two.
func (t table) isSaved(separator rune) bool {
	rows, header := t.rows, findHeader(t.rows)
	if header >= 0 {
		rows = rows[header:]
	} else if count(rows, row.parted) < max(minTableRows, len(rows)-2) {
		return false
	}
	if separator != ',' {
		return count(rows, func(r row) bool { return r.width == 1 }) <= min(2, len(rows)/2)
	}
	// People type commas too, after a word or inside a number.
	width := rows[len(rows)/2].width
	return count(rows, func(r row) bool { return r.width != width }) <= min(2, len(rows)/minTableRows) &&
		2*count(rows, row.typed) < len(rows) && !all(rows, func(r row) bool { _, _, m := nextMark(r.raw, 0, comma); return m == 0 })
}
