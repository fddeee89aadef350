// Package rivalagents is the computer as a giver and as a guesser in Rival Agents.
package rivalagents

import (
	"cmp"
	"math/rand/v2"
	"slices"

	judge "hushword/internal/computer/grid"
	"hushword/internal/computer/meaning"
	"hushword/internal/game"
	"hushword/internal/game/grid"
	rules "hushword/internal/game/rivalagents"
)

// Player is a game.Computer.
type Player struct{ meaning.Vocabulary }

// Due has one computer guess for a team. Beside a guesser who is here, each only points.
func (Player) Due(observation game.Observation, brief game.Brief) game.Effort {
	switch o, _ := observation.(*rules.Observation); {
	case o.May.GiveClue:
		return game.Composing
	case o.May.Guess && brief.MovesFor(o.Waiting) == o.Seat:
		return game.Choosing
	case o.May.Guess && brief.MovesFor(o.Waiting) == "" && judge.PointsNow(o.Seat, o.Waiting, o.Pointers, brief):
		return game.Choosing
	}
	return game.NoMove
}

// board is an observation, with its words looked up.
type board struct {
	*rules.Observation
	brief game.Brief
	words *judge.Board
}

// Move gives a clue, guesses, points or stops.
func (Player) Move(observation game.Observation, brief game.Brief, _ *rand.Rand) (game.Move, int) {
	o, _ := observation.(*rules.Observation)
	b := board{o, brief, judge.Read(brief.Language, func(card int) string { return o.Cards[card].Word })}
	if o.May.GiveClue {
		return b.clue(), o.Step
	}
	card, sure := b.bestGuess()
	switch {
	case brief.MovesFor(o.Waiting) != o.Seat:
		return grid.Point{Card: card, On: true}, o.Step
	case sure || !o.May.Stop:
		return rules.Guess{Card: card}, o.Step
	}
	return rules.Stop{}, o.Step
}

// Object refuses a clue that means nothing to the computers who would have to guess from it.
func (Player) Object(observation game.Observation, brief game.Brief, move game.Move) error {
	o, _ := observation.(*rules.Observation)
	clue, isClue := move.(rules.GiveClue)
	if isClue && brief.MovesFor(o.Teams[o.Side-1].Guessers) != "" && !meaning.Open(brief.Language).Read(clue.Word).Understood() {
		return grid.ErrUnreadable.With(game.Details{Word: clue.Word})
	}
	return nil
}

// These are what a guess is worth, in agents found.
const (
	opponent    = -1.0
	repeatValue = 0.8 // an agent that an earlier clue was for, which the team may yet find by that
)

const maxNumber = 3

// maxNumbers holds back a team of computers alone.
var maxNumbers = map[game.Strength]int{game.Gentle: 1, game.Steady: 2, game.Sharp: maxNumber}

func (b board) clue() rules.GiveClue {
	var values judge.PerCard
	for i, card := range b.Cards {
		switch {
		case card.Shown != "":
		case card.Key == rules.AgentOf(b.Side) && slices.ContainsFunc(b.Meant, func(meant grid.Set) bool { return meant.Has(i) }):
			values[i] = repeatValue
		case card.Key == rules.AgentOf(b.Side):
			values[i] = 1
		case card.Key == rules.Bystander:
			values[i] = judge.Bystander
		case card.Key == rules.Assassin || b.Teams[b.Side.Other()-1].Left == 1: // The opponents' last agent loses the game too.
			values[i] = judge.Assassin
		default:
			values[i] = opponent
		}
	}
	most := maxNumbers[b.brief.Strength]
	if slices.ContainsFunc(b.brief.Members, func(m game.Member) bool { return m.Side == b.Side && !slices.Contains(b.brief.Computers, m.Seat) }) {
		most = maxNumber
	}
	var given []string
	for _, turn := range b.Turns {
		given = append(given, turn.Word)
	}
	clue := b.words.BestClue(values, most, given)
	return rules.GiveClue{Word: clue.Word, Number: clue.Number, Meant: clue.Meant}
}

// These say how sure the computer must be that a card was meant, to guess it when it could stop.
const (
	sureForThisClue    = 0.4
	sureForEarlierClue = 0.6
)

// bestGuess returns the likeliest of the team's agents, and whether that is likely enough to go on for.
func (b board) bestGuess() (card int, sure bool) {
	var latest, ever judge.PerCard // the chance that a card was meant by the clue in play, and by any of the team's
	var turnedBefore grid.Set
	for _, turn := range b.Turns {
		if turn.Team == b.Side {
			latest = b.words.MeantBy(turn.Word, turn.Number, b.mayBeAgents(turnedBefore))
			ever.Or(latest)
		}
		for _, guess := range turn.Guesses {
			turnedBefore |= 1 << guess.Card
		}
	}
	open := func(card int) bool {
		return b.Cards[card].Shown == "" && !b.brief.Avoids(b.Step, rules.Guess{Card: card})
	}
	turn := b.Turns[len(b.Turns)-1]
	card = latest.Best(open)
	if !b.May.Stop || latest[card] >= sureForThisClue && len(turn.Guesses) < cmp.Or(turn.Number, grid.Cards) {
		return card, true
	}
	card = ever.Best(open)
	return card, ever[card] >= sureForEarlierClue
}

// mayBeAgents returns each card's chance of having been one of the team's open agents, when these others were turned over already.
func (b board) mayBeAgents(turnedBefore grid.Set) (agent judge.PerCard) {
	const unknown = 1.0 / 3
	for i, card := range b.Cards {
		switch {
		case card.Shown == "":
			agent[i] = unknown
		case card.Shown == rules.AgentOf(b.Side) && !turnedBefore.Has(i):
			agent[i] = 1
		}
	}
	return agent
}
