package words

import (
	"html"
	"regexp"
	"strings"
	"sync"
)

// pattern compiles on first use, so that a server where nobody brings a list spends no memory on it.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

var (
	markupRE = pattern(`(?i)^\s*(?:<(?:\?xml|!doctype|html|head|meta|body|table|div|ul|ol|li|p)\b|(?:\[\s*)?\{\s*")`)
	// Entities are named one by one, since "R&D;" is just an entry before a semicolon.
	entityRE = pattern(`&(?:nbsp|amp|quot|apos|[lr]squo|szlig|#\d{2,6}|#x[[:xdigit:]]{2,5}|[a-zA-Z](?:acute|grave|circ|uml|tilde|cedil));`)
	tagRE    = pattern(`</?(?i:b|i|u|em|strong|span|a)(?: [^<>\n]*)?>`)
)

// isMarkup reports whether s is a web page, XML or a JSON object.
func isMarkup(s string) bool { return markupRE().MatchString(s) }

// withoutHTML removes what is left of a web page in text that was exported from one.
func withoutHTML(s string) string {
	if strings.Contains(s, "<") {
		s = tagRE().ReplaceAllString(s, "")
	}
	if strings.Contains(s, "&") {
		s = entityRE().ReplaceAllStringFunc(s, html.UnescapeString)
	}
	return s
}
