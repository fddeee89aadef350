package decrypt

import (
	"math"

	"hushword/internal/computer/meaning"
	"hushword/internal/game"
	rules "hushword/internal/game/decrypt"
)

// answer decodes its own team's clues by the keywords, or intercepts the other's from their sheet alone.
func (t *position) answer() rules.Code {
	fit := func(clue meaning.Text, column int) float64 { return meaning.Fit(clue, t.keyword(column)) }
	if t.Now.Team != t.Side {
		sheet := t.sheet(t.Now.Team)
		fit = func(clue meaning.Text, column int) float64 { return sheet[column].Fit(clue) + t.noise*t.rng.Float64() }
	}
	var fits [3][rules.Keywords]float64
	for place, typed := range t.Now.Clues {
		clue := t.lexicon.Read(typed)
		for column := range rules.Keywords {
			fits[place][column] = fit(clue, column)
		}
	}
	return t.likeliest(fits)
}

func (t *position) keyword(index int) meaning.Text {
	return t.lexicon.Read(t.Teams[t.Side-1].Keywords[index])
}

// sheet returns what anyone could make of a team's four columns of revealed clues.
func (t *position) sheet(team game.Side) (sheet [rules.Keywords]meaning.Topic) {
	var clues [rules.Keywords][]meaning.Text
	for _, turn := range t.Past {
		for place, digit := range turn.Code {
			if turn.Team == team {
				clues[digit-1] = append(clues[digit-1], t.lexicon.Read(turn.Clues[place]))
			}
		}
	}
	for i := range sheet {
		sheet[i] = t.lexicon.Topic(clues[i])
	}
	return sheet
}

// likeliest returns the code whose three digits together fit the clues best.
func (t *position) likeliest(fits [3][rules.Keywords]float64) (code rules.Code) {
	best := math.Inf(-1)
	for a, first := range fits[0] {
		for b, second := range fits[1] {
			for c, third := range fits[2] {
				sum, tried := first+second+third, rules.Code{a + 1, b + 1, c + 1}
				if sum > best && a != b && a != c && b != c && !t.brief.Avoids(t.Step, rules.Answer{Code: tried}) {
					best, code = sum, tried
				}
			}
		}
	}
	return code
}
