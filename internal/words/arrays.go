package words

import (
	"encoding/json"
	"strconv"
	"strings"
)

// codeWindow is how far into a file an array may begin, below imports and a licence.
const codeWindow = 2048

var (
	// arrayRE ends at the first item of an array: bare, as in ['a', or assigned, as in words = [.
	arrayRE = pattern(`(?:\A\s*\[|(?m:^)[^"'\n#/]*(?:[\w\]>] *(?::?=|<-)|export default|return)[\w\[\].<> &!]*[\[({]+)` +
		"(?:\\s|(?://|#).*\\n)*([\"'`])")
	codeRE = pattern(`(?m)^(?:(?:export )?(?:const|let|var) [\w$]+(?::.*)? *=|<\?php|module\.exports\b|[\w.$]+ *= *(?:[\[{]\s*[\[{(]|[\[{(] *$|"""))`)
)

// arrayEntries returns the strings of an array, in JSON or in a program, where other
// word games keep their lists. It returns nothing for text that is neither.
func arrayEntries(s string) ([]cell, error) {
	var items []string
	if strings.HasPrefix(strings.TrimSpace(s), "[") && json.Unmarshal([]byte(s), &items) == nil {
		entries := make([]cell, len(items))
		for i, item := range items {
			entries[i].text = item
		}
		return entries, nil
	}
	head := s[:min(len(s), codeWindow)]
	if !strings.ContainsAny(head, "[({=<") {
		return nil, nil
	}
	if at := arrayRE().FindStringSubmatchIndex(head); at != nil {
		return literals(s[at[2]:])
	}
	if codeRE().MatchString(head) {
		return nil, ErrCode
	}
	return nil, nil
}

// literals reads strings up to the end of their array. Anything more in a program
// is refused, since nothing says which of its strings are the words.
func literals(s string) (entries []cell, err error) {
	for {
		s = strings.TrimLeft(s, ", \t\n")
		switch {
		case s == "":
			return nil, ErrCode
		case strings.HasPrefix(s, "//"), s[0] == '#':
			_, s, _ = strings.Cut(s, "\n")
		case strings.HasPrefix(s, "/*"):
			_, s, _ = strings.Cut(s, "*/")
		case strings.ContainsAny(s[:1], "])}") && !strings.ContainsAny(s, "\"'`"):
			return entries, nil
		case strings.ContainsAny(s[:1], "\"'`"):
			var item string
			item, s = literal(s)
			entries = append(entries, cell{text: item})
		default:
			return nil, ErrCode
		}
	}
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

// withoutBrackets unwraps a list that is typed like an array: [apple, bank].
func withoutBrackets(s string) string {
	trimmed := strings.TrimSpace(s)
	if strings.HasPrefix(trimmed, "[") && strings.Index(trimmed, "]") == len(trimmed)-1 {
		return strings.NewReplacer("[", "", "]", "").Replace(s)
	}
	return s
}
