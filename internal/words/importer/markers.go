package importer

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
)

// bullets never begin an entry. The last two are Word's, from its symbol fonts.
const bullets = "•◦‣⁃∙·・▪▫■□●○◆◇►▶▸➢➤→✓✔☐☑☒\uf0b7\uf0a7"

var (
	// Characters that can begin an entry ("-40", "*NSYNC") need a space to be a bullet.
	bulletRE      = regexp.MustCompile(`^(?:[` + bullets + `①-⑳]\x{fe0f}? ?|[-*+>–—] |\[[ xX]?\] |\(?[a-zA-Z]\) )+`)
	tightBulletRE = regexp.MustCompile(`^[-*]\pL`)
	numberRE      = regexp.MustCompile(`^[(（\[#]?(\p{Nd}{1,5})(\.?[)）\]] ?|[.:．] ?| [-–—] |[ -])(.+)`)
	loneMarkerRE  = regexp.MustCompile(`^(?:[-*+>–—` + bullets + `]|\(?\p{Nd}{1,5}[.)]|[a-z][.)])$`)
	emphasisRE    = regexp.MustCompile("^(?:\\*\\*(.+)\\*\\*|\\*(.+)\\*|`(.+)`|'(.+)'|‘(.+)’)$")
)

func hasMarker(s string) bool { return bulletRE.MatchString(s) || numberRE.MatchString(s) }

// withoutMarkers removes bullets, numbering and emphasis from the entries. A marker that could
// be part of an entry, as in "7 Up" or "*NSYNC", goes only if other entries have it too.
func withoutMarkers(entries []cell) []cell {
	var texts []*string
	for i, c := range entries {
		if !c.literal {
			entries[i].text = cmp.Or(c.text[len(bulletRE.FindString(c.text)):], c.text) // A bullet alone is a symbol to be played.
			texts = append(texts, &entries[i].text)
		}
	}
	stripNumbers(texts, len(entries))
	tight := map[byte]int{}
	for _, s := range texts {
		if m := emphasisRE.FindStringSubmatch(*s); m != nil {
			*s = cmp.Or(m[1:]...)
		}
		if tightBulletRE.MatchString(*s) {
			tight[(*s)[0]]++
		}
	}
	for _, s := range texts {
		if n := tight[(*s)[0]]; n >= 3 && (tightBulletRE.MatchString(*s) || 2*n > len(entries)) {
			*s = (*s)[1:]
		}
	}
	return entries
}

// stripNumbers removes the numbers that count a list's entries. The less punctuation a number has, the more evidence it takes.
func stripNumbers(texts []*string, listed int) {
	var previous *string
	var last, punctuated int
	consecutive := map[*string]bool{}
	for _, s := range texts {
		if n, ok := leadingNumber(*s); ok {
			if previous != nil && n.value == last+1 {
				consecutive[previous], consecutive[s] = true, true
			}
			if previous, last = s, n.value; !n.bare {
				punctuated++
			}
		}
	}
	listCounts, listIsPunctuated := 2*len(consecutive) > max(4, listed), 2*punctuated > max(2, listed)
	for _, s := range texts {
		n, ok := leadingNumber(*s)
		if ok && (n.bracketed || consecutive[s] && listCounts || !n.bare && (listIsPunctuated || consecutive[s] && punctuated >= 3)) {
			*s = n.rest
		}
	}
}

// number is what an entry begins with. It may or may not be part of the entry.
type number struct {
	value     int
	rest      string
	bracketed bool // "1) Apple"
	bare      bool // "7 Up", "7-Eleven", "3.14"
}

func leadingNumber(s string) (n number, ok bool) {
	m := numberRE.FindStringSubmatch(s)
	if m == nil {
		return n, false
	}
	for _, digit := range m[1] {
		n.value = 10*n.value + int(digit%16) // Arabic and East Asian digits, like ASCII's, start at a multiple of 16.
	}
	n.rest, n.bracketed = m[3], strings.ContainsAny(m[2], ")）]")
	n.bare = m[2] == " " || m[2] == "-" || !strings.HasSuffix(m[2], " ") && unicode.IsDigit(firstRune(n.rest))
	return n, true
}
