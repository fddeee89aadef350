package importer

import (
	"bytes"
	"encoding/xml"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

const (
	maxSheetsTried = 3
	maxCoverRows   = 7             // too few words for any game
	maxSheetArea   = 10 * maxCells // cells, with the blank ones to their left
	maxCellBytes   = 200
)

// readWorkbook reads the first visible sheet of an .xlsx file, unless that is only a cover for a fuller one.
func readWorkbook(data []byte) (t table, err error) {
	defer func() {
		if recover() != nil { // excelize trusts the structure of a file in places.
			err = ErrBinary
		}
	}()
	if data, err = textParts(data); err != nil {
		return t, err
	}
	// With both limits equal, nothing is unpacked to disk, so there is nothing to close.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil || book.SheetCount == 0 || loadSharedStrings(book) != nil {
		return t, ErrBinary
	}
	sheets := slices.DeleteFunc(book.GetSheetList(), func(name string) bool { visible, _ := book.GetSheetVisible(name); return !visible })
	var played string
	for _, name := range sheets[:min(len(sheets), maxSheetsTried)] {
		sheet, err := readSheet(book, name)
		if err != nil {
			return t, err
		}
		if sheet.cells > t.cells {
			t, played = sheet, name
		}
		if len(sheet.rows) > maxCoverRows {
			break
		}
	}
	for _, name := range sheets {
		if name != played {
			t.remarks.note(OtherSheet, name)
		}
	}
	return t, nil
}

func readSheet(book *excelize.File, name string) (t table, err error) {
	rows, err := book.Rows(name)
	if err != nil {
		return t, ErrBinary
	}
	var area, text, width int
	for rows.Next() {
		values, err := rows.Columns()
		if err != nil {
			return t, ErrBinary
		}
		var r row
		for _, value := range values {
			value = clip(value)
			if area, text = area+1, text+len(value); area > maxSheetArea || text > maxText {
				return t, errBigWorkbook
			}
			r.add(cell{text: value}, false)
		}
		if r.cells != nil {
			r.raw, width = r.first(), max(width, r.width)
		}
		if err := t.add(r); err != nil {
			return t, err
		}
	}
	if rows.Close() != nil {
		return t, ErrBinary
	}
	for i := range t.rows {
		t.rows[i].width = width // as the sheet would be saved in CSV
	}
	return t, nil
}

// clip cuts a long text short, but leaves it too long to be played.
func clip(s string) string {
	if s = strings.TrimSpace(s); len(s) <= maxCellBytes {
		return s
	}
	return strings.ToValidUTF8(s[:maxCellBytes], "") + strings.Repeat(".", MaxLen)
}

// loadSharedStrings gives the workbook its table of texts, each clipped.
// excelize copies a text for each cell that refers to it, so one row of a small file could otherwise fill the memory.
func loadSharedStrings(book *excelize.File) error {
	part, _ := book.Pkg.Load("xl/sharedStrings.xml")
	data, _ := part.([]byte)
	if len(data) == 0 {
		return nil
	}
	data = bytes.Replace(data, []byte(excelize.StrictNameSpaceSpreadSheet), []byte(excelize.NameSpaceSpreadSheet.Value), 1)
	if err := xml.Unmarshal(data, &book.SharedStrings); err != nil {
		return err
	}
	for i := range book.SharedStrings.SI {
		item, whole := &book.SharedStrings.SI[i], book.SharedStrings.SI[i].String()
		for _, run := range item.R { // A text in several styles becomes one piece.
			if run.T != nil {
				item.T = run.T
			}
		}
		if item.R = nil; item.T != nil {
			item.T.Val = clip(whole)
		}
	}
	return nil
}
