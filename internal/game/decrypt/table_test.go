package decrypt_test

import (
	"math/rand/v2"
	"net/url"
	"slices"
	"strconv"
	"testing"

	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/gametest"
)

// Wren, Robin and Finch are the first team. Lark and Swift are the second. Heron comes late.
const wren, robin, finch, lark, swift, heron game.Seat = "Wren", "Robin", "Finch", "Lark", "Swift", "Heron"

var everyone = []game.Seat{wren, robin, finch, lark, swift, heron}

type table struct {
	*testing.T
	match game.Match
	room  game.Table
	rng   *rand.Rand
	hints int
	code  string // of the latest clues
}

func sit(t *testing.T, changes ...func(*game.Setup)) *table {
	tb := &table{T: t, rng: rand.New(rand.NewPCG(1, 2))}
	setup := game.Setup{Words: []string{"Ocean", "Ice cream", "море", "猫", "Piano", "Tiger", "Cloud", "Anchor"}}
	for i, seat := range everyone {
		tb.room.People = append(tb.room.People, game.Person{Seat: seat, Name: string(seat)})
		if seat != heron {
			setup.Members = append(setup.Members, game.Member{Seat: seat, Side: game.Side(1 + i/3), Joined: i + 1})
		}
	}
	for _, change := range changes {
		change(&setup)
	}
	tb.match = game.ApplyAll(decrypt.Game.Empty, decrypt.Game.Deal(setup, tb.rng))
	return tb
}

func (t *table) view(seat game.Seat) game.View { return t.match.View(seat, t.room) }

func (t *table) board(seat game.Seat) *decrypt.Board {
	board, _ := t.view(seat).Board.(*decrypt.Board)
	return board
}

func (t *table) person(seat game.Seat) *game.Person {
	return &t.room.People[slices.Index(everyone, seat)]
}

func (t *table) apply(events []game.Event) { t.match = game.ApplyAll(t.match, events) }
func (t *table) leave(seat game.Seat)      { t.apply(t.match.Leave(seat, t.rng)) }

func (t *table) heronJoins(side game.Side) {
	t.apply(t.match.Join(game.Member{Seat: heron, Side: side, Joined: 6}, t.rng))
}

// step is the one that the forms now on screen carry.
func (t *table) step() int {
	for _, member := range t.match.Members() {
		for _, offer := range gametest.Offers(t.board(member.Seat)) {
			if offer.Action != "chat" && offer.Action != "note" {
				return offer.Step
			}
		}
	}
	return -1
}

func (t *table) tryAt(step int, seat game.Seat, action string, pairs ...string) error {
	fields := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		fields.Set(pairs[i], pairs[i+1])
	}
	events, err := t.match.Decide(game.Move{Seat: seat, Action: action, Step: step, Fields: fields}, t.room, t.rng)
	t.apply(events)
	return err
}

func (t *table) try(seat game.Seat, action string, pairs ...string) error {
	return t.tryAt(t.step(), seat, action, pairs...)
}

func (t *table) do(seat game.Seat, action string, pairs ...string) {
	t.Helper()
	if err := t.try(seat, action, pairs...); err != nil {
		t.Fatalf("%s %s %v: %v", seat, action, pairs, err)
	}
}

func clues(a, b, c string) []string { return []string{"clue1", a, "clue2", b, "clue3", c} }

func digits(code string) []string {
	return []string{"digit1", code[:1], "digit2", code[1:2], "digit3", code[2:]}
}

// up is the first of those whom the game is waiting for.
func (t *table) up() game.Seat { return t.view("").Waiting[0] }

// write has the Encryptor send three fresh clues, or the ones given.
func (t *table) write(given ...string) {
	t.Helper()
	for len(given) < 3 {
		t.hints++
		given = append(given, "hint "+strconv.Itoa(t.hints))
	}
	t.code = t.board(t.up()).Act.Code
	t.do(t.up(), "clues", clues(given[0], given[1], given[2])...)
}

func (t *table) wrong() string { return t.code[1:] + t.code[:1] }

func (t *table) answer(right bool) {
	t.Helper()
	if right {
		t.do(t.up(), "answer", digits(t.code)...)
	} else {
		t.do(t.up(), "answer", digits(t.wrong())...)
	}
}

// play takes a turn for each letter: . is clean, I is intercepted, M is miscommunicated and B is both.
func (t *table) play(turns string) {
	t.Helper()
	for _, turn := range turns {
		t.write()
		if t.match.Status().Phase == "intercept" {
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
	gametest.Equal(t, "phase", t.match.Status().Phase, phase)
	gametest.Equal(t, "waiting for", t.room.Names(slices.Sorted(slices.Values(t.view("").Waiting))), t.room.Names(slices.Sorted(slices.Values(seats))))
}

// tokens checks a team's interceptions and miscommunications.
func (t *table) tokens(team game.Side, interceptions, miscommunications int) {
	t.Helper()
	score := t.board("").Scores[team-1]
	gametest.Equal(t, "tokens", [2]int{score.Interceptions, score.Miscommunications}, [2]int{interceptions, miscommunications})
}
