package views

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"hushword/internal/game"
)

//go:embed messages/*.toml
var messageFiles embed.FS

// English is the language of anyone whose own is not here.
const English = "en"

// Catalogue is every sentence in one language.
type Catalogue struct {
	ID      string
	Name    string
	tag     language.Tag
	entries map[string]entry
}

// entry is a sentence, or a table of its plural forms.
type entry struct {
	text  string
	forms map[plural.Form]string
}

var pluralForms = map[string]plural.Form{
	"zero": plural.Zero, "one": plural.One, "two": plural.Two, "few": plural.Few, "many": plural.Many, "other": plural.Other,
}

func (e *entry) UnmarshalTOML(value any) error {
	if text, ok := value.(string); ok {
		e.text = text
		return nil
	}
	table, _ := value.(map[string]any)
	e.forms = map[plural.Form]string{}
	for name, text := range table {
		form, known := pluralForms[name]
		if e.forms[form], _ = text.(string); !known {
			return fmt.Errorf("%q is not a plural form", name)
		}
	}
	if e.text = e.forms[plural.Other]; e.text == "" {
		return fmt.Errorf("a message is a string, or a table with the form %q", "other")
	}
	return nil
}

// Catalogues reads every language, English first.
func Catalogues() ([]*Catalogue, error) {
	files, err := fs.ReadDir(messageFiles, "messages")
	if err != nil {
		return nil, err
	}
	var all []*Catalogue
	for _, file := range files {
		c := &Catalogue{ID: strings.TrimSuffix(file.Name(), ".toml")}
		if c.tag, err = language.Parse(c.ID); err == nil {
			_, err = toml.DecodeFS(messageFiles, "messages/"+file.Name(), &c.entries)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file.Name(), err)
		}
		if c.Name = c.entries["language.name"].text; c.ID == English {
			all = slices.Insert(all, 0, c)
		} else {
			all = append(all, c)
		}
	}
	return all, nil
}

// Say returns a message as plain text. The empty message is the empty string.
func (c *Catalogue) Say(m game.Message) (string, error) {
	e, known := c.entries[m.ID]
	if !known && m.ID != "" {
		return "", fmt.Errorf("no message %q in %s", m.ID, c.ID)
	}
	rest := e.text
	if e.forms != nil {
		if text, ok := e.forms[plural.Cardinal.MatchPlural(c.tag, max(m.N, -m.N), 0, 0, 0, 0)]; ok {
			rest = text
		}
	}
	// One pass, so that a player named "{word}" stays just that.
	var said strings.Builder
	for {
		before, after, found := strings.Cut(rest, "{")
		if !found && said.Len() == 0 {
			return rest, nil
		}
		if said.WriteString(before); !found {
			return said.String(), nil
		}
		name, after, _ := strings.Cut(after, "}")
		said.WriteString(c.value(name, m))
		rest = after
	}
}

func (c *Catalogue) value(name string, m game.Message) string {
	switch name {
	case "name":
		return isolate(m.Name)
	case "word":
		return isolate(m.Word)
	case "n":
		return strconv.Itoa(m.N)
	case "m":
		return strconv.Itoa(m.M)
	case "team":
		return c.entries["team."+strconv.Itoa(int(m.Team))].text
	case "game":
		return c.entries["game."+m.Game+".name"].text
	}
	return "{" + name + "}"
}

// isolate keeps right-to-left text from reordering the sentence around it.
func isolate(s string) string {
	if marker, ok := postpone(s, asIsolated); ok {
		return marker
	}
	if strings.ContainsFunc(s, func(r rune) bool {
		return r >= 0x590 && unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko, unicode.Adlam)
	}) {
		return "\u2068" + s + "\u2069"
	}
	return s
}
