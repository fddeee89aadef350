package twin_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/grid"
	"hushword/internal/game/rivalagents"
	"hushword/internal/room"
	screens "hushword/views/rivalagents"
)

func TestNobodyCanTellTwinGamesOfRivalAgentsApart(t *testing.T) {
	for computers, wanted := range map[bool][]string{
		false: slices.Concat(everyViewer, []string{"clue", "guess", "over", "giver", "key", "meant", "said"}),
		true:  {"over", "key", "meant", "rivalagents.GiveClue", "rivalagents.Guess"},
	} {
		t.Run(fmt.Sprint("computers ", computers), func(t *testing.T) {
			t.Parallel()
			tr := begin(t, screens.Game.Rules, screens.Game)
			tr.Computers = computers
			tr.runUntilShown(wanted)
		})
	}
}

func TestPlantedLeaksInRivalAgentsAreCaught(t *testing.T) {
	assassin := counting(func(o *rivalagents.Observation) int {
		return slices.IndexFunc(o.Cards[:], func(card rivalagents.Card) bool { return card.Key == rivalagents.Assassin })
	})
	for name, plant := range map[string]func(*testing.T) *trial{
		"the assassin's place": func(t *testing.T) *trial { return begin(t, screens.Game.Rules, tamper(t, screens.Game, assassin)) },
		"the team's chat, to its giver": func(t *testing.T) *trial {
			tr := begin(t, screens.Game.Rules, screens.Game)
			tr.tamper = func(o *room.Observation, state *room.State) {
				for _, g := range tr.Guests {
					if mate := state.Observe(g.Caller); mate.InChat && mate.You.Side == o.You.Side && o.Running() {
						o.Chat, o.InChat = mate.Chat, true
					}
				}
			}
			return tr
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for tr := plant(t); len(tr.Diary) < mostSteps; {
				if found, caught := errors.AsType[*leak](tr.step()); caught {
					hushtest.Equal(t, found.Error(), found.where, "page")
					return
				}
			}
			t.Error("the leak was not caught")
		})
	}
}

// amongRivals returns what a seat may know of Rival Agents after a deal, or a change among its players.
func (e entitlement) amongRivals(event game.Event, seat game.Seat) entitlement {
	switch ev := event.(type) {
	case rivalagents.Dealt:
		e.side = game.SideOf(ev.Members, seat)
		if slices.Contains(ev.Givers[:], seat) {
			e.giver = seat
		}
	case rivalagents.Joined:
		if ev.Member.Seat == seat {
			e.side = ev.Member.Side
		}
	case rivalagents.KeyPassed:
		if ev.To == seat {
			e.giver = seat
		}
	case rivalagents.Left:
		if ev.Seat == seat {
			return entitlement{}
		}
	}
	return e
}

// rivalSecret shuffles the roles of the cards that are not turned over, for all but a giver, and changes another giver's marks.
func (r rewriter) rivalSecret(event game.Event, all []game.Event) game.Event {
	switch e := event.(type) {
	case rivalagents.Dealt:
		if r.giver != "" {
			return e
		}
		hidden := slices.DeleteFunc(r.Perm(grid.Cards), func(card int) bool {
			return slices.ContainsFunc(all, func(other game.Event) bool {
				guess, ok := other.(rivalagents.Guessed)
				return ok && guess.Card == card
			})
		})
		twin := e
		for i, card := range hidden {
			twin.Key[card] = e.Key[hidden[(i+1)%len(hidden)]]
		}
		if twin.Key != e.Key {
			r.changed["key"]++
		}
		return twin
	case rivalagents.Clued:
		if e.By.Seat != r.giver {
			e.Meant = grid.Set(r.IntN(1 << grid.Cards))
			r.changed["meant"]++
		}
		return e
	}
	return event
}
