package views

import (
	"slices"
	"strconv"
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

// SlipSize returns the class that sizes a clue so that it fits its slip. Only the smallest size takes two lines.
func SlipSize(clue string) string {
	switch width := wordWidth(clue); {
	case width <= 85:
		return "w8"
	case width <= 115:
		return "w11"
	case width <= 150:
		return "w15"
	}
	return "w40"
}

// firstIdeograph begins the wide characters: ideographs, kana and emoji.
const firstIdeograph = 0x2e80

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
	case r >= firstIdeograph:
		return 24
	case r > unicode.MaxLatin1: // drawn in a wider fallback face
		return 15
	case unicode.IsUpper(r):
		return 12
	}
	return 10
}

// tvSizes are the sizes of text on the television, in rem. The class z0 gives the first.
var tvSizes = [...]float64{4.4, 3.4, 2.7, 2.2, 1.8, 1.5, 1.25, 1.05, 0.88, 0.72, 0.58}

// TVSize returns the class of the largest text, up to most, at which each column's entries fit a box on the television. All are in rem.
func TVSize(most, width, height float64, columns ...[]string) string {
	const emsPerTenth, lineHeight, betweenEntries, breakWordsBelow = 0.046, 1.05, 0.15, 1.3
	at := slices.IndexFunc(tvSizes[:len(tvSizes)-1], func(size float64) bool {
		return size <= most && !slices.ContainsFunc(columns, func(entries []string) bool {
			used := 0.0
			for _, entry := range entries {
				lines, broken := wrap(entry, int(width/size/emsPerTenth))
				if broken && size > breakWordsBelow {
					return true
				}
				used += size * (float64(lines)*lineHeight + betweenEntries)
			}
			return used > height
		})
	})
	if at < 0 {
		at = len(tvSizes) - 1
	}
	return "z" + strconv.Itoa(at)
}

// wrap counts the lines that an entry takes, and reports whether a word is wider than one.
func wrap(entry string, line int) (lines int, broken bool) {
	const space = 5
	used := line
	for word := range strings.FieldsSeq(entry) {
		width := wordWidth(word)
		if used += space + width; used > line {
			lines, used, broken = lines+1+width/line, width%line, broken || width > line
		}
	}
	return lines, broken
}

func wordWidth(word string) (width int) {
	for _, r := range word {
		width += letterWidth(r)
	}
	return width
}
