package static

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// unmirrored are the stylesheets that may name the left and the right, and why.
var unmirrored = map[string]string{
	"static/css/box.css":        "it draws a box in perspective",
	"static/css/slip.css":       "a slip is torn alike at both ends",
	"grid/css/cards.css":        "a card is the same on every phone",
	"grid/css/pointing.css":     "a card is the same on every phone",
	"secretcodes/css/marks.css": "a card is the same on every phone",
	"rivalagents/css/key.css":   "a card is the same on every phone",
}

var (
	cssComment  = regexp.MustCompile(`(?s)/\*.*?\*/`)
	cssRule     = regexp.MustCompile(`[^{}]*\{[^{}]*\}`) // with the comments above it
	declaration = regexp.MustCompile(`([\w-]+):([^;{}]*);`)
	brackets    = regexp.MustCompile(`\([^()]*\)`)
	side        = regexp.MustCompile(`\b(left|right)\b`)
)

// oneSided returns the declarations that would not turn round in a right-to-left language. It leaves out
// those that centre something, and those of a rule whose comment says that it is "not mirrored".
func oneSided(stylesheet string) (found []string) {
	for _, rule := range cssRule.FindAllString(stylesheet, -1) {
		if strings.Contains(rule, "not mirrored") {
			continue
		}
		for _, d := range declaration.FindAllStringSubmatch(cssComment.ReplaceAllString(rule, ""), -1) {
			property, value := d[1], d[2]
			for brackets.MatchString(value) {
				value = brackets.ReplaceAllString(value, "")
			}
			sides := strings.Fields(value)
			uneven := slices.Contains([]string{"margin", "padding", "inset", "border-width"}, property) && len(sides) == 4 && sides[1] != sides[3]
			centred := property == "left" && strings.Contains(d[2], "50%")
			if uneven || side.MatchString(property+" "+value) && !centred {
				found = append(found, d[0])
			}
		}
	}
	return found
}

func TestPhonesAreLaidOutInLogicalProperties(t *testing.T) {
	all := everyFolder(t)
	for _, file := range all.matching("*/css/*.css") {
		found := oneSided(all.files[file])
		switch onlyTV := strings.HasPrefix(path.Base(file), "tv"); {
		case unmirrored[file] != "" && found == nil:
			t.Errorf("%s needs no exception", file)
		case unmirrored[file] == "" && found != nil && !onlyTV:
			t.Errorf("%s is the same from right to left in %q: use inline-start and inline-end", file, found)
		}
	}
}

func TestTheCheckOfLogicalPropertiesCanFail(t *testing.T) {
	faults := []string{"margin-left: 1px;", "right: 0;", "text-align: left;", "padding: 0 calc(1px + 2px) 0 0;", "border-top-right-radius: 1px;"}
	sound := `.right { left: 50%; margin: 0 1px 2px 1px; /* left: 0; */ } /* It is not mirrored. */ b { float: left; }`
	if got := oneSided(sound + "@media (width > 0) { a {" + strings.Join(faults, "") + "} }"); !slices.Equal(got, faults) {
		t.Errorf("found %q, want %q", got, faults)
	}
}
