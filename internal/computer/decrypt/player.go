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

// Due says whether the computer has a move to make. It answers only if no person who is present may.
// Otherwise it suggests a code once, after one of them has picked or asked.
func (Player) Due(observation game.Observation, brief game.Brief) game.Effort {
	o, _ := observation.(*rules.Observation)
	shown := slices.ContainsFunc(o.Huddle.Suggestions, func(s rules.Suggested) bool { return s.Seat == o.Seat })
	hasPicked := func(seat game.Seat) bool { return rules.PicksOf(o.Huddle.Picks, seat).Complete() }
	switch {
	case o.May.GiveClues && o.Seat == o.Now.Encryptor && len(o.Past) > 0:
		return game.Following // Its clues take the last reveal off the screen.
	case o.May.GiveClues:
		return game.Composing
	case !o.May.Answer, personMayAnswer(o, brief) && (shown || !brief.MayShowPicks(o.Waiting, hasPicked)):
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

// skill is how well the computer plays.
type skill struct {
	caution float64 // how much it avoids clues that the opponents could place
	noise   float64 // how much chance goes into an interception
}

var skills = map[game.Strength]skill{
	game.Gentle: {caution: 0, noise: 100},
	game.Steady: {caution: 0.5, noise: 12},
	game.Sharp:  {caution: 1, noise: 0},
}

// position is an observation, with what the computer needs to choose a move in it.
type position struct {
	*rules.Observation
	skill
	brief   game.Brief
	lexicon *meaning.Lexicon
	rng     *rand.Rand
}

// Move gives clues, suggests a code or answers.
func (Player) Move(observation game.Observation, brief game.Brief, rng *rand.Rand) (game.Move, int) {
	o, _ := observation.(*rules.Observation)
	t := &position{Observation: o, skill: skills[brief.Strength], brief: brief, lexicon: meaning.Open(brief.Language), rng: rng}
	if hasHumanTeammate(o, brief) {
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

// hasHumanTeammate reports whether another seat on the viewer's team is a person's to play.
func hasHumanTeammate(o *rules.Observation, brief game.Brief) bool {
	return slices.ContainsFunc(brief.Members, func(m game.Member) bool {
		return m.Side == o.Side && m.Seat != o.Seat && !slices.Contains(brief.Computers, m.Seat)
	})
}

// Object refuses a clue that means nothing to a team of computers.
func (Player) Object(observation game.Observation, brief game.Brief, move game.Move) error {
	o, _ := observation.(*rules.Observation)
	given, isClues := move.(rules.GiveClues)
	if !isClues || hasHumanTeammate(o, brief) {
		return nil
	}
	for i, clue := range given.Clues {
		if !meaning.Open(brief.Language).Read(clue).Understood() {
			return rules.ErrUnreadable.With(game.Details{Place: i + 1, Word: clue})
		}
	}
	return nil
}
