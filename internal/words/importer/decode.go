package importer

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode/utf32"

	"hushword/internal/game"
)

// Encoding is one way to turn a file's bytes into letters. Rooms store it.
type Encoding struct {
	Name   string `json:"name"`   // its WHATWG label
	Sample string `json:"sample"` // how it spells some of the file's words that are not plain ASCII
}

// CommonEncodings are offered to whoever has to choose one. Any other WHATWG label is accepted too.
var CommonEncodings = strings.Fields(`utf-8 windows-1252 windows-1250 windows-1257 windows-1254 macintosh iso-8859-2
	iso-8859-15 windows-1258 windows-1251 koi8-r koi8-u ibm866 x-mac-cyrillic windows-1253 windows-1255 windows-1256
	windows-874 shift_jis euc-jp gb18030 big5 euc-kr utf-16le utf-16be`)

const (
	damaged = "\ufffd"   // stands for a character that could not be read
	padding = "\x00\x1a" // ends files from old editors, and from programs that write whole blocks
)

var (
	lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n",
		"\u0085", "\n", "\u2028", "\n", "\u2029", "\n", "\ufeff", "")
	controlRE  = regexp.MustCompile(`\x1b\[[0-9;]*[A-Za-z]|[\x01-\x08\x0e-\x1f]`) // a terminal's colour code counts as one
	documentRE = regexp.MustCompile(`^(?:%PDF-|%!PS|\{\\rtf)`)                    // these may hold no control character
)

// CheckEncoding refuses a label that names no encoding. The empty one leaves the choice to Read.
func CheckEncoding(label string) error {
	if e, _ := lookUp(label); e == nil && label != "" {
		return ErrNoEncoding.With(game.Details{Word: example(label)})
	}
	return nil
}

// lookUp returns an encoding and its usual label, or nil.
func lookUp(label string) (encoding.Encoding, string) {
	switch label = strings.ToLower(label); label { // The detector knows UTF-32, which WHATWG leaves out.
	case "utf-32le":
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM), label
	case "utf-32be":
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM), label
	}
	e, err := htmlindex.Get(label)
	if err != nil || e == encoding.Replacement {
		return nil, ""
	}
	name, _ := htmlindex.Name(e) // It came from the index.
	return e, name
}

// decode returns the file as UTF-8 with "\n" between lines. Unless it is valid UTF-8 or the encoding was chosen, chardet guesses.
func (r *reader) decode(data []byte) (string, error) {
	label, s := r.choices.Encoding, strings.TrimRight(string(data), padding)
	if label == "" && utf8.ValidString(s) && !strings.Contains(s, "\x00") {
		return plainText(s)
	}
	if label == "" {
		label = detect(data)
	}
	e, name := lookUp(label)
	if e != nil {
		s, _ = e.NewDecoder().String(string(data)) // These decoders mark what they cannot read, and never fail.
	}
	s, err := plainText(strings.TrimRight(s, padding))
	if err != nil {
		return "", err
	}
	if !strings.HasPrefix(name, "utf-16") && !strings.HasPrefix(name, "utf-32") {
		r.offerEncodings(data, name)
	}
	if e == nil {
		return "", ErrEncoding
	}
	return s, nil
}

// detect returns the detector's best answer, or nothing. It lists equal answers in no fixed order, and one file must always read alike.
func detect(data []byte) string {
	// The detector overlooks a file's last character, of up to four bytes.
	answers, err := chardet.NewTextDetector().DetectAll(append(slices.Clip(data), "\n\n\n\n"...))
	if err != nil {
		return ""
	}
	return slices.MinFunc(answers, func(a, b chardet.Result) int {
		return cmp.Or(b.Confidence-a.Confidence, cmp.Compare(a.Charset, b.Charset))
	}).Charset
}

// plainText refuses a file that is not text. A few control characters spoil only the entries that hold them.
func plainText(s string) (string, error) {
	controls := 0
	s = controlRE.ReplaceAllStringFunc(s, func(code string) string {
		controls++
		return damaged + strings.ReplaceAll(code[1:], ";", "")
	})
	if 20*controls > len(s) || strings.Contains(s, "\x00") || documentRE.MatchString(s) {
		return "", ErrBinary
	}
	return lineEnds.Replace(s), nil
}

// offerEncodings lists the encoding that was used, and each common one that reads the file without damage and differently.
func (r *reader) offerEncodings(data []byte, used string) {
	sample, seen := nonASCIIWords(data), map[string]bool{}
	unreadable := func(c rune) bool { return c == utf8.RuneError || unicode.IsControl(c) }
	for _, name := range slices.Concat([]string{used}, CommonEncodings) {
		e, _ := lookUp(name)
		if e == nil || strings.HasPrefix(name, "utf-16") {
			continue
		}
		spelt, _ := e.NewDecoder().String(sample)
		if seen[spelt] || name != used && strings.ContainsFunc(spelt, unreadable) {
			continue
		}
		seen[spelt] = true
		r.Encodings = append(r.Encodings, Encoding{Name: name, Sample: examples(strings.Split(spelt, " "), maxExamples)})
		if name == used {
			r.Encoding = r.Encodings[0]
		}
	}
}

// nonASCIIWords returns, still encoded, each word that is the first in the file to use some byte beyond ASCII.
func nonASCIIWords(data []byte) string {
	var words []string
	var seen [256]bool
	for word := range bytes.FieldsFuncSeq(data, func(c rune) bool { return c <= ' ' || c == ',' || c == ';' || c == '"' }) {
		if len(word) <= 1024 && slices.ContainsFunc(word, func(b byte) bool { return b >= utf8.RuneSelf && !seen[b] }) {
			words = append(words, string(word))
			for _, b := range word {
				seen[b] = true
			}
		}
	}
	return strings.Join(words, " ")
}
