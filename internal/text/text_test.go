package text

import (
	"strings"
	"testing"
)

func TestClean(t *testing.T) {
	for in, want := range map[string]string{
		"  a \r\n\t b ": "a b",
		"e\u0301":       "é",
		"a\x00b\u202ec": "abc",
		"a\xffb":        "a\ufffdb",
		"\u200d\u3164 ": "",
		"👩\u200d🚀":      "👩\u200d🚀",
	} {
		if got := Clean(in); got != want {
			t.Errorf("Clean(%q) = %q, want %q", in, got, want)
		}
	}
}

func TestKeyJoinsWhatLooksTheSame(t *testing.T) {
	for _, pair := range [][2]string{
		{"Ocean", " OCEAN "}, {"Straße", "STRASSE"}, {"café", "CAFE\u0301"}, {"New York", "new \u00a0york"},
		{"Ocean", "Oce\u200dan"}, {"Ocean", "Ｏｃｅａｎ"}, {"o'clock", "O’clock"}, {"Cœur", "coeur"},
	} {
		if Key(pair[0]) != Key(pair[1]) {
			t.Errorf("%q and %q differ", pair[0], pair[1])
		}
	}
	if Key("cote") == Key("côte") {
		t.Error("an accent must tell two words apart")
	}
}

func TestFitsCountsWhatPeopleSee(t *testing.T) {
	family := "👨\u200d👩\u200d👧\u200d👦"
	if !Fits(strings.Repeat(family, 3), 3) || Fits(strings.Repeat(family, 4), 3) {
		t.Error("a joined emoji is one character")
	}
	if Fits("a"+strings.Repeat("\u0301", 500), 3) {
		t.Error("a tower of marks must not pass as one character")
	}
}

func TestDigitsAndLettersOfAnyWidthOrScriptAreRead(t *testing.T) {
	for typed, want := range map[string]string{"٣١٤": "314", "۰۹": "09", "７": "7", "ＢＣ－ｄｆ": "BC-df", "\u200f٩": "9", "𝟘𝟡": "09", "x ½": "x 1⁄2"} {
		if got := Narrow(typed); got != want {
			t.Errorf("%q is read as %q, not %q", typed, got, want)
		}
	}
}

func TestLookJoinsNamesThatAreDrawnAlike(t *testing.T) {
	for _, pair := range [][2]string{
		{"Robin", "R\u043ebin"}, {"Bill", "BiII"}, {"Kim", "\u039aim"}, {"Robin", "Ro\u200dbin"}, {"Emma", "Ｅｍｍａ"}, {"Zoë", "Z\u043e\u0451"},
		{"Otto", "0tto"}, {"Jon", "J\u0585n"}, {"Ada", "\u13aada"},
		{"ABEKMHOPCTXYSlJlaeopcyxsijhdqwl", "АВЕКМНОРСТХУЅІЈӀаеорсухѕіјһԁԛԝӏ"},
		{"ABEZHlKMNOPTYXovapuiiag", "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧοναρυιıɑɡ"},
	} {
		if Look(pair[0]) != Look(pair[1]) {
			t.Errorf("%q and %q look like %q and %q", pair[0], pair[1], Look(pair[0]), Look(pair[1]))
		}
	}
}

func TestLookKeepsOrdinaryNamesApart(t *testing.T) {
	seen := map[string]string{}
	for name := range strings.FieldsSeq(`Mamie Marnie Amie Arnie Bem Bern Ian Lan Ida Ilda Lia Lila Clara Dara Rene René Renée Zoe Zoë
		Jose José Soren Søren Lukasz Łukasz Anna Анна Аня Ася Маша Миша Μαρία Мария Maria עדי עדן علي عمر 민수 민서 지우 지호 さき さち 王伟 王芳
		Sam1 Sam2 🦊 🐺`) {
		if other, taken := seen[Look(name)]; taken {
			t.Errorf("%s is taken for %s", name, other)
		}
		seen[Look(name)] = name
	}
}
