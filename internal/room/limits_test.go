package room_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/secretcodes"
	"hushword/internal/room"
	"hushword/internal/room/access"
	"hushword/internal/room/talk"
)

// repeat plays until it is refused, and returns how many moves were taken. It leaves the party as it was.
func (p *party) repeat(name string, want *game.Refusal, play func(o game.Observation, n int) room.Command) int {
	state, caller := p.state, access.NewCaller(name)
	for n := range 20_000 {
		o := state.Observe(caller)
		result, err := state.Decide(room.Request{Caller: caller, Match: o.Match, Command: play(o.Played, n)}, p.inputs())
		if err != nil {
			hushtest.Refused(p, err, want)
			_, err = state.Decide(room.Request{Caller: access.NewCaller("Wren"), Match: o.Match, Command: room.End{}}, p.inputs())
			hushtest.Must(p, err)
			return n
		}
		state = result.Next
	}
	p.Fatal("there is no limit")
	return 0
}

func TestNotesDraftsAndChatHaveLimits(t *testing.T) {
	p := teams(t)
	p.do("Wren", room.Start{})
	p.play("Wren", decrypt.GiveClues{Clues: [3]string{"hinta", "hintb", "hintc"}})
	hushtest.Equal(t, "notes", p.repeat("Robin", decrypt.ErrManyNotes, func(_ game.Observation, n int) room.Command {
		return room.Play{Move: decrypt.Note{Column: 1, Text: strconv.Itoa(n)}}
	}), 500)
	hushtest.Equal(t, "picks", p.repeat("Robin", decrypt.ErrManyPicks, func(o game.Observation, n int) room.Command {
		return room.Play{Step: o.(*decrypt.Observation).Step, Move: decrypt.Draft{Picks: decrypt.Code{1 + n%2}}}
	}), 200)
	hushtest.Equal(t, "lines of 5,000 bytes", p.repeat("Robin", talk.ErrFull, func(_ game.Observation, n int) room.Command {
		return room.Chat{Earlier: n, Text: strings.Repeat("👨‍👩‍👧‍👦", 200)}
	}), 82)
}

func TestAMatchHasALimitOfMoves(t *testing.T) {
	p := pair(t)
	p.do("Wren", room.SetOptions{Writing: new(30), Answering: new(30)})
	p.do("Wren", room.Start{})
	for range 9 {
		p.play(p.up(), secretcodes.GiveClue{Word: "hint", Number: 1})
		p.wait(30 * time.Second)
	}
	hushtest.Equal(t, "hand-overs after 19 moves", p.repeat("Robin", room.ErrMatchFull, func(o game.Observation, _ int) room.Command {
		return room.Play{Step: o.(*secretcodes.Observation).Step, Move: secretcodes.HandOver{}}
	}), 10_000-19)
}

func TestAFullRoomFinishesItsGameAndDealsNoMore(t *testing.T) {
	p := pair(t)
	p.record.Settings.StoredBytes = 64<<20 - 100
	p.restart(0)
	p.do("Wren", room.Start{})
	p.play("Wren", secretcodes.GiveClue{Word: "hint", Number: 1})
	p.do("Wren", room.End{})
	p.refuse("Wren", room.Rematch{}, room.ErrRoomFull)
	p.do("Wren", room.ToLobby{})
	p.restart(0)
	p.refuse("Wren", room.Start{}, room.ErrRoomFull)
}
