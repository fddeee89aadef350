package roomtest

import (
	"net/url"
	"strconv"

	"hushword/internal/game"
	"hushword/internal/game/gametest"
	"hushword/internal/rooms"
)

// form is an offer in a browser's view.
type form struct {
	*game.Offer
	by     *Browser
	number int      // the team or claim that the form is about
	about  []string // the seats, games or link to choose from
}

// weights say how likely each action is, among those that somebody is offered.
var weights = map[string]int{
	"clue": 300, "guess": 400, "stop": 60, "handover": 60, "clues": 400, "answer": 400, "pass": 200,
	"draft": 30, "chat": 12, "note": 12,
	"join": 25, "rename": 1, "leave": 5, "new": 5, "host": 2, "remove": 4, "lock": 1, "unlock": 30, "takeover": 60,
	"team": 20, "sit": 30, "watch": 2, "shuffle": 10, "pick": 40, "bench": 5, "drop": 30, "options": 200,
	"start": 500, "rematch": 500, "redeal": 3, "end": 3, "lobby": 60, "game": 30, "pause": 5, "resume": 40,
	"claim": 40, "enter": 15, "withdraw": 10, "approve": 300, "deny": 40,
	"transfer": 4, "stay": 10, "move": 100,
}

// forms lists everything on a browser's page but the host's own word list.
func (b *Browser) forms(forms []form) []form {
	add := func(number int, about []string, offers ...*game.Offer) {
		for _, offer := range offers {
			if offer != nil {
				forms = append(forms, form{offer, b, number, about})
			}
		}
	}
	next := func(n rooms.Next) {
		add(0, nil, n.Start, n.Drop)
		if len(n.Others) > 0 {
			add(0, n.Others, n.Switch)
		}
	}
	v := b.View
	add(0, nil, gametest.Offers(v.Board)...)
	add(0, nil, v.Clock.Pause, v.Clock.Resume, v.Alerts.Withdraw, v.Alerts.TakeOver)
	for _, r := range v.Alerts.Requests {
		add(r.ID, nil, r.Approve, r.Deny)
	}
	if t := v.Alerts.Transfer; t != nil {
		add(0, nil, t.Stay)
	}
	if w := v.Alerts.Watcher; w != nil {
		add(0, seatsOf(w.Reclaim.Seats), w.Reclaim.Claim, w.New, w.Sit, w.Watch)
		for _, side := range w.Sides {
			add(int(side), nil, w.Enter)
		}
	}
	if d := v.Door; d != nil {
		add(0, seatsOf(d.Reclaim.Seats), d.Reclaim.Claim, d.Join)
	}
	if l := v.Lobby; l != nil {
		next(l.Next)
		add(0, nil, l.Shuffle, l.Sit, l.Watch, l.Options.Set)
		for _, g := range append([]rooms.Group{l.Waiting}, l.Groups...) {
			add(int(g.Team), nil, g.Join)
			for _, chip := range g.Chips {
				add(0, []string{string(chip.Seat)}, g.Move)
			}
		}
	}
	if a := v.After; a != nil {
		next(a.Next)
		add(0, nil, a.Lobby)
	}
	if m := v.Menu; m != nil {
		add(0, seatsOf(m.Others), m.Rename, m.Transfer, m.Leave, m.HandOver, m.Remove, m.Lock, m.Unlock, m.Redeal.Deal, m.End)
	}
	return forms
}

func seatsOf(choices []rooms.Choice) (seats []string) {
	for _, choice := range choices {
		seats = append(seats, string(choice.Seat))
	}
	return seats
}

func (e *Evening) fill(f form) url.Values {
	boards := make([]any, len(e.Browsers))
	for i, b := range e.Browsers {
		boards[i] = b.View.Board
	}
	fields := e.Fill(f.Action, f.by.View.Board, boards)
	fields.Set("match", strconv.Itoa(f.Match))
	fields.Set("step", strconv.Itoa(f.Step))
	switch f.Action {
	case "join", "rename":
		e.names++
		fields.Set("name", "Wren "+strconv.Itoa(e.names))
		fields.Set("new", oneOf(e, "", "yes"))
	case "team", "enter":
		fields.Set("team", strconv.Itoa(f.number))
	case "approve", "deny":
		fields.Set("claim", strconv.Itoa(f.number))
	case "host", "remove", "pick", "bench":
		fields.Set("player", oneOf(e, f.about...))
	case "claim":
		fields.Set("seat", oneOf(e, f.about...))
	case "game":
		fields.Set("game", oneOf(e, f.about...))
	case "move":
		fields.Set("token", f.about[0])
	case "options":
		options := f.by.View.Lobby.Options
		fields.Set("timer", oneOf(e, "0", "30", "30", "60"))
		if len(options.TokenChoices) > 0 {
			fields.Set("tokens", strconv.Itoa(oneOf(e, options.TokenChoices...)))
		}
	}
	return fields
}

func oneOf[T any](e *Evening, choices ...T) T { return choices[e.IntN(len(choices))] }
