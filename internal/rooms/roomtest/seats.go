package roomtest

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"hushword/internal/game"
	"hushword/internal/game/decrypt"
)

// Story is how a browser came by its seat, or lost it.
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

// claim is for a seat or, with none, for a latecomer's place.
type claim struct {
	by   *Browser
	seat game.Seat
}

// intent is one step of a plan. With no browser, it is for whoever is offered it.
type intent struct {
	action string
	by     *Browser
}

// excuses are the refusals that an offered form may meet. A seat that is already
// claimed stays on offer so that its true owner learns of the other claim, and a
// link can be opened by a browser that its owner's page knows nothing about.
var excuses = map[string]string{"claim": "refuse.claimed", "enter": "refuse.claimed", "move": "refuse.seen-other-side"}

// scheme plans for a player, the Encryptor if there is one, to lose a seat and
// look for another within the turn. Chance alone would seldom do that.
func (e *Evening) scheme() {
	b, other := oneOf(e, e.Browsers...), oneOf(e, e.Browsers...)
	for _, candidate := range e.Browsers {
		if board, ok := candidate.View.Board.(*decrypt.Board); ok && board.Act.Code != "" {
			b = candidate
		}
	}
	lose := oneOf(e,
		[]intent{{"leave", b}},
		[]intent{{"transfer", b}, {"move", nil}},
		[]intent{{"sleep", b}, {"claim", nil}, {"approve", nil}, {"wake", b}},
	)
	regain := oneOf(e,
		[]intent{{"join", b}, {"enter", b}, {"approve", nil}},
		[]intent{{"sleep", other}, {"claim", b}, {"approve", nil}},
		[]intent{{"transfer", other}, {"move", b}},
	)
	e.plan = slices.Concat(lose, regain)
}

func (e *Evening) follow(forms []form) error {
	next := e.plan[0]
	e.plan = e.plan[1:]
	switch next.action {
	case "sleep":
		return e.sleep(next.by)
	case "wake":
		next.by.Asleep = false
		return e.wait(0)
	}
	forms = slices.DeleteFunc(forms, func(f form) bool { return f.Action != next.action || next.by != nil && f.by != next.by })
	if len(forms) == 0 {
		e.plan = nil
		return e.wait(0)
	}
	return e.post(oneOf(e, forms...), true)
}

// intrude posts a form from someone else's page, or asks for a side or seat that may be barred.
func (e *Evening) intrude(b *Browser, forms []form) error {
	f := form{Offer: &game.Offer{Action: "claim"}, about: []string{string(oneOf(e, e.Browsers...).Seat)}}
	borrowed := slices.DeleteFunc(slices.Clone(forms), func(f form) bool {
		return !slices.Contains([]string{"clue", "clues", "answer", "chat", "pass", "approve", "takeover", "end"}, f.Action)
	})
	switch {
	case len(borrowed) > 0 && e.IntN(3) > 0:
		f = oneOf(e, borrowed...)
	case b.View.Alerts.Watcher != nil:
		f = form{Offer: &game.Offer{Action: "enter", Match: b.View.Menu.Leave.Match}, number: 1 + e.IntN(2)}
	}
	f.by = b
	return e.post(f, slices.ContainsFunc(forms, func(own form) bool {
		return own.by == b && own.Action == f.Action && own.number == f.number && (f.Action != "claim" || slices.Contains(own.about, f.about[0]))
	}))
}

func (e *Evening) post(f form, offered bool) error {
	e.note(f.Action, f.by)
	fields := e.fill(f)
	err := e.Room.Do(f.by.Caller, f.Action, fields)
	e.Diary[len(e.Diary)-1].Refusal = err
	refusal, refused := errors.AsType[*game.Refusal](err)
	switch {
	case refused && (!offered || excuses[f.Action] == refusal.Message.ID):
		return nil
	case err != nil:
		return fmt.Errorf("%q was offered to %q: %w", f.Action, f.by.Seat, err)
	// Between games a claim has no form on a member's page, and harms nobody.
	case !offered && (f.Action != "claim" || f.by.View.Door != nil || f.by.View.Lobby == nil && f.by.View.After == nil):
		return fmt.Errorf("%q was not offered to %q, and was accepted", f.Action, f.by.Seat)
	}
	e.reckon(f, fields)
	return nil
}

// reckon follows the seats through an accepted form.
func (e *Evening) reckon(f form, fields url.Values) {
	switch b := f.by; f.Action {
	case "join":
		e.arrivals++
		b.Seat, b.Story = game.Seat("p"+strconv.Itoa(e.arrivals)), Joined
	case "leave":
		e.unseat(b.Seat, Left)
	case "remove":
		e.unseat(game.Seat(fields.Get("player")), Removed)
	case "move":
		e.unseat(game.Seat(f.about[1]), MovedOut)
		b.Seat, b.Story = game.Seat(f.about[1]), MovedIn
	case "claim", "enter":
		e.claims = append(e.claims, claim{b, game.Seat(fields.Get("seat"))})
	case "approve":
		cl := e.claims[f.number-1]
		if cl.seat == "" {
			cl.by.Story = Latecomer
			return
		}
		e.unseat(cl.seat, Displaced)
		cl.by.Seat, cl.by.Story = cl.seat, Claimed
	}
}

func (e *Evening) unseat(seat game.Seat, story Story) {
	for _, b := range e.Browsers {
		if b.Seat == seat {
			b.Seat, b.Story = "", story
		}
	}
}
