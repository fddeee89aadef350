package importer

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"

	"hushword/internal/game"
	"hushword/internal/text"
)

var sample = []string{"Apple", "New York", "Café", "7 Up", "1984", "3.14", "Rock 'n' roll", "Größe",
	"Œuf", "7-Eleven", "Crown", "Spring"}

var (
	utf16LE = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	utf16BE = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
)

func encode(e encoding.Encoding, s string) string {
	out, err := e.NewEncoder().String(s)
	if err != nil {
		panic(err)
	}
	return out
}

// each writes the sample with a format that is given a word's number and the word.
func each(format string) string {
	var b strings.Builder
	for i, word := range sample {
		fmt.Fprintf(&b, format, i+1, word)
	}
	return b.String()
}

func grid(sep string) string {
	var b strings.Builder
	for cells := range slices.Chunk(sample, 3) {
		b.WriteString(strings.Join(cells, sep) + "\n")
	}
	return b.String()
}

// savedForms are ways to save the sample, by the remarks that each should get.
func savedForms() map[RemarkKind]map[string]string {
	lines := each("%[2]s\n")
	return map[RemarkKind]map[string]string{
		"": {
			"lines":             lines,
			"CRLF":              each("%[2]s\r\n"),
			"CR":                each("%[2]s\r"),
			"line separator":    each("%[2]s\u2028"),
			"blank lines":       each("\n %[2]s\u00a0\n \n"),
			"commas":            strings.Join(sample, ","),
			"commas and spaces": strings.Join(sample, ", "),
			"semicolons":        each("%[2]s;"),
			"tabs":              each("%[2]s\t"),
			"CJK commas":        each("%[2]s、"),
			"Arabic commas":     each("%[2]s، "),
			"comma grid":        grid(","),
			"tab grid":          grid("\t"),
			"mixed separators":  "Apple, New York; Café\n7 Up\t1984\n3.14;Rock 'n' roll,Größe\nŒuf, 7-Eleven\nCrown\nSpring",
			"empty cells":       each(",%[2]s,,\n,,,\n"),
			"quoted":            each("\"%[2]s\"\r\n"),
			"quoted row":        each(`"%[2]s", `),
			"curly quotes":      each("“%[2]s”\n"),
			"single quotes":     strings.Replace("["+each("'%[2]s', ")+"]", "'n'", `\'n\'`, 1),
			"JSON":              `["` + strings.Join(sample, `","`) + `"]`,
			"JSON object":       `{"words": ["` + strings.Join(sample, `","`) + `"]}`,
			"fenced JSON":       "```json\n// Ours\n[" + strings.TrimSuffix(each("{\"word\": %[2]q},"), ",") + "]\n```\n",
			"JSON lines":        each("{\"word\": %[2]q}\n"),
			"JavaScript":        "// Ours\nexport const WORDS: string[] = [\n" + each("  %[2]q, // fine\n") + "];\nexport default WORDS;\n",
			"Python":            "import random\n\nwords = (\n# Things\n" + each("%[2]q,\n") + ")\n",
			"Go":                "package lists\n\nvar Words = []string{" + each("%[2]q, ") + "}\n",
			"sep line":          "sep=;\r\n" + grid(";"),
			"code fence":        "```\n" + lines + "```\n",
			"dashes":            each("- %[2]s\n"),
			"tight dashes":      each("-%[2]s\n"),
			"bullets":           each("• %[2]s\n"),
			"Word bullets":      each("\uf0b7\t%[2]s\r\n"),
			"Word numbers":      each("%d.\t%s\r\n"),
			"checkboxes":        each("- [ ] %[2]s\n"),
			"bold":              each("%d. **%s**\n"),
			"numbers":           each("%d. %s\n"),
			"tight numbers":     each("%d.%s\n"),
			"bare numbers":      each("%d %s\n"),
			"bracketed numbers": each("(%d) %s\n"),
			"hash numbers":      each("#%d %s\n"),
			"Markdown numbers":  each("1. %[2]s\n"),
			"numbers in a row":  each("%d. %s, "),
			"numbers, quoted":   each("%d. \"%s\"\n"),
			"HTML leftovers":    each("<b>%[2]s</b>&nbsp;\n"),
			"decomposed":        norm.NFD.String(lines),
			"BOM":               "\ufeff" + lines,
			"Ctrl-Z":            lines + "\x1a",
			"UTF-16LE, BOM":     encode(utf16LE, "\ufeff"+lines),
			"UTF-16BE, BOM":     encode(utf16BE, "\ufeff"+lines),
			"UTF-32":            encode(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), lines),
			"Windows-1252":      encode(charmap.Windows1252, each("• %[2]s\r\n")),
		},
		DroppedDuplicate: {"duplicates": lines + "APPLE\nCafe\u0301\nnew  york\nGRÖSSE\nＣｒｏｗｎ\n"},
		DroppedLong:      {"long": lines + strings.Repeat("x", MaxLen+1)},
		DroppedSymbols:   {"symbols": lines + "???\n"},
		DroppedDamaged:   {"damaged": lines + "M\ufffdller\n", "colour code": "\x1b[1;31m\n" + lines, "bell": lines + "ring\a\n"},
		DroppedComment:   {"comments": "# Ours, mostly\n" + lines + "// more to come\n"},
		DroppedNumbers:   {"number column": each("%d,%s\n"), "count column": each("%[2]s\t%[1]d\n")},
		DroppedHeading: {
			"header":            "Wörter\n" + lines,
			"quoted header":     "\"Word\"\n" + each("%[2]q\n"),
			"title":             "Friday night\n\n" + lines,
			"underlined title":  "Friday\n======\n" + lines,
			"title on bullets":  "Friday\n" + each("* %[2]s\n"),
			"title on a grid":   "Friday,,\n" + grid(","),
			"group label":       "Things:\n" + lines,
			"label on the line": "Our words: " + strings.Join(sample, ", "),
		},
		DroppedColumn: {"categories": each("%[2]s,Things\n"), "notes": each("%[2]s\tsaid by player number %[1]d\n")},
		DroppedHeading + " " + OtherColumn + " " + DroppedColumn: {
			"table":        "Word,Category\n" + each("%[2]s,Things\n"),
			"quoted table": "\"Word\",\"Category\"\n" + each("%[2]q,\"Things\"\n"),
		},
		DroppedHeading + " " + OtherColumn + " " + DroppedNumbers + " " + DroppedColumn: {
			"unnamed index": ",word,notes\n" + each("%d,%s,\"fine, really\"\n"),
		},
		DroppedHeading + " " + DroppedNumbers: {
			"unknown header": "Place,Thing\n" + each("%d,%s\n"),
			"title and sum":  "Friday;\n\nBegriff;Anzahl\n" + each("%[2]s;%[1]d\n") + "Summe;78\n",
			"Markdown table": "| # | Word |\n|---|---|\n" + each("| %d | %s |\n"),
		},
	}
}

