package twin_test

import (
	"errors"
	"slices"
	"strconv"
	"testing"

	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/secretcodes"
	"hushword/internal/rooms/roomtest"
)

// An evening goes on until it has shown everything asked of it, and fails if that takes this long.
const mostSteps = 5000

var everyViewer = []string{
	"side 1", "side 2", "spectator", television,
	string(roomtest.Stranger), string(roomtest.Joined), string(roomtest.Latecomer), string(roomtest.Claimed), string(roomtest.MovedIn),
	string(roomtest.Left), string(roomtest.Removed), string(roomtest.Displaced), string(roomtest.MovedOut),
}

func TestNobodyCanTellTwinGamesApart(t *testing.T) {
	for _, c := range []struct {
		game             *game.Game
		moments, secrets []string
	}{
		{secretcodes.Game, []string{"clue", "guess", "sudden-death", "over"}, []string{"key", "agents left"}},
		{
			decrypt.Game, []string{"clues", "intercept", "decode", "over", "Encryptor"},
			[]string{"keywords", "code", "withdrawn code", "interception", "drafted", "said", "noted"},
		},
	} {
		t.Run(c.game.ID, func(t *testing.T) {
			t.Parallel()
			tr := begin(t, c.game, c.game)
			missing := func() []string {
				return slices.DeleteFunc(slices.Concat(everyViewer, c.moments, c.secrets), func(what string) bool {
					return tr.covered[what]+tr.changed[what] >= 10
				})
			}
			for len(missing()) > 0 {
				if len(tr.Diary) > mostSteps {
					t.Fatalf("the evening never showed %q", missing())
				}
				if err := tr.step(); err != nil {
					t.Fatalf("after step %d, %v: %v", len(tr.Diary), tr.Last(), err)
				}
			}
			t.Logf("%d steps\ncompared: %v\nrewritten: %v", len(tr.Diary), tr.covered, tr.changed)
		})
	}
}

// leaky is a match whose views have been tampered with.
type leaky struct {
	game.Match
	plant plant
}

// plant copies something into v from the views of the match's members.
type plant func(v *game.View, members []game.View)

func (l leaky) Apply(e game.Event) game.Match { return leaky{l.Match.Apply(e), l.plant} }

func (l leaky) View(seat game.Seat, table game.Table) game.View {
	var members []game.View
	for _, m := range l.Members() {
		members = append(members, l.Match.View(m.Seat, table))
	}
	v := l.Match.View(seat, table)
	l.plant(&v, members)
	return v
}

// counting plants a number from each member's board in the page's #state.
func counting[B any](secret func(*B) int) plant {
	return func(v *game.View, members []game.View) {
		for i, member := range members {
			board, _ := member.Board.(*B)
			v.Counts = append(v.Counts, game.Count{Name: "leak" + strconv.Itoa(i), N: secret(board)})
		}
	}
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func TestPlantedLeaksAreCaught(t *testing.T) {
	for _, c := range []struct {
		leak, where string
		game        *game.Game
		plant       plant
	}{
		{"the partner's key", "page", secretcodes.Game, func(v *game.View, members []game.View) {
			if own, _ := v.Board.(*secretcodes.Board); own.Seated {
				first, _ := members[0].Board.(*secretcodes.Board)
				own.Cards = first.Cards
			}
		}},
		{"the agents left on a key", "page", secretcodes.Game, counting(func(b *secretcodes.Board) int {
			return len(slices.DeleteFunc(b.Cards[:], func(c secretcodes.Card) bool { return c.Found || c.Key != secretcodes.Agent }))
		})},
		{"a keyword's length", "page", decrypt.Game, counting(func(b *decrypt.Board) int { return len(b.Keywords[2].Word) })},
		{"the code", "page", decrypt.Game, counting(func(b *decrypt.Board) int { return number(b.Act.Code) })},
		{"a draft", "page", decrypt.Game, counting(func(b *decrypt.Board) int { return number(b.Act.Draft) })},
		{"a line of chat", "page", decrypt.Game, counting(func(b *decrypt.Board) int { return len(b.Peek.Text) })},
		{"a note", "page", decrypt.Game, counting(func(b *decrypt.Board) (n int) {
			for _, column := range b.Sheets[b.Side.Other()-1].Columns {
				n += len(column.Note)
			}
			return n
		})},
		// No template prints StandIn without Pass, so the page is the same. Its region is still pushed when it changes.
		{"the moment of a pick", "push", decrypt.Game, func(v *game.View, members []game.View) {
			own, _ := v.Board.(*decrypt.Board)
			for _, member := range members {
				if board, _ := member.Board.(*decrypt.Board); own.Act.Pass == nil {
					own.Act.StandIn += board.Act.Draft
				}
			}
		}},
	} {
		t.Run(c.leak, func(t *testing.T) {
			t.Parallel()
			tampered := *c.game
			tampered.Empty = leaky{c.game.Empty, c.plant}
			for tr := begin(t, c.game, &tampered); len(tr.Diary) < mostSteps; {
				if found, ok := errors.AsType[*leak](tr.step()); ok {
					if t.Logf("caught at step %d", len(tr.Diary)); found.where != c.where {
						t.Errorf("want a leak in the %s, got: %v", c.where, found)
					}
					return
				}
			}
			t.Error("the leak was not caught")
		})
	}
}
