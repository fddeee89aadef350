package secretcodes

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/game/grid"
	rules "hushword/internal/game/secretcodes"
	"hushword/views"
)

// entry is one turn of the clue log. It is blank until the turn is played.
type entry struct {
	Index        int
	Played, Hunt bool
	Team         views.Team // the giver's, in sides
	Giver, Word  string
	Number       int
	Guesses      views.List[guess]
	Open         int // how many of the clue's number are not accounted for
	Ending       views.Message

	// These are for the recap.
	Meant    string // the words that the giver meant
	Guesser  string
	Decisive bool
}

// guess is a card in the log, and what it proved to be.
type guess struct {
	Word   string
	Role   rules.Role
	Passed views.Message // who got the hunt just before it, if it moved
	By     string        // in sides, who made it, unless they made the one before too
}

// clueLog is the layout of the log. It has an entry for every token, and one for sudden death.
type clueLog struct {
	views.Container
	Entries [rules.MaxTokens + 1]views.Part
}

func (p *presenter) presentLog() views.Part {
	var layout clueLog
	for i := range p.Dealt + 1 {
		layout.Entries[i] = views.Region(p.c, "sc-entry", p.entry(i))
	}
	return views.Layout(p.c, "sc-log", layout)
}

func (p *presenter) entry(i int) entry {
	if i >= len(p.Turns) {
		return entry{Index: i}
	}
	t := &p.Turns[i]
	e := entry{
		Index: i, Played: true, Hunt: t.Giver == 0, Ending: views.Say(endings[t.Ending]),
		Giver: p.c.Credit(t.By), Word: t.Word, Number: t.Number, Open: p.open[i],
	}
	if p.Over() && !e.Hunt {
		e.Meant = p.words(p.Meant[i])
	}
	e.Decisive = p.Over() && len(t.Guessers) > 0 && i == len(p.Turns)-1 && p.Outcome != game.Ended
	if p.InSides {
		e.Team = p.c.Team(t.Giver)
	} else if p.Over() {
		e.Guesser = p.guessers(t)
	}
	for n, g := range t.Guesses {
		shown := guess{Word: p.Cards[g.Card].Word, Role: g.Role}
		if at := slices.IndexFunc(t.Passes, func(pass rules.Pass) bool { return pass.After == n }); at >= 0 {
			shown.Passed = p.naming("sc.passed.log", g.Key.Other(), p.c.Credit(t.Guessers[n]))
		}
		if p.InSides && (n == 0 || t.Guessers[n] != t.Guessers[n-1]) {
			shown.By = p.c.Credit(t.Guessers[n])
		}
		e.Guesses.Add(shown)
	}
	return e
}

// guessers names who guessed in a turn. In sudden death it names only the first, because the log tells how the hunt moved on.
func (p *presenter) guessers(t *rules.Turn) string {
	var names []string
	for n, actor := range t.Guessers {
		if name := p.c.Credit(actor); !slices.Contains(names, name) && (t.Giver != 0 || n == 0) {
			names = append(names, name)
		}
	}
	return p.c.Join(names)
}

func (p *presenter) words(cards grid.Set) string {
	var words []string
	for i, card := range p.Cards {
		if cards.Has(i) {
			words = append(words, card.Word)
		}
	}
	return p.c.Join(words)
}

// stillOpen counts, for each finished turn, its clue's number less the agents found under it. An agent beyond a
// later clue's number goes to the giver's earlier clue, if only one is open. It reads nothing but public facts.
func stillOpen(o *rules.Observation) []int {
	open := make([]int, len(o.Turns))
	for i := range o.Turns {
		t := &o.Turns[i]
		if t.Giver == 0 || o.Over() || o.Holders[t.Giver-1].Done {
			continue
		}
		left := t.Number
		for _, g := range t.Guesses {
			if g.Role == rules.Agent {
				left--
			}
		}
		if t.Ending != "" {
			open[i] = max(0, left)
		}
		var earlier []int
		for k := range i {
			if open[k] > 0 && o.Turns[k].Giver == t.Giver {
				earlier = append(earlier, k)
			}
		}
		if left < 0 && len(earlier) == 1 {
			open[earlier[0]] = max(0, open[earlier[0]]+left)
		}
	}
	return open
}
