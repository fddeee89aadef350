package live_test

import (
	"errors"
	"fmt"
	"slices"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/gametest"
	"hushword/internal/game/grid"
	"hushword/internal/game/rivalagents"
	"hushword/internal/game/secretcodes"
	"hushword/internal/room"
)

// audit watches an evening through its guests' eyes.
type audit struct {
	*hushtest.Evening
	counts map[string]int

	match    int
	sides    map[*hushtest.Guest]secret // what it was shown in this match
	codes    map[*hushtest.Guest][]int  // the draws whose code it was shown
	keys     map[*hushtest.Guest]bool   // it was shown the key of Rival Agents in this match
	code     int                        // the draw of the latest code that anyone was shown
	together bool                       // the match is written together, so the huddle is open until clues are read out
}

// secret is what one side knows all through a match.
type secret struct {
	keywords [2][decrypt.Keywords]string
	key      [grid.Cards]secretcodes.Role
}

func (a *audit) play() error {
	for wasOver := false; a.counts["games"] < gamesEach; {
		if len(a.Diary) == longestEvening {
			return errors.New("the games do not end")
		}
		before := a.Room.State()
		if err := a.Step(); err != nil {
			return err
		}
		after, act := a.Room.State(), a.Last()
		if (act.Action == "restart" || act.Refusal != nil) && !hushtest.SameRoom(after, before) {
			return fmt.Errorf("the room changed from\n%+v\nto\n%+v", before, after)
		}
		tv := after.ObservePublic()
		if err := errors.Join(a.canGoOn(tv), a.keepsSecrets(tv)); err != nil {
			return err
		}
		a.count(act, tv, wasOver)
		wasOver = tv.Status.Over()
	}
	return nil
}

func (a *audit) count(act hushtest.Act, tv *room.Observation, wasOver bool) {
	a.counts["steps"]++
	if refusal, ok := errors.AsType[*game.Refusal](act.Refusal); ok {
		a.counts["refused"]++
		a.counts[refusal.Reason]++
	} else {
		a.counts[act.Action]++
	}
	if tv.Status.Over() && !wasOver {
		a.counts["games"]++
		a.counts[tv.Game.ID+":"+string(tv.Status.Outcome)]++
	}
	if timeRanOut(tv.Played) {
		a.counts["time-up"]++
	}
	if tv.Clock.Overtime {
		a.counts["overtime"]++
	}
	if tv.Running() && saysWhoIsNeeded(tv) {
		a.counts["need"]++
	}
}

func timeRanOut(played game.Observation) bool {
	switch o := played.(type) {
	case *secretcodes.Observation:
		last, _ := o.Last.(secretcodes.TurnEnded)
		return last.Why == secretcodes.TimeUp
	case *decrypt.Observation:
		return o.Phase == decrypt.PhaseDecode && o.Round() > 1 && !o.Now.Intercept.Complete()
	}
	return false
}

// canGoOn checks that someone present can move things on, or that every screen says who is needed.
func (a *audit) canGoOn(tv *room.Observation) error {
	if len(a.Room.State().Thoughts()) > 0 {
		return nil
	}
	able, told, hosts, people := false, !tv.Running() || saysWhoIsNeeded(tv), 0, 0
	hostAway := tv.People.Get(tv.Host).Away
	relieved := slices.ContainsFunc(a.Guests, func(g *hushtest.Guest) bool {
		return g.Seat != "" && !g.Sees.You.Away && (g.Sees.May.To(room.TakeOver{}) || g.Sees.May.To(room.TakeBack{}))
	})
	for _, g := range a.Guests {
		if g.Seat == "" {
			continue
		}
		o, away := g.Sees, tv.People.Get(g.Seat).Away
		people++
		if o.May.To(room.Lock{}) || o.May.To(room.Unlock{}) {
			hosts++
		}
		if away && !g.Asleep {
			return fmt.Errorf("%s is here, and marked away", g.Seat)
		}
		spectator := o.Running() && o.You.Side == 0
		if hostAway && !away && !spectator && !relieved {
			return fmt.Errorf("the host is away and %s is here, but nobody can take over", g.Seat)
		}
		if hostAway && !away && o.You.Side != 0 && !o.InLobby() && !o.May.To(room.TakeOver{}) && !o.May.To(room.TakeBack{}) {
			return fmt.Errorf("the host is away, and %s has played but cannot take over", g.Seat)
		}
		able = able || !away && hushtest.CanMoveOn(o)
		switch {
		case o.Running():
			told = told && saysWhoIsNeeded(o)
		case o.InLobby():
			told = told && (away || o.Next.Missing != nil || relieved)
		default:
			told = told && (away || relieved)
		}
	}
	switch {
	case hosts != min(people, 1):
		return fmt.Errorf("%d people have %d hosts", people, hosts)
	case !able && !told:
		return fmt.Errorf("in phase %q nobody present can move, and a screen does not say who is needed", tv.Status.Phase)
	}
	return nil
}

