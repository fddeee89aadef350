package views_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"hushword/handlers/hushtest"
	"hushword/views"
)

func everyLanguage(t *testing.T) *views.Views {
	t.Helper()
	v, err := views.New(views.Config{Games: hushtest.Games})
	hushtest.Must(t, err)
	return v
}

// everywhere lists the shell's files and each game's that match their patterns.
func everywhere(t *testing.T, inShell, pattern string) []string {
	t.Helper()
	shell, err := filepath.Glob(inShell)
	hushtest.Must(t, err)
	games, err := filepath.Glob("*/" + pattern)
	hushtest.Must(t, err)
	if len(shell) == 0 || len(games) < len(hushtest.Games) {
		t.Fatalf("%s matches only %q and %q", pattern, shell, games)
	}
	return append(shell, games...)
}

// entries reads a language's files without the code under test. A plain message has the one form "".
func entries(t *testing.T, language string) map[string]map[string]string {
	t.Helper()
	all := map[string]map[string]string{}
	for _, name := range everywhere(t, "messages/"+language+"/*.toml", "messages/"+language+".toml") {
		var file map[string]any
		_, err := toml.DecodeFile(name, &file)
		hushtest.Must(t, err)
		for id, value := range file {
			if all[id] != nil {
				t.Errorf("%s has %q, which another file has too", name, id)
			}
			forms, counted := value.(map[string]any)
			if !counted {
				forms = map[string]any{"": value}
			}
			all[id] = map[string]string{}
			for form, text := range forms {
				all[id][form], _ = text.(string)
			}
		}
	}
	return all
}

func placeholdersOf(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholderPattern.FindAllString(text, -1))))
}

var (
	placeholderPattern = regexp.MustCompile(`\{+\.?\w*\}*|\}`)
	knownPlaceholders  = []string{"{{.Name}}", "{{.Word}}", "{{.Team}}", "{{.Other}}", "{{.Game}}", "{{.N}}", "{{.M}}"}
)

func TestEveryCatalogueSaysWhatEnglishSays(t *testing.T) {
	english := entries(t, views.English)
	for _, l := range everyLanguage(t).Languages {
		own := entries(t, l.ID)
		for id := range english {
			if own[id] == nil {
				t.Errorf("%s lacks %q", l.ID, id)
			}
		}
		for id, forms := range own {
			if english[id] == nil {
				t.Errorf("%s has %q, which English lacks", l.ID, id)
				continue
			}
			want := placeholdersOf(english[id][""] + english[id]["other"])
			if slices.ContainsFunc(want, func(p string) bool { return !slices.Contains(knownPlaceholders, p) }) {
				t.Errorf("%q has an unknown placeholder among %v", id, want)
			}
			for form, text := range forms {
				if l.ID == "ar" && slices.Contains([]string{"zero", "one", "two"}, form) && slices.Contains(want, "{{.N}}") {
					text += "{{.N}}" // Each is for one number, which the form of the noun may say by itself.
				}
				if got := placeholdersOf(text); strings.TrimSpace(text) == "" || !slices.Equal(got, want) {
					t.Errorf("%s %q is %q, want a sentence with %v", l.ID, id, text, want)
				}
			}
			if said, err := l.Say(views.Message{ID: id, N: 1}); said == "" || err != nil {
				t.Errorf("%s cannot say %q: %v", l.ID, id, err)
			}
		}
	}
}

func TestCountedMessagesHaveEveryPluralFormOfTheirLanguage(t *testing.T) {
	names := map[plural.Form]string{
		plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
	}
	english := entries(t, views.English)
	for _, l := range everyLanguage(t).Languages {
		needed := map[string]bool{"other": true}
		for n := range 200 {
			needed[names[plural.Cardinal.MatchPlural(language.Make(l.ID), n, 0, 0, 0, 0)]] = true
		}
		for id, forms := range entries(t, l.ID) {
			got, want := slices.Sorted(maps.Keys(forms)), slices.Sorted(maps.Keys(needed))
			if counted := forms[""] == "" || english[id][""] == ""; counted && !slices.Equal(got, want) {
				t.Errorf("%s %q has the forms %q, want %q", l.ID, id, got, want)
			}
		}
	}
}

