package room_test

import (
	"strings"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/room"
)

func (p *party) animals() string {
	var all []string
	for _, person := range p.sees("Wren").People {
		all = append(all, person.Character)
	}
	return strings.Join(all, " ")
}

func TestPickingAnAnimalChangesNobodyElses(t *testing.T) {
	p := pair(t)
	hushtest.Equal(t, "kept by", p.refuse("Wren", room.ChooseAnimal{Animal: "player1"}, room.ErrAnimalTaken).Name, "Robin")
	p.refuse("Wren", room.ChooseAnimal{Animal: "computer0"}, room.ErrNoAnimal)
	p.do("Wren", room.ChooseAnimal{Animal: "player2"})
	p.join("Lark")
	hushtest.Equal(t, "animals", p.animals(), "player2 player1 player3")
	p.do("Wren", room.ChooseAnimal{Animal: "player19"})
	p.restart(0)
	hushtest.Equal(t, "animals", p.animals(), "player19 player1 player3")
}

func TestATeamIsNamedInTheLobbyByAMemberOrTheHost(t *testing.T) {
	p := teams(t)
	p.do("Lark", room.NameTeam{Side: 2, Name: " Night  Owls "})
	hushtest.Equal(t, "may name the other team", p.sees("Lark").May.To(room.NameTeam{Side: 1}), false)
	p.refuse("Wren", room.NameTeam{Side: 1, Name: "NIGHT OWLS"}, room.ErrTeamNameTaken)
	p.refuse("Wren", room.NameTeam{Side: 1, Name: strings.Repeat("a", 13)}, room.ErrTeamNameTooLong)
	p.refuse("Wren", room.NameTeam{Side: 3, Name: "Larks"}, room.ErrNoTeam)
	p.do("Wren", room.Start{})
	hushtest.Equal(t, "may name it now", p.sees("Wren").May.To(room.NameTeam{Side: 1}), false)
	hushtest.Equal(t, "names", p.state.ObservePublic().TeamNames, room.TeamNames{"", "Night Owls"})
}
