package views

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	bcp47 "golang.org/x/text/language"

	"hushword/internal/language"
)

// English is the language of anyone whose own is not here.
const English = "en"

// Message is a sentence that has no language yet: the id of a catalogue entry
// and the values of its placeholders. N chooses the plural form, or M in a sentence that has no N.
type Message struct {
	ID         string
	Name, Word string
	Team       Team
	Game       string // an id
	N, M       int
}

// Say returns the message with this id and no values.
func Say(id string) Message { return Message{ID: id} }

// Catalogue is every sentence in one language: this package's, and each game's.
type Catalogue struct {
	ID   string
	Name string

	tag bcp47.Tag
	// The sentences are read on first use, so an unused language costs no memory.
	sentences func() (*sentences, error)
}

type sentences struct {
	localizer *i18n.Localizer
	plain     map[string]string // the messages without placeholders, which need no work
	counted   map[string]bool   // those with plural forms: true if N chooses the form, and false if M does

	rightToLeft bool
}

// Profile returns how the language is written.
func (c *Catalogue) Profile() *language.Profile { return language.Of(c.ID) }

// Catalogues finds every language, English first.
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
	tag, err := bcp47.Parse(id)
	if err != nil {
		return nil, err
	}
	name, err := readMessages(id, files, "messages/"+id+"/language.toml")
	if err != nil || len(name) != 1 || name[0].ID != "language.name" {
		return nil, errors.Join(errors.New("language.toml must hold the language's name alone"), err)
	}
	read := sync.OnceValues(func() (*sentences, error) { return readSentences(id, tag, games) })
	return &Catalogue{ID: id, Name: name[0].Other, tag: tag, sentences: read}, nil
}

func readSentences(id string, tag bcp47.Tag, games []*Game) (*sentences, error) {
	messages, err := readMessages(id, files, "messages/"+id+"/*.toml")
	for _, added := range contributions(games) {
		more, moreErr := readMessages(id, added.Files, "messages/"+id+".toml")
		messages, err = append(messages, more...), errors.Join(err, moreErr)
	}
	bundle := i18n.NewBundle(tag)
	s := &sentences{localizer: i18n.NewLocalizer(bundle), plain: map[string]string{"": ""}, counted: map[string]bool{}}
	s.rightToLeft = language.Of(id).RightToLeft()
	for _, m := range messages {
		if s.rightToLeft {
			for _, form := range [...]*string{&m.Zero, &m.One, &m.Two, &m.Few, &m.Many, &m.Other} {
				*form = keepFigures(*form)
			}
		}
		hasForms := m.Zero+m.One+m.Two+m.Few+m.Many != ""
		if hasForms {
			s.counted[m.ID] = strings.Contains(m.Other, "{{.N}}") || !strings.Contains(m.Other, "{{.M}}")
		}
		if !hasForms && !strings.Contains(m.Other, "{{") {
			s.plain[m.ID] = m.Other
		} else {
			err = errors.Join(err, bundle.AddMessages(tag, m))
		}
	}
	return s, err
}

// readMessages reads the files that match a pattern, of which there must be one.
func readMessages(id string, source fs.FS, pattern string) (messages []*i18n.Message, err error) {
	names, err := fs.Glob(source, pattern)
	if err != nil || len(names) == 0 {
		return nil, fmt.Errorf("%s is missing", pattern)
	}
	for _, name := range names {
		data, err := fs.ReadFile(source, name)
		if err != nil {
			return nil, err
		}
		file, err := i18n.ParseMessageFileBytes(data, id+".toml", map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		messages = append(messages, file.Messages...)
	}
	return messages, nil
}

// placeholders are what a catalogue's sentences may name.
type placeholders struct {
	Name, Word, Team, Other, Game string
	N, M                          int
}

var emblems = [...]string{1: "team.1", 2: "team.2"}

func (s *sentences) teamName(team Team) string {
	return cmp.Or(s.isolate(team.Names.Of(team.Side)), s.plain[emblems[team.Side]])
}

// Say returns a message as plain text. The empty message is the empty string.
func (c *Catalogue) Say(m Message) (string, error) {
	s, err := c.sentences()
	if err != nil {
		return "", err
	}
	if text, ok := s.plain[m.ID]; ok {
		return text, nil
	}
	values := placeholders{Name: s.isolate(m.Name), Word: s.isolate(m.Word), N: m.N, M: m.M}
	if m.Team.Side != 0 {
		values.Team, values.Other = s.teamName(m.Team), s.teamName(m.Team.Other())
	}
	if m.Game != "" {
		values.Game = s.plain["game."+m.Game+".name"]
	}
	config := i18n.LocalizeConfig{MessageID: m.ID, TemplateData: values}
	if byN, counted := s.counted[m.ID]; byN {
		config.PluralCount = m.N
	} else if counted {
		config.PluralCount = m.M
	}
	text, err := s.localizer.Localize(&config)
	if text != "" {
		return text, nil // The error, if any, is that the plural form for millions is missing, and "other" was used.
	}
	return "", err
}
