package importer

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

const (
	sheetPart   = "xl/worksheets/sheet1.xml"
	stringsPart = "xl/sharedStrings.xml"
	namespace   = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	relations   = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	sharedCell  = `<c t="s"><v>0</v></c>`
)

func must(err error) {
	if err != nil {
		panic(err)
	}
}

// workbook packs the least that makes an .xlsx file, with these parts added or replaced.
func workbook(changed map[string]string) []byte {
	related := func(kind, target string) string {
		return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="r1" Type="` +
			relations + kind + `" Target="` + target + `"/></Relationships>`
	}
	parts := map[string]string{
		"_rels/.rels":                related("/officeDocument", "xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels": related("/worksheet", "worksheets/sheet1.xml"),
		"xl/workbook.xml": `<workbook` + namespace + ` xmlns:r="` + relations + `">` +
			`<sheets><sheet name="A" sheetId="1" r:id="r1"/></sheets></workbook>`,
		sheetPart: sheet(textRow("otter")),
	}
	maps.Copy(parts, changed)
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		part, err := archive.Create(name)
		must(err)
		_, err = part.Write([]byte(parts[name]))
		must(err)
	}
	must(archive.Close())
	return file.Bytes()
}

func sheet(rows string) string {
	return "<worksheet" + namespace + "><sheetData>" + rows + "</sheetData></worksheet>"
}

func textRow(s string) string { return `<row><c t="inlineStr"><is><t>` + s + "</t></is></c></row>" }

func shared(items string) string { return "<sst" + namespace + ">" + items + "</sst>" }

// party saves a workbook of four sheets: a cover, a hidden one, the list, and one more.
func party(options excelize.Options) []byte {
	book := excelize.NewFile()
	for _, name := range []string{"Hidden", "List", "Spare"} {
		_, err := book.NewSheet(name)
		must(err)
		must(book.SetCellStr(name, "A1", "Friday night"))
	}
	must(book.SetCellStr("Sheet1", "A1", "Our words"))
	must(book.SetSheetVisible("Hidden", false))
	must(book.SetSheetRow("List", "A3", &[]any{"Name", "Word"}))
	for i, word := range []any{"otter", "Paris, Texas", 1984, 3.14, "drum"} {
		must(book.SetSheetRow("List", fmt.Sprint("A", 4+i), &[]any{"Kim", word}))
	}
	must(book.SetCellRichText("List", "B9", []excelize.RichTextRun{{Text: "ice "}, {Text: "cream", Font: &excelize.Font{Bold: true}}}))
	must(book.SetCellStr("List", "B10", strings.Repeat("👩‍🚀", 40)))
	var file bytes.Buffer
	must(book.Write(&file, options))
	return file.Bytes()
}

func TestAWorkbookIsReadLikeAnyTable(t *testing.T) {
	data := string(party(excelize.Options{}))
	reading, _ := read(t, data, Choices{})
	if got := strings.Join(reading.Words, "/"); got != "otter/Paris, Texas/1984/3.14/drum/ice cream" || reading.Column != 2 {
		t.Errorf("column %d gave %s", reading.Column, got)
	}
	if !slices.Contains(reading.Remarks, Remark{OtherSheet, 2, "Sheet1, Spare"}) {
		t.Errorf("remarks = %v", reading.Remarks)
	}
	if _, played := read(t, data, Choices{Column: 1}); played != "Kim" {
		t.Errorf("column 1 gave %s", played)
	}
	last := strings.Replace(textRow("drum"), "<row>", `<row r="1048576">`, 1)
	if _, played := read(t, string(workbook(map[string]string{sheetPart: sheet(textRow("otter") + last)})), Choices{}); played != "otter drum" {
		t.Errorf("the first and last rows gave %s", played)
	}
}

type badWorkbook struct {
	data []byte
	want error
}

func badWorkbooks() map[string]badWorkbook {
	rows := func(s string, n int) []byte {
		return workbook(map[string]string{sheetPart: sheet(strings.Repeat(s, n))})
	}
	amplified := func(item string) []byte {
		return workbook(map[string]string{
			stringsPart: shared("<si>" + item + "</si>"), sheetPart: sheet("<row>" + strings.Repeat(sharedCell, 20_000) + "</row>"),
		})
	}
	return map[string]badWorkbook{
		"password":        {party(excelize.Options{Password: "secret"}), ErrEncrypted},
		"cut short":       {workbook(nil)[:300], ErrBinary},
		"another archive": {workbook(map[string]string{"xl/workbook.xml": "Dear all"}), ErrBinary},
		"bomb":            {rows(" ", maxUnpacked), ErrBigWorkbook},
		"many tags":       {workbook(map[string]string{stringsPart: shared(strings.Repeat("<si/>", maxTags))}), ErrBigWorkbook},
		"many attributes": {rows("<row"+strings.Repeat(` a=""`, maxAttributes)+"/>", 1), ErrBigWorkbook},
		"many sheets":     {workbook(map[string]string{"xl/workbook.xml": strings.Repeat("<sheet/>", maxIndexTags)}), ErrBigWorkbook},
		"deep":            {rows("<a>", 100_000), ErrTooDeep},
		"sparse":          {rows(`<row><c r="XFD1"><v>1</v></c></row>`, 1000), ErrBigWorkbook},
		"one long text":   {amplified("<t>" + strings.Repeat("a", 1<<20) + "</t>"), ErrBigWorkbook},
		"one long cell":   {rows(textRow(strings.Repeat("é ", 1<<20)), 1), ErrAllLong},
		"many styles":     {amplified(strings.Repeat("<r/>", 100_000)), ErrEmpty},
	}
}

func TestABadWorkbookIsRefused(t *testing.T) {
	for name, c := range badWorkbooks() {
		if _, err := Read(c.data, Choices{}); !errors.Is(err, c.want) {
			t.Errorf("%s: error = %v, want %v", name, err, c.want)
		}
	}
}

func TestAWorkbookWeighsWhatItUnpacksTo(t *testing.T) {
	if data := workbook(map[string]string{sheetPart: sheet(strings.Repeat(" ", 2*MaxBytes))}); Weight(data) != MaxBytes {
		t.Errorf("%d bytes weigh %d", len(data), Weight(data))
	}
}

func BenchmarkBadWorkbooks(b *testing.B) {
	for name, c := range badWorkbooks() {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, _ = Read(c.data, Choices{})
			}
		})
	}
}

// FuzzWorkbook changes the XML inside the archive, which changing the archive's bytes would hardly reach.
func FuzzWorkbook(f *testing.F) {
	f.Add(textRow("Word")+`<row r="3">`+sharedCell+`<c r="C3"><v>1.5</v></c></row>`, "<si><r><t>ot</t></r><r><t>ter</t></r></si>")
	f.Fuzz(func(t *testing.T, rows, items string) {
		if list, _, err := parse(workbook(map[string]string{sheetPart: sheet(rows), stringsPart: shared(items)})); err == nil {
			survivesText(t, list)
		}
	})
}
