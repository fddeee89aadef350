package decrypt

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/text"
)

// Naming is a team's try at the other's keywords, once the result stands. It is for glory alone.
type Naming struct {
	Open    bool // the team has yet to try, so the other's keywords are still covered
	Named   bool // it has tried; a team of computers never does
	Guesses [Keywords]string
	Right   [Keywords]bool
}

// mayName reports whether a team's try is still to come. It waits for a person who is away, even while a computer stands in.
func (m *match) mayName(side game.Side, table game.Table) bool {
	team := m.team(side)
	person := func(seat game.Seat) bool { return !slices.Contains(table.Unowned, seat) }
	return m.naming && !table.Cleared && team.named == nil && slices.ContainsFunc(team.queue, person)
}

// Confers keeps a team's chat open for as long as it may name the keywords.
func (m *match) Confers(side game.Side, table game.Table) bool { return m.mayName(side, table) }

// name takes the first try that a team sends. Any of its guesses may be blank.
func (m *match) name(side game.Side, guesses [Keywords]string, table game.Table) ([]game.Event, error) {
	if !m.mayName(side, table) {
		return nil, ErrAlreadyAnswered
	}
	named := Named{Team: side}
	for i, typed := range guesses {
		switch guess := text.Clean(typed); {
		case text.Stacked(guess):
			return nil, ErrGuessStacked.With(game.Details{Place: i + 1})
		case !text.Fits(guess, maxNote):
			return nil, ErrGuessTooLong.With(game.Details{Place: i + 1, N: maxNote})
		default:
			named.Guesses[i], named.Right[i] = guess, names(guess, m.team(side.Other()).keywords[i], m.language)
		}
	}
	return []game.Event{named}, nil
}

// names allows a plural and one more word, such as an article, but not a list of tries.
func names(guess, keyword, language string) bool {
	if guess == "" || len(text.LooseWords(guess)) > len(text.LooseWords(keyword))+1 {
		return false
	}
	return text.NewClue(guess, language).Names(keyword)
}

func (m *match) observeNaming(side game.Side, table game.Table) Naming {
	if named := m.team(side).named; named != nil {
		return Naming{Named: true, Guesses: named.Guesses, Right: named.Right}
	}
	return Naming{Open: m.mayName(side, table)}
}
