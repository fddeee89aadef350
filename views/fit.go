package views

import (
	"strings"
	"unicode"
)

// fit returns the class that sizes an entry so that its widest word fills a card
// without breaking. Widths are tenths of an ordinary letter in the display face.
func fit(entry string) string {
	widest, total := 0, 0
	for word := range strings.FieldsSeq(entry) {
		width := 0
		for _, r := range word {
			width += letterWidth(r)
		}
		widest, total = max(widest, width), total+width
	}
	// Several words may take two lines.
	switch width := max(widest, total*2/3); {
	case width <= 60:
		return "f6"
	case width <= 75:
		return "f7"
	case width <= 90:
		return "f9"
	case width <= 105:
		return "f10"
	}
	return "f12"
}

func letterWidth(r rune) int {
	switch {
	case strings.ContainsRune("iljíîïI.'", r):
		return 5
	case strings.ContainsRune("ftr-", r):
		return 7
	case strings.ContainsRune("mwœæMWŒÆ", r):
		return 16
	case r > unicode.MaxLatin1 && unicode.IsMark(r):
		return 0
	case r >= 0x2e80: // ideographs, kana, emoji
		return 24
	case r > unicode.MaxLatin1: // drawn in a wider fallback face
		return 15
	case unicode.IsUpper(r):
		return 12
	}
	return 10
}
