package decrypt_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/decrypt"
)

// Wren, Robin and Finch are the first team. Lark and Swift are the second. Heron comes late.
const wren, robin, finch, lark, swift, heron game.Seat = "Wren", "Robin", "Finch", "Lark", "Swift", "Heron"

const spectator game.Seat = ""

type table struct {
	*testing.T
	match game.Match
	room  game.Table
	rng   *rand.Rand
	hints int
	code  decrypt.Code // of the latest clues
}

func sit(t *testing.T, changes ...func(*game.Setup)) *table {
	tb := &table{T: t, room: game.Table{Seen: map[game.Seat]int{}}, rng: rand.New(rand.NewPCG(1, 2))}
	setup := game.Setup{Words: []string{"Ocean", "Ice cream", "море", "猫", "Piano", "Tiger", "Cloud", "Anchor"}}
	for i, seat := range []game.Seat{wren, robin, finch, lark, swift} {
		setup.Members = append(setup.Members, game.Member{Seat: seat, Side: game.Side(1 + i/3), Joined: i + 1})
	}
	for _, change := range changes {
		change(&setup)
	}
	tb.match = game.ApplyAll(decrypt.Game.Rules[0], decrypt.Game.Deal(setup, tb.rng))
	return tb
}

func (t *table) seenBy(seat game.Seat) *decrypt.Observation {
	o, _ := t.match.Observe(seat, t.room).(*decrypt.Observation)
	return o
}

// away has these players go quiet, and everyone else come back.
func (t *table) away(seats ...game.Seat) { t.room.Away = seats }

func (t *table) apply(events []game.Event) { t.match = game.ApplyAll(t.match, events) }
func (t *table) leave(seat game.Seat)      { t.apply(t.match.Leave(seat, t.rng)) }

func (t *table) heronJoins(side game.Side) {
	t.apply(t.match.Join(game.Member{Seat: heron, Side: side, Joined: 6}, t.rng))
}

func (t *table) step() int { return t.seenBy(spectator).Step }

func (t *table) tryAt(step int, seat game.Seat, move game.Move) error {
	events, err := t.match.Decide(game.Attempt{Seat: seat, Step: step, Move: move}, t.room, t.rng)
	t.apply(events)
	return err
}

func (t *table) try(seat game.Seat, move game.Move) error { return t.tryAt(t.step(), seat, move) }

func (t *table) do(seat game.Seat, move game.Move) {
	t.Helper()
	if err := t.try(seat, move); err != nil {
		t.Fatalf("%s, %#v: %v", seat, move, err)
	}
}

func clues(a, b, c string) decrypt.GiveClues { return decrypt.GiveClues{Clues: [3]string{a, b, c}} }
func picks(a, b, c int) decrypt.Draft        { return decrypt.Draft{Picks: decrypt.Code{a, b, c}} }

// talk is one of each move of the huddle.
var talk = []game.Move{picks(1, 0, 0), decrypt.Note{Column: 1, Text: "psst"}}

// up is the first of those whom the game is waiting for.
func (t *table) up() game.Seat { return t.seenBy(spectator).Waiting[0] }

// write has the Encryptor send three fresh clues, or the ones given.
func (t *table) write(given ...string) {
	t.Helper()
	for len(given) < 3 {
		t.hints++
		given = append(given, "hint "+strconv.Itoa(t.hints))
	}
	t.code = t.seenBy(t.up()).Now.Code
	t.do(t.up(), clues(given[0], given[1], given[2]))
}

func (t *table) wrong() decrypt.Code { return decrypt.Code{t.code[1], t.code[2], t.code[0]} }

func (t *table) answer(right bool) {
	t.Helper()
	if right {
		t.do(t.up(), decrypt.Answer{Code: t.code})
	} else {
		t.do(t.up(), decrypt.Answer{Code: t.wrong()})
	}
}

// play takes a turn for each letter: . is clean, I is intercepted, M is miscommunicated and B is both.
func (t *table) play(turns string) {
	t.Helper()
	for _, turn := range turns {
		t.write()
		if t.match.Status().Phase == decrypt.PhaseIntercept {
			t.answer(turn == 'I' || turn == 'B')
		}
		if !t.match.Status().Over() {
			t.answer(turn == '.' || turn == 'I')
		}
	}
}

// expect checks the phase, and whom the game is waiting for.
func (t *table) expect(phase string, seats ...game.Seat) {
	t.Helper()
	hushtest.Equal(t, "phase", t.match.Status().Phase, phase)
	if waiting := t.seenBy(spectator).Waiting; !slices.Equal(slices.Sorted(slices.Values(waiting)), slices.Sorted(slices.Values(seats))) {
		t.Fatalf("waiting for %v, want %v", waiting, seats)
	}
}

// tokens checks a team's interceptions and miscommunications.
func (t *table) tokens(team game.Side, interceptions, miscommunications int) {
	t.Helper()
	score := t.seenBy(spectator).Teams[team-1]
	hushtest.Equal(t, "tokens", [2]int{score.Interceptions, score.Miscommunications}, [2]int{interceptions, miscommunications})
}
