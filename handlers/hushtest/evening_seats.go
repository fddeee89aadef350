package hushtest

import (
	"errors"
	"fmt"
	"slices"

	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

// Story is how a guest came by a seat, or lost it.
type Story string

// The stories.
const (
	Stranger  Story = "never joined"
	Joined    Story = "joined"
	Latecomer Story = "was let into the game"
	Claimed   Story = "claimed a seat"
	MovedIn   Story = "opened a seat's link"
	Left      Story = "left"
	Removed   Story = "was removed"
	Displaced Story = "lost its seat to a claim"
	MovedOut  Story = "moved its seat"
)

// claim is a request for a seat or, if it names none, a latecomer's request to play.
type claim struct {
	by   *Guest
	seat game.Seat
}

// intent is one step of a plan. If it names no guest, any guest who is offered the action takes it.
type intent struct {
	action string
	by     *Guest
}

// toleratedRefusals are the refusals that an offered command may meet. A link can be
// opened by a browser that its owner's page knows nothing about, and the clues for computers repeat.
var toleratedRefusals = map[string]error{"TakeTransfer": access.ErrSeenOther, "clues": decrypt.ErrClueUsed}

// intruderActions are the actions that an intruder borrows from others.
var intruderActions = []string{"clue", "clues", "answer", "chat", "pass", "Approve", "TakeOver", "TakeBack", "End"}

// planSeatChange plans for a player, the Encryptor if there is one, to lose a seat and
// refreshObservations for another within the turn. Chance alone would seldom do that.
func (e *Evening) planSeatChange() {
	g, other := oneOf(e, e.Guests...), oneOf(e, e.Guests...)
	for _, candidate := range e.Guests {
		if o, ok := candidate.Sees.Played.(*decrypt.Observation); ok && o.Now.Code.Complete() {
			g = candidate
		}
	}
	lose := oneOf(e,
		[]intent{{"Leave", g}},
		[]intent{{"OfferTransfer", g}, {"TakeTransfer", nil}},
		[]intent{{"sleep", g}, {"Claim", nil}, {"Approve", nil}, {"wake", g}},
	)
	regain := oneOf(e,
		[]intent{{"Join", g}, {"Enter", g}, {"Approve", nil}},
		[]intent{{"sleep", other}, {"Claim", g}, {"Approve", nil}},
		[]intent{{"OfferTransfer", other}, {"TakeTransfer", g}},
	)
	e.plan = slices.Concat(lose, regain)
}

func (e *Evening) follow(offers []offer) error {
	next := e.plan[0]
	e.plan = e.plan[1:]
	switch next.action {
	case "sleep":
		return e.sleep(next.by)
	case "wake":
		next.by.Asleep = false
		return e.wait(0)
	}
	offers = slices.DeleteFunc(offers, func(o offer) bool { return o.action != next.action || next.by != nil && o.to != next.by })
	if len(offers) == 0 {
		e.plan = nil
		return e.wait(0)
	}
	chosen := oneOf(e, offers...)
	return e.send(chosen.to, chosen, true)
}

// intrude sends what someone else was offered, or asks for a side or seat that may be barred.
func (e *Evening) intrude(g *Guest, offers []offer) error {
	tried := offerOf(g, room.Claim{Seat: oneOf(e, e.Guests...).Seat})
	others := slices.DeleteFunc(slices.Clone(offers), func(o offer) bool { return !slices.Contains(intruderActions, o.action) })
	borrows := e.IntN(3) > 0
	switch {
	case borrows && len(others) > 0:
		tried = oneOf(e, others...)
	case g.Seat != "" && g.Sees.You.Side == 0 && !g.Sees.InLobby():
		tried = offerOf(g, room.Enter{Side: oneOf(e, game.Sides[:]...)})
	}
	_, isMove := tried.command.(room.Play)
	own := slices.IndexFunc(offers, func(own offer) bool {
		return own.to == g && own.action == tried.action && (isMove || own.command == tried.command)
	})
	if own >= 0 { // A move is made from its own seat's key and step.
		return e.send(g, offers[own], true)
	}
	return e.send(g, tried, false)
}

func (e *Evening) send(by *Guest, o offer, offered bool) error {
	command := e.fill(o)
	err := e.Room.Do(room.Request{Caller: by.Caller, Match: by.Sees.Match, Command: command})
	e.Diary = append(e.Diary, Act{Action: o.action, Seat: by.Seat, Refusal: err})
	_, refused := errors.AsType[*game.Refusal](err)
	// Between games a member is offered no claim, and making one harms nobody.
	harmless := o.action == "Claim" && by.Seat != "" && !by.Sees.Running()
	switch {
	case refused && (!offered || errors.Is(err, toleratedRefusals[o.action])):
		return nil
	case err != nil:
		return fmt.Errorf("%q was offered to %q: %w", o.action, by.Seat, err)
	case !offered && !harmless:
		return fmt.Errorf("%q was not offered to %q, and was accepted", o.action, by.Seat)
	}
	e.trackSeats(by, command)
	return nil
}

// trackSeats updates the test's own record of who sits where, after an accepted command.
func (e *Evening) trackSeats(by *Guest, command room.Command) {
	switch command := command.(type) {
	case room.Join:
		e.arrivals++
		by.Seat, by.Story = room.SeatOf(e.arrivals), Joined
	case room.AddComputer, room.SwitchGame: // Computers are numbered like anyone else.
		for e.Room.State().ObservePublic().People.Get(room.SeatOf(e.arrivals + 1)).Computer {
			e.arrivals++
		}
	case room.Leave:
		e.unseat(by.Seat, Left)
	case room.Remove:
		e.unseat(command.Seat, Removed)
	case room.TakeTransfer:
		seat := e.Guests[slices.IndexFunc(e.Guests, func(g *Guest) bool { return g.Sees.Transfer == command.Token })].Seat
		e.unseat(seat, MovedOut)
		by.Seat, by.Story = seat, MovedIn
	case room.TakeBack:
		e.trackTakeBack(by)
	case room.Claim:
		e.claims = append(e.claims, claim{by, command.Seat})
	case room.Enter:
		if e.Room.State().Observe(by.Caller).Pending == nil { // They were let in at once, with no claim to number.
			by.Story = Latecomer
			return
		}
		e.claims = append(e.claims, claim{by: by})
	case room.Approve:
		approved := e.claims[command.Claim-1]
		if approved.seat == "" {
			approved.by.Story = Latecomer
			return
		}
		e.unseat(approved.seat, Displaced)
		approved.by.Seat, approved.by.Story = approved.seat, Claimed
	}
}

// trackTakeBack has to ask the room whether a former host got their old seat or a new one.
func (e *Evening) trackTakeBack(by *Guest) {
	if by.Seat != "" {
		return
	}
	seat, _ := e.Room.State().SeatOf(by.Caller.Session())
	if seat == room.SeatOf(e.arrivals+1) {
		e.arrivals++
	}
	e.unseat(seat, Displaced)
	by.Seat, by.Story = seat, Joined
}

func (e *Evening) unseat(seat game.Seat, story Story) {
	for _, g := range e.Guests {
		if g.Seat == seat {
			g.Seat, g.Story = "", story
		}
	}
}