func TestEachLanguageCountsInItsOwnWay(t *testing.T) {
	v := everyLanguage(t)
	for language, wants := range map[string][]string{
		"en": {"0 clues left", "1 clue left", "2 clues left"},
		"de": {"noch 0 Hinweise", "noch 1 Hinweis", "noch 2 Hinweise"},
		"fr": {"encore 0 indice", "encore 1 indice", "encore 2 indices"},
		"es": {"quedan 0 pistas", "queda 1 pista", "quedan 2 pistas"},
	} {
		for n, want := range wants {
			if got, err := v.Language(language).Say(views.Message{ID: "sc.tokens", N: n}); got != want || err != nil {
				t.Errorf("%s says %q (%v), want %q", language, got, err, want)
			}
		}
	}
}

func TestPolishRussianAndArabicCountInTheirOwnWays(t *testing.T) {
	v := everyLanguage(t)
	for language, wants := range map[string]map[int]string{
		"pl": {1: "wskazówka", 2: "wskazówki", 5: "wskazówek", 12: "wskazówek", 22: "wskazówki"},
		"ru": {1: "подсказка", 3: "подсказки", 11: "подсказок", 21: "подсказка"},
		"ar": {1: "تلميح", 2: "تلميحان", 3: "تلميحات", 11: "تلميحًا", 100: "تلميح"},
	} {
		for n, want := range wants {
			if got, err := v.Language(language).Say(views.Message{ID: "sc.tokens", N: n}); !slices.Contains(strings.Fields(got), want) || err != nil {
				t.Errorf("%s says %q (%v) for %d, want %q in it", language, got, err, n, want)
			}
		}
	}
}

func TestAPlayerNamedLikeAPlaceholderKeepsThatName(t *testing.T) {
	for _, l := range everyLanguage(t).Languages {
		plain, err := l.Say(views.Message{ID: "sc.news.clue", Name: "NAME", Word: "WORD", N: 2})
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range []string{"{{.Word}}", "{{.N}}", "{", "}", "%s", "{{.}}"} {
			want := strings.NewReplacer("NAME", name, "WORD", "{{.Name}}").Replace(plain)
			if got, err := l.Say(views.Message{ID: "sc.news.clue", Name: name, Word: "{{.Name}}", N: 2}); got != want || err != nil {
				t.Errorf("%s says %q (%v), want %q", l.ID, got, err, want)
			}
		}
	}
}

func TestABrowserGetsTheBestLanguageThatItAccepts(t *testing.T) {
	v := everyLanguage(t)
	for header, want := range map[string]string{
		"":                         "en",
		"*":                        "en",
		"tlh":                      "en",
		"pt-BR":                    "pt",
		"pt-PT,en;q=0.8":           "pt",
		"ar-EG":                    "ar",
		";;q=,nonsense":            "en",
		"en-GB,en;q=0.9,de;q=0.8":  "en",
		"de-AT":                    "de",
		"DE":                       "de",
		"fr-CA,fr;q=0.9,en;q=0.8":  "fr",
		"es-419,es;q=0.9":          "es",
		"en;q=0.3,es;q=0.8":        "es",
		"tlh,fr;q=0.5":             "fr",
		"de;q=0,fr;q=0.1":          "fr",
		strings.Repeat("de,", 500): "de",
	} {
		if got := v.Match(header).ID; got != want {
			t.Errorf("%.40q gets %s, want %s", header, got, want)
		}
	}
}

var (
	templateComment = regexp.MustCompile(`(?s)\{\{-? ?/\*.*?\*/ ?-?\}\}`)
	templateAction  = regexp.MustCompile(`(?s)\{\{.*?\}\}`)
	wholeID         = regexp.MustCompile(`\bt "([^"]+)"`)
	builtID         = regexp.MustCompile(`\bt \(print "([^"]+)" [^\s")]+(?: "([^"]+)")?\)`)
	idShape         = regexp.MustCompile(`^[a-z]+(\.[a-z0-9-]+)+$`)
	fileName        = regexp.MustCompile(`\.(txt|csv|html|css|js|svg|png|db|toml|json)$`)
)

func templateSources(t *testing.T) map[string]string {
	t.Helper()
	sources := map[string]string{}
	for _, name := range everywhere(t, "templates/*.html", "templates/*.html") {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		sources[name] = templateComment.ReplaceAllString(string(source), "")
	}
	return sources
}

