package views

// Manifest is the web app manifest.
type Manifest struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	Start       string `json:"start_url"`
	Display     string `json:"display"`
	Background  string `json:"background_color"`
	Theme       string `json:"theme_color"`
	Icons       []Icon `json:"icons"`
}

// Icon is one of the manifest's icons.
type Icon struct {
	Source  string `json:"src"`
	Sizes   string `json:"sizes"`
	Type    string `json:"type"`
	Purpose string `json:"purpose"`
}

// Manifest returns the manifest in this language.
func (l *Language) Manifest() (Manifest, error) {
	description, err := l.Say(Say("site.description"))
	m := Manifest{
		Name: "Hushword", Description: description, Start: l.views.Base + "/",
		Display: "standalone", Background: "#fff3dc", Theme: "#2e1366",
	}
	for _, size := range []string{"192", "512"} {
		source := l.views.asset("icon-" + size + ".png")
		m.Icons = append(m.Icons, Icon{source, size + "x" + size, "image/png", "any maskable"})
	}
	return m, err
}
