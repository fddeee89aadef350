package secretcodes_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/gametest"
	"hushword/internal/game/secretcodes"
)

const (
	wren, robin, lark game.Seat = "Wren", "Robin", "Lark"
	spectator         game.Seat = ""

	// The keys, card by card: Agent, bystander or X for an assassin.
	wrenKey  = "AAAAAAAAA.............XXX"
	robinKey = "AAA.....XAAAAA.......XA.X"
	hidden   = "?????????????????????????"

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
	return &table{t, secretcodes.Game.Rules[0].Apply(deal)}
}

func (t *table) seenBy(seat game.Seat) *secretcodes.Observation {
	o, _ := t.match.Observe(seat, game.Table{}).(*secretcodes.Observation)
	return o
}

// turn is the latest one, as a seat sees it.
func (t *table) turn(seat game.Seat) secretcodes.Turn {
	turns := t.seenBy(seat).Turns
	return turns[len(turns)-1]
}

func (t *table) apply(events []game.Event) { t.match = game.ApplyAll(t.match, events) }

func (t *table) step() int { return t.seenBy(spectator).Step }

func (t *table) try(seat game.Seat, move game.Move) error { return t.tryAt(t.step(), seat, move) }

func (t *table) tryAt(step int, seat game.Seat, move game.Move) error {
	events, err := t.match.Decide(game.Attempt{Seat: seat, Step: step, Move: move}, game.Table{}, rand.New(rand.NewPCG(1, 1)))
	t.apply(events)
	return err
}

func (t *table) do(seat game.Seat, move game.Move) {
	t.Helper()
	if err := t.try(seat, move); err != nil {
		t.Fatalf("%s, %#v: %v", seat, move, err)
	}
}

func (t *table) clue(seat game.Seat, number int) {
	t.Helper()
	t.do(seat, secretcodes.GiveClue{Word: "hint", Number: number})
}

func (t *table) tap(seat game.Seat, cards ...int) {
	t.Helper()
	for _, card := range cards {
		t.do(seat, secretcodes.Guess{Card: card})
	}
}

// expect checks the phase, and whom the game is waiting for.
func (t *table) expect(phase string, seats ...game.Seat) {
	t.Helper()
	hushtest.Equal(t, "phase", t.match.Status().Phase, phase)
	if waiting := t.seenBy(spectator).Waiting; !slices.Equal(waiting, seats) {
		t.Fatalf("waiting for %v, want %v", waiting, seats)
	}
}

func (t *table) score(found, tokens int) {
	t.Helper()
	o := t.seenBy(spectator)
	hushtest.Equal(t, "found and tokens", [2]int{o.Found, o.Tokens}, [2]int{found, tokens})
}

// keys spells both keys as a seat sees them, like the constants above, with ? for a card that says nothing.
func (t *table) keys(seat game.Seat) (keys [2]string) {
	letters := map[secretcodes.Role]string{secretcodes.Agent: "A", secretcodes.Bystander: ".", secretcodes.Assassin: "X", "": "?"}
	for _, card := range t.seenBy(seat).Cards {
		for k, role := range card.Keys {
			keys[k] += letters[role]
		}
	}
	return keys
}
