package twin_test

import (
	"math/rand/v2"
	"slices"

	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/grid"
	"hushword/internal/game/rivalagents"
	"hushword/internal/game/secretcodes"
	"hushword/internal/room"
	"hushword/internal/room/talk"
)

// entitlement is all that decides what a viewer may know. It is worked out from
// the stored events, never asked of the code under test.
type entitlement struct {
	side      game.Side
	encryptor bool      // of the turn in play
	ahead     bool      // the Encryptor of a turn that is being written during it
	giver     game.Seat // the viewer's seat, once it has been shown the key of Rival Agents
}

func entitle(events []game.Event, seat game.Seat) (e entitlement) {
	if seat == "" {
		return e
	}
	for _, event := range events {
		switch ev := event.(type) {
		case secretcodes.Dealt, secretcodes.Joined, secretcodes.Left:
			e.side = keyAfter(event, seat, e.side)
		case secretcodes.SeatChanged:
			if ev.Seat == seat {
				e.side = ev.Side
			} else if ev.Side == e.side {
				e.side = 0
			}
		case rivalagents.Dealt, rivalagents.Joined, rivalagents.KeyPassed, rivalagents.Left:
			e = e.amongRivals(event, seat)
		case decrypt.Dealt:
			e.side = game.SideOf(ev.Members, seat)
		case decrypt.Joined:
			if ev.Member.Seat == seat {
				e.side = ev.Member.Side
			}
		case decrypt.Left:
			if ev.Seat == seat {
				e = entitlement{}
			}
		case decrypt.CodeDrawn:
			e.encryptor = ev.Encryptor == seat
		case decrypt.DrawnAhead:
			e.ahead = ev.Encryptor == seat
		case decrypt.Revealed:
			e.encryptor, e.ahead = e.ahead, false
		}
	}
	return e
}

// hears reports whether the viewer may know a side's talk.
func (e entitlement) hears(side game.Side) bool { return side == e.side && e.giver == "" }

// rewriter makes the events of a twin game.
type rewriter struct {
	*rand.Rand
	entitlement
	changed map[string]int // by kind of secret, counting only real differences
	people  room.People
}

func (r rewriter) rewrite(events []game.Event) []game.Event {
	twin := slices.Clone(events)
	over := slices.ContainsFunc(events, func(e game.Event) bool { return e.Kind() == "finished" })
	for i, event := range events {
		switch e := event.(type) {
		case secretcodes.Dealt:
			for k, key := range game.Sides {
				if key != r.side && !over {
					e.Keys[k] = r.key(key, e.Keys[k], events)
				}
			}
			twin[i] = e
		case secretcodes.Clued:
			if e.Meant != 0 && e.Giver != r.side && !over {
				e.Meant = grid.Set(r.IntN(1 << grid.Cards))
				r.changed["meant"]++
			}
			twin[i] = e
		case secretcodes.Pencilled:
			e.Cards = ^e.Cards
			twin[i] = r.talk(e.Side, event, e)
		case grid.Pointed:
			twin[i] = r.pointed(e, events[:i])
		case secretcodes.Prepared:
			e.Word, e.Meant = e.Word+"twin", ^e.Meant
			twin[i] = r.talk(e.Giver, event, e)
		case rivalagents.Dealt, rivalagents.Clued:
			if !over {
				twin[i] = r.rivalSecret(event, events)
			}
		case decrypt.Suggested:
			e.Code = r.otherThan(e.Code)
			twin[i] = r.talk(e.Team, event, e)
		case decrypt.Dealt:
			for k, team := range game.Sides {
				if team == r.side || over && !r.covered(team, events) {
					continue
				}
				e.Keywords[k] = [4]string{"Twin", "Double", "Mirror image", "影"}
				r.changed[map[bool]string{false: "keywords", true: "keywords to name"}[over]]++
			}
			twin[i] = e
		case decrypt.CodeDrawn:
			e.Code = r.code(e.Code, events[i+1:])
			twin[i] = e
		case decrypt.DrawnAhead:
			e.Code = r.codeAhead(e.Code, events[i+1:])
			twin[i] = e
		case decrypt.Sealed:
			// What is read out is a later event, so the seal alone can always be changed for others.
			if !r.ahead && !r.encryptor && !over {
				e.Clues = [3]string{"twin", "double", "影"}
				r.changed["sealed"]++
			}
			twin[i] = e
		case decrypt.Drafted:
			e.Draft, e.Picks = r.otherThan(e.Draft), r.otherThan(e.Picks)
			twin[i] = r.talk(e.Team, event, e)
		case talk.Said:
			e.Text += " twin"
			twin[i] = r.talk(e.Side, event, e)
		case decrypt.Noted:
			e.Column, e.Text = 1+r.IntN(4), e.Text+" twin"
			twin[i] = r.talk(e.Team, event, e)
		}
	}
	return slices.DeleteFunc(twin, func(e game.Event) bool { return e == nil })
}

