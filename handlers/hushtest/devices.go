package hushtest

// Me fetches the phone's own page.
func (p *Phone) Me() *Page { return p.Get(p.site.Path + "/me") }

// TryOnMe posts a form from the phone's own page, and returns the answer.
func (p *Phone) TryOnMe(action string, pairs ...string) *Page {
	p.t.Helper()
	form := p.Me().Form(action)
	if form == nil {
		p.t.Fatalf("%s's own page has no form %q", p.Name, action)
	}
	return p.Post(form, pairs...)
}

// DoOnMe is TryOnMe for a post that must be accepted.
func (p *Phone) DoOnMe(action string, pairs ...string) *Page {
	p.t.Helper()
	answer := p.TryOnMe(action, pairs...)
	Accepted(p.t, answer)
	return answer
}

// LinkCode makes a code with which another browser becomes this phone's person.
func (p *Phone) LinkCode() string {
	p.t.Helper()
	return p.Get(p.DoOnMe("link").Header.Get("Location")).Find("[data-link-code]").AttrOr("data-link-code", "")
}

// SecondDevice returns a new browser that is linked to the phone, and points at the same room.
func (p *Phone) SecondDevice() *Phone {
	p.t.Helper()
	second := NewPhone(p.t, p.site.String(), p.Name)
	second.DoOnMe("adopt", "code", p.LinkCode())
	return second.Visit(p.Code)
}
