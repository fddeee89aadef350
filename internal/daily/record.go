package daily

import (
	"encoding/json"
	"slices"

	"hushword/internal/game"
)

// State is what has become of a try. It is stored.
type State string

// The states of a try.
const (
	Open     State = "open"     // begun on its day, and not over
	Finished State = "finished" // begun on its day, and played to its end
	GivenUp  State = "given-up"
	// Practised is a board that was first dealt after its day. It can never count, even in a zone where its day goes on.
	Practised State = "practised"
)

// Try is a person's first go at a board. A day of a streak from before format 5 has no language.
type Try struct {
	Board
	State  State
	Zone   string // in which it was begun, if that is known
	Begun  int64  // Unix seconds
	Code   string // of its room, while that lasts; the board is the room's first match
	Stored string // its Score as JSON, which is decoded only when it is shown
}

// Waits reports whether the try can be taken up again.
func (t Try) Waits() bool { return t.State == Open && t.Code != "" }

// Score returns how a finished try went. That is unknown if its room was gone before scores were kept.
func (t Try) Score() (score game.Score, known bool) {
	if t.State != Finished || json.Unmarshal([]byte(t.Stored), &score) != nil {
		return game.Score{}, false
	}
	return score, true
}

// Record is all of one person's tries, in order of date. Every figure is worked out from them.
type Record []Try

// On returns the tries at one date's boards.
func (r Record) On(date Date) (tries Record) {
	for _, try := range r {
		if try.Date == date {
			tries = append(tries, try)
		}
	}
	return tries
}

// Latest returns the try that was begun last, or the zero Try.
func (r Record) Latest() (latest Try) {
	for _, try := range r {
		if try.Begun >= latest.Begun {
			latest = try
		}
	}
	return latest
}

// Played counts the boards that were played to their end.
func (r Record) Played() int { return len(r.finishedDates()) }

func (r Record) finishedDates() (dates []Date) {
	for _, try := range r {
		if try.State == Finished {
			dates = append(dates, try.Date)
		}
	}
	return dates
}

// Streak counts the dates in a row, up to today or yesterday, that have a finished board in any language.
func (r Record) Streak(today Date) (days int) {
	finished := r.finishedDates()
	has := func(date Date) bool {
		_, found := slices.BinarySearch(finished, date)
		return found
	}
	if !has(today) {
		today = today.Add(-1)
	}
	for has(today.Add(-days)) {
		days++
	}
	return days
}

// BestStreak returns the longest such run that there has been.
func (r Record) BestStreak() (best int) {
	var next Date
	run := 0
	for _, date := range slices.Compact(r.finishedDates()) {
		if date != next {
			run = 0
		}
		run++
		best, next = max(best, run), date.Add(1)
	}
	return best
}

// Spread counts finished boards by how they went.
type Spread struct {
	WonWith       map[int]int // by the tokens spent, short of sudden death
	InSuddenDeath int         // won there
	Won           int         // in all
	Lost, Unknown int
}

// Spread decodes every score.
func (r Record) Spread() Spread {
	spread := Spread{WonWith: map[int]int{}}
	for _, try := range r {
		switch score, known := try.Score(); {
		case try.State != Finished:
		case !known:
			spread.Unknown++
		case !score.Won:
			spread.Lost++
		case len(score.Turns) > score.Tokens:
			spread.Won++
			spread.InSuddenDeath++
		default:
			spread.Won++
			spread.WonWith[score.Spent()]++
		}
	}
	return spread
}