// covered reports whether a finished game's keywords still wait for a person on the other team to name them.
func (r rewriter) covered(team game.Side, events []game.Event) (covered bool) {
	for _, event := range events {
		switch e := event.(type) {
		case decrypt.Finished:
			covered = e.Naming
		case decrypt.Named:
			covered = covered && e.Team == team
		}
	}
	return covered && slices.ContainsFunc(r.people, func(p room.Person) bool {
		return p.Side == team.Other() && !p.Gone && (!p.Computer || p.StandIn)
	})
}

// key shuffles every card that no guess on this key has proved. Whether the key
// has an agent left is public, so that stays as it is. How many is not.
func (r rewriter) key(side game.Side, key [25]secretcodes.Role, events []game.Event) [25]secretcodes.Role {
	var proved, found [25]bool
	for _, event := range events {
		if g, ok := event.(secretcodes.Guessed); ok {
			proved[g.Card] = proved[g.Card] || g.Key == side
			found[g.Card] = found[g.Card] || g.Role == secretcodes.Agent
		}
	}
	left := func(key [25]secretcodes.Role) (n int) {
		for card, role := range key {
			if role == secretcodes.Agent && !found[card] {
				n++
			}
		}
		return n
	}
	twin := key
	for range 200 {
		a, b, swapped := r.IntN(25), r.IntN(25), twin
		swapped[a], swapped[b] = twin[b], twin[a]
		if !proved[a] && !proved[b] && (left(swapped) == 0) == (left(key) == 0) {
			twin = swapped
		}
	}
	if twin != key {
		r.changed["key"]++
	}
	if left(twin) != left(key) {
		r.changed["agents left"]++
	}
	return twin
}

// code changes a code unless it was revealed, or is the viewer's to write clues for.
// It turns a right interception into a wrong one, and a wrong one into a right one.
func (r rewriter) code(code decrypt.Code, later []game.Event) decrypt.Code {
	twin, kind, cluesOut := r.otherThan(code), "code", false
	for _, event := range later {
		switch e := event.(type) {
		case decrypt.Revealed:
			return code
		case decrypt.Clued:
			cluesOut = true
		case decrypt.Finished:
			if cluesOut { // The recap has the turn that the game was ended in.
				return code
			}
		case decrypt.CodeDrawn:
			r.changed["withdrawn code"]++
			return twin
		case decrypt.Intercepted:
			kind = "interception"
			if e.Answer.Complete() && e.Answer != code {
				twin = e.Answer
			}
		}
	}
	if r.encryptor {
		return code
	}
	r.changed[kind]++
	return twin
}

// codeAhead is code for one that is drawn during the turn before.
func (r rewriter) codeAhead(code decrypt.Code, later []game.Event) decrypt.Code {
	sealed, withdrawn := false, false
	for i, event := range later {
		switch event.(type) {
		case decrypt.TurnBegan:
			if !withdrawn {
				return r.code(code, later[i+1:])
			}
		case decrypt.DrawnAhead:
			withdrawn = true
		case decrypt.Sealed, decrypt.Unsealed:
			sealed = !sealed
		case decrypt.Finished:
			if sealed && !withdrawn { // The recap has it.
				return code
			}
		}
	}
	if r.ahead && !withdrawn {
		return code
	}
	r.changed["code ahead"]++
	return r.otherThan(code)
}

func (r rewriter) otherThan(code decrypt.Code) decrypt.Code {
	for {
		p := r.Perm(4)
		if other := (decrypt.Code{p[0] + 1, p[1] + 1, p[2] + 1}); other != code {
			return other
		}
	}
}

// talk changes another team's talk, or unsays it and returns nil.
func (r rewriter) talk(team game.Side, said, altered game.Event) game.Event {
	if r.hears(team) {
		return said
	}
	r.changed[said.Kind()]++
	if r.IntN(2) == 0 {
		return nil
	}
	return altered
}
