package room

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/room/standings"
)

// This file is for partners who have won: their best so far, and a harder game.

// partnersBest is what those who were dealt in have done together. It is looked up at the deal, so that no move has to read.
type partnersBest struct {
	Partners []int `json:"partners,omitempty"` // as the standings know them
	Earlier  int   `json:"earlier,omitempty"`
	Now      int   `json:"now,omitempty"` // in this match, once they have won it
}

// Challenge is what partners are told at the end of their game. A figure is 0 if there is none.
type Challenge struct {
	Best   int
	New    bool // this game has beaten an earlier best
	Harder int  // the figure of the harder game that is on offer
}

func (s *State) isChallenging() bool {
	_, is := s.game.Rules[len(s.game.Rules)-1].(game.Challenging)
	return is
}

// lookUpBest needs the match to have been dealt.
func (c *change) lookUpBest() {
	if !c.isChallenging() || c.kind().FixedDeal {
		return
	}
	var partners []int
	for _, p := range c.players {
		switch {
		case game.SideOf(c.members, p.Seat) == 0:
		case isPerson(&p):
			partners = append(partners, p.Joined)
		default:
			partners = append(partners, standings.Computer)
		}
	}
	c.settings.Best = partnersBest{Partners: partners, Earlier: c.History.Best(c.Holders(), c.game.ID, partners)}
}

// noteBest forgets the best if others finished the game than were dealt in.
func (c *change) noteBest(result *standings.Result) {
	switch best := &c.settings.Best; {
	case result.Teams == nil:
	case !slices.Equal(result.Teams[0], best.Partners):
		*best = partnersBest{}
	default:
		best.Now = result.Fewest().N
	}
}

// harder returns the harder game that is on offer to the partners who have just won, if they are the next to play.
func (s *State) harder() (game.Options, int) {
	if match, is := s.match.(game.Challenging); is && s.over() && !s.kind().FixedDeal && s.newcomersSum() == 0 {
		return match.Harder()
	}
	return nil, 0
}

func (s *State) challenge() (shown Challenge) {
	best := s.settings.Best
	if shown.Best = best.Earlier; best.Now != 0 && (best.Earlier == 0 || best.Now < best.Earlier) {
		shown.Best, shown.New = best.Now, best.Earlier != 0
	}
	_, shown.Harder = s.harder()
	return shown
}

// PlayHarder is a rematch with the harder options that the game offers.
type PlayHarder struct{}

func (PlayHarder) rule() rule {
	r := Rematch{}.rule()
	r.when = func(a asker) bool {
		change, _ := a.harder()
		return change != nil
	}
	return r
}

func (PlayHarder) apply(c *change) error {
	change, _ := c.harder()
	if err := c.changeGameOptions(change); err != nil {
		return err
	}
	return c.dealNext()
}
