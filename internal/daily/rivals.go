package daily

import (
	"cmp"
	"slices"

	"hushword/internal/game"
)

// Member is one person in a named room, with their tries on one date.
type Member struct {
	Name, Character string
	You             bool // is the viewer
	Tries           Record
}

// Rivalry is what one member may know of how their room has done on a date.
type Rivalry struct {
	Code, Title     string // of the room
	Played, Members int    // how many have played, out of how many

	Rankings []Ranking // one for each board that the viewer has finished
	// Others are the members in no ranking, in the room's own order.
	Others []Rival
}

// Ranking is the members who have played one board, the best first.
type Ranking struct {
	Language string
	Rivals   []Rival
}

// Rival is one member, as the viewer may know them.
type Rival struct {
	Name, Character string
	You             bool
	Played          bool // a try of theirs is over, which says nothing of how

	// These are set only in a Ranking.
	Rank    int // from 1, and shared by equal scores; 0 without a score
	Score   game.Score
	GivenUp bool
}

// RivalryOf builds, up from nothing, what the viewer may know. A score and its clues reach only those who have finished the same board.
func RivalryOf(members []Member) (rivalry Rivalry) {
	var finished []string
	for _, member := range members {
		for _, try := range member.Tries {
			if member.You && try.State == Finished {
				finished = append(finished, try.Language)
			}
		}
	}
	for _, language := range finished {
		rivalry.Rankings = append(rivalry.Rankings, rank(members, language))
	}
	rivalry.Members = len(members)
	for _, member := range members {
		if member.played() {
			rivalry.Played++
		}
		if !slices.ContainsFunc(member.Tries, func(try Try) bool { return try.over() && slices.Contains(finished, try.Language) }) {
			rivalry.Others = append(rivalry.Others, member.rival())
		}
	}
	return rivalry
}

func (t Try) over() bool { return t.State == Finished || t.State == GivenUp }

func (m Member) played() bool { return slices.ContainsFunc(m.Tries, Try.over) }

func (m Member) rival() Rival {
	return Rival{Name: m.Name, Character: m.Character, You: m.You, Played: m.played()}
}

func rank(members []Member, language string) Ranking {
	var scored, unscored []Rival
	for _, member := range members {
		at := slices.IndexFunc(member.Tries, func(try Try) bool { return try.over() && try.Language == language })
		if at < 0 {
			continue
		}
		rival := member.rival()
		score, known := member.Tries[at].Score()
		rival.Score, rival.GivenUp = score, member.Tries[at].State == GivenUp
		if known {
			scored = append(scored, rival)
		} else {
			unscored = append(unscored, rival)
		}
	}
	slices.SortStableFunc(scored, func(a, b Rival) int { return compare(a.Score, b.Score) })
	for i := range scored {
		scored[i].Rank = i + 1
		if i > 0 && compare(scored[i-1].Score, scored[i].Score) == 0 {
			scored[i].Rank = scored[i-1].Rank
		}
	}
	return Ranking{language, append(scored, unscored...)}
}

// compare puts the better score first: more agents, of which a win has the most, and then fewer turns.
func compare(a, b game.Score) int {
	return cmp.Or(cmp.Compare(b.Found(), a.Found()), cmp.Compare(len(a.Turns), len(b.Turns)))
}
