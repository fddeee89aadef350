package words

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// charset is an encoding that can be read, under the name that the detector gives it.
type charset struct {
	name     string
	encoding encoding.Encoding
	// weight multiplies the detector's confidence. A list has little prose to go by,
	// so a close call goes to the encoding that more people use.
	weight int
}

// The East Asian encodings are left out for the size of their tables.
var charsets = []charset{
	{"UTF-8", unicode.UTF8, 1000},
	{"UTF-16LE", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), 1000},
	{"UTF-16BE", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), 1000},
	{"UTF-32LE", utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM), 1000},
	{"UTF-32BE", utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM), 1000},
	{"ISO-8859-1", charmap.Windows1252, 15},
	{"windows-1252", charmap.Windows1252, 15},
	{"ISO-8859-2", charmap.Windows1250, 10},
	{"windows-1250", charmap.Windows1250, 14},
	{"ISO-8859-9", charmap.Windows1254, 14},
	{"windows-1254", charmap.Windows1254, 14},
	{"windows-1251", charmap.Windows1251, 15},
	{"KOI8-R", charmap.KOI8R, 10},
	{"ISO-8859-7", charmap.Windows1253, 10},
	{"windows-1253", charmap.Windows1253, 10},
	{"ISO-8859-8-I", charmap.Windows1255, 10},
	{"windows-1255", charmap.Windows1255, 10},
	{"windows-1256", charmap.Windows1256, 10},
}

func charsetNamed(name string) charset {
	if at := slices.IndexFunc(charsets, func(c charset) bool { return c.name == name }); at >= 0 {
		return charsets[at]
	}
	return charset{name, encoding.Nop, 10}
}

// notRuledOut is the confidence that the detector gives each East Asian encoding for almost any file.
const notRuledOut = 10

// noLanguage loses to every real guess. The detector makes none for a list of codes or names.
var noLanguage = chardet.Result{Charset: "windows-1252", Confidence: 1}

func score(guess chardet.Result) int {
	c := charsetNamed(guess.Charset)
	if c.encoding == encoding.Nop && guess.Confidence <= notRuledOut {
		return 0
	}
	return guess.Confidence * c.weight
}

// Text returns a file's text as UTF-8 with "\n" between lines. The error is always a *game.Refusal.
func Text(data []byte) (string, error) {
	// The detector overlooks an accent in the very last byte.
	guesses, _ := chardet.NewTextDetector().DetectAll(append(slices.Clip(data), '\n')) // Its only error is to have no guess.
	guesses = append(guesses, noLanguage)
	// It lists equal guesses in no fixed order.
	best := slices.MinFunc(guesses, func(a, b chardet.Result) int {
		return cmp.Or(score(b)-score(a), cmp.Compare(a.Charset, b.Charset))
	})
	found := charsetNamed(best.Charset).encoding
	decoded, err := found.NewDecoder().Bytes(data)
	s := strings.TrimRight(string(decoded), padding)
	if err != nil || found == encoding.Nop || isBinary(s) {
		return "", unreadable(s)
	}
	for _, end := range lineEnds {
		s = strings.ReplaceAll(s, end, "\n")
	}
	return strings.ReplaceAll(s, "\ufeff", ""), nil
}

var lineEnds = []string{"\r\r\n", "\r\n", "\r", "\v", "\f", "\u0085", "\u2028", "\u2029"}

// padding ends files from old editors and from programs that write whole blocks.
const padding = "\x00\x1a"

func unreadable(s string) error {
	if isBinary(s) {
		return ErrBinary
	}
	return ErrEncoding
}

func isBinary(s string) bool {
	for i := range len(s) {
		if c := s[i]; c < '\t' || c > '\r' && c < ' ' {
			return true
		}
	}
	// These documents may hold no control character to give them away.
	return strings.HasPrefix(s, "%PDF-") || strings.HasPrefix(s, `{\rtf`) || strings.HasPrefix(s, "%!PS")
}