func TestSavedFormsGiveTheCleanList(t *testing.T) {
	for want, forms := range savedForms() {
		for name, data := range forms {
			t.Run(name, func(t *testing.T) {
				list, remarks := mustParse(t, data)
				if !slices.Equal(list, sample) {
					t.Errorf("words = %q", list)
				}
				var kinds []string
				for _, m := range remarks {
					kinds = append(kinds, string(m.Kind))
				}
				if strings.Join(kinds, " ") != string(want) {
					t.Errorf("remarks = %v, want %q", remarks, want)
				}
			})
		}
	}
}

func TestEntriesSurvive(t *testing.T) {
	for _, want := range [][]string{
		{"1. FC Köln", "2. Weltkrieg", "Ball", "Tor", "Netz"},
		{"7 Up", "50 Cent", "3 Musketeers", "12 Monkeys", "101 Dalmatians"},
		{"1", "2", "3", "4", "5"},
		{"20,000 Leagues", "Whale", "Squid"},
		{`"Weird Al" Yankovic`, `12" single`, "'Tis", "*NSYNC", "-40", "C#", "R&D", "AC/DC"},
		{"Mission: Impossible", "Name", "Word", "Bank"},
		{"りんご", "東京タワー", "قمر", "שלום", "Москва", "🍕"},
		{"⏳", "⌨️", "↔️", "✔️", "▶️", "●", "©️", "‼️", "#️⃣", "*️⃣", "1️⃣", "∞", "€", "$", "→", "〰️"},
		{"name", "date", "train"},
		{"Word 1", "Word 2", "Word 3"},
		{strings.Repeat("é", MaxLen)},
	} {
		list, remarks := mustParse(t, strings.Join(want, "\n"))
		if !slices.Equal(list, want) || remarks != nil {
			t.Errorf("%q became %q, %v", want, list, remarks)
		}
	}
}

