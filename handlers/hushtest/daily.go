package hushtest

import (
	"context"
	"fmt"
	"strconv"

	"hushword/db"
	"hushword/internal/game"
	"hushword/internal/game/secretcodes"
	"hushword/internal/room/access"
)

// FixDailyBoards makes a new site deal the same daily boards in every run.
func (s *Site) FixDailyBoards() {
	Must(s.t, s.Store.Write(func(ctx context.Context, q *db.Queries) error {
		_, err := q.KeepDailyKey(ctx, "the same in every run")
		return err
	}))
}

// PlayDaily plays the phone's daily board to its end, choosing each move as a computer would, and reports whether it was won.
func (s *Site) PlayDaily(p *Phone) (won bool) { return s.playDaily(p, false) }

// PlayDailySlowly is PlayDaily for a player who finds and clues only one agent at a time, and so runs out of tokens.
func (s *Site) PlayDailySlowly(p *Phone) { s.playDaily(p, true) }

func (s *Site) playDaily(p *Phone, slowly bool) (won bool) {
	s.t.Helper()
	r, err := s.Rooms.Get(p.Code)
	Must(s.t, err)
	var caller access.Caller
	for _, cookie := range p.Client.Jar.Cookies(p.site) {
		if cookie.Name == "hushword" {
			caller = access.NewCaller(cookie.Value)
		}
	}
	for {
		s.Think(p)
		o := r.State().Observe(caller)
		if o.Status.Over() {
			return o.Status.Outcome == game.Won
		}
		move, step := o.Game.Computer.Move(o.Played, game.Brief{Language: o.Daily.Language, Computers: []game.Seat{"p1", "p2"}}, nil)
		if clue, isClue := move.(secretcodes.GiveClue); slowly && isClue {
			move = secretcodes.GiveClue{Word: clue.Word, Number: 1}
		} else if seen, _ := o.Played.(*secretcodes.Observation); slowly && seen.May.Stop {
			move = secretcodes.Stop{}
		}
		action, fields := "handover", []string{"match", strconv.Itoa(o.Match), "step", strconv.Itoa(step)}
		switch move := move.(type) {
		case secretcodes.GiveClue:
			action, fields = "clue", append(fields, "word", move.Word, "number", strconv.Itoa(move.Number))
		case secretcodes.Guess:
			action, fields = "guess", append(fields, "card", strconv.Itoa(move.Card))
		case secretcodes.Stop:
			action = "stop"
		}
		Accepted(s.t, p.Post(&Form{Action: p.Room() + "/" + action}, fields...))
	}
}

// DailyFigures returns a page's date, streak and boards played, such as "2027-01-01 2 5".
func (p *Page) DailyFigures() string {
	marked := p.Find("[data-daily]")
	return fmt.Sprint(marked.AttrOr("data-daily", ""), " ", marked.AttrOr("data-streak", ""), " ", marked.AttrOr("data-played", ""))
}

// NameRoom gives the phone's room a name, so that its members are rivals.
func (p *Phone) NameRoom(title string) {
	p.t.Helper()
	Accepted(p.t, p.Post(&Form{Action: p.Room() + "/keep"}, "title", title))
}
