package views

import (
	"cmp"

	"hushword/internal/game"
	"hushword/internal/room"
)

// ending is the layout of what stands above every game once it is over.
type ending struct {
	Container
	Verdict, Daily, Honours, Challenge, After, Finale Part
}

// afterword is the layout of what follows the story of the game.
type afterword struct {
	Container
	Sharing, Results Part
}

// verdict is the result, worded for the viewer.
type verdict struct {
	Mood    game.Outcome // won or lost, if either applies to the viewer
	Says    Message
	Picture string
	Winners List[string] // their characters
}

// afterGame is the forms that lead from the end of one game to the next.
type afterGame struct {
	Newcomers  List[Message] // who would be dealt in besides
	LeftOut    List[Message] // which words would not be dealt
	Next       nextGame
	Shelf      shelf
	Roles      List[roleHolder]
	Benched    Message
	Again      Message // who has asked for a rematch
	Lobby, Ask Form
}

// Honour is something notable that happened in a game.
type Honour struct {
	Picture    string
	Title, For Message
}

func (c *Canvas) presentEnding(board Board) Part {
	layout := ending{Verdict: Region(c, "verdict", c.verdict()), Honours: Region(c, "honours", board.Honours), Finale: board.Finale}
	if !c.room.Kind.OneGame {
		layout.After = Region(c, "after-game", c.afterGame())
		layout.Challenge = c.presentChallenge()
	}
	layout.Daily = c.presentDaily()
	return Layout(c, "ending", layout)
}

func (c *Canvas) presentAfterword() Part {
	return Layout(c, "afterword", afterword{Sharing: Region(c, "sharing", c.sharing()), Results: Region(c, "results", c.results())})
}

// outcome words a result for someone who did not play.
func outcome(status game.Status, names room.TeamNames) verdict {
	switch {
	case status.Outcome == game.Ended:
		return verdict{Says: Say("over.over"), Picture: "mark"}
	case status.Winner != 0:
		return verdict{Mood: game.Won, Says: Message{ID: "over.team-won", Team: Team{status.Winner, names}}, Picture: Emblem(status.Winner)}
	case status.Outcome == game.Won:
		return verdict{Mood: game.Won, Says: Say("over.accomplished"), Picture: "trophy"}
	case status.Outcome == game.Lost:
		return verdict{Mood: game.Lost, Says: Say("over.failed"), Picture: cmp.Or(status.LostOn, "miss")}
	}
	return verdict{Says: Say("over.draw"), Picture: "mark"}
}

// Emblem names a team's picture.
func Emblem(team game.Side) string { return [...]string{1: "team1", 2: "team2"}[team] }

func (c *Canvas) verdict() verdict {
	status, side := c.room.Status, c.room.You.Side
	v := outcome(status, c.room.TeamNames)
	switch {
	case side == 0:
	case status.For(side) == game.Won:
		v.Says, v.Picture = Say("over.won"), "trophy"
	case status.For(side) == game.Lost:
		v.Mood, v.Says = game.Lost, Say("over.lost")
		if status.Winner != 0 {
			v.Picture = "miss"
		}
	}
	for _, p := range c.People {
		if v.Mood == game.Won && p.Side != 0 && status.For(p.Side) == game.Won {
			v.Winners.Add(p.Character)
		}
	}
	return v
}

func (c *Canvas) afterGame() afterGame {
	o := c.room
	a := afterGame{Next: c.nextGame(), Lobby: c.roomForm(o.May.To(room.ToLobby{}), "lobby"), Ask: c.roomForm(o.May.To(room.AskRematch{}), "again")}
	if again := o.Next.Again; again != nil {
		a.Again = Message{ID: "over.again.asked", Name: c.Names(again), N: len(again)}
	}
	if a.Next.MaySwitch {
		a.Shelf = c.shelf(true)
	}
	a.Roles, a.Benched = c.roleHolders(), c.benched()
	c.unknownWords(&a.LeftOut)
	a.Next.Start = c.Form(o.May.To(room.Rematch{}), "rematch", o.Next.NewcomersSum, 0)
	for _, p := range o.People {
		switch {
		case p.Side != 0 || p.NextSide == 0:
		case o.Game.HasTeams():
			a.Newcomers.Add(Message{ID: "next.joins-team", Name: p.Name, Team: c.Team(p.NextSide)})
		default:
			a.Newcomers.Add(Message{ID: "next.joins", Name: p.Name})
		}
	}
	if !o.May.To(room.ToLobby{}) {
		a.Next.Missing = Message{ID: "over.wait.host", Name: o.People.Name(o.Host)}
	}
	return a
}