// goStrings returns the string literals of the product's code, each with a file that holds it.
func goStrings(t *testing.T) map[string]string {
	t.Helper()
	found := map[string]string{}
	for _, dir := range []string{"cmd/hushword", "handlers", "internal", "views"} {
		err := fs.WalkDir(os.DirFS(".."), dir, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || strings.HasSuffix(path.Dir(name), "test") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), "../"+name, nil, 0)
			if err != nil {
				return err
			}
			for node := range ast.Preorder(file) {
				if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
					text, _ := strconv.Unquote(literal.Value) // It has been parsed.
					found[text] = name
				}
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return found
}

func TestTheCodeAndTheCatalogueKnowTheSameMessages(t *testing.T) {
	english := entries(t, views.English)
	families, unused := map[string]bool{}, maps.Clone(english)
	for id := range english {
		family, _, _ := strings.Cut(id, ".")
		families[family] = true
	}
	use := func(file, id string) {
		if _, ok := english[id]; !ok {
			t.Errorf("%s uses %q, which is not in the catalogue", file, id)
		}
		delete(unused, id)
	}
	for text, file := range goStrings(t) {
		// In Go, an id is told from other strings by its shape and its first part.
		family, _, _ := strings.Cut(text, ".")
		if _, known := english[text]; known && strings.Contains(text, ".") || families[family] && idShape.MatchString(text) && !fileName.MatchString(text) {
			use(file, text)
		}
	}
	for file, source := range templateSources(t) {
		for _, found := range wholeID.FindAllStringSubmatch(source, -1) {
			use(file, found[1])
		}
		for _, found := range builtID.FindAllStringSubmatch(source, -1) {
			pattern := regexp.MustCompile("^" + regexp.QuoteMeta(found[1]) + `[^.]+` + regexp.QuoteMeta(found[2]) + "$")
			if !slices.ContainsFunc(slices.Collect(maps.Keys(english)), pattern.MatchString) {
				t.Errorf("%s builds ids like %s, and the catalogue has none", file, pattern)
			}
			maps.DeleteFunc(unused, func(id string, _ map[string]string) bool { return pattern.MatchString(id) })
		}
	}
	for id := range unused {
		t.Errorf("nothing uses %q", id)
	}
}

var (
	readAttribute = regexp.MustCompile(`\s(?:alt|title|placeholder|label|aria-(?:label|description|valuetext)|data-(?:text|failed|turn|done|manual|too-big))="([^"]*)"`)
	htmlTag       = regexp.MustCompile(`<[^>]*>`)
	attribute     = regexp.MustCompile(`[\w-]+="[^"]*"( (novalidate|autofocus))?`) // a template may be only attributes
	readWord      = regexp.MustCompile(`&\w+;|\pL+`)
)

// hardCoded returns the words that a template shows or speaks without the catalogue.
func hardCoded(source string) []string {
	html := templateAction.ReplaceAllString(strings.ReplaceAll(source, "Hush<b>word</b>", ""), "")
	read := attribute.ReplaceAllString(htmlTag.ReplaceAllString(html, " "), " ")
	for _, found := range readAttribute.FindAllStringSubmatch(html, -1) {
		read += " " + found[1]
	}
	return slices.DeleteFunc(readWord.FindAllString(read, -1), func(word string) bool { return word[0] == '&' })
}

func TestTemplatesHoldNoWordsOfTheirOwn(t *testing.T) {
	const careless = `<p class="a" title="Tip">{{t "send"}}&nbsp;now{{if .X}} <img alt="Logo">{{end}}</p>`
	if got := hardCoded(careless); !slices.Equal(got, []string{"now", "Tip", "Logo"}) {
		t.Fatalf("found %q in a template that has three words", got)
	}
	for file, source := range templateSources(t) {
		if words := hardCoded(source); len(words) > 0 {
			t.Errorf("%s has words that belong in the catalogue: %q", file, words)
		}
	}
}

func TestTemplatesStayWithin140Columns(t *testing.T) {
	for file, source := range templateSources(t) {
		for line := range strings.SplitSeq(source, "\n") {
			if utf8.RuneCountInString(line) > 140 {
				t.Errorf("%s has a line that is too long: %s", file, line)
			}
		}
	}
}
