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

// setup is the layout of the options and the words, which fold into one line.
type setup struct {
	Container
	Line, Settings, Words Part
	Open                  bool
}

// setupLine is what the shut fold says: the word list, and whatever is not as usual.
type setupLine struct {
	List    words.Entry
	Unusual List[Message]
}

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

func (c *Canvas) presentSetup() Part {
	shown, next := c.settings(), c.room.Next
	line := setupLine{List: shown.List}
	if next.Own.Count > 0 && next.Own.Use != deck.Unused {
		line.Unusual.Add(Message{ID: "setup.own-words", N: next.Own.Count})
	}
	if next.GuestsAdd {
		line.Unusual.Add(Say("setup.guests"))
	}
	for _, seconds := range slices.Compact([]int{next.Timers.Writing, next.Timers.Answering}) {
		if seconds > 0 {
			line.Unusual.Add(Message{ID: "options.timer.length", Word: minutes(seconds)})
		}
	}
	for _, choice := range c.changedOptions() {
		line.Unusual.Add(choice)
	}
	// A page without script is loaded again after each post, and must not fold away what its player is working on.
	open := c.view.Problem != nil && slices.Contains([]string{"options", "words", "reread", "contribute"}, c.view.Problem.Action) ||
		next.GuestsAdd || next.Own.Count > 0 && shown.Set.Offered
	return Layout(c, "setup", setup{Line: Region(c, "setup-line", line), Settings: Region(c, "settings", shown), Words: c.presentWords(), Open: open})
}

// changedOptions names the choices among the game's own options that are not its defaults.
func (c *Canvas) changedOptions() (changed []Message) {
	g := c.language.views.Game(c.room.Game.ID)
	if g.ShowOptions == nil {
		return nil
	}
	usual := g.ShowOptions(g.Rules.Options)
	for i, option := range g.ShowOptions(c.room.Next.Options) {
		if option.Chosen != usual[i].Chosen {
			changed = append(changed, game.Find(option.Choices.All(), func(o OptionChoice) bool { return o.Value == option.Chosen }).Label)
		}
	}
	return changed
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
