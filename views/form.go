package views

import (
	"net/url"
	"strconv"
	"strings"

	"hushword/internal/text"
)

// Form is a form that the viewer may use now. Its hidden fields tie it to a match and a step.
type Form struct {
	Offered     bool
	Room        string // the room's path
	Action      string
	Match, Step int

	// Name, Match and Turn make the form's id. While that stays the same, so does what was typed into it.
	Name    string
	Turn    int
	FixedID bool // the id is the name alone, so that no deal empties the form

	Problem   *Problem        // set only on the page that answers this form's refused post
	prefilled List[[2]string] // names and values
}

// Prefilled returns the form with a field filled in, from what the server holds for the player.
func (f Form) Prefilled(field, value string) Form {
	if f.Offered && value != "" {
		f.prefilled.Add([2]string{field, value})
	}
	return f
}

// Inside returns what a layout of the form's fields needs to know of it, which is all but its room and its step.
func (f Form) Inside() Form {
	f.Room, f.Step = "", 0
	return f
}

// Problem is a refused post, on its way back to a page that has no script to keep it.
type Problem struct {
	Complaint
	Action string
	Typed  url.Values
}

// Path returns where the form is posted.
func (f Form) Path() string { return f.Room + "/" + f.Action }

// ID returns the form's id in the page.
func (f Form) ID() string {
	if f.FixedID {
		return f.Name
	}
	return f.Name + "-" + strconv.Itoa(f.Match) + "-" + strconv.Itoa(f.Turn)
}

// Typed returns what the refused post had in a field, or else what the field was Prefilled with.
func (f Form) Typed(field string) string {
	if f.Problem != nil {
		return strings.ToValidUTF8(f.Problem.Typed.Get(field), "\ufffd")
	}
	for _, pair := range f.prefilled.All() {
		if pair[0] == field {
			return pair[1]
		}
	}
	return ""
}

// Field is one field of a form, with the slot beside it where its refusal appears.
type Field struct {
	ID, Name  string
	Typed     string
	Complaint *Complaint // nil while there is none
}

// Field returns the field with this name.
func (f Form) Field(name string) Field {
	field := Field{ID: f.ID() + "-" + name, Name: name, Typed: f.Typed(name)}
	if f.Problem != nil && f.Problem.Field == name {
		field.Complaint = &f.Problem.Complaint
	}
	return field
}

// Number reads a posted number. What is not one becomes -1, which every rule refuses.
func Number(fields url.Values, name string) int {
	n, err := strconv.Atoi(strings.TrimSpace(text.Narrow(fields.Get(name))))
	if err != nil {
		return -1
	}
	return n
}

// Choice reads a posted number that counts from 1, so that 0 can stand for a field left out or empty.
func Choice(fields url.Values, name string) int {
	switch n := Number(fields, name); {
	case n > 0:
		return n
	case strings.TrimSpace(fields.Get(name)) == "":
		return 0
	}
	return -1
}
