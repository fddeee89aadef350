package secretcodes

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/game/grid"
	rules "hushword/internal/game/secretcodes"
	"hushword/views"
)

// missedGuesses is what others have guessed since the viewer last looked.
type missedGuesses struct {
	guessers  []game.Actor
	found     grid.Set
	bystander bool
}

// tellMissed replaces the news for a player who has been away: the guesses that they missed, and then the new clue.
func (p *presenter) tellMissed(b *views.Board) {
	missed := p.c.Missed()
	if !missed.Moves || len(p.Turns) == 0 {
		return
	}
	from, turn := max(missed.Step, p.ownLatestStep()), &p.Turns[len(p.Turns)-1]
	guesses := p.guessesSince(from)
	newClue := p.Phase == rules.PhaseGuess && turn.Step > from
	switch {
	case guesses.guessers != nil:
		b.News = p.sumUp(guesses)
		if newClue {
			b.Then = views.Message{ID: "sc.news.clue", Name: p.c.Credit(turn.By), Word: turn.Word, N: turn.Number}
		}
	case newClue:
		b.News = views.Message{ID: "sc.since.clue", Name: p.c.Credit(turn.By), Word: turn.Word}
	}
}

// ownLatestStep returns the step of the viewer's own last clue or guess. They have seen all that came before it, on whichever device.
func (p *presenter) ownLatestStep() (step int) {
	for i := range p.Turns {
		t := &p.Turns[i]
		if p.isYou(t.By) {
			step = t.Step
		}
		for n, guesser := range t.Guessers {
			if p.isYou(guesser) {
				step = t.GuessSteps[n]
			}
		}
	}
	return step
}

func (p *presenter) guessesSince(step int) (missed missedGuesses) {
	for i := range p.Turns {
		t := &p.Turns[i]
		for n, g := range t.Guesses {
			if t.GuessSteps[n] <= step {
				continue
			}
			if !slices.Contains(missed.guessers, t.Guessers[n]) {
				missed.guessers = append(missed.guessers, t.Guessers[n])
			}
			if g.Role == rules.Agent {
				missed.found |= 1 << g.Card
			} else {
				missed.bystander = true
			}
		}
	}
	return missed
}

func (p *presenter) sumUp(missed missedGuesses) views.Message {
	said := views.Message{ID: "sc.since.found", Name: p.c.Credit(missed.guessers[0]), Word: p.words(missed.found)}
	switch several := len(missed.guessers) > 1; {
	case several && missed.found == 0:
		said.ID = "sc.since.several.none"
	case several:
		said.ID = "sc.since.several"
	case missed.found == 0:
		said.ID = "sc.since.missed"
	case missed.bystander:
		said.ID = "sc.since.both"
	}
	return said
}
