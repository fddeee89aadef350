package room

import (
	"hushword/internal/game"
	"hushword/internal/text"
)

const maxName = 20

func cleanName(typed string) (string, error) {
	switch name := text.Clean(typed); {
	case name == "":
		return "", ErrNoName
	case text.Stacked(name):
		return "", ErrNameStacked
	case !text.Fits(name, maxName):
		return "", ErrNameTooLong.With(game.Details{N: maxName})
	default:
		return name, nil
	}
}

// namesake returns somebody other than the caller whose name is this one, or looks just like it.
func (c *change) namesake(name string) *Player {
	key, look := text.Key(name), text.Look(name)
	return c.player(func(p *Player) bool { return p != c.me && (text.Key(p.Name) == key || text.Look(p.Name) == look) })
}

// Rename changes the caller's name.
type Rename struct{ Name string }

func (Rename) rule() rule { return rule{who: forPlayers, when: always} }

func (cmd Rename) apply(c *change) error {
	name, err := cleanName(cmd.Name)
	if err != nil {
		return err
	}
	if twin := c.namesake(name); twin != nil {
		return ErrNameTaken.With(game.Details{Name: twin.Name})
	}
	c.me.Name = name
	return nil
}
