package room_test

import (
	"slices"
	"testing"
	"time"

	"hushword/handlers/hushtest"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/gametest"
	"hushword/internal/game/secretcodes"
	"hushword/internal/room"
	"hushword/internal/words/importer"
)

// commands returns one of every kind, and more where it matters which seat or side is named.
func (p *party) commands(name string) []room.Command {
	o := p.sees(name)
	all := []room.Command{
		room.Join{Name: "Kite"}, room.SayNew{}, room.Rename{Name: "Kite"}, room.Leave{}, room.TakeOver{}, room.Lock{}, room.Unlock{},
		room.Sit{}, room.Watch{}, room.JoinTeam{Side: 2}, room.Shuffle{}, room.DropAbsentees{},
		room.SetOptions{Writing: new(60), Answering: new(60)}, room.SetOptions{Game: secretcodes.Options{Tokens: 11}},
		room.SetWords{Reading: importer.Reading{Words: gametest.Words(40)}},
		room.Start{}, room.Rematch{}, room.Redeal{}, room.End{}, room.ToLobby{}, room.Pause{}, room.Resume{},
		room.SwitchGame{Game: secretcodes.Game.ID}, room.Enter{Side: 1}, room.Withdraw{}, room.Approve{Claim: 1}, room.Deny{Claim: 1},
		room.OfferTransfer{}, room.CancelTransfer{}, room.TakeTransfer{Token: p.sees("Lark").Transfer},
	}
	for _, person := range o.People {
		seat := person.Seat
		all = append(all, room.Claim{Seat: seat}, room.Remove{Seat: seat}, room.HandOver{Seat: seat}, room.GiveSeat{Seat: seat}, room.Bench{Seat: seat})
	}
	player := gametest.Player{Rand: p.rng}
	for _, offer := range gametest.Offers(o.Played) {
		all = append(all, room.Play{Step: offer.Step, Move: player.Move(offer.Name, o.Played, nil)})
	}
	return all
}

// Readers share a state without a lock, and a change that cannot be stored is dropped.
func TestADecisionNeverAltersTheStateThatItIsGiven(t *testing.T) {
	p := teams(t)
	for i, scene := range []func(){
		func() { p.do("Wren", room.SetOptions{Writing: new(300), Answering: new(300)}) },
		func() { p.do("Wren", room.Start{}) },
		func() { p.join("Finch") },
		func() { p.sleep("Robin") },
		func() { p.do("new phone", room.Claim{Seat: p.seat("Robin")}) },
		func() { p.link("Lark") },
		func() { p.do("Wren", room.Approve{Claim: 1}) },
		func() { p.play("Wren", decrypt.GiveClues{Clues: [3]string{"hinta", "hintb", "hintc"}}) },
		func() { p.do("Wren", room.Pause{}) },
		func() { p.do("Swift", room.Leave{}) },
		func() { p.do("Wren", room.End{}) },
		func() { p.do("Wren", room.SwitchGame{Game: secretcodes.Game.ID}) },
		func() { p.do("Wren", room.SetOptions{Game: secretcodes.Options{Tokens: 10}}) },
		func() { p.do("Wren", room.Start{}) },
		func() { p.play("Wren", secretcodes.GiveClue{Word: "hint", Number: 1}) },
		func() { p.sleep("Wren") },
	} {
		scene()
		copied := p.restore()
		for _, name := range []string{"Wren", "Lark", "Robin", "Swift", "Finch", "new phone"} {
			for _, command := range p.commands(name) {
				_, _ = p.decide(name, command) // Accepted or refused, it must leave no mark.
			}
		}
		_, err := p.state.Tick(room.Inputs{Now: p.now.Add(time.Hour), Heard: p.heard})
		hushtest.Must(t, err)
		if !hushtest.SameRoom(p.state, copied) || !slices.Equal(p.state.ObservePublic().People, copied.ObservePublic().People) {
			t.Fatalf("after scene %d, the room was\n%+v\nand is now\n%+v", i, copied, p.state)
		}
	}
}
