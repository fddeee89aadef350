package views

import (
	"slices"

	"hushword/internal/room/standings"
)

// Standings is a room's page of standings, records and evenings.
type Standings struct {
	Page
	Code, Name string // the room's
	Invitation string
	You        int // the reader's seat, as the standings know it
	standings.Table
	Rivals   Rivalry
	Evenings []Evening
	Earlier  bool // this page goes on from another, and has only evenings
	Before   int  // where the next page begins, if there is one
}

// Evening is the games of one evening that are on a page, the latest first.
type Evening struct {
	standings.Evening
	Rows []PastGame
}

// InEvenings groups some games, which like the evenings come latest first.
func InEvenings(all []standings.Evening, games []PastGame) (shown []Evening) {
	for _, g := range games {
		if n := len(shown); n == 0 || g.Match < shown[n-1].First {
			at := slices.IndexFunc(all, func(e standings.Evening) bool { return e.First <= g.Match })
			if at < 0 {
				break
			}
			shown = append(shown, Evening{Evening: all[at]})
		}
		shown[len(shown)-1].Rows = append(shown[len(shown)-1].Rows, g)
	}
	return shown
}

// Podium returns the first three who have won anything.
func (s Standings) Podium() []standings.Standing {
	best := s.Standings[:min(3, len(s.Standings))]
	return slices.DeleteFunc(slices.Clone(best), func(one standings.Standing) bool { return one.Won == 0 })
}
