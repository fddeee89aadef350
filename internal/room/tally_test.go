package room_test

import (
	"slices"
	"strconv"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/game/decrypt"
	"hushword/internal/game/secretcodes"
	"hushword/internal/room"
)

func (p *party) wins() (wins string) {
	for _, person := range p.state.ObservePublic().People {
		wins += strconv.Itoa(person.Wins)
	}
	return wins
}

func TestTheTallyCountsTeamsWinsDrawsAndNoGameCutShort(t *testing.T) {
	p := teams(t)
	p.do("Wren", room.Start{})
	p.turns(decrypt.MaxTurns)
	p.do("Wren", room.Rematch{})
	p.do("Wren", room.End{})
	p.do("Wren", room.Rematch{})
	for turn := 0; p.sees("Wren").Running(); turn++ { // Wren's team starts, and never understands its own clues.
		name, hint := p.up(), "hint"+strconv.Itoa(turn)
		o, _ := p.sees(name).Played.(*decrypt.Observation)
		wrong := decrypt.Code{o.Now.Code[1], o.Now.Code[2], o.Now.Code[0]}
		p.play(name, decrypt.GiveClues{Clues: [3]string{hint + "a", hint + "b", hint + "c"}})
		if p.sees(name).Status.Phase == decrypt.PhaseIntercept {
			p.play(p.up(), decrypt.Answer{Code: wrong})
		}
		p.play(p.up(), decrypt.Answer{Code: [2]decrypt.Code{wrong, o.Now.Code}[o.Side-1]})
	}
	hushtest.Equal(t, "tally", p.sees("Wren").Next.Tallies[0], room.Tally{Game: decrypt.Game.ID, Dealt: 3, Drawn: 1, Teams: [2]int{0, 1}})
	hushtest.Equal(t, "wins", p.wins(), "0101")
}

// guessUntilTheEnd has the partners pick only cards with this role on the other's key.
func (p *party) guessUntilTheEnd(role secretcodes.Role) {
	p.Helper()
	for partner := map[string]string{"Wren": "Robin", "Robin": "Wren"}; p.sees("Wren").Running(); {
		name := p.up()
		other, _ := p.sees(partner[name]).Played.(*secretcodes.Observation)
		if other.Phase == secretcodes.PhaseClue {
			p.play(name, secretcodes.GiveClue{Word: "hint"})
			continue
		}
		card := slices.IndexFunc(other.Cards[:], func(c secretcodes.Card) bool { return !c.Found && c.Keys[other.Side-1] == role })
		p.play(name, secretcodes.Guess{Card: card})
	}
}

func TestPartnersWinAndLoseTogetherAndEachGameHasItsOwnTally(t *testing.T) {
	p := pair(t, "Lark", "Swift")
	p.do("Wren", room.Start{})
	p.guessUntilTheEnd(secretcodes.Agent)
	p.do("Wren", room.Rematch{})
	p.guessUntilTheEnd(secretcodes.Assassin)
	p.do("Wren", room.SwitchGame{Game: decrypt.Game.ID})
	p.do("Wren", room.Start{})
	p.do("Wren", room.End{})
	want := [2]room.Tally{{Game: secretcodes.Game.ID, Dealt: 2, Won: 1, Lost: 1}, {Game: decrypt.Game.ID, Dealt: 1}}
	hushtest.Equal(t, "tallies", [2]room.Tally(p.sees("Wren").Next.Tallies), want)
	hushtest.Equal(t, "wins", p.wins(), "1100")
}
