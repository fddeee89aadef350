package hushtest

import (
	"math"
	"reflect"
	"slices"
	"strconv"

	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/gametest"
	"hushword/internal/game/rivalagents"
	"hushword/internal/game/secretcodes"
	"hushword/internal/room"
)

// offer is a command that an observation says would be accepted. What has to be typed is left blank.
type offer struct {
	action  string
	to      *Guest
	command room.Command
}

func offerOf(to *Guest, command room.Command) offer {
	return offer{reflect.TypeOf(command).Name(), to, command}
}

// weights say how likely each action is, among those that somebody is offered.
var weights = map[string]int{
	"clue": 300, "guess": 400, "stop": 60, "handover": 60, "clues": 400, "answer": 400, "pass": 200,
	"draft": 30, "Chat": 12, "note": 12, "unseal": 40, "name": 500, "pencil": 12, "prepare": 12, "point": 30,
	"Join": 25, "Rename": 1, "Leave": 5, "SayNew": 5, "HandOver": 2, "Remove": 4, "Lock": 1, "Unlock": 30, "TakeOver": 60,
	"TakeBack": 10, "Readmit": 60, "Dismiss": 3,
	"JoinTeam": 20, "Sit": 30, "Watch": 2, "Shuffle": 10, "GiveSeat": 40, "PutOnTeam": 5, "AskRematch": 30, "Bench": 5, "DropAbsentees": 200, "SetOptions": 200,
	"Start": 500, "Rematch": 500, "Redeal": 12, "End": 3, "ToLobby": 60, "SwitchGame": 30, "Pause": 5, "Resume": 40,
	"Claim": 40, "Enter": 15, "Withdraw": 10, "Approve": 300, "Deny": 40,
	"OfferTransfer": 4, "CancelTransfer": 10, "TakeTransfer": 100,
	"Say": 10, "AddComputer": 150, "StandIn": 150, "Return": 20, "AskForPicks": 300, "invite": 300,
	"pass-key": 150, "Volunteer": 100,
}

// offered lists everything that is open to those who are awake, but the host's own word list.
func (e *Evening) offered() []offer {
	e.offers = e.offers[:0]
	for _, g := range e.Guests {
		if !g.Asleep {
			e.offerPlay(g)
			e.offerSeats(g)
			e.offerHosting(g)
			e.offerNextGame(g)
			e.offerComputers(g)
		}
	}
	return e.offers
}

func (e *Evening) offer(to *Guest, may bool, command room.Command) {
	if may {
		e.offers = append(e.offers, offerOf(to, command))
	}
}

func (e *Evening) offerIfMay(to *Guest, command room.Command) {
	e.offer(to, to.Sees.May.To(command), command)
}

func (e *Evening) offerPlay(g *Guest) {
	if g.Sees.Played == nil {
		return
	}
	for _, move := range gametest.Offers(g.Sees.Played) {
		e.offers = append(e.offers, offer{move.Name, g, room.Play{Step: move.Step}})
	}
}

func (e *Evening) offerSeats(g *Guest) {
	o := g.Sees
	e.offerIfMay(g, room.Join{})
	e.offerIfMay(g, room.Chat{Earlier: o.Chat.NextBy(g.Seat), Text: "hint"})
	e.offerIfMay(g, room.Say{Earlier: o.Talk.NextBy(g.Seat), Text: "hello"})
	e.offerIfMay(g, room.Rename{})
	e.offerIfMay(g, room.SayNew{})
	e.offerIfMay(g, room.Leave{})
	e.offerIfMay(g, room.Withdraw{})
	e.offerIfMay(g, room.OfferTransfer{})
	e.offerIfMay(g, room.CancelTransfer{})
	for _, seat := range o.Claimable {
		e.offerIfMay(g, room.Claim{Seat: seat})
	}
	for _, open := range o.OpenSides {
		e.offerIfMay(g, room.Enter{Side: open.Side})
	}
	for _, open := range o.Claims {
		e.offer(g, true, room.Approve{Claim: open.ID})
		e.offer(g, true, room.Deny{Claim: open.ID})
	}
	for _, owner := range e.Guests {
		if owner != g && !owner.Asleep && owner.Sees.Transfer != "" {
			e.offer(g, o.InLobby() || o.You.Side == 0, room.TakeTransfer{Token: owner.Sees.Transfer, GivesUp: g.Seat})
		}
	}
}

func (e *Evening) offerHosting(g *Guest) {
	o, may := g.Sees, &g.Sees.May
	e.offerIfMay(g, room.TakeOver{})
	e.offerIfMay(g, room.TakeBack{})
	e.offerIfMay(g, room.Readmit{})
	e.offerIfMay(g, room.Dismiss{UpTo: math.MaxInt})
	e.offerIfMay(g, room.Lock{})
	e.offerIfMay(g, room.Unlock{})
	e.offerIfMay(g, room.Pause{})
	e.offerIfMay(g, room.Resume{})
	e.offerIfMay(g, room.Redeal{})
	e.offerIfMay(g, room.End{})
	if !may.To(room.HandOver{}) && !may.To(room.Remove{}) {
		return
	}
	for _, p := range o.People {
		if !p.Gone && p.Seat != g.Seat && (!p.Computer || p.StandIn) {
			e.offerIfMay(g, room.HandOver{Seat: p.Seat})
			e.offerIfMay(g, room.Remove{Seat: p.Seat})
		}
	}
}

