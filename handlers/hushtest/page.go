package hushtest

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// Page is an answer from the server.
type Page struct {
	*goquery.Document
	Status int
	Header http.Header
	Source string
}

// Parse reads HTML, such as a push.
func Parse(source string) *Page {
	doc, _ := goquery.NewDocumentFromReader(strings.NewReader(source)) // Reading a string cannot fail.
	return &Page{Document: doc, Source: source}
}

// State returns an attribute of #state, such as "phase".
func (p *Page) State(name string) string { return p.Find("#state").AttrOr("data-"+name, "") }

// Alert returns the refusal on the page, if any.
func (p *Page) Alert() string { return p.Find(`[role="alert"]`).Text() }

// Values returns an attribute's value on every element that has it.
func (p *Page) Values(attribute string) []string {
	return p.Find("[" + attribute + "]").Map(func(_ int, s *goquery.Selection) string { return s.AttrOr(attribute, "") })
}

// Form is a form as a client sees it.
type Form struct {
	Action string
	Hidden url.Values
}

// Form returns the first form with this data-action, or nil.
func (p *Page) Form(action string) *Form {
	found := p.Find(`form[data-action="` + action + `"]`).First()
	if found.Length() == 0 {
		return nil
	}
	form := &Form{Action: found.AttrOr("action", ""), Hidden: url.Values{}}
	for _, input := range found.Find(`input[type="hidden"]`).EachIter() {
		form.Hidden.Set(input.AttrOr("name", ""), input.AttrOr("value", ""))
	}
	return form
}

// With returns the hidden fields and these pairs of a name and a value.
func (f *Form) With(pairs ...string) url.Values {
	fields := url.Values{}
	for name := range f.Hidden {
		fields.Set(name, f.Hidden.Get(name))
	}
	for i := 0; i+1 < len(pairs); i += 2 {
		fields.Set(pairs[i], pairs[i+1])
	}
	return fields
}
