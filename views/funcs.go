package views

import (
	"fmt"
	"html/template"
	"time"

	"hushword/internal/words"
	"hushword/internal/words/importer"
	"hushword/views/region"
)

func (l *Language) funcs() template.FuncMap {
	return template.FuncMap{
		"t":            l.translate,
		"say":          l.Say,
		"teamName":     l.callTeam,
		"draw":         region.Draw,
		"include":      l.include,
		"list":         l.listName,
		"languageName": l.languageName,
		"dailyText":    l.dailyText,
		"fit":          fit,
		"hyphenate":    hyphenate,
		"qr":           NewQR,
		"asset":        l.views.asset,
		"base":         func() string { return l.views.Base },
		"lang":         func() string { return l.ID },
		"profile":      l.Profile,
		"join":         l.join,
		"languages":    func() []*Language { return l.views.Languages },
		"maxWords":     func() int { return importer.MaxBytes },
		"minutes":      minutes,
		"each":         func(values ...int) []int { return values },
	}
}

func minutes(seconds int) string { return fmt.Sprintf("%d:%02d", seconds/60, seconds%60) }

func wholeSeconds(d time.Duration) int { return int((max(0, d) + time.Second - 1) / time.Second) }

// translate takes an id, then pairs of a placeholder's name and its value.
func (l *Language) translate(id string, pairs ...any) (string, error) {
	m := Say(id)
	for i := 0; i+1 < len(pairs); i += 2 {
		var ok bool
		switch value := pairs[i+1]; pairs[i] {
		case "name":
			m.Name, ok = value.(string)
		case "word":
			m.Word, ok = value.(string)
		case "game":
			m.Game, ok = value.(string)
		case "team":
			m.Team, ok = value.(Team)
		case "n":
			m.N, ok = value.(int)
		case "m":
			m.M, ok = value.(int)
		}
		if !ok {
			return "", fmt.Errorf("message %q: wrong value for %v", id, pairs[i])
		}
	}
	return l.Say(m)
}

func (l *Language) listName(list words.Entry) string {
	if spoken := l.views.Language(list.ID); spoken != nil {
		return spoken.Name
	}
	return list.Name
}

func (l *Language) languageName(id string) string { return l.listName(words.Entry{ID: id, Name: id}) }
