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

func (s *State) named() bool { return s.settings.Title != "" }

// sealed is the history of a room that has lost its name. Anyone with the code can then come in, and it is not for them.
type sealed struct {
	Arrivals int `json:"arrivals"` // those who had come by then may see it
	Match    int `json:"match"`
	Line     int `json:"line"` // of table talk
}

// sealedFrom returns what a player may not see, which for most is nothing.
func (s *State) sealedFrom(p *Player) sealed {
	if p != nil && p.Joined <= s.settings.Sealed.Arrivals {
		return sealed{}
	}
	return s.settings.Sealed
}

// HistoryAfter returns the last match that is kept from one of the room's people, or 0. It refuses a stranger.
func (s *State) HistoryAfter(caller access.Caller) (match int, err error) {
	switch a := s.asker(caller); {
	case a.me != nil:
		return s.sealedFrom(a.me).Match, nil
	case a.uninvited():
		return 0, access.ErrUninvited
	}
	return 0, ErrStranger
}

// Keep names the room, which makes it last and closes it to those without an invitation. An empty Title takes the name away.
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
	case title == "":
		c.stopKeeping()
	case !c.named():
		c.startKeeping()
	}
	// The idle days count from now, so a room that loses its name has all of an ordinary room's time left.
	c.settings.Title, c.activeAt = title, c.Now
	c.result.Writes.Named = new(title != "")
	return nil
}

// startKeeping makes a member of everyone in the room. A host who may see all its history opens that to them.
func (c *change) startKeeping() {
	c.settings.Door = c.settings.Door.Reinvite(c.Rand)
	if c.sealedFrom(c.me) == (sealed{}) {
		c.settings.Sealed = sealed{}
	}
	for i := range c.players {
		if p := &c.players[i]; isPerson(p) {
			p.SeenAt = c.Heard(p.Seat).Unix()
		}
	}
}

func (c *change) stopKeeping() {
	c.settings.Door, c.settings.Evening = c.settings.Door.Uninvite(), false
	if c.settings.Sealed.Arrivals == 0 {
		c.settings.Sealed.Arrivals = c.settings.Arrivals
	}
	c.settings.Sealed.Match, c.settings.Sealed.Line = c.settings.Match, c.settings.Talk.Dropped+len(c.tableTalk.Lines)
}
