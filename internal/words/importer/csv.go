package importer

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"
)

// readCSV reads a table that a program saved with this delimiter. Other delimiters in it belong to the cells.
func readCSV(s string, delimiter rune) (t table, err error) {
	if !strings.ContainsRune(s, delimiter) {
		return t, errOtherFormat
	}
	lines, records := strings.Split(s, "\n"), csv.NewReader(strings.NewReader(s))
	records.Comma, records.FieldsPerRecord, records.ReuseRecord = delimiter, -1, true
	for start := int64(0); err == nil; start = records.InputOffset() {
		fields, readErr := records.Read()
		if errors.Is(readErr, io.EOF) && t.isRegular(delimiter) {
			return t, nil
		}
		if readErr != nil {
			return t, errOtherFormat
		}
		if s[start] == '\n' { // encoding/csv passes over blank lines.
			t.skips("")
		}
		r := row{raw: strings.TrimSpace(s[start:records.InputOffset()])}
		if t.skips(r.raw) {
			continue
		}
		for i, field := range fields {
			line, at := records.FieldPos(i)
			quoted := strings.HasPrefix(lines[line-1][at-1:], `"`)
			if _, opens := opensQuote(field); opens && !quoted {
				return t, errOtherFormat
			}
			r.add(cell{text: field, quoted: quoted, literal: quoted}, delimiter == '\t' && i < len(fields)-1)
		}
		if r.isSplit() {
			r.delimiters = string(delimiter)
		}
		err = t.add(r)
	}
	return t, err
}

// isRegular reports whether the delimiter splits the rows as a program would: all of them, but for a title or two.
func (t table) isRegular(delimiter rune) bool {
	rows := t.rows
	if header := t.findHeader(); header >= 0 {
		rows = rows[header:]
	} else if count(rows, row.isSplit) < max(minTableRows, len(rows)-2) {
		return false
	}
	// People type commas too, so those must also give the rows one width.
	width := rows[len(rows)/2].width
	odd := count(rows, func(r row) bool { return r.width == 1 || delimiter == ',' && r.width != width })
	return odd <= min(2, len(rows)/minTableRows)
}
