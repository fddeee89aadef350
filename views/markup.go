package views

import (
	"html"
	"html/template"
	"strconv"
	"strings"

	"hushword/internal/game"
	"hushword/internal/rooms"
)

// These write the markup that is protocol rather than layout.

// form opens an offer's form, with the hidden fields that tie it to its moment.
// Refusals come from the server, in the player's language, so browsers do not validate.
func (v *Views) form(o *game.Offer, class string) template.HTML {
	action := html.EscapeString(o.Action)
	path := html.EscapeString(v.base+"/r/"+o.Room+"/") + action
	return template.HTML(`<form method="post" action="` + path + `" data-action="` + action + `" hx-post="` + path + //nolint:gosec // escaped here
		`" id="` + html.EscapeString(o.ID) + `" class="` + html.EscapeString(class) + `" novalidate>` +
		`<input type="hidden" name="match" value="` + strconv.Itoa(o.Match) + `">` +
		`<input type="hidden" name="step" value="` + strconv.Itoa(o.Step) + `">`)
}

// field returns a text field's attributes. It has a value only on a refused
// post's own page: a value in a push would overwrite what is being typed.
func field(o *game.Offer, name string) template.HTMLAttr {
	slot := o.Slot(name)
	attributes := `id="` + html.EscapeString(o.ID+"-"+name) + `" name="` + html.EscapeString(name) +
		`" aria-describedby="` + html.EscapeString(slot.ID) + `"`
	if typed := o.Typed(name); typed != "" && name != "words" {
		attributes += ` value="` + html.EscapeString(strings.ToValidUTF8(typed, "\ufffd")) + `"`
	}
	if slot.Refusal != nil {
		attributes += ` aria-invalid="true" autofocus`
	}
	return template.HTMLAttr(attributes) //nolint:gosec // escaped here
}

// picks returns a radio button for each card, disabled where closed has an "x".
func picks(closed string) template.HTML {
	if marker, ok := postpone(closed, asPicks); ok {
		return template.HTML(marker) //nolint:gosec // letters and digits
	}
	var out strings.Builder
	out.Grow(80 * len(closed))
	for i := range len(closed) {
		n, state := strconv.Itoa(i), `" required>`
		if closed[i] == 'x' {
			state = `" disabled>`
		}
		for _, piece := range [...]string{`<input type="radio" name="card" id="card`, n, `" value="`, n, state} {
			out.WriteString(piece)
		}
	}
	return template.HTML(out.String()) //nolint:gosec // only numbers vary
}

// slot returns the place for a field's refusal. Pushes leave it alone.
func (l *Language) slot(o *game.Offer, name string) (alert template.HTML, err error) {
	slot := o.Slot(name)
	if slot.Refusal != nil {
		alert, err = l.part("refusal", slot.Refusal)
	}
	open := `<div id="` + html.EscapeString(slot.ID) + `" data-slot="` + html.EscapeString(name) + `" hx-morph-skip>`
	return template.HTML(open) + alert + "</div>", err //nolint:gosec // escaped here
}

func stateAttributes(s rooms.State) template.HTMLAttr {
	var out strings.Builder
	out.Grow(160)
	add := func(name, value string) {
		for _, piece := range [...]string{` data-`, name, `="`, html.EscapeString(value), `"`} {
			out.WriteString(piece)
		}
	}
	add("game", s.Game)
	add("phase", s.Phase)
	if s.Outcome != "" {
		add("outcome", string(s.Outcome))
	}
	for _, count := range s.Counts {
		add(count.Name, strconv.Itoa(count.N))
	}
	if s.Mine {
		out.WriteString(" data-mine")
	}
	if s.Moment.ID != 0 {
		add("moment", s.Moment.Kind+" "+strconv.Itoa(s.Moment.ID))
	}
	return template.HTMLAttr(out.String()[1:]) //nolint:gosec // escaped here, and the names are constants
}
