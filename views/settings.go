package views

import (
	"slices"

	"hushword/internal/room"
	"hushword/internal/words"
)

// settings is the room's options, and the choices for them.
type settings struct {
	List   words.Entry
	Lists  List[words.Entry]
	Timer  int
	Timers [len(room.Timers)]int
	Game   List[Option]
	Use    room.Use // empty without own words
	Uses   [len(room.Uses)]room.Use
	Set    Form
	Own    ownWords
}

// ownWords is the host's word list. Only the host sees more than its size.
type ownWords struct {
	Summary, TopUp Message
	Remarks        List[Message]
	Set            Form
}

var ownSummaries = map[room.Use]string{room.Alone: "own.alone", room.Mixed: "own.mixed", room.Unused: "own.unused"}

func (c *Canvas) settings() settings {
	o, next := c.room, c.room.Next
	chosen := slices.IndexFunc(next.Lists, func(list words.Entry) bool { return list.ID == next.List })
	s := settings{
		List: next.Lists[chosen], Lists: ListOf(next.Lists...), Timer: next.Timer, Timers: room.Timers, Use: next.Own.Use, Uses: room.Uses,
		Set: c.Form(o.May.SetOptions, "options", 0, next.Own.Edition),
		Own: ownWords{
			Summary: Message{ID: ownSummaries[next.Own.Use], N: next.Own.Count},
			Remarks: ListOf(Remarks(next.Own.Remarks)...),
			Set:     c.Form(o.May.SetWords, "words", next.Own.Edition, next.Own.Edition, "words"),
		},
	}
	if next.Words >= o.Game.Words && next.Words < o.Game.Pool {
		s.Own.TopUp = Message{ID: "own.top-up", N: next.Words, M: o.Game.Pool}
	}
	if show := c.language.views.Game(o.Game.ID).ShowOptions; show != nil {
		s.Game = ListOf(show(next.Options)...)
	}
	return s
}