func TestSeparatorsInsideEntries(t *testing.T) {
	for data, want := range map[string]string{
		`"Paris, Texas","Say ""cheese""",Bank`: `Paris, Texas/Say "cheese"/Bank`,
		"\"New\r\nYork\",Bank":                 "New York/Bank",
		"sep=;\nParis, Texas;Bank":             "Paris, Texas/Bank",
		"A;B;C\nD;Paris, Texas;F":              "A/B/C/D/Paris, Texas/F",
		"Whale, 20,000 Leagues, Squid":         "Whale/20,000 Leagues/Squid",
		"Bond,007,101,Apple":                   "Bond/007/101/Apple",
		"１．りんご\n２．みかん\n３．もも":                   "りんご/みかん/もも",
	} {
		if list, _ := mustParse(t, data); strings.Join(list, "/") != want {
			t.Errorf("%q became %q", data, list)
		}
	}
}

func TestRemarksCountAndStaySmall(t *testing.T) {
	_, got := mustParse(t, "a\nb\nc\nd\ne\nf\nA\nB\nC\nD\nE\nF\n"+strings.Repeat("x", 5000))
	want := []Remark{
		{Kind: DroppedDuplicate, Count: 6, Examples: "A, B, C, D, E"},
		{Kind: DroppedLong, Count: 1, Examples: strings.Repeat("x", exampleLen) + "…"},
	}
	if !slices.Equal(got, want) {
		t.Errorf("remarks = %v", got)
	}
}

func TestRefusals(t *testing.T) {
	noise := make([]byte, 4096)
	if _, err := rand.NewChaCha8([32]byte{}).Read(noise); err != nil {
		t.Fatal(err)
	}
	lines := each("%[2]s\n")
	for name, c := range map[string]struct {
		data string
		want *game.Refusal
		n    int
	}{
		"too big":          {strings.Repeat("a", MaxBytes+1), ErrTooBig, 1},
		"too many":         {strings.Join(numberedWords("w", MaxEntries+1), "\n"), ErrTooMany, MaxEntries},
		"xlsx":             {"PK\x03\x04\x14\x00\x06\x00[Content_Types].xml", ErrBinary, 0},
		"PDF":              {"%PDF-1.4\n1 0 obj\n", ErrBinary, 0},
		"RTF":              {`{\rtf1\ansi Apple\par}`, ErrBinary, 0},
		"PNG":              {"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", ErrBinary, 0},
		"noise":            {string(noise), ErrBinary, 0},
		"stray zero":       {"Word\nApple\x00\nBank\nCrown\n", ErrBinary, 0},
		"web page":         {"<!DOCTYPE html>\n<li>Apple", ErrMarkup, 0},
		"broken JSON":      {"{\"words\": [\n\"Apple\"\n\"Bank\"]}", ErrBadJSON, 3},
		"cut JSON":         {`[{"word": "Apple"}`, ErrBadJSON, 1},
		"deep JSON":        {strings.Repeat("[", MaxBytes), ErrTooDeep, maxDepth},
		"deep objects":     {strings.Repeat(`{"a":`, maxDepth+1) + `"Apple"` + strings.Repeat("}", maxDepth+1), ErrTooDeep, maxDepth},
		"too many values":  {"[" + strings.Repeat("0,", MaxBytes/2-2) + "0]", ErrTooMany, MaxEntries},
		"too many repeats": {`{"b":[1],"` + strings.Repeat("é", 1000) + `":[` + strings.Repeat("1,", 5000) + "1]}", ErrTooMany, MaxEntries},
		"controls":         {strings.Repeat("a\x01\x02\n", 20), ErrBinary, 0},
		"empty":            {"", ErrEmpty, 0},
		"only commas":      {" ,,\n\n;", ErrEmpty, 0},
		"only spaces":      {strings.Join(sample, " "), ErrAllLong, MaxLen},
		"open quote":       {"Bank\n\"Apple\n" + lines, ErrOpenQuote, 2},
		"UTF-16, no mark":  {encode(utf16LE, lines), ErrBinary, 0},
		"two arrays":       {"let a = ['Ant'];\nlet b = ['Bee'];", ErrCode, 0},
		"open array":       {"words = ['Ant', 'Bee", ErrCode, 0},
		"split string":     {"const words = 'Ant Bee'.split(' ');", ErrCode, 0},
		"array of objects": {"const words = [\n{ word: 'Ant' },\n];", ErrCode, 0},
		"header only":      {"Word,Category\n,\n", ErrEmptyColumn, 0},
		"bare names":       {"WORDS = [\n  ant,\n  bee\n]", ErrCode, 0},
		"empty column":     {"Thema;Wort\nTiere;\nKüche;\n", ErrEmptyColumn, 0},
	} {
		_, _, err := parse([]byte(c.data))
		var r *game.Refusal
		if !errors.As(err, &r) {
			t.Errorf("%s: error = %v", name, err)
			continue
		}
		kind := game.Invalid
		if strings.HasPrefix(name, "too ") {
			kind = game.TooLarge
		}
		if !r.Is(c.want) || r.N != c.n || r.Kind != kind {
			t.Errorf("%s: got %+v, want %v with %d", name, *r, c.want, c.n)
		}
	}
}

