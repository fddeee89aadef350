package secretcodes_test

import (
	"math/rand/v2"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"hushword/internal/game"
	"hushword/internal/game/gametest"
	"hushword/internal/game/secretcodes"
)

const (
	wren, robin, lark game.Seat = "p1", "p2", "p3"

	// The keys, card by card: Agent, bystander or X for an assassin.
	wrenKey  = "AAAAAAAAA.............XXX"
	robinKey = "AAA.....XAAAAA.......XA.X"

	shared     = 0  // to 2
	onlyWrens  = 3  // to 7: Wren's agents, and bystanders for Robin
	wrensTrap  = 8  // Wren's agent, and an assassin for Robin
	onlyRobins = 9  // to 13
	nobody     = 14 // to 20: bystanders on both keys
	deadly     = 24
)

var (
	wrensAgents  = []int{0, 1, 2, 3, 4, 5, 6, 7, 8}
	robinsOthers = []int{9, 10, 11, 12, 13, 22}
	roles        = map[rune]secretcodes.Role{'A': secretcodes.Agent, '.': secretcodes.Bystander, 'X': secretcodes.Assassin}
)

// table is Wren and Robin at a board whose keys the test knows.
type table struct {
	*testing.T
	match game.Match
	room  game.Table
}

// sit deals a board that begins with these words.
func sit(t *testing.T, tokens int, words ...string) *table {
	deal := secretcodes.Dealt{Seats: [2]game.Seat{wren, robin}, Words: [25]string(gametest.Words(25)), Tokens: tokens}
	copy(deal.Words[:], words)
	for k, key := range []string{wrenKey, robinKey} {
		for card, letter := range key {
			deal.Keys[k][card] = roles[letter]
		}
	}
	people := []game.Person{{Seat: wren, Name: "Wren"}, {Seat: robin, Name: "Robin"}, {Seat: lark, Name: "Lark"}}
	return &table{t, secretcodes.Game.Empty.Apply(deal), game.Table{People: people}}
}

func (t *table) view(seat game.Seat) game.View { return t.match.View(seat, t.room) }

func (t *table) board(seat game.Seat) *secretcodes.Board {
	board, _ := t.view(seat).Board.(*secretcodes.Board)
	return board
}

func (t *table) apply(events []game.Event) { t.match = game.ApplyAll(t.match, events) }

// step is the one that the forms now on screen carry.
func (t *table) step() int {
	for _, seat := range []game.Seat{wren, robin, lark} {
		if offers := gametest.Offers(t.board(seat)); len(offers) > 0 {
			return offers[0].Step
		}
	}
	return -1
}

func (t *table) try(seat game.Seat, action string, pairs ...string) error {
	return t.tryAt(t.step(), seat, action, pairs...)
}

func (t *table) tryAt(step int, seat game.Seat, action string, pairs ...string) error {
	fields := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		fields.Set(pairs[i], pairs[i+1])
	}
	events, err := t.match.Decide(game.Move{Seat: seat, Action: action, Step: step, Fields: fields}, t.room, rand.New(rand.NewPCG(1, 1)))
	t.apply(events)
	return err
}

func (t *table) do(seat game.Seat, action string, pairs ...string) {
	t.Helper()
	if err := t.try(seat, action, pairs...); err != nil {
		t.Fatalf("%s %s %v: %v", seat, action, pairs, err)
	}
}

func (t *table) clue(seat game.Seat, number int) {
	t.Helper()
	t.do(seat, "clue", "word", "hint", "number", strconv.Itoa(number))
}

func (t *table) tap(seat game.Seat, cards ...int) {
	t.Helper()
	for _, card := range cards {
		t.do(seat, "guess", "card", strconv.Itoa(card))
	}
}

// expect checks the phase, and whom the game is waiting for.
func (t *table) expect(phase string, seats ...game.Seat) {
	t.Helper()
	gametest.Equal(t, "phase", t.match.Status().Phase, phase)
	gametest.Equal(t, "waiting for", t.room.Names(t.view("").Waiting), t.room.Names(seats))
}

func (t *table) score(found, tokens int) {
	t.Helper()
	meter := t.board("").Meter
	gametest.Equal(t, "found and tokens", [2]int{meter.Found, meter.Tokens}, [2]int{found, tokens})
}

// spell writes a key as the constants above do, with ? for a card that says nothing.
func spell(board *secretcodes.Board, role func(secretcodes.Card) secretcodes.Role) string {
	letters := map[secretcodes.Role]string{secretcodes.Agent: "A", secretcodes.Bystander: ".", secretcodes.Assassin: "X", "": "?"}
	var key strings.Builder
	for _, card := range board.Cards {
		key.WriteString(letters[role(card)])
	}
	return key.String()
}

func (t *table) key(seat game.Seat) string {
	return spell(t.board(seat), func(c secretcodes.Card) secretcodes.Role { return c.Key })
}
