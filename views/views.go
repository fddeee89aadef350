// Package views owns what players read: the templates, the typed data of whole
// pages, the message catalogues, and working out which regions of a view changed.
package views

import (
	"bytes"
	"embed"
	"html/template"
	"io/fs"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"hushword/internal/game"
	"hushword/static"
)

//go:embed templates/*.html
var templateFiles embed.FS

// Views renders pages in every language.
type Views struct {
	Languages []*Language // English first
	base      string
	assets    *static.Assets
	matcher   language.Matcher
}

// Language renders pages in one language.
type Language struct {
	*Catalogue
	views     *Views
	templates func() (*template.Template, error)
	stencils  stencils
}

// New returns the views of a site whose paths all begin with base, such as "" or "/games".
func New(base string, assets *static.Assets) (*Views, error) {
	catalogues, err := Catalogues()
	if err != nil {
		return nil, err
	}
	v := &Views{base: base, assets: assets}
	var tags []language.Tag
	for _, c := range catalogues {
		l := &Language{Catalogue: c, views: v}
		// A language that nobody asks for costs no memory for templates.
		l.templates = sync.OnceValues(l.parse)
		v.Languages, tags = append(v.Languages, l), append(tags, c.tag)
	}
	v.matcher = language.NewMatcher(tags)
	_, err = v.Languages[0].templates()
	return v, err
}

// Language returns the language with this id, or nil.
func (v *Views) Language(id string) *Language {
	for _, l := range v.Languages {
		if l.ID == id {
			return l
		}
	}
	return nil
}

// Match returns the best language for an Accept-Language header.
func (v *Views) Match(accepted string) *Language {
	const longest = 200 // Browsers send far less, and parsing is not cheap.
	if accepted == "" || len(accepted) > longest {
		return v.Languages[0]
	}
	_, i := language.MatchStrings(v.matcher, accepted)
	return v.Languages[i]
}

// parse joins each template's lines without their indentation. Pushes are not
// compressed, so white space would be a fifth of what is sent.
func (l *Language) parse() (*template.Template, error) {
	all := template.New("").Funcs(l.funcs())
	names, err := fs.Glob(templateFiles, "templates/*.html")
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		source, err := templateFiles.ReadFile(name)
		if err != nil {
			return nil, err
		}
		var joined strings.Builder
		for line := range bytes.Lines(source) {
			joined.Write(bytes.TrimSpace(line))
		}
		if _, err := all.New(name).Parse(l.inline(joined.String())); err != nil {
			return nil, err
		}
	}
	return all, nil
}

var fixedText = regexp.MustCompile(`\{\{t "([\w.-]+)"\}\}`)

// inline puts in the messages that have no placeholders, once, instead of at every render.
func (l *Language) inline(source string) string {
	return fixedText.ReplaceAllStringFunc(source, func(call string) string {
		text, err := l.Say(game.Say(fixedText.FindStringSubmatch(call)[1]))
		if err != nil || strings.Contains(text, "{") {
			return call
		}
		return template.HTMLEscapeString(text)
	})
}

// Render appends a template's output to out.
func (l *Language) Render(out *bytes.Buffer, name string, data any) error {
	templates, err := l.templates()
	if err != nil {
		return err
	}
	return templates.ExecuteTemplate(out, name, data)
}
