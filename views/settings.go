package views

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/room"
	"hushword/internal/words"
)

// settings is the room's options, and the choices for them.
type settings struct {
	List      words.Entry
	Lists     List[words.Entry]
	Timer     int
	Timers    [len(room.Timers)]int
	Game      List[Option]
	Use       room.Use // empty without own words
	Uses      [len(room.Uses)]room.Use
	Strength  game.Strength // empty where it makes no difference
	Strengths [len(game.Strengths)]game.Strength
	Set       Form
}

func (c *Canvas) settings() settings {
	o, next := c.room, c.room.Next
	chosen := slices.IndexFunc(next.Lists, func(list words.Entry) bool { return list.ID == next.List })
	s := settings{
		List: next.Lists[chosen], Lists: ListOf(next.Lists...), Timer: next.Timer, Timers: room.Timers, Use: next.Own.Use, Uses: room.Uses,
		Strength: next.Strength, Strengths: game.Strengths, Set: c.Form(o.May.SetOptions, "options", 0, next.Own.Edition),
	}
	if show := c.language.views.Game(o.Game.ID).ShowOptions; show != nil {
		s.Game = ListOf(show(next.Options)...)
	}
	return s
}
