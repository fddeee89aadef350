package views

import (
	"slices"
	"strconv"
	"strings"

	"hushword/internal/language"
)

// tvSizes are the sizes of text on the television, in rem. The class z0 gives the first.
var tvSizes = [...]float64{4.4, 3.4, 2.7, 2.2, 1.8, 1.5, 1.25, 1.05, 0.88, 0.72, 0.58}

// emsPerTenth turns a result of wordWidth into a length.
const emsPerTenth = 0.046

// TVSize returns the class of the largest text, up to most, at which each column's entries fit a box on the television. All are in rem.
func TVSize(most, width, height float64, columns ...[]string) string {
	at := slices.IndexFunc(tvSizes[:], func(size float64) bool { return size <= most && TVFits(size, width, height, columns...) })
	if at < 0 {
		at = len(tvSizes) - 1
	}
	return "z" + strconv.Itoa(at)
}

// TVFits reports whether each column's entries fit a box on the television, at this size of text. All are in rem.
func TVFits(size, width, height float64, columns ...[]string) bool {
	const lineHeight, betweenEntries, breakWordsBelow = 1.05, 0.15, 1.1
	return !slices.ContainsFunc(columns, func(entries []string) bool {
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
}

// wrap counts the lines that an entry takes, and reports whether a word is wider than one.
func wrap(entry string, line int) (lines int, broken bool) {
	const space = 5
	used := line
	for word := range strings.FieldsSeq(entry) {
		used += space
		for _, width := range unbrokenWidths(word) {
			if used += width; used > line {
				lines, used, broken = lines+1+width/line, width%line, broken || width > line
			}
		}
	}
	return lines, broken
}

// unbrokenWidths measures the parts of a word between which a line may end. In a script without spaces, that is after any letter.
func unbrokenWidths(word string) []int {
	widths := []int{0}
	for _, r := range word {
		if widths[len(widths)-1] += letterWidth(r); !language.General().For(r).Spaced {
			widths = append(widths, 0)
		}
	}
	return widths
}
