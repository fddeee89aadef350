package views

import (
	"bytes"
	"embed"
	"html/template"
	"io/fs"
	"strings"
)

//go:embed templates/*.html messages
var files embed.FS

// sources are the shell's files, and then each game's.
func sources(games []*Game) []fs.FS {
	all := []fs.FS{files}
	for _, g := range games {
		all = append(all, g.Files)
	}
	return all
}

// templateSet returns every template, parsing them on first use.
type templateSet func() (*template.Template, error)

// These name the template that "swap" stands for.
const inPages, inPushes = "swap-in-pages", "swap-in-pushes"

func (l *Language) parse(swap string) (*template.Template, error) {
	all := template.New("").Funcs(l.funcs())
	for _, source := range sources(l.views.Games) {
		names, err := fs.Glob(source, "templates/*.html")
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			text, err := fs.ReadFile(source, name)
			if err != nil {
				return nil, err
			}
			if _, err := all.New(name).Parse(joinLines(string(text))); err != nil {
				return nil, err
			}
		}
	}
	_, err := all.AddParseTree("swap", all.Lookup(swap).Tree.Copy())
	return all, err
}

// joinLines takes the indentation out of a template's source. Pushes are not compressed,
// so it would be a fifth of what is sent. A line break between two tags or actions
// leaves nothing, and any other leaves a space.
func joinLines(source string) string {
	var joined strings.Builder
	afterTag := true
	for line := range strings.Lines(source) {
		line = strings.TrimSpace(line)
		if line == "" {
			continue
		}
		if beforeTag := strings.HasPrefix(line, "<") || strings.HasPrefix(line, "{{"); !afterTag || !beforeTag {
			joined.WriteByte(' ')
		}
		joined.WriteString(line)
		afterTag = strings.HasSuffix(line, ">") || strings.HasSuffix(line, "}}")
	}
	return joined.String()
}

// Render appends a template's output to out.
func (l *Language) Render(out *bytes.Buffer, name string, data any) error {
	templates, err := l.pages()
	if err != nil {
		return err
	}
	return templates.ExecuteTemplate(out, name, data)
}

// execute declares text to be HTML only as html/template has just written it.
func execute(scratch *bytes.Buffer, templates *template.Template, name string, data any) (template.HTML, error) {
	scratch.Reset()
	err := templates.ExecuteTemplate(scratch, name, data)
	return template.HTML(scratch.String()), err //nolint:gosec // see above
}