func (e *Evening) offerNextGame(g *Guest) {
	o, may := g.Sees, &g.Sees.May
	e.offerIfMay(g, room.Sit{})
	e.offerIfMay(g, room.Watch{})
	if o.Next == nil {
		return
	}
	e.offerIfMay(g, room.Volunteer{})
	e.offerIfMay(g, room.Start{})
	e.offerIfMay(g, room.Rematch{Newcomers: o.Next.NewcomersSum})
	e.offerIfMay(g, room.AskRematch{})
	e.offerIfMay(g, room.ToLobby{})
	e.offerIfMay(g, room.DropAbsentees{})
	e.offerIfMay(g, room.SetOptions{})
	e.offerIfMay(g, room.Shuffle{Shuffles: o.Next.Shuffles})
	for _, side := range game.Sides {
		e.offerIfMay(g, room.JoinTeam{Side: side})
	}
	for _, other := range o.Next.Games {
		e.offer(g, may.To(room.SwitchGame{}) && other != o.Game, room.SwitchGame{Game: other.ID})
	}
	for _, p := range o.People {
		e.offer(g, may.To(room.GiveSeat{}) && p.Side == 0, room.GiveSeat{Seat: p.Seat})
		e.offer(g, may.To(room.PutOnTeam{}) && p.Side != 0, room.PutOnTeam{Seat: p.Seat, Side: p.Side.Other()})
		e.offer(g, may.To(room.Bench{}) && p.Side != 0, room.Bench{Seat: p.Seat})
	}
}

func (e *Evening) offerComputers(g *Guest) {
	o := g.Sees
	for _, side := range o.Computers.Sides {
		e.offer(g, e.Computers, room.AddComputer{Side: side, Arrivals: o.Arrivals})
	}
	for _, seat := range o.Computers.Seats {
		e.offer(g, e.Computers, room.StandIn{Seat: seat})
	}
	e.offerIfMay(g, room.Return{})
	e.offerIfMay(g, room.AskForPicks{Step: o.Status.Step})
}

// readable puts numbers in place of a move's made-up clues, since a computer reads those and no list has them.
func (e *Evening) readable(move game.Move) game.Move {
	next := func() string {
		e.clues++
		return strconv.Itoa(e.clues % 100)
	}
	switch move := move.(type) {
	case secretcodes.GiveClue:
		return secretcodes.GiveClue{Word: next(), Number: move.Number, Meant: move.Meant}
	case rivalagents.GiveClue:
		move.Word = next()
		return move
	case decrypt.GiveClues:
		return decrypt.GiveClues{Clues: [3]string{next(), next(), next()}}
	}
	return move
}

// choose picks by the weights of actions, so that an action is no likelier for being offered to many guests.
func (e *Evening) choose(offers []offer) offer {
	var chosen string
	seen, total := make(map[string]bool, len(weights)), 0
	for _, o := range offers {
		if seen[o.action] {
			continue
		}
		seen[o.action] = true
		total += weights[o.action]
		if e.IntN(total) < weights[o.action] {
			chosen = o.action
		}
	}
	return oneOf(e, slices.DeleteFunc(offers, func(o offer) bool { return o.action != chosen })...)
}

// fill returns an offer's command with its blanks filled in.
func (e *Evening) fill(o offer) room.Command {
	switch command := o.command.(type) {
	case room.Play:
		command.Move = e.Move(o.action, o.to.Sees.Played, e.table())
		if e.Computers {
			command.Move = e.readable(command.Move)
		}
		return command
	case room.Join:
		return room.Join{Name: e.newName(), New: oneOf(e, false, true)}
	case room.Rename:
		return room.Rename{Name: e.newName()}
	case room.SetOptions:
		command.Writing, command.Answering = new(oneOf(e, 0, 30, 30, 60)), new(oneOf(e, 0, 30, 30, 60))
		if o.to.Sees.Game.ID == decrypt.Game.ID {
			command.Game = decrypt.Options{Pace: oneOf(e, decrypt.InTurns, decrypt.Together)}
		}
		if o.to.Sees.Game.ID == secretcodes.Game.ID {
			command.Game = secretcodes.Options{Tokens: oneOf(e, secretcodes.TokenChoices[:]...), Sides: e.sides}
		}
		return command
	}
	return o.command
}

func (e *Evening) newName() string {
	e.names++
	return e.Names[e.names%len(e.Names)] + " " + strconv.Itoa(e.names)
}

// table returns what the match's players know of it.
func (e *Evening) table() (table []game.Observation) {
	for _, g := range e.Guests {
		if g.Sees.You.Side != 0 {
			table = append(table, g.Sees.Played)
		}
	}
	return table
}

// CanMoveOn reports whether a viewer is offered something that brings the next game, or the end of this one, nearer.
func CanMoveOn(o *room.Observation) bool {
	if o.Door != nil || !o.Running() {
		return o.May.To(room.Start{}) || o.May.To(room.ToLobby{})
	}
	return slices.ContainsFunc(gametest.Offers(o.Played), gametest.Offer.Advances)
}
