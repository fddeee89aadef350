package views

import (
	"strings"
	"testing"
)

func TestALongWordGetsPlacesToBreak(t *testing.T) {
	for _, marked := range []string{
		"", "Bank", "Ice cream van", "Thermo·meter", "Alexan·dria", "Aunt Philome·na-Rose", "東京スカイツリー",
		"Donau·dampf·schiff·fahrt", "WWWWW·WWWWW·WW", "12345678·90123", "Эскала·тор", "المستشفيات",
	} {
		entry := strings.ReplaceAll(marked, "·", "")
		if got := strings.ReplaceAll(GameWords{language: "en"}.Hyphenate(entry), string(softHyphen), "·"); got != marked {
			t.Errorf("%q became %q, not %q", entry, got, marked)
		}
	}
}
