package decrypt

import (
	"cmp"
	"slices"

	"hushword/internal/game"
)

// maxPicks is how often one team's members may change their picks in one turn.
const maxPicks = 200

// Picked is what one member makes of this turn's clues.
type Picked struct {
	Seat game.Seat
	Code Code
}

// PicksOf returns one member's picks, which are all zeros until they make one.
func PicksOf(all []Picked, seat game.Seat) Code {
	if i := slices.IndexFunc(all, func(p Picked) bool { return p.Seat == seat }); i >= 0 {
		return all[i].Code
	}
	return Code{}
}

func withLatest(all []Picked, latest Picked) []Picked {
	others := slices.DeleteFunc(slices.Clone(all), func(p Picked) bool { return p.Seat == latest.Seat })
	return append(others, latest)
}

func (t *team) pick(e Drafted) {
	t.draft, t.picked = e.Draft, withLatest(t.picked, Picked{e.Seat, cmp.Or(e.Picks, e.Draft)})
	t.picks++
}

// clearTable readies the huddle for a new turn.
func (t *team) clearTable() {
	t.draft, t.picked, t.suggestions, t.picks = Code{}, nil, nil, 0
}

// mayDraft lets the decoding team start on its answer while the opponents give theirs.
func (m *match) mayDraft(side game.Side) bool {
	return m.phase == PhaseIntercept || m.phase == PhaseDecode && side == m.now.team
}

// draft changes only the digits that were picked. A digit that is picked again leaves its earlier clue.
func (m *match) draft(side game.Side, seat game.Seat, step int, picks Code) ([]game.Event, error) {
	// A pick may cross with the opponents' answer, which is the one step between the two phases.
	crossed := m.phase == PhaseDecode && step == m.step-1
	switch {
	case !m.mayDraft(side), step != m.step && !crossed:
		return nil, game.ErrStale
	case !picks.legal():
		return nil, ErrBadDigits
	}
	team := m.team(side)
	before := PicksOf(team.picked, seat)
	own := before
	for i, digit := range before {
		if picks[i] != 0 || slices.Contains(picks[:], digit) {
			own[i] = picks[i]
		}
	}
	if own == before {
		return nil, nil
	}
	if team.picks >= maxPicks {
		return nil, ErrManyPicks.With(game.Details{N: maxPicks})
	}
	return []game.Event{Drafted{side, mostPicked(withLatest(team.picked, Picked{seat, own})), seat, own}}, nil
}

// mostPicked gives each clue the digit that most members picked for it, unless another clue has a
// better claim to that digit. Whoever picked last breaks a tie.
func mostPicked(all []Picked) (draft Code) {
	type claim struct{ place, digit, votes, latest int }
	var claims [len(draft) * Keywords]claim
	for order, picked := range all {
		for place, digit := range picked.Code {
			if digit != 0 {
				c := &claims[place*Keywords+digit-1]
				*c = claim{place, digit, c.votes + 1, order}
			}
		}
	}
	slices.SortStableFunc(claims[:], func(a, b claim) int { return cmp.Or(b.votes-a.votes, b.latest-a.latest) })
	for _, c := range claims {
		if draft[c.place] == 0 && !slices.Contains(draft[:], c.digit) {
			draft[c.place] = c.digit
		}
	}
	return draft
}

// suggest takes one suggestion from each member in a turn.
func (m *match) suggest(suggested Suggested, step int) ([]game.Event, error) {
	earlier := func(s Suggested) bool { return s.Seat == suggested.Seat }
	switch {
	case step != m.step, suggested.Team != m.answering(), slices.ContainsFunc(m.team(suggested.Team).suggestions, earlier):
		return nil, game.ErrStale
	case !suggested.Code.legal() || !suggested.Code.Complete():
		return nil, ErrBadDigits
	}
	return []game.Event{suggested}, nil
}
