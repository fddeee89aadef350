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
		width := wordWidth(word)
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
	case total <= 200:
		return "f12"
	}
	return "f16"
}

// SlipSize returns the class that sizes a clue so that it fits its slip. Only the two smallest sizes may take two lines.
func SlipSize(clue string) string {
	switch width := wordWidth(clue); {
	case width <= 85:
		return "w8"
	case width <= 115:
		return "w11"
	case width <= 130:
		return "w13"
	case width <= 150:
		return "w15"
	case width <= 200:
		return "w20"
	}
	return "w40"
}

// firstIdeograph begins the wide characters: ideographs, kana and emoji.
const firstIdeograph = 0x2e80

// inDisplayFace reports whether the font has a letter: see the ranges in static/css/theme.css.
func inDisplayFace(r rune) bool { return r <= 0x17f || r >= 0x400 && r <= 0x45f }

func letterWidth(r rune) int {
	switch {
	case strings.ContainsRune("iljíîïìłI.'", r):
		return 5
	case strings.ContainsRune("ftr-", r):
		return 7
	case strings.ContainsRune("mwœæMWŒÆжфшщыюЖМФШЩЫЮ", r):
		return 16
	case r > unicode.MaxLatin1 && unicode.IsMark(r):
		return 0
	case r >= firstIdeograph:
		return 24
	case !inDisplayFace(r): // A fallback face is wider.
		return 15
	case unicode.IsUpper(r), r == 'м', r == 'д':
		return 12
	}
	return 10
}

// IsWide reports whether a letter is wider than an ordinary small one.
func IsWide(r rune) bool { return letterWidth(r) > letterWidth('n') }

func wordWidth(word string) (width int) {
	for _, r := range word {
		width += letterWidth(r)
	}
	return width
}
