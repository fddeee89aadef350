package views

import (
	"strconv"

	"hushword/internal/game"
	"hushword/internal/room"
)

// Team is a side, with the names by which a sentence calls it and its rival. The zero Team is none.
type Team struct {
	Side  game.Side
	Names room.TeamNames
}

// String is the side's number, as in the class "team1".
func (t Team) String() string { return strconv.Itoa(int(t.Side)) }

// Other returns the rival team.
func (t Team) Other() Team { return Team{t.Side.Other(), t.Names} }

// Team returns a side as this room calls it.
func (c *Canvas) Team(side game.Side) Team {
	if side == 0 {
		return Team{}
	}
	return Team{side, c.room.TeamNames}
}

// callTeam returns the name that a team has picked, or else its emblem's.
func (l *Language) callTeam(team Team) (string, error) {
	s, err := l.sentences()
	if err != nil {
		return "", err
	}
	return s.teamName(team), nil
}
