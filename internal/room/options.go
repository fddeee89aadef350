package room

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"hushword/internal/game"
)

// SetOptions changes the options that are not nil.
type SetOptions struct {
	Writing, Answering *int // the timers
	List               *string
	Use                *Use
	Strength           *game.Strength
	Game               game.Options // a change to the options of the room's game
}

func (SetOptions) rule() rule { return rule{who: forHost, when: lobbyOnly, ofMatch: true} }

func (cmd SetOptions) apply(c *change) error {
	timers := &c.settings.Timers
	timers.Writing, timers.Answering = *cmp.Or(cmd.Writing, &timers.Writing), *cmp.Or(cmd.Answering, &timers.Answering)
	if !slices.Contains(TimerChoices[:], timers.Writing) || !slices.Contains(TimerChoices[:], timers.Answering) {
		return game.ErrNoSuchOption
	}
	if cmd.Use != nil {
		if c.settings.Own.Count == 0 || !slices.Contains(Uses[:], *cmd.Use) {
			return game.ErrNoSuchOption
		}
		c.settings.Own.Use = *cmd.Use
	}
	if cmd.Strength != nil {
		if !slices.Contains(game.Strengths[:], *cmd.Strength) {
			return game.ErrNoSuchOption
		}
		c.settings.Strength = *cmd.Strength
	}
	if cmd.Game != nil {
		if err := c.changeGameOptions(cmd.Game); err != nil {
			return err
		}
	}
	if cmd.List != nil {
		return c.settings.chooseList(c.shelf.Library, *cmd.List)
	}
	return nil
}

func (c *change) changeGameOptions(wanted game.Options) (err error) {
	if c.options == nil {
		return game.ErrNoSuchOption
	}
	c.options, err = c.options.With(wanted)
	if err != nil {
		return err
	}
	all := map[string]json.RawMessage{}
	maps.Copy(all, c.settings.Options)
	all[c.game.ID], err = json.Marshal(c.options)
	c.settings.Options = all
	return err
}
