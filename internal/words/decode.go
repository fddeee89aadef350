package words

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode/utf32"

	"hushword/internal/game"
)

// signatures begin formats that may hold no control character to give them away.
var signatures = []string{"%PDF-", `{\rtf`, "%!PS", "GIF87a", "GIF89a", "bplist0", "\x89PNG", "\xff\xd8\xff"}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n",
	"\u0085", "\n", "\u2028", "\n", "\u2029", "\n", "\ufeff", "")

// padding ends files from old editors and from programs that write whole blocks.
const padding = "\x00\x1a"

// decode returns a file's text as UTF-8 with "\n" between lines.
func decode(data []byte) (string, error) {
	s := strings.TrimRight(narrow(data), padding)
	if isBinary(s) {
		return "", ErrBinary
	}
	s = lineEnds.Replace(s)
	if utf8.ValidString(s) {
		return s, nil
	}
	return fromWindows(s)
}

func isBinary(s string) bool {
	for _, signature := range signatures {
		if strings.HasPrefix(s, signature) {
			return true
		}
	}
	return hasControl(s)
}

func hasControl(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return r < '\t' || r > '\r' && r < ' ' })
}

// narrow turns UTF-16 and UTF-32 into UTF-8, and leaves anything else as it is.
func narrow(data []byte) string {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")):
		if out, err := utf32.UTF32(utf32.LittleEndian, utf32.UseBOM).NewDecoder().Bytes(data); err == nil {
			return string(out)
		}
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return fromUTF16(data, binary.LittleEndian)
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return fromUTF16(data, binary.BigEndian)
	}
	s := string(data)
	// In UTF-16 every separator has a zero or control byte for one half, in any script.
	if !hasControl(strings.TrimRight(s, padding)) && !strings.Contains(s, "\f\xff") && !strings.Contains(s, "\xff\f") {
		return s
	}
	if strayZeros(strings.TrimRight(s, padding)) {
		return s
	}
	var order binary.ByteOrder = binary.LittleEndian
	if likeUTF16(data, binary.BigEndian) > likeUTF16(data, order) {
		order = binary.BigEndian
	}
	if likeUTF16(data, order) >= len(data)/2 {
		if wide := fromUTF16(data, order); !strings.ContainsRune(wide, utf8.RuneError) {
			return wide
		}
	}
	return s
}

// strayZeros reports whether s is UTF-8 but for zero bytes that UTF-16 does not
// explain. Read as UTF-16, it would come out as plausible Chinese.
func strayZeros(s string) bool {
	if !utf8.ValidString(s) || hasControl(strings.ReplaceAll(s, "\x00", "")) {
		return false
	}
	// Trimming the padding may have taken the last line end's zero.
	zeros := strings.Count(s, "\x00")
	return strings.Contains(s, "\x00\x00") || zeros < strings.Count(strings.TrimSuffix(s, "\n"), "\n")+strings.Count(s, ",")
}

// likeUTF16 scores data in one byte order. A list scores at least one a character:
// it is mostly ASCII, or has a separator after each entry.
func likeUTF16(data []byte, order binary.ByteOrder) (score int) {
	for ; len(data) >= 2; data = data[2:] {
		switch r := rune(order.Uint16(data)); {
		case r == '\n', r == '\r', r != '•' && separatorOf(r) != 0:
			score += MaxLen
		case r >= ' ' && r <= '~':
			score += 2
		}
	}
	return score
}

func fromUTF16(data []byte, order binary.ByteOrder) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}

// fromWindows reads each line that is not UTF-8 as Windows-1252, so a list put
// together from two files survives. Any bytes can be read that way, so it refuses
// a result that no Western language would write.
func fromWindows(s string) (string, error) {
	var out strings.Builder
	var line, first, ascii, other int
	for raw := range strings.Lines(s) {
		line++
		if utf8.ValidString(raw) {
			ascii += len(raw) / 2
			out.WriteString(raw)
			continue
		}
		if first == 0 {
			first = line
		}
		for i := range len(raw) {
			r := charmap.Windows1252.DecodeByte(raw[i])
			out.WriteRune(r)
			switch {
			case r < utf8.RuneSelf:
				if unicode.IsLetter(r) {
					ascii++
				}
			case strings.ContainsRune("•·–—‘’“”«»´…\u00a0\u00ad", r):
			case r == utf8.RuneError, unicode.IsControl(r), !unicode.IsLower(r) && insideWord(raw, i):
				return "", ErrEncoding.With(game.Details{N: line})
			default:
				other++
			}
		}
	}
	if other > ascii+3 {
		return "", ErrEncoding.With(game.Details{N: first})
	}
	return out.String(), nil
}

// insideWord reports whether s[i] stands where only a small letter would.
func insideWord(s string, i int) bool {
	in := func(i int, from, to byte) bool { return i >= 0 && i < len(s) && s[i] >= from && s[i] <= to }
	return (in(i-1, 'a', 'z') || in(i-1, 'A', 'Z')) && in(i+1, 'a', 'z')
}

// repair undoes UTF-8 that a spreadsheet opened as Windows-1252: "CafÃ©".
func repair(s string) string {
	if !strings.ContainsAny(s, "ÃÂÅÐÑØÙ") && !strings.Contains(s, "â€") {
		return s
	}
	if raw, err := charmap.Windows1252.NewEncoder().String(s); err == nil && utf8.ValidString(raw) {
		return raw
	}
	return s
}
