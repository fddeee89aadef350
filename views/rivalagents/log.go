package rivalagents

import (
	"hushword/internal/game/grid"
	rules "hushword/internal/game/rivalagents"
	"hushword/views"
)

// entry is one turn of the clue log. The zero entry is no turn.
type entry struct {
	Team        views.Team
	Giver, Word string
	Number      int
	Guesses     views.List[guess]
	Ending      views.Message

	// These are for the recap.
	Meant    string // the words that the giver meant
	Decisive bool
}

// Roles names the roles of the cards that were guessed.
func (e entry) Roles() roleNames { return roleNames{e.Team} }

// guess is a card in the log, and what it proved to be.
type guess struct {
	Word string
	Role rules.Role
	By   string // for the recap
}

// presentLog returns the turn in play, and those before it. A game may have any number of turns, so those are a feed.
func (p *presenter) presentLog() (now, earlier views.Part) {
	entries := make([]entry, len(p.Turns))
	for i := range entries {
		entries[i] = p.entry(i)
	}
	var inPlay entry
	if last := len(entries) - 1; p.Phase == rules.PhaseGuess {
		inPlay, entries = entries[last], entries[:last]
	}
	return views.Region(p.c, "ra-turn", inPlay), views.Feed(p.c, "ra-turns", entries)
}

func (p *presenter) entry(i int) entry {
	t := &p.Turns[i]
	e := entry{Team: p.c.Team(t.Team), Giver: p.c.Credit(t.By), Word: t.Word, Number: numberOf(t)}
	if t.Ended.Why == rules.TimeUp {
		e.Ending = views.Say("ra.news.time")
	}
	for _, g := range t.Guesses {
		shown := guess{Word: p.Cards[g.Card].Word, Role: g.Role}
		if p.Over() {
			shown.By = p.c.Credit(g.By)
		}
		e.Guesses.Add(shown)
	}
	if p.Over() {
		e.Meant, e.Decisive = p.words(p.Meant[i]), p.Winner != 0 && i == len(p.Turns)-1
	}
	return e
}

// words lists some cards, in the order of the grid.
func (p *presenter) words(cards grid.Set) string {
	words := make([]string, 0, cards.Len())
	for card := range grid.Cards {
		if cards.Has(card) {
			words = append(words, p.Cards[card].Word)
		}
	}
	return p.c.Join(words)
}
