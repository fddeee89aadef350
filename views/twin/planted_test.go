package twin_test

import (
	"errors"
	"slices"
	"strconv"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/secretcodes"
	"hushword/internal/room"
	"hushword/views"
	decryptviews "hushword/views/decrypt"
	secretcodesviews "hushword/views/secretcodes"
)

// leaky is a match that hands every viewer its members' observations too.
type leaky struct{ game.Match }

type overheard struct {
	game.Observation
	members []game.Observation
}

func (l leaky) Apply(e game.Event) game.Match { return leaky{l.Match.Apply(e)} }

func (l leaky) Observe(seat game.Seat, table game.Table) game.Observation {
	o := overheard{Observation: l.Match.Observe(seat, table)}
	for _, m := range l.Members() {
		o.members = append(o.members, l.Match.Observe(m.Seat, table))
	}
	return o
}

// plant presents an observation with something in it that the viewer may not know.
type plant func(present func() views.Board, c *views.Canvas, o overheard) views.Board

func tamper(t *testing.T, g *views.Game, plant plant) *views.Game {
	tampered, rules := hushtest.WithTemplates(t, g, `{{define "planted"}}<p>{{.Word}}</p>{{end}}`), *g.Rules
	rules.Rules = []game.Match{leaky{rules.Rules[len(rules.Rules)-1]}}
	tampered.Rules = &rules
	tampered.Present = func(c *views.Canvas, observation game.Observation) views.Board {
		o, _ := observation.(overheard)
		return plant(func() views.Board { return g.Present(c, o.Observation) }, c, o)
	}
	return tampered
}

// counting plants a number from each member's observation in the page's #state.
func counting[O game.Observation](secret func(O) int) plant {
	return func(present func() views.Board, _ *views.Canvas, o overheard) views.Board {
		board := present()
		for i, member := range o.members {
			known, _ := member.(O)
			board.Counts.Add(views.Count{Name: "leak" + strconv.Itoa(i), N: secret(known)})
		}
		return board
	}
}

func number(code decrypt.Code) int { return 100*code[0] + 10*code[1] + code[2] }

func partnersKey(present func() views.Board, _ *views.Canvas, o overheard) views.Board {
	if own, _ := o.Observation.(*secretcodes.Observation); own.Side != 0 {
		first, _ := o.members[0].(*secretcodes.Observation)
		for i := range own.Cards {
			own.Cards[i].Keys[own.Side-1] = first.Cards[i].Keys[first.Side-1]
		}
	}
	return present()
}

func agentsLeft(o *secretcodes.Observation) int {
	return len(slices.DeleteFunc(o.Cards[:], func(c secretcodes.Card) bool { return c.Found || c.Keys[o.Side-1] != secretcodes.Agent }))
}

func notes(o *decrypt.Observation) (n int) {
	for _, note := range o.Huddle.Notes {
		n += len(note)
	}
	return n
}

// momentOfAPick leaves the page as it is, since no prompt prints a Word. The prompt's region is still pushed when that changes.
func momentOfAPick(present func() views.Board, _ *views.Canvas, o overheard) views.Board {
	board := present()
	for _, member := range o.members {
		known, _ := member.(*decrypt.Observation)
		board.Prompt.Word += known.Huddle.Draft.String()
	}
	return board
}

// sharedBytes draws only the viewer's own keyword, but from data that is equal for every viewer.
func sharedBytes() plant {
	data := new(struct{ Word string })
	return func(present func() views.Board, c *views.Canvas, o overheard) views.Board {
		board := present()
		if own, _ := o.Observation.(*decrypt.Observation); own.Side != 0 {
			data.Word = own.Teams[own.Side-1].Keywords[0]
			board.Above = views.Layout(c, "planted", data)
		}
		return board
	}
}

func TestPlantedLeaksAreCaught(t *testing.T) {
	codes, teams := secretcodesviews.Game, decryptviews.Game
	for _, c := range []struct {
		leak, where string
		game        *views.Game
		plant       plant
	}{
		{"the partner's key", "page", codes, partnersKey},
		{"the agents left on a key", "page", codes, counting(agentsLeft)},
		{"a keyword's length", "page", teams, counting(func(o *decrypt.Observation) int { return len(o.Teams[o.Side-1].Keywords[2]) })},
		{"the code", "page", teams, counting(func(o *decrypt.Observation) int { return number(o.Now.Code) })},
		{"a draft", "page", teams, counting(func(o *decrypt.Observation) int { return number(o.Huddle.Draft) })},
		{"a note", "page", teams, counting(notes)},
		{"the moment of a pick", "push", teams, momentOfAPick},
		{"bytes shared with the other team", "page", teams, sharedBytes()},
	} {
		t.Run(c.leak, func(t *testing.T) {
			t.Parallel()
			for tr := begin(t, c.game.Rules, tamper(t, c.game, c.plant)); len(tr.Diary) < mostSteps; {
				found, caught := errors.AsType[*leak](tr.step())
				if caught {
					t.Logf("caught at step %d", len(tr.Diary))
					hushtest.Equal(t, found.Error(), found.where, c.where)
					return
				}
			}
			t.Error("the leak was not caught")
		})
	}
}

func TestALeakOfTheOtherTeamsChatIsCaught(t *testing.T) {
	t.Parallel()
	tr := begin(t, decrypt.Game, hushtest.Games[0])
	tr.tamper = func(o *room.Observation, state *room.State) {
		for _, g := range tr.Guests {
			if theirs := state.Observe(g.Caller); theirs.You.Side == o.You.Side.Other() {
				o.Chat = theirs.Chat
			}
		}
	}
	for range mostSteps {
		if tr.step() != nil {
			return
		}
	}
	t.Error("it was never noticed")
}
