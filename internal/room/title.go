package room

import (
	"hushword/internal/game"
	"hushword/internal/room/access"
	"hushword/internal/text"
)

// MaxTitle is the length of a room's name.
const MaxTitle = 40

// Title returns the room's name, which is empty for a room that lasts only an evening. It is for members' eyes.
func (s *State) Title() string { return s.settings.Title }

// Member is a person in a room, with the session that stands for them. It never goes into a page.
type Member struct {
	Person
	Session access.Session
}

// Members lists the room's people in order of arrival, here or away, without computers and those who have left.
func (s *State) Members() (members []Member) {
	for i := range s.players {
		if p := &s.players[i]; isPerson(p) {
			members = append(members, Member{s.people[i], p.Session})
		}
	}
	return members
}

// Keep names the room, which makes it last. An empty Title takes the name away.
type Keep struct{ Title string }

func (Keep) rule() rule {
	return rule{who: forHost, when: func(a asker) bool { return a.kind().TakesName }}
}

func (cmd Keep) apply(c *change) error {
	title := text.Clean(cmd.Title)
	switch {
	case !text.Fits(title, MaxTitle):
		return ErrTitleTooLong.With(game.Details{N: MaxTitle})
	case text.Stacked(title):
		return ErrTitleStacked
	case title == c.settings.Title:
		return nil
	}
	// The idle days count from now, so a room that loses its name has all of an ordinary room's time left.
	c.settings.Title, c.activeAt = title, c.Now
	c.result.Writes.Named = new(title != "")
	return nil
}
