package views

import (
	"strings"
	"testing"
)

// visible writes the isolates as brackets.
var visible = strings.NewReplacer(isolateLeftToRight, "[", isolateAsItBegins, "(", endIsolate, ")")

func TestFiguresInARightToLeftMessageKeepTheirOrder(t *testing.T) {
	for message, want := range map[string]string{
		"مثل 3·1·4.": "مثل [3·1·4).", "{{.N}}–{{.M}}": "[{{.N}}–{{.M}})", "درس {{.N}}/12": "درس [{{.N}}/12)", "من 1 إلى 4": "من 1 إلى 4",
	} {
		if got := visible.Replace(keepFigures(message)); got != want {
			t.Errorf("%q became %q, not %q", message, got, want)
		}
	}
}

func TestAValueIsIsolatedOnlyWhereItCouldReorderItsSentence(t *testing.T) {
	for value, want := range map[string][2]string{
		"Wren": {"Wren", "(Wren)"}, "هدهد": {"(هدهد)", "(هدهد)"}, "3·1·4": {"3·1·4", "(3·1·4)"}, "": {"", ""},
		"https://example.com/r/BCDF": {"https://example.com/r/BCDF", "https://example.com/r/BCDF"},
	} {
		for i, s := range []sentences{{}, {rightToLeft: true}} {
			if got := visible.Replace(s.isolate(value)); got != want[i] {
				t.Errorf("%q became %q, not %q", value, got, want[i])
			}
		}
	}
}
