package rivalagents

import (
	"hushword/internal/game"
	rules "hushword/internal/game/rivalagents"
	"hushword/views"
)

// roleNames says what a card is. It holds either team, which knows the names of both.
type roleNames struct{ team views.Team }

func (p *presenter) roleNames() roleNames { return roleNames{p.c.Team(game.Sides[0])} }

// Of names a role. An emblem's agents have messages of their own, since some languages decline the emblem's name.
func (n roleNames) Of(role rules.Role) views.Message {
	for _, team := range [...]views.Team{n.team, n.team.Other()} {
		if string(role) != views.Emblem(team.Side) {
			continue
		}
		if team.Names.Of(team.Side) != "" {
			return views.Message{ID: "ra.role.named", Team: team}
		}
		return views.Say([...]string{1: "ra.role.team1", 2: "ra.role.team2"}[team.Side])
	}
	return views.Say("ra.role." + string(role))
}

// legend explains the key's tabs or, to those who do not see the key, the pictures.
type legend struct {
	SeesKey bool
	Roles   roleNames
}

// details is what a screen reader is told after a card's word.
type details struct {
	Shown, Key rules.Role
	Roles      roleNames
}
