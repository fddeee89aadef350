package views

import (
	"slices"
	"strconv"

	"hushword/internal/game"
	"hushword/internal/room"
	"hushword/internal/room/clock"
	"hushword/internal/room/deck"
	"hushword/internal/words"
)

// settings is the room's options, and the choices for them.
type settings struct {
	List      words.Entry
	Lists     List[words.Entry]
	Options   List[Option] // the game's own, and then the timers
	Use       deck.Use     // empty without own words
	Uses      [len(deck.Uses)]deck.Use
	Strength  game.Strength // empty where it makes no difference
	Strengths [len(game.Strengths)]game.Strength
	Set       Form
}

func (c *Canvas) settings() settings {
	o, next := c.room, c.room.Next
	chosen := slices.IndexFunc(next.Lists, func(list words.Entry) bool { return list.ID == next.List })
	s := settings{
		List: next.Lists[chosen], Lists: ListOf(next.Lists...), Use: next.Own.Use, Uses: deck.Uses,
		Strength: next.Strength, Strengths: game.Strengths, Set: c.Form(o.May.To(room.SetOptions{}), "options", 0, next.Own.Edition),
	}
	if show := c.language.views.Game(o.Game.ID).ShowOptions; show != nil {
		s.Options = ListOf(show(next.Options)...)
	}
	s.Options.Add(timerOption("writing", "options.timer.writing", next.Timers.Writing))
	s.Options.Add(timerOption("answering", "options.timer.answering", next.Timers.Answering))
	return s
}

func timerOption(field, label string, chosen int) Option {
	option := Option{Field: field, Label: Say(label), Chosen: strconv.Itoa(chosen)}
	for _, seconds := range clock.Choices {
		named := Message{ID: "options.timer.length", Word: minutes(seconds)}
		if seconds == 0 {
			named = Say("options.timer.off")
		}
		option.Choices.Add(OptionChoice{strconv.Itoa(seconds), named})
	}
	return option
}
