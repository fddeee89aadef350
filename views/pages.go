package views

import (
	"hushword/internal/game"
	"hushword/internal/rooms"
)

// Page is what every whole page has around its content.
type Page struct {
	Title  game.Message
	Origin string       // scheme and host, for the link preview
	Path   string       // where a change of language comes back to, without the base
	Alert  game.Message // a refusal that no field shows
	Room   *RoomFrame
}

// RoomFrame is the part of a room's page that pushes leave alone.
type RoomFrame struct {
	Code    string
	TV      bool
	Veiled  bool // secrets are hidden from the neighbour
	Refresh bool // without script, the page reloads by itself
}

// Home is the first page.
type Home struct {
	Page
	Games        []string
	Chosen       string
	Once         string
	Visits       []rooms.Visit
	Create, Join *game.Offer
}

// Room is a room's page.
type Room struct {
	Page
	View    *rooms.View
	Problem *game.Problem
}

// Unplaced returns the refusal that no field has shown. It is known once the view is rendered.
func (r Room) Unplaced() game.Message {
	if r.Problem == nil || r.Problem.Placed {
		return game.Message{}
	}
	return r.Problem.Message
}

// Rules is a game's how-to-play page.
type Rules struct {
	Page
	Game string
	Back string // the code of the room that the reader came from
}

// Move asks for a tap before a seat moves to this device.
type Move struct {
	Page
	Code, Name, Token string
}

// Failure is an error page. Its Alert says what happened.
type Failure struct {
	Page
	Back string // a room's code
}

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
	description, err := l.Say(game.Say("site.description"))
	m := Manifest{
		Name: "Hushword", Description: description, Start: l.views.base + "/",
		Display: "standalone", Background: "#f7f1e6", Theme: "#2b1740",
	}
	for _, size := range []string{"192", "512"} {
		source := l.views.base + l.views.assets.Path("icon-"+size+".png")
		m.Icons = append(m.Icons, Icon{source, size + "x" + size, "image/png", "any maskable"})
	}
	return m, err
}
