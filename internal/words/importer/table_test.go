package importer

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

// fill writes a row for each of five words, in place of "@". A "?" is a person, and "~" a translation.
func fill(header, row string) string {
	people, french := strings.Fields("Kim Lou Max Noa Oli"), strings.Fields("loutre bougie pont nuage tambour")
	for i, word := range strings.Fields(fiveWords) {
		header += "\n" + strings.NewReplacer("@", word, "?", people[i], "~", french[i]).Replace(row)
	}
	return header
}

const fiveWords = "otter candle bridge cloud drum"

func read(t *testing.T, data string, choices Choices) (reading Reading, played string) {
	t.Helper()
	reading, err := Read([]byte(data), choices)
	if err != nil {
		t.Fatalf("%q: %v", data, err)
	}
	return reading, strings.Join(reading.Words, " ")
}

func TestTheColumnOfWordsIsFound(t *testing.T) {
	for _, c := range [][2]string{
		{"name,word", "?,@"}, {"Name, Word", "?, @"}, {"Name:,Word:", "?,@"}, {"Nom;Mot", "?;@"}, {"Nombre\tPalabra", "?\t@"},
		{"Wer;Begriff;Wo;Wann", "?;@;~;~"}, {"Name,Suggestion", "?,@"}, {"Name,Category", "@,thing"},
		{"Word count,Word", "1,@"}, {"Who,,How many\nName,Word,Score", "?,@,1"}, {"Party!\n\nName,Word", "?,@"},
		{"Zeitstempel,Dein Name,Dein Wort", "01.03.2026 10:00:00,?,@"},
		{"Horodateur;Ton prénom;Ton mot (un seul)", "01/03/2026 10:00;?;@"},
		{"Timestamp,Email Address,Name,Which word should we add?", "2026/03/01 9:00:00 PM EST,?@example.org,?,@"},
		{"Timestamp,Name,Favourite thing", "2026-03-01T09:00:00Z,?,@"},
		{"English,French", "@,~"}, {"en\tfr\tde", "@\t~\t?"}, {"Inglés, Francés", "@, ~"}, {"Word;Mot", "@;~"},
		{"English;Klingon", "@;~"}, {"Ours;Theirs", "@;~"}, {"No.,English,French", "1,@,~"},
		{"", "@;~"}, {"", "@\t~, ?"}, {"", "@, ?"}, {"", "thing,@"}, {"Word;Price", "@;1,50"},
	} {
		reading, played := read(t, strings.ReplaceAll(fill(c[0], strings.Replace(c[1], "@example", "%example", 1)), "%", "@"), Choices{})
		if played != fiveWords || reading.Column < 1 || len(reading.Columns) < 2 {
			t.Errorf("%q: column %d of %v gave %s", c, reading.Column, reading.Columns, played)
		}
	}
}

func TestATabInOneCellDoesNotShiftItsRow(t *testing.T) {
	data := strings.Replace(fill("Name,Word", "?,@"), "Lou", "Lou\tB", 1)
	if _, played := read(t, data, Choices{}); played != fiveWords {
		t.Errorf("played %s", played)
	}
}

func TestWordsThatLookLikeAHeaderArePlayed(t *testing.T) {
	for _, first := range []string{"name, score, ship", "word, type, ship", "name,note,ship", "title, level, note", "word,ship,date", "Name, Date, Rank"} {
		row := "@, ~, ?"
		if first[0] == 'N' {
			row = "?, @, ~"
		}
		if reading, played := read(t, fill(first, row), Choices{}); len(reading.Words) != 18 || reading.Column != EveryColumn {
			t.Errorf("%q gave %s", first, played)
		}
	}
}

func TestAnotherColumnCanBeChosen(t *testing.T) {
	data := fill("English;French", "@;~")
	reading, _ := read(t, data, Choices{})
	want := []Column{{1, "English", "otter, candle, bridge"}, {2, "French", "loutre, bougie, pont"}}
	if !slices.Equal(reading.Columns, want) || !slices.Contains(reading.Remarks, Remark{OtherColumn, 1, "French"}) {
		t.Errorf("reading = %+v", reading)
	}
	if reading, played := read(t, data, Choices{Column: 2}); played != "loutre bougie pont nuage tambour" || reading.Column != 2 {
		t.Errorf("column 2 gave %s", played)
	}
	if reading, played := read(t, data, Choices{Column: EveryColumn}); len(reading.Words) != 10 {
		t.Errorf("every column gave %s", played)
	}
	if reading, err := Read([]byte(data), Choices{Column: 3}); !errors.Is(err, ErrNoColumn) || len(reading.Columns) != 2 {
		t.Errorf("column 3 gave %+v, %v", reading, err)
	}
	if reading, err := Read([]byte(fill("Topic,Word", "@,")), Choices{}); !errors.Is(err, ErrEmptyColumn) || len(reading.Columns) != 2 {
		t.Errorf("an empty column gave %+v, %v", reading, err)
	}
}