// saysWhoIsNeeded reports whether the observation of a running game names somebody who is missing.
func saysWhoIsNeeded(o *room.Observation) bool {
	missing := false
	switch played := o.Played.(type) {
	case *decrypt.Observation:
		missing = played.Need.Team != 0
	case *rivalagents.Observation:
		missing = played.Need != ""
	case *secretcodes.Observation:
		missing = played.Holders[0].Gone || played.Holders[1].Gone
	}
	awaited := o.Played.Awaited()
	watched := slices.ContainsFunc(o.People, func(p room.Person) bool { return p.Side != 0 && !p.Away && (!p.Computer || p.StandIn) })
	return missing || !watched || len(awaited) > 0 && !slices.ContainsFunc(awaited, func(seat game.Seat) bool { return !o.People.Get(seat).Away })
}

// keepsSecrets goes by what each browser was shown, not by what the room remembers of it.
func (a *audit) keepsSecrets(tv *room.Observation) error {
	if !tv.Running() {
		return nil
	}
	if tv.Match != a.match {
		a.match, a.sides, a.codes, a.code = tv.Match, map[*hushtest.Guest]secret{}, map[*hushtest.Guest][]int{}, 0
		a.together, a.keys = false, map[*hushtest.Guest]bool{}
	}
	if o, ok := tv.Played.(*decrypt.Observation); ok && (o.Now.Encryptor == "" || tv.People.Get(o.Now.Encryptor).Computer) {
		a.code = o.Now.Draw
	}
	for _, g := range a.Guests {
		if shown := secretIn(g.Sees.Played); shown != (secret{}) {
			if seen, ok := a.sides[g]; ok && seen != shown {
				return fmt.Errorf("a browser that %s has seen both %v and %v", g.Story, seen, shown)
			}
			a.sides[g] = shown
		}
		if o, ok := g.Sees.Played.(*decrypt.Observation); ok && o.Writing.Code.Complete() {
			a.codes[g] = append(a.codes[g], o.Writing.Draw)
			a.together = a.together || o.Ahead.Encryptor != ""
			if o.Now.Code.Complete() {
				a.code = o.Now.Draw
			}
		}
	}
	for _, g := range a.Guests {
		if err := errors.Join(a.keepsTheCode(g), a.keepsTheKey(g)); err != nil {
			return err
		}
	}
	return nil
}

// keepsTheKey requires that a browser which was shown the key of Rival Agents never guesses or chats, in any seat.
func (a *audit) keepsTheKey(g *hushtest.Guest) error {
	o, ok := g.Sees.Played.(*rivalagents.Observation)
	if !ok {
		return nil
	}
	a.keys[g] = a.keys[g] || o.Cards[0].Key != ""
	if a.keys[g] && (o.May.Guess || g.Sees.InChat) {
		return fmt.Errorf("a browser that %s was shown the key, and may guess or chat", g.Story)
	}
	return nil
}

func (a *audit) keepsTheCode(g *hushtest.Guest) error {
	o, ok := g.Sees.Played.(*decrypt.Observation)
	if !ok || o.Side == 0 || o.May.GiveClues {
		return nil
	}
	if o.May.Answer && o.Now.Draw != a.code && !o.Now.WasSealed {
		return fmt.Errorf("%s may answer code %d, which nobody was shown", g.Seat, o.Now.Draw)
	}
	if !slices.Contains(a.codes[g], o.Now.Draw) || a.together && o.Phase == decrypt.PhaseClues {
		return nil
	}
	// Passing the turn on draws a fresh code.
	if offers := gametest.Offers(o); len(offers) > 0 && offers[0].Name != "pass" {
		return fmt.Errorf("a browser that %s was shown the code, and is offered %q", g.Story, offers[0].Name)
	}
	if !o.Now.Code.Complete() {
		a.counts["knows-the-code"]++ // in another seat
	}
	return nil
}

func secretIn(played game.Observation) (s secret) {
	switch o := played.(type) {
	case *decrypt.Observation:
		s.keywords = [2][decrypt.Keywords]string{o.Teams[0].Keywords, o.Teams[1].Keywords}
	case *secretcodes.Observation:
		for i := range o.Cards {
			s.key[i] = o.Cards[i].Keys[0] + o.Cards[i].Keys[1]
		}
	}
	return s
}
