package views

import (
	"html/template"
	"slices"

	"hushword/internal/game"
	"hushword/internal/room"
)

// Page is what every whole page has around its content.
type Page struct {
	Title  Message
	Origin string  // scheme and host, for the link preview
	Path   string  // the page's own, without the base, for the link preview and a change of language
	Alert  Message // a refusal that no field shows
	Room   *RoomFrame

	Unlisted bool // search engines are to leave it out
	// These stand in for the site's own in a link's preview.
	Summary Message
	Picture string // a path without the base
}

func (p Page) frame() Page { return p }

// RoomFrame is the part of a room's page that pushes leave alone.
type RoomFrame struct {
	Code    string
	TV      bool
	Veiled  bool // secrets are hidden from the neighbour
	Mine    bool // it is the viewer's move, which the tab says
	Refresh bool // without script, the page reloads by itself
}

// Home is the first page.
type Home struct {
	Page
	Name, Animal string // that the browser goes by, if any
	Boxes        []Box
	Alone        []string // the games that a computer plays
	Strength     StrengthChoice
	Daily        DailyTile
	Once         string
	Rooms        []JoinedRoom
	Create, Join Form
}

// JoinedRoom is a room that the browser is still in.
type JoinedRoom struct {
	Code, Game, Name string
	Title            string   // the room's own name, if it has one
	OwnWords         int      // the size of a list that the browser may carry to a new room
	Mine             bool     // it is this browser's move
	Awaited          []string // or else whose; empty between games

	Alone bool       // it is not a room for friends
	Daily room.Daily // the board on its screen, if that is a daily one
	Over  bool       // the game on its screen has ended
}

// Day returns the date of the room's daily board, or nothing.
func (r JoinedRoom) Day() Day { return Day(r.Daily.Date) }

// Turns returns the rooms that are waiting for this browser. A computer can wait, so its games never stand above a room with friends.
func (h Home) Turns() []JoinedRoom {
	hasFriends := slices.ContainsFunc(h.Rooms, func(r JoinedRoom) bool { return !r.Alone })
	return game.Without(h.Rooms, func(r JoinedRoom) bool { return !r.Mine || r.Alone && hasFriends })
}

// namedOnTop is how many named rooms stand above the forms. More would push those off a phone's first screen.
const namedOnTop = 2

// NamedRooms returns the named rooms that were used last, apart from those in Turns.
func (h Home) NamedRooms() []JoinedRoom {
	named := game.Without(h.Rooms, func(r JoinedRoom) bool { return r.Title == "" || r.Mine })
	return named[:min(len(named), namedOnTop)]
}

// OtherRooms returns the rest.
func (h Home) OtherRooms() []JoinedRoom {
	onTop := slices.Concat(h.Turns(), h.NamedRooms())
	return game.Without(h.Rooms, func(r JoinedRoom) bool {
		return slices.ContainsFunc(onTop, func(shown JoinedRoom) bool { return shown.Code == r.Code })
	})
}

// Lists returns the rooms whose words can be carried to a new one.
func (h Home) Lists() []JoinedRoom {
	return game.Without(h.Rooms, func(r JoinedRoom) bool { return r.OwnWords == 0 })
}

// Lessons returns a form for each lesson. Only games that a computer plays have one.
func (h Home) Lessons() (lessons []Learn) {
	for _, id := range h.Alone {
		lessons = append(lessons, Learn{Game: id, Name: h.Name})
	}
	return lessons
}

// Room is a room's page.
type Room struct {
	Page
	View template.HTML
}

// Rules is a game's how-to-play page.
type Rules struct {
	Page
	Game  string
	Back  string // the code of the room that the reader came from
	Learn Learn
}

// TVCodePage asks a television for a room's code.
type TVCodePage struct {
	Page
	Form Form
}

// TransferPage asks for a tap before a seat moves to this device.
type TransferPage struct {
	Page
	Code, Name, Token string
	GivesUp           room.Person // who this browser is in the room already, if anyone
}

// Failure is an error page. Its Alert says what happened.
type Failure struct {
	Page
	Back string // a room's code
}