func TestSeparatorsAreOfferedOnlyInDoubt(t *testing.T) {
	lines := fill("", "@")
	for _, clean := range []string{lines, "otter, candle, ice cream", fill("Word,Name", "@,?")} {
		if reading, _ := read(t, clean, Choices{}); reading.Separators != nil {
			t.Errorf("%q offers %v", clean, reading.Separators)
		}
	}
	for _, data := range []string{"Eats, shoots" + lines, lines + "\nEats, shoots", fill("Eats, shoots,", "@,")} {
		reading, _ := read(t, data, Choices{})
		if len(reading.Words) != 6 || reading.Separator != ByLine || !slices.Contains(reading.Separators, ByComma) ||
			!slices.Equal(reading.Remarks, []Remark{{KeptWhole, 1, "Eats, shoots"}}) || reading.Columns != nil {
			t.Errorf("%q gave %q, %+v", data, reading.Words, reading)
		}
		if reading, played := read(t, data, Choices{Separator: ByComma}); len(reading.Words) != 7 || reading.Separators == nil {
			t.Errorf("%q by commas gave %s", data, played)
		}
	}
	spaced := fiveWords + `  "hot dog" lantern`
	if reading, err := Read([]byte(spaced), Choices{}); !errors.Is(err, ErrAllLong) || !slices.Contains(reading.Separators, BySpace) {
		t.Errorf("spaces gave %+v, %v", reading, err)
	}
	if reading, played := read(t, spaced, Choices{Separator: BySpace}); len(reading.Words) != 7 {
		t.Errorf("by spaces gave %s", played)
	}
}

const nineWords = fiveWords + " lemon pirate rocket spoon"

// cards writes each of nine words with a format, in place of "@".
func cards(format, between string) string {
	var written []string
	for word := range strings.FieldsSeq(nineWords) {
		written = append(written, strings.ReplaceAll(format, "@", word))
	}
	return strings.Join(written, between)
}

func TestWordsArePlayedAndTheirHintsOffered(t *testing.T) {
	for _, data := range []string{
		cards("@,@ one\n@,@ two\n@,@ three", "\n"),
		"{" + cards(`"@": ["@ one", "@ two", "@ three"]`, ",") + "}",
		"{" + cards(`"@": "not @"`, ",") + "}",
		"{" + cards(`"@": {"hint": "not @", "level": 1}`, ",") + "}",
		"{" + cards(`"id-@": {"avoid": ["@ one"], "word": "@"}`, ",") + "}",
		"[" + cards(`{"id": 7, "avoid": ["@ one", "@ two"], "word": "@"}`, ",") + "]",
		"[" + cards(`["@", "not @"]`, ",") + "]",
		`{"name": "Ours", "tags": ["new"], "data": {"cards": [` + cards(`{"text": "@", "note": null, "hint": "x"}`, ",") + "]}}",
		`{"title": "Ours", "words": [` + cards(`"@"`, ",") + "]}",
		`{"en": [` + cards(`"@"`, ",") + `], "de": [` + cards(`"kein @"`, ",") + "]}",
	} {
		if reading, played := read(t, data, Choices{}); played != nineWords || len(reading.Columns) < 2 {
			t.Errorf("%.70q gave %s, of %v", data, played, reading.Columns)
		}
	}
}

func TestWordsArePlayedAndNotTheirCategories(t *testing.T) {
	for _, data := range []string{
		`{"small": ["otter", "candle", "bridge", "cloud"], "loud": ["drum", "lemon", "pirate", "rocket", "spoon"]}`,
		`{"small": ["otter"], "loud": ["candle", "bridge", "cloud", "drum", "lemon", "pirate", "rocket", "spoon"]}`,
		`[{"category": "small", "words": ["otter", "candle", "bridge", "cloud"]},
		  {"category": "loud", "words": ["drum", "lemon", "pirate", "rocket", "spoon"]}]`,
		strings.Replace(cards("small,@", "\n"), "small", "loud", 4),
	} {
		if _, played := read(t, data, Choices{}); played != nineWords {
			t.Errorf("%.70q gave %s", data, played)
		}
	}
}

func TestTheFirstLinesOfBlocksAreOffered(t *testing.T) {
	for _, data := range []string{
		cards("@\n  @ one\n  @ two", "\n"), cards("@\n\t@ one\n\t@ two", "\n\n"),
		cards("- @\n  - @ one\n  - @ two", "\n"), cards("@\n@ one\n@ two", "\n\n"),
	} {
		if reading, _ := read(t, data, Choices{}); len(reading.Words) != 27 || len(reading.Columns) != 2 {
			t.Errorf("%.70q gave %+v", data, reading)
		}
		if _, played := read(t, data, Choices{Column: 1}); played != nineWords {
			t.Errorf("the first column of %.70q is %s", data, played)
		}
	}
}

func TestASavedTableIsCutOnlyAtItsOwnSeparator(t *testing.T) {
	for data, want := range map[string]string{
		"word,topic\nねこ,動物\nさあ、どうぞ,言葉\nいぬ,動物\nええ、まあ,言葉\n":                 "ねこ/さあ、どうぞ/いぬ/ええ、まあ",
		"word,note\notter,\"one\ntwo\nthree\nfour\"\nthis;that,\ndrum,\n": "otter/this;that/drum",
		"1,000 Cranes\n2,000 Miles\n3,000 Years\n20,000 Leagues\n":        "1,000 Cranes/2,000 Miles/3,000 Years/20,000 Leagues",
	} {
		if reading, _ := read(t, data, Choices{}); strings.Join(reading.Words, "/") != want {
			t.Errorf("%q gave %q", data, reading.Words)
		}
	}
}
