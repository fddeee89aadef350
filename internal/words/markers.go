package words

import (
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

// stripMarkers removes bullets, numbering and emphasis from the entries.
func stripMarkers(entries []cell) {
	var tight [256]int
	for i, c := range entries {
		if c.literal || !mayBeMarked(c.text) {
			continue
		}
		// A bullet with nothing after it is a symbol to be played.
		if rest := c.text[len(bulletRE().FindString(c.text)):]; rest != "" {
			entries[i].text = rest
		}
		if tightBullet(entries[i].text) {
			tight[entries[i].text[0]]++
		}
	}
	stripNumbers(entries)
	for i, c := range entries {
		if c.literal || !mayBeMarked(c.text) {
			continue
		}
		if s := unwrap(c.text); s != c.text {
			entries[i].text = s
		} else if s != "" && tight[s[0]] >= 3 && (tightBullet(s) || 2*tight[s[0]] > len(entries)) {
			entries[i].text = s[1:]
		}
	}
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
	at, value int
	rest      string
	sure      bool // "1) Apple"
	loose     bool // "7 Up", "7-Eleven", "3.14"
}

// stripNumbers removes numbers that count the entries. "7 Up" and "1. FC Köln"
// look like numbering too, so the rest of the list has to bear it out.
func stripNumbers(entries []cell) {
	var found []numbered
	counting, dotted := 0, 0
	for at, c := range entries {
		if c.literal || !mayBeMarked(c.text) {
			continue
		}
		n, ok := leadingNumber(c.text)
		if !ok {
			continue
		}
		n.at = at
		if len(found) > 0 && n.value == found[len(found)-1].value+1 {
			counting++
		}
		if !n.loose {
			dotted++
		}
		found = append(found, n)
	}
	listIsDotted := dotted >= 2 && 2*dotted > len(entries)
	listCounts := counting >= 2 && 2*counting >= len(entries)

	for start, end := 0, 1; start < len(found); start, end = end, end+1 {
		for end < len(found) && found[end].value == found[end-1].value+1 {
			end++
		}
		run := end - start
		for _, n := range found[start:end] {
			if n.sure || !n.loose && (listIsDotted || run >= 3) || listCounts && run >= 2 {
				entries[n.at].text = n.rest
			}
		}
	}
}

func leadingNumber(s string) (n numbered, ok bool) {
	m := numberRE().FindStringSubmatch(s)
	if m == nil || len(m[0]) == len(s) {
		return n, false
	}
	for _, r := range m[1] {
		// The digits of Arabic and East Asian lists, like ASCII's, start at a multiple of 16.
		n.value = 10*n.value + int(r%16)
	}
	n.rest = s[len(m[0]):]
	next, _ := utf8.DecodeRuneInString(n.rest)
	n.sure = strings.ContainsAny(m[2], ")）]")
	n.loose = m[2] == " " || m[2] == "-" || !strings.HasSuffix(m[2], " ") && unicode.IsDigit(next)
	return n, true
}
