package room

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"hushword/internal/game"
	"hushword/internal/room/deck"
)

// SetOptions changes the options that are not nil.
type SetOptions struct {
	Writing, Answering *int // the timers
	List               *string
	Use                *deck.Use
	Strength           *game.Strength
	Game               game.Options // a change to the options of the room's game
}

func (cmd SetOptions) rule() rule {
	return rule{who: forLeader, when: asker.inLobby, ofMatch: true, reads: func(s *State) Reads {
		// A computer knows other words in another language.
		return Reads{OwnWords: s.HasComputers() && cmd.List != nil && *cmd.List != s.settings.Deck.ListIn(s.resources.Library)}
	}}
}

func (cmd SetOptions) apply(c *change) (err error) {
	c.settings.Timers, err = c.settings.Timers.With(cmd.Writing, cmd.Answering)
	if err == nil && cmd.Use != nil {
		c.settings.Deck, err = c.settings.Deck.WithUse(*cmd.Use)
	}
	if err == nil && cmd.Strength != nil {
		err = c.setStrength(*cmd.Strength)
	}
	if err == nil && cmd.Game != nil {
		err = c.changeGameOptions(cmd.Game)
	}
	if err == nil && cmd.List != nil {
		c.settings.Deck, err = c.settings.Deck.WithList(c.resources.Library, *cmd.List)
	}
	return err
}

func (c *change) setStrength(strength game.Strength) error {
	if !slices.Contains(game.Strengths[:], strength) {
		return game.ErrNoSuchOption
	}
	c.settings.Strength = strength
	return nil
}

func (c *change) changeGameOptions(wanted game.Options) error {
	if c.options == nil {
		return game.ErrNoSuchOption
	}
	options, err := c.options.With(wanted)
	if err != nil {
		return err
	}
	all := map[string]json.RawMessage{}
	maps.Copy(all, c.settings.Options)
	all[c.game.ID], err = json.Marshal(options)
	c.settings.Options = all
	seats := c.game.Seats
	if err = cmp.Or(err, c.readGames()); err != nil || c.game.Seats == seats {
		return err
	}
	return c.fitLineUp()
}
