package importer

import (
	"regexp"
	"strconv"
	"strings"
)

// codeWindow is how far into a file an array may begin, below imports and a licence.
const codeWindow = 2048

var (
	// arrayRE ends at the first item of an array: bare, as in ['a', or assigned, as in words = [.
	arrayRE = regexp.MustCompile(`(?:\A\s*\[|(?m:^)[^"'\n#/]*(?:[\w\]>] *(?::?=|<-)|export default|return)[\w\[\].<> &!]*[\[({]+)` +
		"(?:\\s|(?://|#).*\\n)*([\"'`])")
	codeRE = regexp.MustCompile(`(?m)^(?:(?:export )?(?:const|let|var) [\w$]+(?::.*)? *=|<\?php|module\.exports\b|[\w.$]+ *= *(?:[\[{]\s*[\[{(]|[\[{(] *$|"""))`)
)

// readCode reads the one array of strings in a program, where other word games keep their lists.
// Anything more is refused, since nothing says which of a program's strings are the words.
func readCode(s string) (t table, err error) {
	head := s[:min(len(s), codeWindow)]
	at := arrayRE.FindStringSubmatchIndex(head)
	if at == nil && codeRE.MatchString(head) {
		return t, ErrCode
	}
	if at == nil {
		return t, errOtherFormat
	}
	for s = s[at[2]:]; err == nil; s = strings.TrimLeft(s, ", \t\n") {
		switch {
		case strings.HasPrefix(s, "//"), strings.HasPrefix(s, "#"):
			_, s, _ = strings.Cut(s, "\n")
		case strings.HasPrefix(s, "/*"):
			_, s, _ = strings.Cut(s, "*/")
		case s != "" && strings.ContainsAny(s[:1], "])}") && !strings.ContainsAny(s, "\"'`"):
			return t, nil
		case s != "" && strings.ContainsAny(s[:1], "\"'`"):
			var item string
			var r row
			item, s = literal(s)
			r.add(verbatim(item), false)
			err = t.add(r)
		default:
			err = ErrCode
		}
	}
	return t, err
}

// literal reads the string that s begins with. No rest remains if it is not closed on its line.
func literal(s string) (value, rest string) {
	var b strings.Builder
	quote := s[0]
	for s = s[1:]; s != "" && s[0] != '\n'; {
		if s[0] == quote {
			return b.String(), s[1:]
		}
		r, _, tail, err := strconv.UnquoteChar(s, quote)
		if err != nil { // a backslash that Go has no use for
			s = s[1:]
			continue
		}
		b.WriteRune(r)
		s = tail
	}
	return "", ""
}
