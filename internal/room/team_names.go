package room

import (
	"hushword/internal/game"
	"hushword/internal/text"
)

// maxTeamName is short, because the name stands beside a score on a narrow phone.
const maxTeamName = 12

// Refusals of a team's name.
var (
	ErrTeamNameTooLong = game.NewRefusal(game.Invalid, "the team's name is too long") // N is the limit
	ErrTeamNameStacked = game.NewRefusal(game.Invalid, "the team's name has a tower of marks")
	ErrTeamNameTaken   = game.NewRefusal(game.Invalid, "the other team has that name")
)

// TeamNames are the names that the two teams have picked. A team without one goes by its emblem.
type TeamNames [2]string

// Of returns a team's name. No team has none.
func (n TeamNames) Of(side game.Side) string {
	if side == 0 {
		return ""
	}
	return n[side-1]
}

// NameTeam names a team in the lobby, or with an empty name takes its name away. Its members and the host may.
type NameTeam struct {
	Side game.Side
	Name string
}

func (cmd NameTeam) rule() rule {
	return rule{who: forPlayers, when: func(a asker) bool {
		return a.inLobby() && a.game.HasTeams() && (a.isHost() || a.me.Side == cmd.Side)
	}}
}

func (cmd NameTeam) apply(c *change) error {
	switch name := text.Clean(cmd.Name); {
	case cmd.Side != 1 && cmd.Side != 2:
		return ErrNoTeam
	case text.Stacked(name):
		return ErrTeamNameStacked
	case !text.Fits(name, maxTeamName):
		return ErrTeamNameTooLong.With(game.Details{N: maxTeamName})
	case name != "" && text.Look(text.Key(name)) == text.Look(text.Key(c.settings.TeamNames.Of(cmd.Side.Other()))):
		return ErrTeamNameTaken
	default:
		c.settings.TeamNames[cmd.Side-1] = name
		return nil
	}
}
