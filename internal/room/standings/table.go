package standings

import (
	"cmp"
	"slices"
	"time"
)

// mostPartnerships is how many are listed.
const mostPartnerships = 3

// Table is a room's standings.
type Table struct {
	Standings    []Standing // every member, and everyone who has played and left; the best first
	Games        []GameTable
	Partnerships []Partnership // the best few that have won together
}

// Person is somebody in the standings, under their latest name.
type Person struct {
	Seat            int
	Name, Character string
	Left            bool
}

// Score counts games that were played to a result.
type Score struct{ Played, Won int }

func (s *Score) add(won bool) {
	if s.Played++; won {
		s.Won++
	}
}

// bestFirst puts more wins first, and then fewer games for those wins. Anyone who has played comes before those who have not.
func bestFirst(a, b Score) int {
	return cmp.Or(b.Won-a.Won, min(b.Played, 1)-min(a.Played, 1), a.Played-b.Played)
}

// Standing is one person's score.
type Standing struct {
	Person
	Score
	Place int // shared by those with the same score
}

// GameTable is the standings and the records in one game.
type GameTable struct {
	Game      string
	Played    int
	Standings []Standing // of those who have played it
	Records   []Record
}

// Record is the best feat of its kind. Whoever did it first holds it.
type Record struct {
	ID           string
	N            int
	Holders      []Person
	WithComputer bool
	Match        int
	At           time.Time
}

// Partnership is two people's score in the games that they played on one team.
type Partnership struct {
	People [2]Person
	Score
}

// counting is a Table while results are added. Its scores are in the order of people.
type counting struct {
	people []Person
	index  map[int]int // into people, by any seat of theirs
	totals []Score
	games  []*gameCount
	pairs  map[[2]int]*Score
}

type gameCount struct {
	GameTable
	scores []Score
}

// Table works out the standings of a room that now has these members.
func (h History) Table(members []Holder) Table {
	c := counting{index: map[int]int{}, pairs: map[[2]int]*Score{}}
	people := h.people(members)
	for i, holder := range slices.Concat(members, h.Former) {
		if _, listed := c.index[holder.Seat]; !listed && people[holder.Seat] == holder {
			c.index[holder.Seat] = len(c.people)
			c.people = append(c.people, Person{holder.Seat, holder.Name, holder.Character, i >= len(members)})
		}
	}
	for seat, holder := range people {
		c.index[seat] = c.index[holder.Seat]
	}
	c.totals = make([]Score, len(c.people))
	for i := range h.Results {
		if result := &h.Results[i]; len(result.Teams) > 0 {
			c.add(result)
		}
	}
	table := Table{Standings: c.ranked(c.totals, true), Partnerships: c.bestPartnerships()}
	for _, g := range c.games {
		g.Standings = c.ranked(g.scores, false)
		table.Games = append(table.Games, g.GameTable)
	}
	slices.SortStableFunc(table.Games, func(a, b GameTable) int { return b.Played - a.Played })
	return table
}

func (c *counting) game(id string) *gameCount {
	for _, g := range c.games {
		if g.Game == id {
			return g
		}
	}
	c.games = append(c.games, &gameCount{GameTable{Game: id}, make([]Score, len(c.people))})
	return c.games[len(c.games)-1]
}

func (c *counting) add(result *Result) {
	g := c.game(result.Game)
	g.Played++
	var counted []int // Someone who gave up a seat for another may be in a match twice.
	for team, seats := range result.Teams {
		won, first := result.wonBy(team), len(counted)
		for _, seat := range seats {
			person, known := c.index[seat]
			if !known || slices.Contains(counted, person) {
				continue
			}
			c.totals[person].add(won)
			g.scores[person].add(won)
			for _, partner := range counted[first:] {
				c.pair(person, partner).add(won)
			}
			counted = append(counted, person)
		}
	}
	for _, feat := range result.Feats {
		c.addFeat(g, feat, result)
	}
}

func (c *counting) pair(one, other int) *Score {
	key := [2]int{min(one, other), max(one, other)}
	score := c.pairs[key]
	if score == nil {
		score = new(Score)
		c.pairs[key] = score
	}
	return score
}

func (c *counting) addFeat(g *gameCount, feat Feat, result *Result) {
	at := slices.IndexFunc(g.Records, func(r Record) bool { return r.ID == feat.ID })
	if at >= 0 && !feat.beats(g.Records[at].N) {
		return
	}
	record := Record{ID: feat.ID, N: feat.N, WithComputer: slices.Contains(feat.By, Computer), Match: result.Match, At: dateOf(result.At)}
	for _, seat := range feat.By {
		if person, known := c.index[seat]; known && !slices.Contains(record.Holders, c.people[person]) {
			record.Holders = append(record.Holders, c.people[person])
		}
	}
	switch {
	case record.Holders == nil: // A computer holds no record.
	case at >= 0:
		g.Records[at] = record
	default:
		g.Records = append(g.Records, record)
		slices.SortFunc(g.Records, func(a, b Record) int { return cmp.Compare(a.ID, b.ID) })
	}
}

// ranked lists those who have played and, with allMembers, the members who have not.
func (c *counting) ranked(scores []Score, allMembers bool) (standings []Standing) {
	for i, person := range c.people {
		if scores[i].Played > 0 || allMembers && !person.Left {
			standings = append(standings, Standing{Person: person, Score: scores[i]})
		}
	}
	slices.SortStableFunc(standings, func(a, b Standing) int { return bestFirst(a.Score, b.Score) })
	for i := range standings {
		if standings[i].Place = i + 1; i > 0 && standings[i].Score == standings[i-1].Score {
			standings[i].Place = standings[i-1].Place
		}
	}
	return standings
}

func (c *counting) bestPartnerships() (best []Partnership) {
	for pair, score := range c.pairs {
		if score.Won > 0 {
			best = append(best, Partnership{[2]Person{c.people[pair[0]], c.people[pair[1]]}, *score})
		}
	}
	slices.SortFunc(best, func(a, b Partnership) int {
		return cmp.Or(bestFirst(a.Score, b.Score), a.People[0].Seat-b.People[0].Seat, a.People[1].Seat-b.People[1].Seat)
	})
	return best[:min(len(best), mostPartnerships)]
}
