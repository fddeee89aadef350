package importer

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// bullets never begin an entry. The last two are Word's, from its symbol fonts.
const bullets = "•◦‣⁃∙·・▪▫■□●○◆◇►▶▸➢➤→✓✔☐☑☒\uf0b7\uf0a7"

var (
	// Marks that can begin an entry ("-40", "*NSYNC") need a space to be a bullet.
	bulletRE = pattern(`^(?:[` + bullets + `①-⑳]\x{fe0f}? ?|[-*+>–—] |\[[ xX]?\] |\(?[a-zA-Z]\) )+`)
	numberRE = pattern(`^[(（\[#]?(\p{Nd}{1,5})(\.?[)）\]] ?|[.:．] ?| [-–—] |[ -])`)
	markerRE = pattern(`^(?:[-*+>–—` + bullets + `]|\(?\p{Nd}{1,5}[.)]|[a-z][.)])$`)
)

// mayBeMarked spares most entries the patterns above.
func mayBeMarked(s string) bool {
	first, size := utf8.DecodeRuneInString(s)
	return !unicode.IsLetter(first) || len(s) > size && (s[size] == ')' || s[size] == '.')
}

// onlyMarker reports whether a cell is just the marker that a word processor puts before a tab.
func onlyMarker(s string) bool {
	return s != "" && len(s) <= 8 && mayBeMarked(s) && markerRE().MatchString(s)
}

func hasMarker(s string) bool {
	return mayBeMarked(s) && (bulletRE().MatchString(s) || numberRE().MatchString(s))
}

// withoutMarkers removes bullets, numbering and emphasis from the entries.
func withoutMarkers(entries []cell) []cell {
	var marked []*string
	tight := map[byte]int{}
	for i, c := range entries {
		if c.literal || !mayBeMarked(c.text) {
			continue
		}
		s := &entries[i].text
		marked = append(marked, s)
		*s = cmp.Or(c.text[len(bulletRE().FindString(c.text)):], c.text) // A bullet alone is a symbol to be played.
		if tightBullet(*s) {
			tight[(*s)[0]]++
		}
	}
	stripNumbers(marked, len(entries))
	for _, s := range marked {
		if inner := unwrap(*s); inner != *s {
			*s = inner
		} else if *s != "" && tight[inner[0]] >= 3 && (tightBullet(inner) || 2*tight[inner[0]] > len(entries)) {
			*s = inner[1:]
		}
	}
	return entries
}

// tightBullet reports whether s is like "-Apple".
func tightBullet(s string) bool {
	if s == "" || s[0] != '-' && s[0] != '*' {
		return false
	}
	r, _ := utf8.DecodeRuneInString(s[1:])
	return unicode.IsLetter(r)
}

// unwrap removes a pair of marks that encloses all of s.
func unwrap(s string) string {
	for _, pair := range [][2]string{{"**", "**"}, {"*", "*"}, {"`", "`"}, {"'", "'"}, {"‘", "’"}} {
		if inner, ok := strings.CutPrefix(s, pair[0]); ok {
			if inner, ok = strings.CutSuffix(inner, pair[1]); ok && inner != "" {
				return inner
			}
		}
	}
	return s
}

// numbered is an entry that begins with a number, which may or may not be its own.
type numbered struct {
	entry *string
	value int
	rest  string
	sure  bool // "1) Apple"
	loose bool // "7 Up", "7-Eleven", "3.14"
}

// stripNumbers removes numbers that count the entries of a list. "7 Up" and "1. FC Köln"
// look like numbering too, so the rest of the list has to bear it out.
func stripNumbers(entries []*string, listed int) {
	var runs [][]numbered // of consecutive numbers
	var found, dotted, last int
	for _, s := range entries {
		n, ok := leadingNumber(s)
		if !ok {
			continue
		}
		if found == 0 || n.value != last+1 {
			runs = append(runs, nil)
		}
		runs[len(runs)-1], found, last = append(runs[len(runs)-1], n), found+1, n.value
		if !n.loose {
			dotted++
		}
	}
	listIsDotted, listCounts := dotted >= 2 && 2*dotted > listed, 2*(found-len(runs)) >= max(4, listed)
	for _, run := range runs {
		for _, n := range run {
			if n.sure || !n.loose && (listIsDotted || len(run) >= 3) || listCounts && len(run) >= 2 {
				*n.entry = n.rest
			}
		}
	}
}

func leadingNumber(entry *string) (n numbered, ok bool) {
	m := numberRE().FindStringSubmatch(*entry)
	if m == nil || len(m[0]) == len(*entry) {
		return n, false
	}
	for _, r := range m[1] {
		// The digits of Arabic and East Asian lists, like ASCII's, start at a multiple of 16.
		n.value = 10*n.value + int(r%16)
	}
	n.entry, n.rest = entry, (*entry)[len(m[0]):]
	next, _ := utf8.DecodeRuneInString(n.rest)
	n.sure = strings.ContainsAny(m[2], ")）]")
	n.loose = m[2] == " " || m[2] == "-" || !strings.HasSuffix(m[2], " ") && unicode.IsDigit(next)
	return n, true
}