func TestLargestList(t *testing.T) {
	want := numberedWords("Wört ", MaxEntries+1)[1:]
	if list, _ := mustParse(t, strings.Join(want, ", ")); !slices.Equal(list, want) {
		t.Errorf("got %d words", len(list))
	}
}

func FuzzParse(f *testing.F) {
	forms := savedForms()
	for _, remark := range slices.Sorted(maps.Keys(forms)) {
		for _, name := range slices.Sorted(maps.Keys(forms[remark])) {
			f.Add([]byte(forms[remark][name]))
		}
	}
	for _, seed := range []string{"", `"`, `""""`, "\xff\xfe\x00", "1.\n2.\n", "sep=", "PK\x03\x04", `{"a":[{"b":[1,null]},"c"],"d":{}}`,
		"a\n b\nc\n d\n", "\"'=1\"\n", "\x82\xe8\x82\xf1\n", string(workbook(nil))} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		list, remarks, err := parse(data)
		if err != nil {
			var r *game.Refusal
			if !errors.As(err, &r) || list != nil {
				t.Fatalf("error = %#v", err)
			}
			return
		}
		if len(list) == 0 || len(list) > MaxEntries {
			t.Fatalf("%d words", len(list))
		}
		keys := map[string]bool{}
		for _, word := range list {
			if word == "" || word != text.Clean(word) || !text.Fits(word, MaxLen) || keys[text.Key(word)] {
				t.Fatalf("%q is unclean, long or repeated", word)
			}
			keys[text.Key(word)] = true
		}
		survivesText(t, list)
		for _, m := range remarks {
			if m.Count < 1 || len(m.Examples) > 600 {
				t.Fatalf("remark = %+v", m)
			}
		}
	})
}

func BenchmarkParse(b *testing.B) {
	for name, data := range map[string]string{
		"largest": strings.Join(numberedWords("Wört ", MaxEntries), "\n"),
		"table":   "Word,Notes\n" + strings.Join(numberedWords("Word ", MaxEntries), ",something that fills the line up to 1 MB\n"),
		"repeats": strings.Repeat("é,é\n", MaxBytes/6),
		"commas":  strings.Repeat(",", MaxBytes),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _, _ = parse([]byte(data))
			}
		})
	}
}

func mustParse(t *testing.T, data string) ([]string, []Remark) {
	t.Helper()
	list, remarks, err := parse([]byte(data))
	if err != nil {
		t.Fatalf("%.60q: %v", data, err)
	}
	return list, remarks
}

func numberedWords(prefix string, n int) []string {
	words := make([]string, n)
	for i := range words {
		words[i] = fmt.Sprint(prefix, i)
	}
	return words
}

func parse(data []byte) ([]string, []Remark, error) {
	reading, err := Read(data, Choices{})
	return reading.Words, reading.Remarks, err
}
