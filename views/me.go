package views

import "hushword/internal/room"

// Me is a person's own page.
type Me struct {
	Page
	Done Message // confirms the form that led here

	Name, Animal        string // either is empty for someone who has neither played nor chosen
	Played, Won, Streak int
	Rooms               []JoinedRoom

	ThisDevice   string
	OtherDevices []Device

	Notifications  Notifications
	Profile, Adopt Form
}

// Device is one of a person's other browsers.
type Device struct {
	Kind    string // empty if it is not known
	DaysAgo int    // that it was last used
}

// Answering returns the page with its forms, as the answer to a refused post or to none.
func (m Me) Answering(problem *Problem) Me {
	m.Unlisted = true
	m.Profile = Form{Offered: true, Name: "profile", FixedID: true}.Prefilled("name", m.Name).Prefilled("animal", m.Animal)
	m.Adopt = Form{Name: "adopt", FixedID: true}
	if problem == nil {
		return m
	}
	switch problem.Action {
	case "profile":
		m.Profile.Problem = problem
	case "adopt":
		m.Adopt.Problem = problem
	}
	if m.Profile.Field("name").Complaint == nil && m.Adopt.Field("code").Complaint == nil {
		m.Alert = problem.Message
	}
	return m
}

// Animals returns the pictures to choose from.
func (Me) Animals() []string { return room.Animals }

// LinkCode is the page that shows the code for another device.
type LinkCode struct {
	Page
	Code    string // empty once it is used or has run out
	Used    bool
	Minutes int
	Address string // of the page on which to type it
}

// Halves returns the code in two groups, which are easier to type.
func (l LinkCode) Halves() [2]string {
	return [2]string{l.Code[:len(l.Code)/2], l.Code[len(l.Code)/2:]}
}

// Link returns what the QR code holds.
func (l LinkCode) Link() string { return l.Address + "/link/" + l.Code }

// Adoption asks before a browser becomes a person's device, and says what becomes of all that it holds.
type Adoption struct {
	Page
	Code, Name, Animal string

	Leaves                    bool // what it holds stays with its person's other devices
	Seats, Tries, SharedTries int
	SharedRooms               []string
}
