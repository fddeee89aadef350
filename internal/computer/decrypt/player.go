// Package decrypt is the computer as a teammate or an opponent in Decrypt.
package decrypt

import (
	"math/rand/v2"
	"slices"

	"hushword/internal/computer/meaning"
	"hushword/internal/game"
	rules "hushword/internal/game/decrypt"
)

// Player is a game.Computer.
type Player struct{ meaning.Vocabulary }

// Due has it answer only if no person who is here may. Otherwise it shows its picks, once.
func (Player) Due(observation game.Observation, brief game.Brief) game.Effort {
	o, _ := observation.(*rules.Observation)
	shown := slices.ContainsFunc(o.Huddle.Suggestions, func(s rules.Suggested) bool { return s.Seat == o.Seat })
	switch {
	case o.May.GiveClues && o.Seat == o.Now.Encryptor && len(o.Past) > 0:
		return game.Following // Its clues take the last reveal off the screen.
	case o.May.GiveClues:
		return game.Composing
	case !o.May.Answer, shown && personMayAnswer(o, brief):
		return game.NoMove
	case personMayAnswer(o, brief):
		return game.Choosing
	case o.Now.WasSealed:
		return game.Following
	}
	return game.Composing // People need the time to read the clues.
}

func personMayAnswer(o *rules.Observation, brief game.Brief) bool {
	return slices.ContainsFunc(o.Waiting, func(seat game.Seat) bool {
		return !slices.Contains(brief.Computers, seat) && !slices.Contains(brief.Away, seat)
	})
}

// skill is how hard it tries.
type skill struct {
	guile float64 // how much it minds that the opponents could place a clue
	blur  float64 // how much chance goes into an interception
}

var skills = map[game.Strength]skill{
	game.Gentle: {guile: 0, blur: 100},
	game.Steady: {guile: 0.5, blur: 12},
	game.Sharp:  {guile: 1, blur: 0},
}

// table is an observation, with the means to think about it.
type table struct {
	*rules.Observation
	skill
	brief   game.Brief
	lexicon *meaning.Lexicon
	rng     *rand.Rand
}

// Move writes clues, or reads them.
func (Player) Move(observation game.Observation, brief game.Brief, rng *rand.Rand) (game.Move, int) {
	o, _ := observation.(*rules.Observation)
	t := &table{Observation: o, skill: skills[brief.Strength], brief: brief, lexicon: meaning.Open(brief.Language), rng: rng}
	if besideAPerson(o, brief) {
		t.skill = skills[game.Sharp]
	}
	switch {
	case o.May.GiveClues:
		return rules.GiveClues{Clues: t.encrypt()}, o.Writing.Step
	case personMayAnswer(o, brief):
		return rules.Suggest{Code: t.answer()}, o.Step
	}
	return rules.Answer{Code: t.answer()}, o.Step
}

// besideAPerson reports whether another seat on the viewer's team is a person's to play.
func besideAPerson(o *rules.Observation, brief game.Brief) bool {
	return slices.ContainsFunc(brief.Members, func(m game.Member) bool {
		return m.Side == o.Side && m.Seat != o.Seat && !slices.Contains(brief.Computers, m.Seat)
	})
}

// Object refuses a clue that means nothing to a team of computers.
func (Player) Object(observation game.Observation, brief game.Brief, move game.Move) error {
	o, _ := observation.(*rules.Observation)
	given, isClues := move.(rules.GiveClues)
	if !isClues || besideAPerson(o, brief) {
		return nil
	}
	for i, clue := range given.Clues {
		if !meaning.Open(brief.Language).Read(clue).Understood() {
			return rules.ErrUnreadable.With(game.Details{Place: i + 1, Word: clue})
		}
	}
	return nil
}
