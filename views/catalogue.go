package views

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"hushword/internal/game"
)

// English is the language of anyone whose own is not here.
const English = "en"

// Message is a sentence that has no language yet: the id of a catalogue entry
// and the values of its placeholders. N chooses the plural form.
type Message struct {
	ID         string
	Name, Word string
	Team       game.Side
	Game       string // an id
	N, M       int
}

// Say returns the message with this id and no values.
func Say(id string) Message { return Message{ID: id} }

// Catalogue is every sentence in one language: the shell's, and each game's.
type Catalogue struct {
	ID   string
	Name string

	tag       language.Tag
	localizer *i18n.Localizer
	plain     map[string]string // the messages without placeholders, which need no work
	counted   map[string]bool   // those with plural forms
}

// Catalogues reads every language, English first.
func Catalogues(games []*Game) ([]*Catalogue, error) {
	names, err := fs.ReadDir(files, "messages")
	if err != nil {
		return nil, err
	}
	var all []*Catalogue
	for _, file := range names {
		c, err := readCatalogue(file.Name(), games)
		switch {
		case err != nil:
			return nil, fmt.Errorf("%s: %w", file.Name(), err)
		case c.ID == English:
			all = slices.Insert(all, 0, c)
		default:
			all = append(all, c)
		}
	}
	return all, nil
}

func readCatalogue(id string, games []*Game) (*Catalogue, error) {
	tag, err := language.Parse(id)
	if err != nil {
		return nil, err
	}
	messages, err := readMessages(id, games)
	if err != nil {
		return nil, err
	}
	bundle := i18n.NewBundle(tag)
	c := &Catalogue{ID: id, tag: tag, localizer: i18n.NewLocalizer(bundle), plain: map[string]string{"": ""}, counted: map[string]bool{}}
	for _, m := range messages {
		if m.Zero+m.One+m.Two+m.Few+m.Many != "" {
			c.counted[m.ID] = true
		}
		if !c.counted[m.ID] && !strings.Contains(m.Other, "{{") {
			c.plain[m.ID] = m.Other
		} else if err := bundle.AddMessages(tag, m); err != nil {
			return nil, err
		}
	}
	c.Name = c.plain["language.name"]
	return c, nil
}

func readMessages(id string, games []*Game) (messages []*i18n.Message, err error) {
	read := func(source fs.FS, name string) error {
		data, err := fs.ReadFile(source, name)
		if err != nil {
			return err
		}
		file, err := i18n.ParseMessageFileBytes(data, id+".toml", map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		messages = append(messages, file.Messages...)
		return nil
	}
	topics, err := fs.Glob(files, "messages/"+id+"/*.toml")
	for _, name := range topics {
		err = errors.Join(err, read(files, name))
	}
	for _, g := range games {
		err = errors.Join(err, read(g.Files, "messages/"+id+".toml"))
	}
	return messages, err
}

// placeholders are what a catalogue's sentences may name.
type placeholders struct {
	Name, Word, Team, Other, Game string
	N, M                          int
}

var teamNames = [...]string{1: "team.1", 2: "team.2"}

// Say returns a message as plain text. The empty message is the empty string.
func (c *Catalogue) Say(m Message) (string, error) {
	if text, ok := c.plain[m.ID]; ok {
		return text, nil
	}
	values := placeholders{Name: isolate(m.Name), Word: isolate(m.Word), Team: c.plain[teamNames[m.Team]], N: m.N, M: m.M}
	if m.Team != 0 {
		values.Other = c.plain[teamNames[m.Team.Other()]]
	}
	if m.Game != "" {
		values.Game = c.plain["game."+m.Game+".name"]
	}
	config := i18n.LocalizeConfig{MessageID: m.ID, TemplateData: values}
	if c.counted[m.ID] {
		config.PluralCount = m.N
	}
	text, err := c.localizer.Localize(&config)
	if text != "" {
		return text, nil // A form that only millions take may be missing, and "other" has stood in.
	}
	return "", err
}

// isolate keeps right-to-left text from reordering the sentence around it.
func isolate(s string) string {
	if strings.ContainsFunc(s, func(r rune) bool {
		return r >= 0x590 && unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko, unicode.Adlam)
	}) {
		return "\u2068" + s + "\u2069"
	}
	return s
}
