package rivalagents

import (
	"hushword/internal/game/grid"
	rules "hushword/internal/game/rivalagents"
	"hushword/views"
)

// tellMissed replaces the news for a player who has been away: the cards that were turned over, and then the new clue.
func (p *presenter) tellMissed(b *views.Board) {
	missed := p.c.Missed()
	if !missed.Moves {
		return
	}
	turned, clued := p.movesSince(missed.Step)
	t := p.latestTurn()
	newClue := clued && p.Phase == rules.PhaseGuess
	switch {
	case turned != 0 && newClue:
		b.News, b.Then = views.Message{ID: "ra.since.turned", Word: p.words(turned)}, p.clueNews(&t)
	case turned != 0:
		b.News = views.Message{ID: "ra.since.turned", Word: p.words(turned)}
	case newClue:
		b.News = views.Message{ID: "ra.since.clue", Name: p.c.Credit(t.By), Word: t.Word}
	}
}

// movesSince returns the cards that were turned over after a step, and whether the latest clue came after it.
// A viewer has seen all that came before a move of their own, on whichever device.
func (p *presenter) movesSince(step int) (turned grid.Set, clued bool) {
	for i := range p.Turns {
		t := &p.Turns[i]
		if clued = t.Step > step; p.isYou(t.By) {
			turned, clued = 0, false
		}
		for n, g := range t.Guesses {
			if p.isYou(g.By) {
				turned, clued = 0, false
			} else if t.Step+n+1 > step {
				turned |= 1 << g.Card
			}
		}
		if p.isYou(t.Ended.By) {
			turned, clued = 0, false
		}
	}
	return turned, clued
}
