package decrypt

import (
	"cmp"

	"hushword/internal/game"
	rules "hushword/internal/game/decrypt"
	"hushword/views"
)

// tellMissed replaces the news for a player who has missed more than the reveal on their screen:
// the turns that were played, and then the clues that are out.
func (p presenter) tellMissed(b *views.Board) {
	missed := p.c.Missed()
	if !missed.Moves {
		return
	}
	from, writer := max(missed.Step, p.ownLatestStep()), p.c.Credit(p.Now.Writer)
	turns := p.turnsSince(from)
	newClues := p.Now.Answering != 0 && p.Now.CluedAt > from
	switch {
	case turns.N == 1 && p.revealing():
	case turns.N > 0 && newClues:
		b.News, b.Then = turns, cmp.Or(b.Then, views.Message{ID: "dc.since.new-clues", Name: writer})
	case turns.N > 0:
		b.News = turns
	case newClues:
		b.News, b.Then = views.Message{ID: "dc.since.clues", Name: writer}, cmp.Or(b.Then, b.News)
	}
}

// ownLatestStep returns the latest step that the viewer must have seen, on whichever device, because they moved at it or after it.
func (p presenter) ownLatestStep() (step int) {
	you := game.Actor{Seat: p.Seat}
	if p.Now.Answering != 0 && (p.Now.Writer == you && !p.Now.WasSealed || p.Now.InterceptBy == you) {
		return p.Now.CluedAt
	}
	for i := range p.Past {
		switch t := &p.Past[i]; {
		case t.AnswerBy() == you:
			step = t.RevealedAt
		case t.InterceptBy == you:
			step = t.RevealedAt - 1
		}
	}
	return step
}

// turnsSince counts the turns that were revealed after a step, and the tokens that they brought.
func (p presenter) turnsSince(step int) views.Message {
	said := views.Message{ID: "dc.since"}
	for _, t := range p.Past {
		if t.RevealedAt > step {
			said.N++
			said.M += tokensOf(t)
		}
	}
	return said
}

func tokensOf(t rules.Turn) (n int) {
	if t.Interception {
		n++
	}
	if t.Miscommunication {
		n++
	}
	return n
}
