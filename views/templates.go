package views

import (
	"bytes"
	"embed"
	"html/template"
	"io/fs"
	"regexp"
	"strconv"
	"strings"
)

//go:embed templates/*.html messages
var files embed.FS

// sources are this package's files, and then those that games add.
func sources(games []*Game) []fs.FS {
	all := []fs.FS{files}
	for _, added := range contributions(games) {
		all = append(all, added.Files)
	}
	return all
}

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
			if _, err := all.New(name).Parse(l.translateConstants(joinLines(string(text)))); err != nil {
				return nil, err
			}
		}
	}
	_, err := all.AddParseTree("swap", all.Lookup(swap).Tree.Copy())
	return all, err
}

var constantMessage = regexp.MustCompile(`\{\{t "([^"]+)"\}\}`)

// translateConstants turns {{t "id"}} into the sentence as a string constant, which saves a call each time that the template runs.
// The constant is still an action, so html/template escapes it for its context.
func (l *Language) translateConstants(source string) string {
	return constantMessage.ReplaceAllStringFunc(source, func(action string) string {
		sentence, err := l.Say(Say(constantMessage.FindStringSubmatch(action)[1]))
		if err != nil {
			return action // It fails when it runs, with its template's name.
		}
		return "{{" + strconv.Quote(sentence) + "}}"
	})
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

// basePage is what the template "page" is given: the frame of every page, and the template that fills it.
type basePage struct {
	Page
	Template string
	Data     any
}

// Render appends a template's output to out. Data that embeds a Page makes a whole page, which the template fills.
func (l *Language) Render(out *bytes.Buffer, name string, data any) error {
	if page, ok := data.(interface{ frame() Page }); ok {
		name, data = "page", basePage{page.frame(), name, data}
	}
	templates, err := l.pages()
	if err != nil {
		return err
	}
	return templates.ExecuteTemplate(out, name, data)
}

// include is the action "template" for a name that is known only when the template runs, such as a game's.
func (l *Language) include(name string, data any) (template.HTML, error) {
	templates, err := l.pages()
	if err != nil {
		return "", err
	}
	var out strings.Builder
	err = templates.ExecuteTemplate(&out, name, data)
	return template.HTML(out.String()), err //nolint:gosec // html/template has just written it.
}
