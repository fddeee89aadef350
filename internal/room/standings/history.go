// Package standings works out what a room's games add up to: who has played and won, partnerships, records and evenings.
// It keeps no totals. All of it follows from one small Result for each finished match, and from who has held each seat.
//
// A seat is known here by its place in the order of arrival, which counts from 1.
package standings

import (
	"slices"
	"time"

	"hushword/internal/game"
)

// These stand in a Result where no person has the credit.
const (
	Computer = 0  // in a seat of its own
	StandIn  = -1 // a computer, in a person's seat
)

// Result is what the standings need of a finished match. It follows from the match's events and ending, and is stored as JSON.
type Result struct {
	Match   int          `json:"-"`
	Game    string       `json:"game"`
	At      int64        `json:"at,omitempty"` // Unix seconds; the first formats stored no date
	Outcome game.Outcome `json:"outcome"`
	Winner  game.Side    `json:"winner,omitempty"`
	// Teams are those who played to the end. Partners are one team. It is empty for a match that counts for nobody.
	Teams [][]int `json:"teams,omitempty"`
	Feats []Feat  `json:"feats,omitempty"`
}

// Feat is a game.Feat, with the seats that have the credit.
type Feat struct {
	ID     string `json:"id"`
	N      int    `json:"n"`
	Fewest bool   `json:"fewest,omitempty"`
	By     []int  `json:"by"`
}

func (f Feat) beats(n int) bool { return f.Fewest && f.N < n || !f.Fewest && f.N > n }

// Fewest returns the feat that is better for being lower, or the zero Feat.
func (r *Result) Fewest() Feat { return game.Find(r.Feats, func(f Feat) bool { return f.Fewest }) }

// wonBy reports whether the team at this index won.
func (r *Result) wonBy(team int) bool {
	return r.Outcome == game.Won && (r.Winner == 0 || int(r.Winner) == team+1)
}

// Holder is somebody in a seat, as they are now or were when they parted from it.
type Holder struct {
	Seat            int
	Session         string
	Name, Character string
}

// History is all that a room has kept of its games and people.
type History struct {
	Results []Result // oldest first
	Former  []Holder // one for each time that a browser parted from a seat, oldest first
}

// After returns the history without the matches up to this one.
func (h History) After(match int) History {
	h.Results = game.Without(h.Results, func(r Result) bool { return r.Match <= match })
	return h
}

// people gives each seat the latest holder of the person who sat in it. A seat that moves to another browser stays
// one person's. A seat that was given up belongs to whoever has the next seat that its last browser took.
func (h History) people(members []Holder) map[int]Holder {
	people, nextSeat := map[int]Holder{}, map[string]int{}
	for _, member := range members {
		people[member.Seat], nextSeat[member.Session] = member, member.Seat
	}
	for _, former := range slices.Backward(h.Former) {
		if _, heldLater := people[former.Seat]; !heldLater {
			people[former.Seat] = former
			if next, cameBack := nextSeat[former.Session]; cameBack {
				people[former.Seat] = people[next]
			}
		}
		nextSeat[former.Session] = former.Seat
	}
	return people
}

// Best returns the lowest Fewest that exactly these partners have had in a game, or 0.
func (h History) Best(members []Holder, gameID string, partners []int) (best int) {
	people := h.people(members)
	who := func(seats []int) []int {
		seats = slices.Clone(seats)
		for i, seat := range seats {
			if person, known := people[seat]; known {
				seats[i] = person.Seat
			}
		}
		slices.Sort(seats)
		return seats
	}
	partners = who(partners)
	for _, result := range h.Results {
		if feat := result.Fewest(); result.Game == gameID && feat.Fewest && (best == 0 || feat.beats(best)) && slices.Equal(who(feat.By), partners) {
			best = feat.N
		}
	}
	return best
}

// longestPause is the most time between the ends of two games of one evening. Going by pauses needs no time zone,
// and keeps an evening whole that runs past midnight.
const longestPause = 6 * time.Hour

// Evening is a run of games without a long pause.
type Evening struct {
	First, Last int       // matches
	Began       time.Time // when its first game ended; zero for all the games that have no date
	Games       int
}

// Evenings returns them all, the latest first.
func (h History) Evenings() (evenings []Evening) {
	var last int64
	for _, result := range h.Results {
		if evenings == nil || (time.Duration(result.At-last)*time.Second).Abs() > longestPause {
			evenings = append(evenings, Evening{First: result.Match, Began: dateOf(result.At)})
		}
		evening := &evenings[len(evenings)-1]
		evening.Last, evening.Games, last = result.Match, evening.Games+1, result.At
	}
	slices.Reverse(evenings)
	return evenings
}

func dateOf(at int64) time.Time {
	if at == 0 {
		return time.Time{}
	}
	return time.Unix(at, 0).UTC()
}
